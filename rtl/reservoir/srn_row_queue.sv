// Takes up to LANES finished rows a clock and gives one a clock, in order. Long rows and short rows
// even out in its queue.
module srn_row_queue #(
    parameter int BITS = 64,
    parameter int LANES = 4,
    // The most beats that may still come once room_o has fallen.
    parameter int SLACK = 12
) (
    input logic clk_i,
    input logic rst_ni,

    // At least one lane ends a row.
    input logic valid_i,
    input logic [LANES*BITS-1:0] sums_i,
    input logic [LANES-1:0] ends_row_i,
    output logic room_o,

    output logic valid_o,
    output logic [BITS-1:0] sum_o
);
  localparam int DEPTH = 32;
  localparam int LEVEL_BITS = $clog2(DEPTH + 1);

  logic [LANES*BITS-1:0] sums;
  logic [LANES-1:0] ends_row, given_q, pending, first;
  logic [LEVEL_BITS-1:0] level_q;
  logic head_valid, head_done;

  srn_fifo #(.BITS(LANES * (BITS + 1)), .DEPTH(DEPTH)) u_beats (
      .clk_i, .rst_ni, .push_i(valid_i), .data_i({ends_row_i, sums_i}), .valid_o(head_valid),
      .ready_i(head_done), .data_o({ends_row, sums})
  );

  assign pending = ends_row & ~given_q;
  assign head_done = head_valid && pending == first;

  for (genvar lane = 0; lane < LANES; lane++) begin : g_first
    assign first[lane] = pending[lane] && (pending & LANES'((1 << lane) - 1)) == 0;
  end

  always_ff @(posedge clk_i) begin
    valid_o <= rst_ni && head_valid;
    room_o <= level_q < LEVEL_BITS'(DEPTH - SLACK);
    if (!rst_ni) level_q <= '0;
    else if (valid_i != head_done) level_q <= valid_i ? level_q + 1'b1 : level_q - 1'b1;
    if (!rst_ni || head_done) given_q <= '0;
    else if (head_valid) given_q <= given_q | first;
    for (int lane = 0; lane < LANES; lane++)
    if (head_valid && first[lane]) sum_o <= sums[lane*BITS+:BITS];
  end
endmodule
