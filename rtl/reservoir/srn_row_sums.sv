// Adds up rows of products that come LANES a clock, where a row may end in any lane. A lane that
// ends a row gives that row's exact sum, 1 + log2(LANES) clocks later.
module srn_row_sums #(
    parameter int BITS = 64,
    parameter int LANES = 1
) (
    input logic clk_i,
    input logic rst_ni,
    input logic start_i,

    input logic valid_i,
    input logic [LANES*BITS-1:0] products_i,
    input logic [LANES-1:0] ends_row_i,

    output logic valid_o,
    output logic [LANES*BITS-1:0] sums_o,
    output logic [LANES-1:0] ends_row_o
);
  localparam int LEVELS = $clog2(LANES);

  // After level k, a lane holds the sum of its row's products in the 2^k lanes up to it.
  for (genvar level = 0; level <= LEVELS; level++) begin : g_level
    logic valid;
    logic [LANES*BITS-1:0] sums;
    logic [LANES-1:0] ends_row;

    if (level == 0) begin : g_products
      assign valid = valid_i;
      assign sums = products_i;
      assign ends_row = ends_row_i;
    end else begin : g_scan
      localparam int REACH = 1 << (level - 1);
      logic [LANES*BITS-1:0] below, added;

      assign below = g_level[level-1].sums;

      for (genvar lane = 0; lane < LANES; lane++) begin : g_lane
        if (lane < REACH) begin : g_whole
          assign added[lane*BITS+:BITS] = below[lane*BITS+:BITS];
        end else begin : g_add
          assign added[lane*BITS+:BITS] = g_level[level-1].ends_row[lane-1-:REACH] != 0 ?
              below[lane*BITS+:BITS] : below[lane*BITS+:BITS] + below[(lane-REACH)*BITS+:BITS];
        end
      end

      always_ff @(posedge clk_i) begin
        valid <= rst_ni && g_level[level-1].valid;
        if (g_level[level-1].valid) begin
          sums <= added;
          ends_row <= g_level[level-1].ends_row;
        end
      end
    end
  end

  // The sum so far of the row that the clock before left open.
  logic [BITS-1:0] carry_q;
  logic [LANES*BITS-1:0] totals;
  logic [LANES-1:0] ends;

  assign ends = g_level[LEVELS].ends_row;

  for (genvar lane = 0; lane < LANES; lane++) begin : g_total
    logic [BITS-1:0] sum;
    assign sum = g_level[LEVELS].sums[lane*BITS+:BITS];
    assign totals[lane*BITS+:BITS] = (ends & LANES'((1 << lane) - 1)) != 0 ? sum : sum + carry_q;
  end

  always_ff @(posedge clk_i) begin
    valid_o <= rst_ni && g_level[LEVELS].valid && ends != 0;
    if (start_i) carry_q <= '0;
    else if (g_level[LEVELS].valid) carry_q <= ends[LANES-1] ? '0 : totals[(LANES-1)*BITS+:BITS];
    if (g_level[LEVELS].valid) begin
      sums_o <= totals;
      ends_row_o <= ends;
    end
  end
endmodule
