// The registers for the network's size and its two output shifts. Sizes are kept as last indices.
module srn_network_settings #(
    parameter int MAX_NEURONS = 1024,
    parameter int INPUTS = 1,
    parameter int OUTPUTS = 1
) (
    input logic clk_i,
    input logic rst_ni,

    input logic select_i,
    input logic commit_i,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] address_i,
    input logic [31:0] data_i,
    output logic [srn_pkg::REPLY_BITS-1:0] reply_o,

    output logic [srn_pkg::index_bits(MAX_NEURONS)-1:0] last_neuron_o,
    output logic [3:0] inputs_o,
    output logic [2:0] last_output_o,
    output logic [31:0] seed_o,
    output logic [srn_pkg::SHIFT_BITS-1:0] drive_shift_o,
    output logic [srn_pkg::SHIFT_BITS-1:0] readout_shift_o
);
  localparam int NEURON_BITS = srn_pkg::index_bits(MAX_NEURONS);

  logic is_shift;
  assign is_shift = srn_pkg::at_most(data_i, srn_constants_pkg::MAX_SHIFT);

  always_ff @(posedge clk_i) begin
    if (select_i) begin
      case (address_i)
        srn_registers_pkg::NEURONS:
        reply_o <= srn_pkg::read_write(
            32'(last_neuron_o) + 1, data_i != 0 && srn_pkg::at_most(data_i, MAX_NEURONS)
        );
        srn_registers_pkg::INPUTS:
        reply_o <= srn_pkg::read_write(32'(inputs_o), srn_pkg::at_most(data_i, INPUTS));
        srn_registers_pkg::OUTPUTS:
        reply_o <= srn_pkg::read_write(
            32'(last_output_o) + 1, data_i != 0 && srn_pkg::at_most(data_i, OUTPUTS)
        );
        srn_registers_pkg::SEED: reply_o <= srn_pkg::read_write(seed_o, 1'b1);
        srn_registers_pkg::DRIVE_SHIFT:
        reply_o <= srn_pkg::read_write(32'(drive_shift_o), is_shift);
        srn_registers_pkg::READOUT_SHIFT:
        reply_o <= srn_pkg::read_write(32'(readout_shift_o), is_shift);
        default: reply_o <= '0;
      endcase
    end

    if (!rst_ni) begin
      last_neuron_o <= '0;
      inputs_o <= '0;
      last_output_o <= '0;
      seed_o <= '0;
      drive_shift_o <= '0;
      readout_shift_o <= '0;
    end else if (commit_i) begin
      case (address_i)
        srn_registers_pkg::NEURONS: last_neuron_o <= data_i[NEURON_BITS-1:0] - 1'b1;
        srn_registers_pkg::INPUTS: inputs_o <= data_i[3:0];
        srn_registers_pkg::OUTPUTS: last_output_o <= data_i[2:0] - 1'b1;
        srn_registers_pkg::SEED: seed_o <= data_i;
        srn_registers_pkg::DRIVE_SHIFT: drive_shift_o <= data_i[srn_pkg::SHIFT_BITS-1:0];
        srn_registers_pkg::READOUT_SHIFT: readout_shift_o <= data_i[srn_pkg::SHIFT_BITS-1:0];
        default: ;
      endcase
    end
  end
endmodule
