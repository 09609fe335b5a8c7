// sat(value, OUT_BITS): the nearest value that OUT_BITS bits hold. Combinational.
module srn_saturate #(
    parameter int IN_BITS = 8,
    parameter int OUT_BITS = 4
) (
    input logic signed [IN_BITS-1:0] value_i,
    output logic signed [OUT_BITS-1:0] value_o,
    output logic clipped_o
);
  if (IN_BITS > OUT_BITS) begin : g_narrow
    logic negative;
    assign negative = value_i[IN_BITS-1];
    assign clipped_o = value_i[IN_BITS-1:OUT_BITS-1] != {(IN_BITS - OUT_BITS + 1) {negative}};
    assign value_o = clipped_o ? {negative, {(OUT_BITS - 1) {!negative}}} : value_i[OUT_BITS-1:0];
  end else begin : g_widen
    assign clipped_o = 1'b0;
    assign value_o = OUT_BITS'(value_i);
  end
endmodule
