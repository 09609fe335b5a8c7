// A multiplier and a memory of weights for each lane. After a pass's last operand it gives each
// lane's result, one a clock. A gate's first pass gives the offsets of its second.
//
//   result = sat(offset + round(sum of weight * operand, shift))
module srn_lstm_sums #(
    parameter int STATE_BITS = 16,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN,
    parameter int LANES = 20,
    parameter int ROWS = 3241,
    parameter int OPERAND_BITS = 10
) (
    input logic clk_i,
    input logic rst_ni,

    input logic weight_valid_i,
    input logic [srn_pkg::index_bits(ROWS)-1:0] weight_row_i,
    input logic [srn_pkg::index_bits(LANES)-1:0] weight_lane_i,
    input logic [STATE_BITS-1:0] weight_i,

    // These hold through a pass.
    input logic [srn_pkg::index_bits(LANES)-1:0] last_lane_i,
    input logic [srn_pkg::SHIFT_BITS-1:0] shift_i,
    input logic gives_offsets_i,
    input logic takes_offsets_i,

    input logic begin_i,
    input logic feed_i,
    input logic is_last_i,
    input logic [srn_pkg::index_bits(ROWS)-1:0] row_i,
    input logic [STATE_BITS-1:0] operand_i,  // two clocks after the others

    output logic valid_o,
    output logic [STATE_BITS-1:0] result_o,
    output logic clipped_o
);
  localparam int LANE_BITS = srn_pkg::index_bits(LANES);
  localparam int SUM_BITS = 2 * STATE_BITS + OPERAND_BITS;

  logic [LANE_BITS-1:0] unused_lane;
  logic [2:0] is_last_q;
  logic signed [STATE_BITS-1:0] offset;
  logic read_valid_q, factors_valid_q, unloading_q, is_last_lane, unused_offset_valid;

  srn_index #(.BITS(LANE_BITS)) u_lane (
      .clk_i, .clear_i(begin_i), .advance_i(unloading_q), .last_i(last_lane_i),
      .index_o(unused_lane), .is_last_o(is_last_lane)
  );

  always_ff @(posedge clk_i) begin
    read_valid_q <= rst_ni && feed_i;
    factors_valid_q <= rst_ni && read_valid_q;
    is_last_q <= rst_ni ? {is_last_q[1:0], feed_i && is_last_i} : '0;
    unloading_q <= rst_ni && (unloading_q ? !is_last_lane : is_last_q[2]);
  end

  // The finished sums shift down to lane 0, and so share one rounder.
  for (genvar lane = 0; lane < LANES; lane++) begin : g_lane
    logic [STATE_BITS-1:0] stored, weight_q;
    logic signed [2*STATE_BITS-1:0] product;
    logic signed [SUM_BITS-1:0] sum_q;
    logic product_valid;

    srn_ram #(.BITS(STATE_BITS), .DEPTH(ROWS)) u_weights (
        .clk_i, .write_i(weight_valid_i && weight_lane_i == LANE_BITS'(lane)),
        .write_address_i(weight_row_i), .write_data_i(weight_i), .read_i(feed_i),
        .read_address_i(row_i), .read_data_o(stored)
    );

    srn_multiply #(.A_BITS(STATE_BITS), .B_BITS(STATE_BITS)) u_multiply (
        .clk_i, .rst_ni, .valid_i(factors_valid_q), .a_i(weight_q), .b_i(operand_i),
        .valid_o(product_valid), .product_o(product)
    );

    always_ff @(posedge clk_i) begin
      if (read_valid_q) weight_q <= stored;
      if (begin_i) sum_q <= '0;
      else if (product_valid) sum_q <= sum_q + SUM_BITS'(product);
      else if (unloading_q) sum_q <= g_lane[(lane+1)%LANES].sum_q;
    end
  end

  srn_fifo #(.BITS(STATE_BITS), .DEPTH(LANES)) u_offsets (
      .clk_i, .rst_ni, .push_i(valid_o && gives_offsets_i), .data_i(result_o),
      .valid_o(unused_offset_valid), .ready_i(unloading_q && takes_offsets_i), .data_o(offset)
  );

  srn_rescale #(.IN_BITS(SUM_BITS), .OUT_BITS(STATE_BITS), .ROUNDING(ROUNDING)) u_result (
      .clk_i, .rst_ni, .shift_i, .valid_i(unloading_q), .value_i(g_lane[0].sum_q),
      .offset_i(takes_offsets_i ? {offset[STATE_BITS-1], offset} : '0), .valid_o, .value_o(result_o),
      .clipped_o
  );
endmodule
