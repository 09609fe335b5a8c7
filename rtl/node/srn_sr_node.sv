// One substep of the SR node. One neuron a clock, at a fixed latency for each method. The settings
// must hold while a neuron is inside.
//
//   slope(z)  = linear * z - cubic * cube(z) + gain * s
//   kick      = sat(round(noise * sigma * 2^18, noise_shift))
//   predictor = sat(xi + kick + round(slope(xi), shift))
//   Heun:  xi = sat(xi + kick + round(slope(xi) + slope(predictor), shift + 1))
module srn_sr_node #(
    parameter int STATE_BITS = 32,
    parameter int CONSTANT_BITS = 18,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN
) (
    input logic clk_i,
    input logic rst_ni,
    input logic heun_i,
    input logic signed [CONSTANT_BITS-1:0] linear_i,
    input logic signed [CONSTANT_BITS-1:0] cubic_i,
    input logic signed [CONSTANT_BITS-1:0] gain_i,
    input logic [srn_pkg::SHIFT_BITS-1:0] shift_i,
    input logic signed [CONSTANT_BITS-1:0] noise_i,
    input logic [srn_pkg::SHIFT_BITS-1:0] noise_shift_i,

    input logic valid_i,
    input logic signed [STATE_BITS-1:0] s_i,
    input logic signed [STATE_BITS-1:0] xi_i,
    input logic signed [srn_constants_pkg::GAUSS_BITS-1:0] sigma_i,

    output logic predictor_valid_o,
    output logic signed [STATE_BITS-1:0] predictor_o,

    output logic valid_o,
    output logic signed [STATE_BITS-1:0] xi_o,
    output logic clipped_o
);
  localparam int GAUSS_BITS = srn_constants_pkg::GAUSS_BITS;
  localparam int KICK_LIFT = srn_constants_pkg::KICK_LIFT;
  localparam int TERM_BITS = STATE_BITS + CONSTANT_BITS;
  // Holds the six terms of two slopes.
  localparam int SLOPE_BITS = TERM_BITS + 2;

  // start = xi + kick, which both stages add to.
  logic signed [CONSTANT_BITS+GAUSS_BITS-1:0] push;
  logic signed [STATE_BITS-1:0] kick, late_xi;
  logic signed [STATE_BITS:0] start_q, first_start, second_start;
  logic push_valid, kick_valid, kick_clipped, start_valid_q, start_clipped_q, late_kick_clipped;

  srn_multiply #(.A_BITS(CONSTANT_BITS), .B_BITS(GAUSS_BITS)) u_push (
      .clk_i, .rst_ni, .valid_i, .a_i(noise_i), .b_i(sigma_i), .valid_o(push_valid),
      .product_o(push)
  );

  srn_rescale #(
      .IN_BITS(CONSTANT_BITS + GAUSS_BITS + KICK_LIFT), .OUT_BITS(STATE_BITS), .ROUNDING(ROUNDING)
  ) u_kick (
      .clk_i, .rst_ni, .shift_i(noise_shift_i), .valid_i(push_valid),
      .value_i({push, KICK_LIFT'(0)}), .offset_i((STATE_BITS + 1)'(0)), .valid_o(kick_valid),
      .value_o(kick), .clipped_o(kick_clipped)
  );

  srn_delay #(.BITS(STATE_BITS)) u_late_xi (
      .clk_i, .rst_ni, .push_i(valid_i), .data_i(xi_i), .take_i(kick_valid), .data_o(late_xi)
  );

  always_ff @(posedge clk_i) begin
    start_valid_q <= rst_ni && kick_valid;
    if (kick_valid) begin
      start_q <= (STATE_BITS + 1)'(late_xi) + (STATE_BITS + 1)'(kick);
      start_clipped_q <= kick_clipped;
    end
  end

  // The predictor, which is all of Euler's method.
  logic signed [TERM_BITS-1:0] forcing, late_forcing;
  logic signed [SLOPE_BITS-1:0] first_slope;
  logic forcing_valid, unused_take_forcing, first_valid, first_clipped, predictor_clipped;
  logic euler_clipped;

  srn_multiply #(.A_BITS(STATE_BITS), .B_BITS(CONSTANT_BITS)) u_forcing (
      .clk_i, .rst_ni, .valid_i, .a_i(s_i), .b_i(gain_i), .valid_o(forcing_valid),
      .product_o(forcing)
  );

  srn_sr_slope #(
      .STATE_BITS(STATE_BITS), .CONSTANT_BITS(CONSTANT_BITS), .SLOPE_BITS(SLOPE_BITS),
      .ROUNDING(ROUNDING)
  ) u_first_slope (
      .clk_i, .rst_ni, .linear_i, .cubic_i, .valid_i, .z_i(xi_i),
      .take_addend_o(unused_take_forcing), .addend_i(SLOPE_BITS'(forcing)), .valid_o(first_valid),
      .slope_o(first_slope), .clipped_o(first_clipped)
  );

  srn_delay #(.BITS(STATE_BITS + 2)) u_first_start (
      .clk_i, .rst_ni, .push_i(start_valid_q), .data_i({start_clipped_q, start_q}),
      .take_i(first_valid), .data_o({late_kick_clipped, first_start})
  );

  srn_rescale #(.IN_BITS(SLOPE_BITS), .OUT_BITS(STATE_BITS), .ROUNDING(ROUNDING)) u_predictor (
      .clk_i, .rst_ni, .shift_i, .valid_i(first_valid), .value_i(first_slope),
      .offset_i(first_start), .valid_o(predictor_valid_o), .value_o(predictor_o),
      .clipped_o(predictor_clipped)
  );

  // Heun's corrector. The first slope goes in as part of the second's addend, which saves a clock.
  logic signed [SLOPE_BITS-1:0] carried_q, late_carried, both_slopes;
  logic signed [STATE_BITS-1:0] corrected;
  logic [srn_pkg::SHIFT_BITS-1:0] mean_shift_q;
  logic carried_valid_q, take_carried, second_valid, second_clipped, late_euler_clipped;
  logic corrected_valid, corrected_clipped;

  srn_delay #(.BITS(TERM_BITS)) u_late_forcing (
      .clk_i, .rst_ni, .push_i(forcing_valid), .data_i(forcing), .take_i(first_valid),
      .data_o(late_forcing)
  );

  always_ff @(posedge clk_i) begin
    carried_valid_q <= rst_ni && first_valid && heun_i;
    if (first_valid) begin
      carried_q <= first_slope + SLOPE_BITS'(late_forcing);
      mean_shift_q <= shift_i + 1'b1;
    end
  end

  srn_delay #(.BITS(SLOPE_BITS)) u_late_carried (
      .clk_i, .rst_ni, .push_i(carried_valid_q), .data_i(carried_q), .take_i(take_carried),
      .data_o(late_carried)
  );

  srn_sr_slope #(
      .STATE_BITS(STATE_BITS), .CONSTANT_BITS(CONSTANT_BITS), .SLOPE_BITS(SLOPE_BITS),
      .ROUNDING(ROUNDING)
  ) u_second_slope (
      .clk_i, .rst_ni, .linear_i, .cubic_i, .valid_i(predictor_valid_o && heun_i),
      .z_i(predictor_o), .take_addend_o(take_carried), .addend_i(late_carried),
      .valid_o(second_valid), .slope_o(both_slopes), .clipped_o(second_clipped)
  );

  srn_delay #(.BITS(STATE_BITS + 1)) u_second_start (
      .clk_i, .rst_ni, .push_i(first_valid && heun_i), .data_i(first_start), .take_i(second_valid),
      .data_o(second_start)
  );

  srn_rescale #(.IN_BITS(SLOPE_BITS), .OUT_BITS(STATE_BITS), .ROUNDING(ROUNDING)) u_corrector (
      .clk_i, .rst_ni, .shift_i(mean_shift_q), .valid_i(second_valid), .value_i(both_slopes),
      .offset_i(second_start), .valid_o(corrected_valid), .value_o(corrected),
      .clipped_o(corrected_clipped)
  );

  // Whether anything clipped on the way. These shift registers run beside the two srn_rescale.
  logic [2:0] first_clips_q, second_clips_q;

  always_ff @(posedge clk_i) begin
    first_clips_q <= {first_clips_q[1:0], late_kick_clipped || first_clipped};
    second_clips_q <= {second_clips_q[1:0], late_euler_clipped || second_clipped};
  end

  assign euler_clipped = first_clips_q[2] || predictor_clipped;
  srn_delay #(.BITS(1)) u_late_clipped (
      .clk_i, .rst_ni, .push_i(predictor_valid_o && heun_i), .data_i(euler_clipped),
      .take_i(second_valid), .data_o(late_euler_clipped)
  );

  assign valid_o = heun_i ? corrected_valid : predictor_valid_o;
  assign xi_o = heun_i ? corrected : predictor_o;
  assign clipped_o = heun_i ? second_clips_q[2] || corrected_clipped : euler_clipped;
endmodule
