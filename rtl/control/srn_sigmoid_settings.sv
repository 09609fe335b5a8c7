// The registers of the sigmoid node.
module srn_sigmoid_settings #(
    parameter int CONSTANT_BITS = 18
) (
    input logic clk_i,
    input logic rst_ni,

    input logic select_i,
    input logic commit_i,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] address_i,
    input logic [31:0] data_i,
    output logic [srn_pkg::REPLY_BITS-1:0] reply_o,

    output logic logistic_o,
    output logic signed [CONSTANT_BITS-1:0] gain_o,
    output logic [srn_pkg::SHIFT_BITS-1:0] gain_shift_o,
    output logic signed [CONSTANT_BITS-1:0] keep_o,
    output logic signed [CONSTANT_BITS-1:0] blend_o,
    output logic [srn_pkg::SHIFT_BITS-1:0] shift_o
);
  logic is_constant, is_shift;
  assign is_constant = srn_pkg::fits(data_i, CONSTANT_BITS);
  assign is_shift = srn_pkg::at_most(data_i, srn_constants_pkg::MAX_SHIFT);

  always_ff @(posedge clk_i) begin
    if (select_i) begin
      case (address_i)
        srn_registers_pkg::SIGMOID_CURVE:
        reply_o <= srn_pkg::read_write(32'(logistic_o), srn_pkg::at_most(data_i, 1));
        srn_registers_pkg::SIGMOID_GAIN: reply_o <= srn_pkg::read_write(32'(gain_o), is_constant);
        srn_registers_pkg::SIGMOID_GAIN_SHIFT:
        reply_o <= srn_pkg::read_write(32'(gain_shift_o), is_shift);
        srn_registers_pkg::SIGMOID_KEEP: reply_o <= srn_pkg::read_write(32'(keep_o), is_constant);
        srn_registers_pkg::SIGMOID_BLEND: reply_o <= srn_pkg::read_write(32'(blend_o), is_constant);
        srn_registers_pkg::SIGMOID_SHIFT: reply_o <= srn_pkg::read_write(32'(shift_o), is_shift);
        default: reply_o <= '0;
      endcase
    end

    if (!rst_ni) begin
      logistic_o <= '0;
      gain_o <= '0;
      gain_shift_o <= '0;
      keep_o <= '0;
      blend_o <= '0;
      shift_o <= '0;
    end else if (commit_i) begin
      case (address_i)
        srn_registers_pkg::SIGMOID_CURVE: logistic_o <= data_i[0];
        srn_registers_pkg::SIGMOID_GAIN: gain_o <= data_i[CONSTANT_BITS-1:0];
        srn_registers_pkg::SIGMOID_GAIN_SHIFT: gain_shift_o <= data_i[srn_pkg::SHIFT_BITS-1:0];
        srn_registers_pkg::SIGMOID_KEEP: keep_o <= data_i[CONSTANT_BITS-1:0];
        srn_registers_pkg::SIGMOID_BLEND: blend_o <= data_i[CONSTANT_BITS-1:0];
        srn_registers_pkg::SIGMOID_SHIFT: shift_o <= data_i[srn_pkg::SHIFT_BITS-1:0];
        default: ;
      endcase
    end
  end
endmodule
