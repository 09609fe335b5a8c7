// The arithmetic primitives on every input of a small width, against division and comparison.
module test_primitives #(
    parameter int ROUNDING = 0
);
  `include "check.svh"

  localparam int IN_BITS = 7;
  localparam int OUT_BITS = 3;

  function automatic longint rounded(input longint value, input int shift);
    longint divisor, below, twice_rest;
    // Beyond 2^40, no larger divisor changes the result for so small a value.
    divisor = 64'sd1 << (shift > 40 ? 40 : shift);
    below = value / divisor;
    if (below * divisor > value) below--;
    twice_rest = 2 * (value - below * divisor);
    if (ROUNDING == 2 || twice_rest < divisor) return below;
    if (ROUNDING == 1 || twice_rest > divisor) return below + 1;
    return below % 2 == 0 ? below : below + 1;
  endfunction

  function automatic longint limited(input longint value, input int bits);
    longint bound;
    bound = 2 ** (bits - 1);
    return value >= bound ? bound - 1 : value < -bound ? -bound : value;
  endfunction

  logic signed [IN_BITS-1:0] value, factor, floor, fraction;
  logic signed [OUT_BITS:0] offset;
  logic signed [OUT_BITS-1:0] narrowed, rescaled;
  logic signed [IN_BITS+1:0] widened;
  logic [5:0] shift;
  logic up, narrowed_clipped, widened_clipped, rescaled_clipped, fraction_clipped;

  srn_round #(.BITS(IN_BITS), .ROUNDING(ROUNDING)) u_round (
      .value_i(value), .shift_i(shift), .floor_o(floor), .up_o(up)
  );

  srn_saturate #(.IN_BITS(IN_BITS), .OUT_BITS(OUT_BITS)) u_narrow (
      .value_i(value), .value_o(narrowed), .clipped_o(narrowed_clipped)
  );

  srn_saturate #(.IN_BITS(IN_BITS), .OUT_BITS(IN_BITS + 2)) u_widen (
      .value_i(value), .value_o(widened), .clipped_o(widened_clipped)
  );

  srn_rescale #(.IN_BITS(IN_BITS), .OUT_BITS(OUT_BITS), .ROUNDING(ROUNDING)) u_rescale (
      .clk_i(clk), .rst_ni(1'b1), .shift_i(shift), .valid_i(1'b1), .value_i(value),
      .offset_i(offset), .valid_o(), .value_o(rescaled), .clipped_o(rescaled_clipped)
  );

  srn_fraction_multiply #(.BITS(IN_BITS), .ROUNDING(ROUNDING)) u_fraction (
      .clk_i(clk), .rst_ni(1'b1), .valid_i(1'b1), .a_i(value), .b_i(factor), .valid_o(),
      .product_o(fraction), .clipped_o(fraction_clipped)
  );

  task automatic check_limit(input string what, input logic signed [63:0] got, input logic clipped,
                             input longint exact, input int bits);
    check(what, got, limited(exact, bits));
    check({what, " clipped"}, clipped, limited(exact, bits) != exact);
  endtask

  initial begin
    @(negedge clk);
    for (int a = -(2 ** (IN_BITS - 1)); a < 2 ** (IN_BITS - 1); a++) begin
      value = a;
      for (int n = 0; n < 64; n++) begin
        shift = n;
        @(negedge clk);
        check($sformatf("round(%0d, %0d)", a, n), floor + $signed({1'b0, up}), rounded(a, n));
      end
      check_limit($sformatf("narrow %0d", a), narrowed, narrowed_clipped, a, OUT_BITS);
      check_limit($sformatf("widen %0d", a), widened, widened_clipped, a, IN_BITS + 2);

      // Every factor, and at the same time every offset with each of the first 8 shifts.
      for (int b = -(2 ** (IN_BITS - 1)); b < 2 ** (IN_BITS - 1); b++) begin
        factor = b;
        offset = factor[OUT_BITS:0];
        shift = factor[IN_BITS-1:OUT_BITS+1];
        repeat (3) @(negedge clk);
        check_limit($sformatf("%0d + round(%0d, %0d)", offset, a, shift), rescaled,
                    rescaled_clipped, offset + rounded(a, shift), OUT_BITS);
        check_limit($sformatf("%0d * %0d", a, b), fraction, fraction_clipped,
                    rounded(a * b, IN_BITS - 1), IN_BITS);
      end
    end
    finish;
  end
endmodule
