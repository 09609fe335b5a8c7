// sat(offset + round(value, shift), OUT_BITS), three clocks later. One word a clock.
module srn_rescale #(
    parameter int IN_BITS = 8,
    parameter int OUT_BITS = 4,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [srn_pkg::SHIFT_BITS-1:0] shift_i,

    input logic valid_i,
    input logic signed [IN_BITS-1:0] value_i,
    input logic signed [OUT_BITS:0] offset_i,

    output logic valid_o,
    output logic signed [OUT_BITS-1:0] value_o,
    output logic clipped_o
);
  // No offset brings a floor beyond this width back into range, so the adder need be no wider.
  localparam int NEAR_BITS = OUT_BITS + 2;
  localparam int SUM_BITS = NEAR_BITS + 1;

  logic signed [IN_BITS-1:0] floor, floor_q;
  logic signed [OUT_BITS:0] offset_q;
  logic signed [NEAR_BITS-1:0] near;
  logic signed [SUM_BITS-1:0] sum_q;
  logic signed [OUT_BITS-1:0] limited;
  logic up, up_q, clipped, unused_far;
  logic floor_valid_q, sum_valid_q;

  srn_round #(.BITS(IN_BITS), .ROUNDING(ROUNDING)) u_round (
      .value_i, .shift_i, .floor_o(floor), .up_o(up)
  );

  srn_saturate #(.IN_BITS(IN_BITS), .OUT_BITS(NEAR_BITS)) u_near (
      .value_i(floor_q), .value_o(near), .clipped_o(unused_far)
  );

  srn_saturate #(.IN_BITS(SUM_BITS), .OUT_BITS(OUT_BITS)) u_limit (
      .value_i(sum_q), .value_o(limited), .clipped_o(clipped)
  );

  always_ff @(posedge clk_i) begin
    floor_valid_q <= rst_ni && valid_i;
    sum_valid_q <= rst_ni && floor_valid_q;
    valid_o <= rst_ni && sum_valid_q;
    if (valid_i) begin
      floor_q <= floor;
      up_q <= up;
      offset_q <= offset_i;
    end
    if (floor_valid_q) sum_q <= SUM_BITS'(near) + SUM_BITS'(offset_q) + SUM_BITS'(up_q);
    if (sum_valid_q) begin
      value_o <= limited;
      clipped_o <= clipped;
    end
  end
endmodule
