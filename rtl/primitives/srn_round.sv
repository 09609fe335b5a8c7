// round(value, shift) = floor_o + up_o, for any shift. Combinational. The caller does the addition,
// so that it can put a register before it, or use an adder that it has anyway.
module srn_round #(
    parameter int BITS = 8,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN
) (
    input logic signed [BITS-1:0] value_i,
    input logic [srn_pkg::SHIFT_BITS-1:0] shift_i,
    output logic signed [BITS-1:0] floor_o,
    output logic up_o
);
  // Bit `shift` of this is worth one half. It lacks the sign, which is among the lower bits only if
  // the floor is -1, and an odd floor goes up on a tie as well.
  logic [BITS-1:0] doubled;
  logic half, beyond_half;

  assign doubled = value_i << 1;
  assign half = 32'(shift_i) < BITS ? 1'(doubled >> shift_i) : value_i[BITS-1];
  assign beyond_half = |(doubled & ~({BITS{1'b1}} << shift_i));

  assign floor_o = value_i >>> shift_i;
  assign up_o = ROUNDING == srn_pkg::ROUND_TRUNCATE ? 1'b0 :
      ROUNDING == srn_pkg::ROUND_HALF_UP ? half : half && (beyond_half || floor_o[0]);
endmodule
