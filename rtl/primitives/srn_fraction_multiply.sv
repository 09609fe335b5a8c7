// sat(round(a * b, BITS - 1), BITS), three clocks later. One word a clock.
module srn_fraction_multiply #(
    parameter int BITS = 8,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN
) (
    input logic clk_i,
    input logic rst_ni,

    input logic valid_i,
    input logic signed [BITS-1:0] a_i,
    input logic signed [BITS-1:0] b_i,

    output logic valid_o,
    output logic signed [BITS-1:0] product_o,
    output logic clipped_o
);
  logic signed [2*BITS-1:0] exact, floor;
  logic signed [BITS:0] rounded;
  logic signed [BITS-1:0] limited;
  logic exact_valid, rounded_valid, up, clipped;

  srn_multiply #(.A_BITS(BITS), .B_BITS(BITS)) u_multiply (
      .clk_i, .rst_ni, .valid_i, .a_i, .b_i, .valid_o(exact_valid), .product_o(exact)
  );

  srn_round #(.BITS(2 * BITS), .ROUNDING(ROUNDING)) u_round (
      .value_i(exact), .shift_i(srn_pkg::SHIFT_BITS'(BITS - 1)), .floor_o(floor), .up_o(up)
  );

  logic unused_sign_copies;
  assign unused_sign_copies = ^floor[2*BITS-1:BITS+1];

  // The rounding gets the clock that a one-cell product saves.
  if (BITS > srn_pkg::DSP_BITS) begin : g_direct
    assign rounded_valid = exact_valid;
    assign rounded = floor[BITS:0] + (BITS + 1)'(up);
  end else begin : g_registered
    always_ff @(posedge clk_i) begin
      rounded_valid <= rst_ni && exact_valid;
      if (exact_valid) rounded <= floor[BITS:0] + (BITS + 1)'(up);
    end
  end

  srn_saturate #(.IN_BITS(BITS + 1), .OUT_BITS(BITS)) u_limit (
      .value_i(rounded), .value_o(limited), .clipped_o(clipped)
  );

  always_ff @(posedge clk_i) begin
    valid_o <= rst_ni && rounded_valid;
    if (rounded_valid) begin
      product_o <= limited;
      clipped_o <= clipped;
    end
  end
endmodule
