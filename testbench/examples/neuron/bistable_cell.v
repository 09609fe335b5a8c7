// A designer's own SR neuron, which shares nothing with srn_sr_node: Verilog-2001, Q3.12 words,
// truncation, Euler's method, a fixed latency of four clocks, and an LFSR for noise.
//
//   v_next = v + (k_lin v - k_cub v^3 + k_in i_syn) / 2^14 + k_dither dither / 2^10
`include "cell_format.vh"

module bistable_cell (
    input wire ck,
    input wire clear,
    input wire signed [15:0] k_lin,
    input wire signed [15:0] k_cub,
    input wire signed [15:0] k_in,
    input wire [7:0] k_dither,
    input wire signed [`CELL_BITS-1:0] v,
    input wire signed [`CELL_BITS-1:0] i_syn,
    output wire signed [11:0] dither,
    output reg signed [`CELL_BITS-1:0] v_next
);
  localparam W = `CELL_BITS, POINT = `CELL_POINT;
  localparam signed [39:0] TOP = (40'sd1 <<< (W - 1)) - 1, BOTTOM = -TOP - 1;

  function signed [W-1:0] clamp(input signed [39:0] x);
    clamp = x > TOP ? TOP[W-1:0] : x < BOTTOM ? BOTTOM[W-1:0] : x[W-1:0];
  endfunction

  reg [22:0] lfsr;
  always @(posedge ck) lfsr <= clear ? 23'h5eed : {lfsr[21:0], lfsr[22] ^ lfsr[17]};
  assign dither = lfsr[11:0];

  reg signed [W-1:0] v1, square1, cube2;
  reg signed [39:0] sum1, sum2, sum3, base1, base2, base3;
  wire signed [39:0] v_wide = {{(40 - W) {v[W-1]}}, v};

  always @(posedge ck) begin
    v1 <= v;
    square1 <= clamp((v_wide * v) >>> POINT);
    sum1 <= k_lin * v + k_in * i_syn;
    base1 <= v_wide + (($signed({1'b0, k_dither}) * dither) >>> 10);

    cube2 <= clamp((square1 * v1) >>> POINT);
    sum2 <= sum1;
    base2 <= base1;

    sum3 <= sum2 - k_cub * cube2;
    base3 <= base2;

    v_next <= clamp(base3 + (sum3 >>> 14));
  end
endmodule
