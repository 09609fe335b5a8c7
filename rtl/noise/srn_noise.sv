// The nodes' noise samples as a stream, in the order of step, substep and neuron. It works ahead of
// its user, so once valid_o has risen it stays high. Restart it after any change of a setting.
module srn_noise #(
    parameter int NEURON_BITS = 10
) (
    input logic clk_i,
    input logic rst_ni,
    input logic restart_i,
    input logic [31:0] seed_i,
    input logic [31:0] first_step_i,
    input logic [3:0] last_substep_i,
    input logic [NEURON_BITS-1:0] last_neuron_i,

    output logic valid_o,
    input logic ready_i,
    output logic signed [srn_constants_pkg::GAUSS_BITS-1:0] sigma_o
);
  logic [63:0] bits;
  logic running_q, advance, bits_valid, sigma_valid;

  // A clock late, so that the step count has its reset value by the time that it is copied.
  always_ff @(posedge clk_i) running_q <= rst_ni && !restart_i;

  assign advance = !sigma_valid || ready_i;
  assign valid_o = sigma_valid && running_q;

  srn_noise_bits #(.NEURON_BITS(NEURON_BITS)) u_bits (
      .clk_i, .running_i(running_q), .advance_i(advance), .seed_i, .first_step_i, .last_substep_i,
      .last_neuron_i, .valid_o(bits_valid), .bits_o(bits)
  );

  srn_gauss u_gauss (
      .clk_i, .rst_ni(running_q), .advance_i(advance), .valid_i(bits_valid), .bits_i(bits),
      .valid_o(sigma_valid), .sigma_o
  );
endmodule
