// The list of weights. They come in the order in which the passes read them: a row for each operand,
// with a word for each lane.
module srn_lstm_loader #(
    parameter int STATE_BITS = 16,
    parameter int OPERAND_BITS = 10,
    parameter int LANE_BITS = 5,
    parameter int ROW_BITS = 12
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [OPERAND_BITS-1:0] last_pixel_i,
    input logic [LANE_BITS-1:0] last_unit_i,
    input logic [LANE_BITS-1:0] last_class_i,

    input logic select_i,
    input logic commit_i,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] address_i,
    input logic [31:0] data_i,
    output logic [srn_pkg::REPLY_BITS-1:0] reply_o,

    output logic loaded_o,
    output logic valid_o,
    output logic [ROW_BITS-1:0] row_o,
    output logic [LANE_BITS-1:0] lane_o,
    output logic [STATE_BITS-1:0] weight_o
);
  localparam logic [31:0] CLEARS =
      srn_registers_pkg::CLEAR_MATRIX | srn_registers_pkg::CLEAR_FRAMING_ERROR;

  logic [srn_lstm_pkg::PASS_BITS-1:0] pass;
  logic [OPERAND_BITS-1:0] last_operand, unused_operand;
  logic [LANE_BITS-1:0] last_lane;
  logic empty, is_last_lane, is_last_operand;

  assign empty = !rst_ni || commit_i && (address_i == srn_registers_pkg::PIXELS ||
      address_i == srn_registers_pkg::UNITS || address_i == srn_registers_pkg::CLASSES ||
      address_i == srn_registers_pkg::CLEAR && (data_i & srn_registers_pkg::CLEAR_MATRIX) != 0);
  assign loaded_o = pass == srn_lstm_pkg::LAST_OF_STEP + 2;

  srn_index #(.BITS(LANE_BITS)) u_lane (
      .clk_i, .clear_i(empty), .advance_i(valid_o), .last_i(last_lane), .index_o(lane_o),
      .is_last_o(is_last_lane)
  );

  srn_index #(.BITS(OPERAND_BITS)) u_operand (
      .clk_i, .clear_i(empty), .advance_i(valid_o && is_last_lane), .last_i(last_operand),
      .index_o(unused_operand), .is_last_o(is_last_operand)
  );

  srn_lstm_passes #(.OPERAND_BITS(OPERAND_BITS), .LANE_BITS(LANE_BITS)) u_passes (
      .clk_i, .clear_i(empty), .advance_i(valid_o && is_last_lane && is_last_operand),
      .last_pixel_i, .last_unit_i, .last_class_i, .pass_o(pass), .last_operand_o(last_operand),
      .last_lane_o(last_lane)
  );

  always_ff @(posedge clk_i) begin
    if (select_i) begin
      case (address_i)
        srn_registers_pkg::CLEAR: reply_o <= srn_pkg::write_only((data_i & ~CLEARS) == 0);
        srn_registers_pkg::WEIGHT:
        reply_o <= srn_pkg::write_only(!loaded_o && srn_pkg::fits(data_i, STATE_BITS));
        default: reply_o <= '0;
      endcase
    end
    valid_o <= rst_ni && commit_i && address_i == srn_registers_pkg::WEIGHT;
    if (commit_i) weight_o <= data_i[STATE_BITS-1:0];
    if (empty) row_o <= '0;
    else if (valid_o && is_last_lane) row_o <= row_o + 1'b1;
  end
endmodule
