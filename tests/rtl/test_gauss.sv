// Samples from every segment of every octave, out to the farthest tail that 64 bits can name, are
// within one LSB of the true inverse CDF. No random run gets that far.
module test_gauss;
  `include "check.svh"

  localparam real LSB = 1.0 / 8192;
  localparam real ROOT_TWO_PI = 2.5066282746310002;

  // P(Z > z): a power series near the middle, and Laplace's continued fraction in the tail.
  function automatic real upper_tail(input real z);
    real density, term, sum;
    density = $exp(-z * z / 2) / ROOT_TWO_PI;
    sum = z;
    if (z > 2) begin
      for (int k = 60; k > 0; k--) sum = z + k / sum;
      return density / sum;
    end
    term = z;
    for (int k = 3; k < 60; k += 2) begin
      term = term * z * z / k;
      sum = sum + term;
    end
    return 0.5 - density * sum;
  endfunction

  logic [63:0] bits;
  logic signed [17:0] sigma;
  logic rst_n, sigma_valid;
  int seed = 1;

  srn_gauss u_gauss (
      .clk_i(clk), .rst_ni(rst_n), .advance_i(1'b1), .valid_i(1'b1), .bits_i(bits),
      .valid_o(sigma_valid), .sigma_o(sigma)
  );

  task automatic check_sample(input logic negative, input logic [63:0] tail);
    real probability, z;
    {rst_n, bits} = {1'b0, negative, tail[63:1]};
    @(negedge clk) rst_n = 1;
    for (int i = 0; i < 100 && !sigma_valid; i++) @(negedge clk);
    probability = tail | 64'd1;
    probability = probability / 2.0 ** 65;
    z = sigma * (negative ? -LSB : LSB);
    check($sformatf("bits %h give %0d, within an LSB", bits, sigma), upper_tail(z + LSB
          ) <= probability && probability <= upper_tail(z - LSB), 1);
  endtask

  initial begin
    @(negedge clk);
    for (int octave = 0; octave < 64; octave++) begin
      for (int segment = 0; segment < 32; segment++) begin
        check_sample(0, {1'b1, 5'(segment), 58'b0} >> octave);
        check_sample(1, {1'b1, 5'(segment), {58{1'b1}}} >> octave);
        check_sample(segment[0], {1'b1, 5'(segment), 26'($random(seed)), $random(seed)} >> octave);
      end
    end
    check_sample(0, 1);
    check("the largest sample is beyond 9 sigma", sigma > 9 * 8192, 1);
    check_sample(1, 1);
    check("the smallest sample is beyond -9 sigma", sigma < -9 * 8192, 1);
    finish;
  end
endmodule
