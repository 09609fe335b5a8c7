// The sparse product of the drive matrix and [1, u, y, x], LANES entries a clock. After start_i it
// gives one word for each row, in order, and at most one a clock.
//
//   s[i] = sat(round(sum of weight * operand, shift))
module srn_drive #(
    parameter int STATE_BITS = 32,
    parameter int SAMPLE_BITS = 32,
    parameter int WEIGHT_BITS = 18,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN,
    parameter int MAX_NEURONS = 1024,
    parameter int MAX_ENTRIES = 16384,
    parameter int INPUTS = 1,
    parameter int OUTPUTS = 1,
    parameter int LANES = 1
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [srn_pkg::index_bits(MAX_NEURONS)-1:0] last_neuron_i,
    input logic [srn_pkg::SHIFT_BITS-1:0] shift_i,

    // The matrix, written in order.
    input logic entry_valid_i,
    input logic [srn_pkg::index_bits(MAX_ENTRIES)-1:0] entry_index_i,
    input logic [15:0] entry_column_i,
    input logic [WEIGHT_BITS-1:0] entry_weight_i,
    input logic entry_ends_row_i,

    // The operands: see srn_operands.
    input logic rewind_i,
    input logic x_valid_i,
    input logic [STATE_BITS-1:0] x_i,
    input logic sample_valid_i,
    input logic [4:0] sample_column_i,
    input logic [SAMPLE_BITS-1:0] sample_i,

    input logic start_i,

    output logic valid_o,
    output logic [STATE_BITS-1:0] s_o,
    output logic clipped_o
);
  localparam logic [15:0] FIRST_STATE = 16'(1 + 2 * srn_constants_pkg::MAX_CHANNELS);
  localparam int INDEX_BITS = srn_pkg::larger(srn_pkg::index_bits(MAX_NEURONS), 5);
  localparam int PLACE_BITS = 1 + INDEX_BITS;
  localparam int ENTRY_BITS = PLACE_BITS + WEIGHT_BITS;
  localparam int PRODUCT_BITS = SAMPLE_BITS + WEIGHT_BITS;
  localparam int SUM_BITS = PRODUCT_BITS + srn_pkg::index_bits(MAX_ENTRIES);

  // A column is decoded as it is written, which takes the subtraction out of the read path.
  logic [PLACE_BITS-1:0] place_q;
  logic [WEIGHT_BITS-1:0] weight_q;
  logic [srn_pkg::index_bits(MAX_ENTRIES)-1:0] index_q;
  logic write_q, ends_row_q;

  always_ff @(posedge clk_i) begin
    write_q <= rst_ni && entry_valid_i;
    if (entry_valid_i) begin
      place_q <= entry_column_i < FIRST_STATE ?
          {1'b0, INDEX_BITS'(entry_column_i)} : {1'b1, INDEX_BITS'(entry_column_i - FIRST_STATE)};
      weight_q <= entry_weight_i;
      index_q <= entry_index_i;
      ends_row_q <= entry_ends_row_i;
    end
  end

  logic [LANES*ENTRY_BITS-1:0] entries;
  logic [LANES*PLACE_BITS-1:0] places;
  logic [LANES*SAMPLE_BITS-1:0] operands;
  logic [LANES*SUM_BITS-1:0] products, sums;
  logic [LANES-1:0] entry_ends, product_ends, sum_ends, products_valid;
  logic [SUM_BITS-1:0] row_sum;
  logic room, entries_valid, operands_valid, sums_valid, row_valid;

  srn_matrix #(.BITS(ENTRY_BITS), .MAX_ENTRIES(MAX_ENTRIES), .LANES(LANES)) u_matrix (
      .clk_i, .rst_ni, .write_i(write_q), .write_index_i(index_q),
      .write_entry_i({place_q, weight_q}), .write_ends_row_i(ends_row_q), .start_i, .room_i(room),
      .valid_o(entries_valid), .entries_o(entries), .ends_row_o(entry_ends)
  );

  srn_operands #(
      .STATE_BITS(STATE_BITS), .SAMPLE_BITS(SAMPLE_BITS), .MAX_NEURONS(MAX_NEURONS),
      .INPUTS(INPUTS), .OUTPUTS(OUTPUTS), .LANES(LANES), .PLACE_BITS(PLACE_BITS)
  ) u_operands (
      .clk_i, .rst_ni, .last_neuron_i, .rewind_i, .x_valid_i, .x_i, .sample_valid_i,
      .sample_column_i, .sample_i, .valid_i(entries_valid), .places_i(places),
      .valid_o(operands_valid), .operands_o(operands)
  );

  for (genvar lane = 0; lane < LANES; lane++) begin : g_lane
    logic [WEIGHT_BITS-1:0] early_weight_q, late_weight_q;
    logic signed [PRODUCT_BITS-1:0] product;

    assign places[lane*PLACE_BITS+:PLACE_BITS] = entries[lane*ENTRY_BITS+WEIGHT_BITS+:PLACE_BITS];

    always_ff @(posedge clk_i) begin
      early_weight_q <= entries[lane*ENTRY_BITS+:WEIGHT_BITS];
      late_weight_q <= early_weight_q;
    end

    srn_multiply #(.A_BITS(SAMPLE_BITS), .B_BITS(WEIGHT_BITS)) u_multiply (
        .clk_i, .rst_ni, .valid_i(operands_valid), .a_i(operands[lane*SAMPLE_BITS+:SAMPLE_BITS]),
        .b_i(late_weight_q), .valid_o(products_valid[lane]), .product_o(product)
    );

    assign products[lane*SUM_BITS+:SUM_BITS] = SUM_BITS'(product);
  end

  srn_delay #(.BITS(LANES)) u_late_ends (
      .clk_i, .rst_ni, .push_i(entries_valid), .data_i(entry_ends), .take_i(&products_valid),
      .data_o(product_ends)
  );

  srn_row_sums #(.BITS(SUM_BITS), .LANES(LANES)) u_sums (
      .clk_i, .rst_ni, .start_i, .valid_i(&products_valid), .products_i(products),
      .ends_row_i(product_ends), .valid_o(sums_valid), .sums_o(sums), .ends_row_o(sum_ends)
  );

  if (LANES > 1) begin : g_queue
    // From room to the queue there are at most 9 registers, and 2 more from there back to room.
    srn_row_queue #(.BITS(SUM_BITS), .LANES(LANES), .SLACK(12)) u_rows (
        .clk_i, .rst_ni, .valid_i(sums_valid), .sums_i(sums), .ends_row_i(sum_ends), .room_o(room),
        .valid_o(row_valid), .sum_o(row_sum)
    );
  end else begin : g_direct
    logic unused_ends;
    assign unused_ends = sum_ends[0];
    assign room = 1'b1;
    assign row_valid = sums_valid;
    assign row_sum = sums;
  end

  srn_rescale #(.IN_BITS(SUM_BITS), .OUT_BITS(STATE_BITS), .ROUNDING(ROUNDING)) u_result (
      .clk_i, .rst_ni, .shift_i, .valid_i(row_valid), .value_i(row_sum),
      .offset_i((STATE_BITS + 1)'(0)), .valid_o, .value_o(s_o), .clipped_o
  );
endmodule
