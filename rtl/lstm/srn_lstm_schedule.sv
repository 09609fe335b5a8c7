// Takes an image through its steps and passes. Each waits until the results of the one before are
// stored, so a tap may take any time.
module srn_lstm_schedule #(
    parameter int OPERAND_BITS = 10,
    parameter int LANE_BITS = 5,
    parameter int ROW_BITS = 12
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [OPERAND_BITS-1:0] last_pixel_i,
    input logic [LANE_BITS-1:0] last_unit_i,
    input logic [LANE_BITS-1:0] last_class_i,
    input logic [3:0] last_step_i,

    input logic start_i,
    output logic [3:0] step_o,
    output logic is_last_step_o,
    output logic sample_o,  // the step's samples are to be made
    input logic pixels_stored_i,

    output logic [srn_lstm_pkg::PASS_BITS-1:0] pass_o,
    output logic [LANE_BITS-1:0] last_lane_o,
    output logic begin_pass_o,
    output logic feed_o,
    output logic [OPERAND_BITS-1:0] operand_o,
    output logic is_last_operand_o,
    output logic [ROW_BITS-1:0] row_o,

    input logic result_stored_i,
    output logic [LANE_BITS-1:0] result_o,
    output logic is_last_result_o
);
  logic [OPERAND_BITS-1:0] last_operand;
  logic pass_ends, step_ends;

  assign pass_ends = result_stored_i && is_last_result_o;
  assign step_ends = pass_ends && pass_o == srn_lstm_pkg::LAST_OF_STEP && !is_last_step_o;

  srn_index #(.BITS(4)) u_step (
      .clk_i, .clear_i(start_i), .advance_i(step_ends), .last_i(last_step_i), .index_o(step_o),
      .is_last_o(is_last_step_o)
  );

  srn_lstm_passes #(.OPERAND_BITS(OPERAND_BITS), .LANE_BITS(LANE_BITS)) u_passes (
      .clk_i, .clear_i(sample_o), .advance_i(pass_ends), .last_pixel_i, .last_unit_i, .last_class_i,
      .pass_o, .last_operand_o(last_operand), .last_lane_o
  );

  srn_index #(.BITS(OPERAND_BITS)) u_operand (
      .clk_i, .clear_i(begin_pass_o), .advance_i(feed_o), .last_i(last_operand), .index_o(operand_o),
      .is_last_o(is_last_operand_o)
  );

  srn_index #(.BITS(LANE_BITS)) u_result (
      .clk_i, .clear_i(begin_pass_o), .advance_i(result_stored_i), .last_i(last_lane_o),
      .index_o(result_o), .is_last_o(is_last_result_o)
  );

  always_ff @(posedge clk_i) begin
    sample_o <= rst_ni && (start_i || step_ends);
    begin_pass_o <= rst_ni && (pixels_stored_i || (pass_ends && !step_ends && !pass_o[3]));
    feed_o <= rst_ni && (begin_pass_o || (feed_o && !is_last_operand_o));
    if (sample_o) row_o <= '0;
    else if (feed_o) row_o <= row_o + 1'b1;
  end
endmodule
