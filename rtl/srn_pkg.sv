// Codes and derived widths that several modules share.
package srn_pkg;
  localparam int ROUND_EVEN = 0;
  localparam int ROUND_HALF_UP = 1;
  localparam int ROUND_TRUNCATE = 2;

  function automatic integer larger(input integer a, input integer b);
    larger = a > b ? a : b;
  endfunction

  function automatic integer beat_bits(input integer sample_bits);
    beat_bits = sample_bits > 32 ? 64 : 32;
  endfunction

  // Holds an SR predictor or a sigmoid's activation.
  function automatic integer inner_bits(input integer state_bits);
    inner_bits = srn_constants_pkg::TANH_FRACTION_BITS + 2;
    if (state_bits > inner_bits) inner_bits = state_bits;
  endfunction
endpackage
