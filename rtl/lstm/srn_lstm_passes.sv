// Counts the passes, and gives the size of each.
module srn_lstm_passes #(
    parameter int OPERAND_BITS = 10,
    parameter int LANE_BITS = 5
) (
    input logic clk_i,
    input logic clear_i,
    input logic advance_i,
    input logic [OPERAND_BITS-1:0] last_pixel_i,
    input logic [LANE_BITS-1:0] last_unit_i,
    input logic [LANE_BITS-1:0] last_class_i,

    output logic [srn_lstm_pkg::PASS_BITS-1:0] pass_o,
    // These follow the pass and the sizes by a clock.
    output logic [OPERAND_BITS-1:0] last_operand_o,
    output logic [LANE_BITS-1:0] last_lane_o
);
  always_ff @(posedge clk_i) begin
    if (clear_i) pass_o <= '0;
    else if (advance_i) pass_o <= pass_o + 1'b1;
    last_operand_o <= pass_o[0] ? last_pixel_i : OPERAND_BITS'(last_unit_i) + 1'b1;
    last_lane_o <= pass_o[3] ? last_class_i : last_unit_i;
  end
endmodule
