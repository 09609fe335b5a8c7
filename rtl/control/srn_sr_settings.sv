// The registers of the SR node.
module srn_sr_settings #(
    parameter int CONSTANT_BITS = 18
) (
    input logic clk_i,
    input logic rst_ni,

    input logic select_i,
    input logic commit_i,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] address_i,
    input logic [31:0] data_i,
    output logic [srn_pkg::REPLY_BITS-1:0] reply_o,

    output logic heun_o,
    output logic [3:0] last_substep_o,
    output logic signed [CONSTANT_BITS-1:0] linear_o,
    output logic signed [CONSTANT_BITS-1:0] cubic_o,
    output logic signed [CONSTANT_BITS-1:0] gain_o,
    output logic [srn_pkg::SHIFT_BITS-1:0] shift_o,
    output logic signed [CONSTANT_BITS-1:0] noise_o,
    output logic [srn_pkg::SHIFT_BITS-1:0] noise_shift_o
);
  logic is_constant, is_shift;
  assign is_constant = srn_pkg::fits(data_i, CONSTANT_BITS);
  assign is_shift = srn_pkg::at_most(data_i, srn_constants_pkg::MAX_SHIFT);

  always_ff @(posedge clk_i) begin
    if (select_i) begin
      case (address_i)
        srn_registers_pkg::SR_METHOD:
        reply_o <= srn_pkg::read_write(32'(heun_o), srn_pkg::at_most(data_i, 1));
        srn_registers_pkg::SR_SUBSTEPS:
        reply_o <= srn_pkg::read_write(
            32'(last_substep_o) + 1,
            data_i != 0 && srn_pkg::at_most(
                data_i, srn_constants_pkg::MAX_SUBSTEPS)
        );
        srn_registers_pkg::SR_LINEAR: reply_o <= srn_pkg::read_write(32'(linear_o), is_constant);
        srn_registers_pkg::SR_CUBIC: reply_o <= srn_pkg::read_write(32'(cubic_o), is_constant);
        srn_registers_pkg::SR_GAIN: reply_o <= srn_pkg::read_write(32'(gain_o), is_constant);
        srn_registers_pkg::SR_SHIFT: reply_o <= srn_pkg::read_write(32'(shift_o), is_shift);
        srn_registers_pkg::SR_NOISE: reply_o <= srn_pkg::read_write(32'(noise_o), is_constant);
        srn_registers_pkg::SR_NOISE_SHIFT:
        reply_o <= srn_pkg::read_write(32'(noise_shift_o), is_shift);
        default: reply_o <= '0;
      endcase
    end

    if (!rst_ni) begin
      heun_o <= '0;
      last_substep_o <= '0;
      linear_o <= '0;
      cubic_o <= '0;
      gain_o <= '0;
      shift_o <= '0;
      noise_o <= '0;
      noise_shift_o <= '0;
    end else if (commit_i) begin
      case (address_i)
        srn_registers_pkg::SR_METHOD: heun_o <= data_i[0];
        srn_registers_pkg::SR_SUBSTEPS: last_substep_o <= data_i[3:0] - 1'b1;
        srn_registers_pkg::SR_LINEAR: linear_o <= data_i[CONSTANT_BITS-1:0];
        srn_registers_pkg::SR_CUBIC: cubic_o <= data_i[CONSTANT_BITS-1:0];
        srn_registers_pkg::SR_GAIN: gain_o <= data_i[CONSTANT_BITS-1:0];
        srn_registers_pkg::SR_SHIFT: shift_o <= data_i[srn_pkg::SHIFT_BITS-1:0];
        srn_registers_pkg::SR_NOISE: noise_o <= data_i[CONSTANT_BITS-1:0];
        srn_registers_pkg::SR_NOISE_SHIFT: noise_shift_o <= data_i[srn_pkg::SHIFT_BITS-1:0];
        default: ;
      endcase
    end
  end
endmodule
