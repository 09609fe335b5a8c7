// The read-only registers that report the core's parameters.
module srn_identity #(
    parameter int STATE_BITS = 0,
    parameter int SAMPLE_BITS = 0,
    parameter int WEIGHT_BITS = 0,
    parameter int CONSTANT_BITS = 0,
    parameter int READOUT_BITS = 0,
    parameter int ROUNDING = 0,
    parameter int MAX_NEURONS = 0,
    parameter int MAX_ENTRIES = 0,
    parameter int INPUTS = 0,
    parameter int OUTPUTS = 0,
    parameter int TAPS = 0,
    parameter int HAS_SR = 0,
    parameter int HAS_SIGMOID = 0,
    parameter int LANES = 0
) (
    input logic clk_i,
    input logic select_i,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] address_i,
    output logic [srn_pkg::REPLY_BITS-1:0] reply_o
);
  always_ff @(posedge clk_i) begin
    if (select_i) begin
      case (address_i)
        srn_registers_pkg::ID: reply_o <= srn_pkg::read_only(srn_registers_pkg::ID_SRN);
        srn_registers_pkg::STATE_BITS: reply_o <= srn_pkg::read_only(STATE_BITS);
        srn_registers_pkg::SAMPLE_BITS: reply_o <= srn_pkg::read_only(SAMPLE_BITS);
        srn_registers_pkg::WEIGHT_BITS: reply_o <= srn_pkg::read_only(WEIGHT_BITS);
        srn_registers_pkg::CONSTANT_BITS: reply_o <= srn_pkg::read_only(CONSTANT_BITS);
        srn_registers_pkg::READOUT_BITS: reply_o <= srn_pkg::read_only(READOUT_BITS);
        srn_registers_pkg::ROUNDING: reply_o <= srn_pkg::read_only(ROUNDING);
        srn_registers_pkg::MAX_NEURONS: reply_o <= srn_pkg::read_only(MAX_NEURONS);
        srn_registers_pkg::MAX_ENTRIES: reply_o <= srn_pkg::read_only(MAX_ENTRIES);
        srn_registers_pkg::MAX_INPUTS: reply_o <= srn_pkg::read_only(INPUTS);
        srn_registers_pkg::MAX_OUTPUTS: reply_o <= srn_pkg::read_only(OUTPUTS);
        srn_registers_pkg::TAPS: reply_o <= srn_pkg::read_only(TAPS);
        srn_registers_pkg::HAS_SR: reply_o <= srn_pkg::read_only(HAS_SR);
        srn_registers_pkg::HAS_SIGMOID: reply_o <= srn_pkg::read_only(HAS_SIGMOID);
        srn_registers_pkg::LANES: reply_o <= srn_pkg::read_only(LANES);
        default: reply_o <= '0;
      endcase
    end
  end
endmodule
