// The exact product, one a clock. It takes one clock if `a` fits a DSP cell. Otherwise it takes
// two, so that the partial products are registered before they are added: give the wider factor
// as `a`.
module srn_multiply #(
    parameter int A_BITS = 8,
    parameter int B_BITS = 8,
    parameter int SIGNED = 1
) (
    input logic clk_i,
    input logic rst_ni,

    input logic valid_i,
    input logic [A_BITS-1:0] a_i,
    input logic [B_BITS-1:0] b_i,

    output logic valid_o,
    output logic [A_BITS+B_BITS-1:0] product_o
);
  localparam int BITS = A_BITS + B_BITS;
  // A low part is unsigned, so in a signed product it leaves room for a zero sign.
  localparam int LOW_BITS = A_BITS > srn_pkg::DSP_BITS ? srn_pkg::DSP_BITS - SIGNED : 0;
  localparam int B_LOW_BITS = SIGNED != 0 && B_BITS > srn_pkg::DSP_BITS ? LOW_BITS : 0;
  localparam int TOP_BITS = B_BITS - B_LOW_BITS;
  localparam int HIGH_BITS = A_BITS - LOW_BITS + TOP_BITS;

  logic [TOP_BITS-1:0] b_top;
  logic [HIGH_BITS-1:0] high_q;
  logic high_valid_q;

  assign b_top = b_i[B_BITS-1:B_LOW_BITS];

  always_ff @(posedge clk_i) begin
    high_valid_q <= rst_ni && valid_i;
    if (valid_i) begin
      if (SIGNED != 0) high_q <= $signed(a_i[A_BITS-1:LOW_BITS]) * $signed(b_top);
      else high_q <= a_i[A_BITS-1:LOW_BITS] * b_top;
    end
  end

  if (LOW_BITS == 0) begin : g_whole
    assign valid_o = high_valid_q;
    assign product_o = high_q;
  end else begin : g_split
    logic [LOW_BITS+TOP_BITS-1:0] low_q;
    logic [BITS-B_LOW_BITS-1:0] low;
    logic [BITS-1:0] sum;

    assign low = {{(A_BITS - LOW_BITS) {SIGNED != 0 && low_q[LOW_BITS+TOP_BITS-1]}}, low_q};

    always_ff @(posedge clk_i) begin
      valid_o <= rst_ni && high_valid_q;
      if (valid_i) begin
        if (SIGNED != 0) low_q <= $signed({1'b0, a_i[LOW_BITS-1:0]}) * $signed(b_top);
        else low_q <= a_i[LOW_BITS-1:0] * b_top;
      end
      if (high_valid_q) product_o <= sum;
    end

    if (B_LOW_BITS == 0) begin : g_two_parts
      assign sum = {high_q, LOW_BITS'(0)} + low;
    end else begin : g_four_parts
      logic [A_BITS-1:0] cross_q;
      logic [2*LOW_BITS-1:0] lowest_q;
      logic [BITS-LOW_BITS-1:0] crossed;

      always_ff @(posedge clk_i) begin
        if (valid_i) begin
          lowest_q <= a_i[LOW_BITS-1:0] * b_i[LOW_BITS-1:0];
          cross_q <= $signed(a_i[A_BITS-1:LOW_BITS]) * $signed({1'b0, b_i[LOW_BITS-1:0]});
        end
      end

      assign crossed = {{TOP_BITS{cross_q[A_BITS-1]}}, cross_q};
      assign sum = {high_q, lowest_q} + {low + crossed, LOW_BITS'(0)};
    end
  end
endmodule
