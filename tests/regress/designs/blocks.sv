// Lone blocks in styles other than the project's.

// Keeps three states, takes four clocks for each, and rounds each term by itself.
module slow_neuron (
    input logic clk, rst_n, go, take,
    input logic signed [19:0] current,
    output logic free, done,
    output logic signed [19:0] level
);
  logic signed [19:0] states[3], held;
  logic [1:0] turn, wait_q;
  longint z, square, cube, next;

  function automatic longint limited(longint x);
    return x > 524287 ? 524287 : x < -524288 ? -524288 : x;
  endfunction

  assign free = wait_q == 0 && !done;
  assign z = longint'(states[turn]);
  assign square = limited(z * z >>> 16);
  assign cube = limited(square * z >>> 16);
  assign next = limited(z + (z * 300 >>> 12) - (cube * 500 >>> 12) + (longint'(held) * 90 >>> 12));

  always_ff @(posedge clk) begin
    if (take) done <= 0;
    if (go && free) {held, wait_q} <= {current, 2'd3};
    if (wait_q != 0) wait_q <= wait_q - 1;
    if (wait_q == 1) begin
      {states[turn], level, done} <= {20'(next), 20'(next), 1'b1};
      turn <= turn == 2 ? 0 : turn + 1;
    end
    if (!rst_n) {states[0], states[1], states[2], turn, wait_q, done} <= '0;
  end
endmodule

// The true function, rounded: no clock, and no table in common with the model.
module true_tanh (
    input logic signed [15:0] a,
    output logic signed [15:0] b
);
  assign b = 16'(int'($tanh(real'(a) / 4096) * 4096));
endmodule

// A sum of products, which rounds half up and has a narrower result than its operands.
module mac (
    input logic clk, rst, put, ends,
    input logic [4:0] down,
    input logic signed [9:0] w, offset,
    input logic signed [15:0] x,
    output logic signed [13:0] total
);
  longint sum_q, sum, rounded;

  assign sum = sum_q + longint'(w) * x;
  assign rounded = (2 * (sum + (longint'(offset) <<< 15)) + (1 <<< down)) >>> down >>> 1;

  always_ff @(posedge clk) begin
    if (put) sum_q <= ends ? 0 : sum;
    total <= rounded > 8191 ? 14'd8191 : rounded < -8192 ? 14'h2000 : 14'(rounded);
    if (rst) sum_q <= 0;
  end
endmodule

// The project's generator, given an address at a time.
module addressed_noise (
    input logic clk,
    input logic [31:0] key, count,
    input logic [3:0] pass,
    input logic [7:0] index,
    output logic signed [17:0] sample
);
  logic [31:0] r0, r1;

  srn_threefry u_bits (
      .clk_i(clk), .rst_ni(1'b1), .advance_i(1'b1), .key0_i(key), .key1_i(0), .valid_i(1'b1),
      .counter0_i(count), .counter1_i({16'(pass), 16'(index)}), .r0_o(r0), .r1_o(r1)
  );
  srn_gauss u_sample (
      .clk_i(clk), .rst_ni(1'b1), .advance_i(1'b1), .valid_i(1'b1), .bits_i({r0, r1}),
      .sigma_o(sample)
  );
endmodule
