// The pipeline, with its narrow adder, equals a full-width sum of the proved round and saturate.
module prove_rescale #(
    parameter int IN_BITS = 52,
    parameter int OUT_BITS = 32
) (
    input logic clk,
    input logic valid,
    input logic signed [IN_BITS-1:0] value,
    input logic signed [OUT_BITS:0] offset,
    input logic [5:0] shift
);
  `include "reset.svh"

  localparam int WIDE = IN_BITS + OUT_BITS;

  logic signed [IN_BITS-1:0] floor;
  logic [OUT_BITS-1:0] result, expected;
  logic [OUT_BITS:0] first_q, second_q, third_q;
  logic [2:0] valid_q;
  logic up, result_valid, clipped, expected_clipped;

  srn_rescale #(.IN_BITS(IN_BITS), .OUT_BITS(OUT_BITS)) u_dut (
      .clk_i(clk), .rst_ni(rst_n), .shift_i(shift), .valid_i(valid), .value_i(value),
      .offset_i(offset), .valid_o(result_valid), .value_o(result), .clipped_o(clipped)
  );

  srn_round #(.BITS(IN_BITS)) u_round (
      .value_i(value), .shift_i(shift), .floor_o(floor), .up_o(up)
  );

  srn_saturate #(.IN_BITS(WIDE), .OUT_BITS(OUT_BITS)) u_saturate (
      .value_i(WIDE'(floor) + WIDE'(offset) + WIDE'(up)), .value_o(expected),
      .clipped_o(expected_clipped)
  );

  always_ff @(posedge clk) begin
    valid_q <= rst_n ? {valid_q[1:0], valid} : '0;
    {third_q, second_q, first_q} <= {second_q, first_q, expected_clipped, expected};
  end

  always_comb begin
    if (was_reset) begin
      assert (result_valid == valid_q[2]);
      if (result_valid) assert ({clipped, result} == third_q);
    end
  end
endmodule
