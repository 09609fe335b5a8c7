// Every value comes out as the nearest one in range, and is flagged exactly if it changed.
module prove_saturate #(
    parameter int IN_BITS = 64,
    parameter int OUT_BITS = 32
) (
    input logic signed [IN_BITS-1:0] value
);
  localparam logic signed [127:0] HIGHEST = (128'sd1 << (OUT_BITS - 1)) - 128'sd1;
  localparam logic signed [127:0] LOWEST = -(128'sd1 << (OUT_BITS - 1));

  logic signed [OUT_BITS-1:0] result;
  logic clipped;

  srn_saturate #(.IN_BITS(IN_BITS), .OUT_BITS(OUT_BITS)) u_dut (
      .value_i(value), .value_o(result), .clipped_o(clipped)
  );

  always_comb begin
    assert (result == (value > HIGHEST ? HIGHEST : value < LOWEST ? LOWEST : value));
    assert (clipped == (result != value));
  end
endmodule
