// 64 uniform bits for each step, substep and neuron in turn. It starts afresh while running_i is low,
// and moves when advance_i is high.
module srn_noise_bits #(
    parameter int NEURON_BITS = 10
) (
    input logic clk_i,
    input logic running_i,
    input logic advance_i,
    input logic [31:0] seed_i,
    input logic [31:0] first_step_i,
    input logic [3:0] last_substep_i,
    input logic [NEURON_BITS-1:0] last_neuron_i,

    output logic valid_o,
    output logic [63:0] bits_o
);
  localparam logic [31:0] NODE_STREAM = 0;

  logic [NEURON_BITS-1:0] neuron;
  logic [3:0] substep;
  logic [31:0] step_q;
  logic is_last_neuron, is_last_substep;

  srn_index #(.BITS(NEURON_BITS)) u_neuron (
      .clk_i, .clear_i(!running_i), .advance_i, .last_i(last_neuron_i), .index_o(neuron),
      .is_last_o(is_last_neuron)
  );

  srn_index #(.BITS(4)) u_substep (
      .clk_i, .clear_i(!running_i), .advance_i(advance_i && is_last_neuron), .last_i(last_substep_i),
      .index_o(substep), .is_last_o(is_last_substep)
  );

  always_ff @(posedge clk_i) begin
    if (!running_i) step_q <= first_step_i;
    else if (advance_i && is_last_neuron && is_last_substep) step_q <= step_q + 1;
  end

  srn_threefry u_threefry (
      .clk_i, .rst_ni(running_i), .advance_i, .key0_i(seed_i), .key1_i(NODE_STREAM),
      .valid_i(1'b1), .counter0_i(step_q), .counter1_i({16'(substep), 16'(neuron)}),
      .valid_o, .r0_o(bits_o[63:32]), .r1_o(bits_o[31:0])
  );
endmodule
