// Codes and derived widths that several modules share.
package srn_pkg;
  // verilator lint_off UNUSEDPARAM
  localparam int ROUND_EVEN = 0;
  localparam int ROUND_HALF_UP = 1;
  localparam int ROUND_TRUNCATE = 2;

  // Holds MAX_SHIFT, and the 1 that Heun's mean or the logistic function adds to it.
  localparam int SHIFT_BITS = 6;

  // An operand of one DSP cell.
  localparam int DSP_BITS = 18;

  // How a bank of registers answers: {may be read, may be written with this data, read data}.
  // Banks that do not own the address answer 0, so that all the answers can be ORed.
  localparam int REPLY_BITS = 34;
  // verilator lint_on UNUSEDPARAM

  function automatic integer larger(input integer a, input integer b);
    larger = a > b ? a : b;
  endfunction

  // Holds 0 to count - 1.
  function automatic integer index_bits(input integer count);
    index_bits = count > 1 ? $clog2(count) : 1;
  endfunction

  function automatic integer beat_bits(input integer sample_bits);
    beat_bits = sample_bits > 32 ? 64 : 32;
  endfunction

  // Holds an SR predictor, or a sigmoid's activation, which reaches both +1 and -1.
  function automatic integer inner_bits(input integer state_bits);
    inner_bits = srn_constants_pkg::TANH_FRACTION_BITS + 2;
    if (state_bits > inner_bits) inner_bits = state_bits;
  endfunction

  // Whether a register's data is a sign-extended word of `bits` bits.
  function automatic logic fits(input logic [31:0] data, input integer bits);
    fits = data >> (bits - 1) == {32{data[31]}} >> (bits - 1);
  endfunction

  // data <= limit. Testing the high bits apart keeps the carry chain as short as the limit.
  function automatic logic at_most(input logic [31:0] data, input integer limit);
    at_most = data >> $clog2(limit + 1) == 0 &&
        (data & ~(32'hffffffff << $clog2(limit + 1))) <= limit;
  endfunction

  function automatic logic [REPLY_BITS-1:0] read_only(input logic [31:0] value);
    read_only = {2'b10, value};
  endfunction

  function automatic logic [REPLY_BITS-1:0] write_only(input logic allowed);
    write_only = {1'b0, allowed, 32'b0};
  endfunction

  function automatic logic [REPLY_BITS-1:0] read_write(input logic [31:0] value,
                                                       input logic allowed);
    read_write = {1'b1, allowed, value};
  endfunction
endpackage
