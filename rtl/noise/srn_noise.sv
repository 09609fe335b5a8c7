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
  localparam logic [31:0] NODE_STREAM = 0;

  logic [NEURON_BITS-1:0] neuron;
  logic [3:0] substep;
  logic [31:0] step_q, r0, r1;
  logic running_q, advance, is_last_neuron, is_last_substep, bits_valid, sigma_valid;

  // A clock late, so that the step count has its reset value by the time that it is copied.
  always_ff @(posedge clk_i) running_q <= rst_ni && !restart_i;

  assign advance = !sigma_valid || ready_i;
  assign valid_o = sigma_valid && running_q;

  srn_index #(.BITS(NEURON_BITS)) u_neuron (
      .clk_i, .clear_i(!running_q), .advance_i(advance), .last_i(last_neuron_i), .index_o(neuron),
      .is_last_o(is_last_neuron)
  );

  srn_index #(.BITS(4)) u_substep (
      .clk_i, .clear_i(!running_q), .advance_i(advance && is_last_neuron), .last_i(last_substep_i),
      .index_o(substep), .is_last_o(is_last_substep)
  );

  always_ff @(posedge clk_i) begin
    if (!running_q) step_q <= first_step_i;
    else if (advance && is_last_neuron && is_last_substep) step_q <= step_q + 1;
  end

  srn_threefry u_threefry (
      .clk_i, .rst_ni(running_q), .advance_i(advance), .key0_i(seed_i), .key1_i(NODE_STREAM),
      .valid_i(1'b1), .counter0_i(step_q), .counter1_i({16'(substep), 16'(neuron)}),
      .valid_o(bits_valid), .r0_o(r0), .r1_o(r1)
  );

  srn_gauss u_gauss (
      .clk_i, .rst_ni(running_q), .advance_i(advance), .valid_i(bits_valid), .bits_i({r0, r1}),
      .valid_o(sigma_valid), .sigma_o
  );
endmodule
