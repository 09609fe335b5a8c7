// Every neuron's node: the kinds that are built, their registers, their noise and their state. It
// turns a step's drives into that step's new xi, both in neuron order.
module srn_nodes #(
    parameter int STATE_BITS = 32,
    parameter int CONSTANT_BITS = 18,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN,
    parameter int MAX_NEURONS = 1024,
    parameter int HAS_SR = 1,
    parameter int HAS_SIGMOID = 1
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [srn_pkg::index_bits(MAX_NEURONS)-1:0] last_neuron_i,
    input logic [31:0] seed_i,
    input logic [31:0] step_i,

    input logic select_i,
    input logic commit_i,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] address_i,
    input logic [31:0] data_i,
    output logic [srn_pkg::REPLY_BITS-1:0] reply_o,

    // A step may begin.
    output logic ready_o,
    input logic drive_valid_i,
    input logic [STATE_BITS-1:0] drive_i,

    output logic noise_valid_o,
    output logic [srn_constants_pkg::GAUSS_BITS-1:0] noise_o,
    output logic inner_valid_o,
    output logic [srn_pkg::inner_bits(STATE_BITS)-1:0] inner_o,

    // The result of every pass.
    output logic valid_o,
    output logic [STATE_BITS-1:0] xi_o,
    output logic clipped_o,
    output logic is_final_o,

    // The xi for the next step: see srn_passes.
    input logic rewind_i,
    input logic state_valid_i,
    input logic [STATE_BITS-1:0] state_i
);
  localparam int INNER_BITS = srn_pkg::inner_bits(STATE_BITS);

  logic [srn_pkg::REPLY_BITS-1:0] reply_q, sr_reply, sigmoid_reply;
  logic [STATE_BITS-1:0] s, xi, sr_xi, sigmoid_xi;
  logic signed [STATE_BITS-1:0] predictor;
  logic signed [srn_constants_pkg::TANH_FRACTION_BITS+1:0] activation;
  logic [3:0] last_substep, last_pass_q;
  logic sigmoid_q, is_sigmoid, node_valid, noise_ready;
  logic predictor_valid, activation_valid, sr_valid, sigmoid_valid, sr_clipped, sigmoid_clipped;

  assign is_sigmoid = HAS_SR == 0 || (HAS_SIGMOID != 0 && sigmoid_q);
  assign reply_o = reply_q | sr_reply | sigmoid_reply;
  assign ready_o = is_sigmoid || noise_ready;
  assign noise_valid_o = node_valid && !is_sigmoid;
  assign inner_valid_o = predictor_valid || activation_valid;
  assign inner_o = is_sigmoid ? INNER_BITS'(activation) : INNER_BITS'(predictor);

  always_ff @(posedge clk_i) begin
    if (select_i) begin
      reply_q <= '0;
      if (address_i == srn_registers_pkg::NODE)
        reply_q <= srn_pkg::read_write(
            32'(is_sigmoid), (data_i == 0 && HAS_SR != 0) || (data_i == 1 && HAS_SIGMOID != 0)
        );
    end
    if (!rst_ni) sigmoid_q <= 1'b0;
    else if (commit_i && address_i == srn_registers_pkg::NODE) sigmoid_q <= data_i[0];

    last_pass_q <= is_sigmoid ? '0 : last_substep;
    valid_o <= rst_ni && (sr_valid || sigmoid_valid);
    if (sr_valid || sigmoid_valid) begin
      xi_o <= is_sigmoid ? sigmoid_xi : sr_xi;
      clipped_o <= is_sigmoid ? sigmoid_clipped : sr_clipped;
    end
  end

  srn_passes #(.STATE_BITS(STATE_BITS), .MAX_NEURONS(MAX_NEURONS), .HAS_SUBSTEPS(HAS_SR)) u_passes (
      .clk_i, .rst_ni, .last_neuron_i, .last_pass_i(last_pass_q), .drive_valid_i, .drive_i,
      .node_valid_o(node_valid), .node_s_o(s), .node_xi_o(xi), .result_valid_i(valid_o),
      .result_i(xi_o), .result_is_final_o(is_final_o), .rewind_i, .state_valid_i, .state_i
  );

  if (HAS_SR != 0) begin : g_sr
    logic [CONSTANT_BITS-1:0] linear, cubic, gain, noise;
    logic [srn_pkg::SHIFT_BITS-1:0] shift, noise_shift;
    logic heun, restart;

    // Each of these changes which samples come next. The sigmoid's steps draw none, hence NODE.
    assign restart = commit_i &&
        (address_i == srn_registers_pkg::SEED || address_i == srn_registers_pkg::STEP ||
         address_i == srn_registers_pkg::NEURONS || address_i == srn_registers_pkg::SR_SUBSTEPS ||
         address_i == srn_registers_pkg::NODE);

    srn_sr_settings #(.CONSTANT_BITS(CONSTANT_BITS)) u_settings (
        .clk_i, .rst_ni, .select_i, .commit_i, .address_i, .data_i, .reply_o(sr_reply),
        .heun_o(heun), .last_substep_o(last_substep), .linear_o(linear), .cubic_o(cubic),
        .gain_o(gain), .shift_o(shift), .noise_o(noise), .noise_shift_o(noise_shift)
    );

    srn_noise #(.NEURON_BITS(srn_pkg::index_bits(MAX_NEURONS))) u_noise (
        .clk_i, .rst_ni, .restart_i(restart), .seed_i, .first_step_i(step_i),
        .last_substep_i(last_substep), .last_neuron_i, .valid_o(noise_ready),
        .ready_i(noise_valid_o), .sigma_o(noise_o)
    );

    srn_sr_node #(
        .STATE_BITS(STATE_BITS), .CONSTANT_BITS(CONSTANT_BITS), .ROUNDING(ROUNDING)
    ) u_node (
        .clk_i, .rst_ni, .heun_i(heun), .linear_i(linear), .cubic_i(cubic), .gain_i(gain),
        .shift_i(shift), .noise_i(noise), .noise_shift_i(noise_shift), .valid_i(noise_valid_o),
        .s_i(s), .xi_i(xi), .sigma_i(noise_o), .predictor_valid_o(predictor_valid),
        .predictor_o(predictor), .valid_o(sr_valid), .xi_o(sr_xi), .clipped_o(sr_clipped)
    );
  end else begin : g_no_sr
    logic unused_noise_address;
    assign unused_noise_address = ^{seed_i, step_i};
    assign {sr_reply, last_substep, noise_ready, noise_o} = '0;
    assign {predictor_valid, predictor, sr_valid, sr_xi, sr_clipped} = '0;
  end

  if (HAS_SIGMOID != 0) begin : g_sigmoid
    logic [CONSTANT_BITS-1:0] gain, keep, blend;
    logic [srn_pkg::SHIFT_BITS-1:0] gain_shift, shift;
    logic logistic;

    srn_sigmoid_settings #(.CONSTANT_BITS(CONSTANT_BITS)) u_settings (
        .clk_i, .rst_ni, .select_i, .commit_i, .address_i, .data_i, .reply_o(sigmoid_reply),
        .logistic_o(logistic), .gain_o(gain), .gain_shift_o(gain_shift), .keep_o(keep),
        .blend_o(blend), .shift_o(shift)
    );

    srn_sigmoid_node #(
        .STATE_BITS(STATE_BITS), .CONSTANT_BITS(CONSTANT_BITS), .ROUNDING(ROUNDING)
    ) u_node (
        .clk_i, .rst_ni, .logistic_i(logistic), .gain_i(gain), .gain_shift_i(gain_shift),
        .keep_i(keep), .blend_i(blend), .shift_i(shift), .valid_i(node_valid && is_sigmoid),
        .s_i(s), .xi_i(xi), .activation_valid_o(activation_valid), .activation_o(activation),
        .valid_o(sigmoid_valid), .xi_o(sigmoid_xi), .clipped_o(sigmoid_clipped)
    );
  end else begin : g_no_sigmoid
    assign {sigmoid_reply, activation_valid, activation} = '0;
    assign {sigmoid_valid, sigmoid_xi, sigmoid_clipped} = '0;
  end
endmodule
