// For every value and shift, the rounding error lies in the interval that defines the mode.
module prove_round #(
    parameter int BITS = 64,
    parameter int ROUNDING = 0
) (
    input logic signed [BITS-1:0] value,
    input logic [5:0] shift
);
  localparam int WIDE = BITS + 66;

  logic signed [BITS-1:0] floor;
  logic signed [WIDE-1:0] result, unit, twice_error;
  logic up;

  srn_round #(.BITS(BITS), .ROUNDING(ROUNDING)) u_dut (
      .value_i(value), .shift_i(shift), .floor_o(floor), .up_o(up)
  );

  assign result = WIDE'(floor) + WIDE'(up);
  assign unit = WIDE'(1) << shift;
  assign twice_error = (WIDE'(value) - (result << shift)) << 1;

  always_comb begin
    if (ROUNDING == srn_pkg::ROUND_TRUNCATE) begin
      assert (twice_error >= 0 && twice_error < unit + unit);
    end else begin
      assert (twice_error >= -unit && twice_error <= unit);
      if (ROUNDING == srn_pkg::ROUND_HALF_UP)
        assert (twice_error != unit);
        else if (twice_error == unit || twice_error == -unit) assert (!result[0]);
    end
  end
endmodule
