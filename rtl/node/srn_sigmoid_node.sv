// One step of the leaky sigmoid node. One neuron a clock, at a fixed latency. The settings must
// hold while a neuron is inside.
//
//   argument   = round(gain * s * 2^12, gain_shift + logistic)
//   activation = tanh(argument), or for the logistic function (tanh(argument) + 1) / 2
//   xi         = sat(round(keep * xi + blend * activation, shift)), at the finer binary point
module srn_sigmoid_node #(
    parameter int STATE_BITS = 32,
    parameter int CONSTANT_BITS = 18,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN
) (
    input logic clk_i,
    input logic rst_ni,
    input logic logistic_i,
    input logic signed [CONSTANT_BITS-1:0] gain_i,
    input logic [srn_pkg::SHIFT_BITS-1:0] gain_shift_i,
    input logic signed [CONSTANT_BITS-1:0] keep_i,
    input logic signed [CONSTANT_BITS-1:0] blend_i,
    input logic [srn_pkg::SHIFT_BITS-1:0] shift_i,

    input logic valid_i,
    input logic signed [STATE_BITS-1:0] s_i,
    input logic signed [STATE_BITS-1:0] xi_i,

    output logic activation_valid_o,
    output logic signed [srn_constants_pkg::TANH_FRACTION_BITS+1:0] activation_o,

    output logic valid_o,
    output logic signed [STATE_BITS-1:0] xi_o,
    output logic clipped_o
);
  localparam int ARGUMENT_LIFT = srn_constants_pkg::ARGUMENT_LIFT;
  localparam int ARGUMENT_BITS = srn_constants_pkg::TANH_SEGMENT_BITS +
      srn_constants_pkg::TANH_OFFSET_BITS + 1;
  localparam int FRACTION_BITS = srn_constants_pkg::TANH_FRACTION_BITS;
  localparam int ACTIVATION_BITS = FRACTION_BITS + 2;
  localparam int TERM_BITS = STATE_BITS + CONSTANT_BITS;
  localparam int POINT = srn_pkg::larger(STATE_BITS - 1, FRACTION_BITS);
  localparam int SUM_BITS = POINT + 2 + CONSTANT_BITS;
  localparam logic signed [ACTIVATION_BITS-1:0] HALF = 1 << (FRACTION_BITS - 1);

  logic [srn_pkg::SHIFT_BITS-1:0] argument_shift_q;
  logic signed [TERM_BITS-1:0] amplified, kept, late_kept;
  logic signed [ARGUMENT_BITS-1:0] argument;
  logic signed [ACTIVATION_BITS-1:0] tanh;
  logic signed [ACTIVATION_BITS+CONSTANT_BITS-1:0] blended;
  logic signed [SUM_BITS-1:0] sum_q;
  logic amplified_valid, argument_valid, tanh_valid, kept_valid, blended_valid, sum_valid_q;
  // tanh is flat where its argument clips.
  logic unused_argument_clipped;

  srn_multiply #(.A_BITS(STATE_BITS), .B_BITS(CONSTANT_BITS)) u_gain (
      .clk_i, .rst_ni, .valid_i, .a_i(s_i), .b_i(gain_i), .valid_o(amplified_valid),
      .product_o(amplified)
  );

  srn_rescale #(
      .IN_BITS(TERM_BITS + ARGUMENT_LIFT), .OUT_BITS(ARGUMENT_BITS), .ROUNDING(ROUNDING)
  ) u_argument (
      .clk_i, .rst_ni, .shift_i(argument_shift_q), .valid_i(amplified_valid),
      .value_i({amplified, ARGUMENT_LIFT'(0)}), .offset_i((ARGUMENT_BITS + 1)'(0)),
      .valid_o(argument_valid), .value_o(argument), .clipped_o(unused_argument_clipped)
  );

  srn_tanh u_tanh (
      .clk_i, .rst_ni, .valid_i(argument_valid), .argument_i(argument), .valid_o(tanh_valid),
      .tanh_o(tanh)
  );

  srn_multiply #(.A_BITS(ACTIVATION_BITS), .B_BITS(CONSTANT_BITS)) u_blend (
      .clk_i, .rst_ni, .valid_i(activation_valid_o), .a_i(activation_o), .b_i(blend_i),
      .valid_o(blended_valid), .product_o(blended)
  );

  srn_multiply #(.A_BITS(STATE_BITS), .B_BITS(CONSTANT_BITS)) u_keep (
      .clk_i, .rst_ni, .valid_i, .a_i(xi_i), .b_i(keep_i), .valid_o(kept_valid), .product_o(kept)
  );

  srn_delay #(.BITS(TERM_BITS)) u_late_kept (
      .clk_i, .rst_ni, .push_i(kept_valid), .data_i(kept), .take_i(blended_valid),
      .data_o(late_kept)
  );

  always_ff @(posedge clk_i) begin
    activation_valid_o <= rst_ni && tanh_valid;
    sum_valid_q <= rst_ni && blended_valid;
    if (valid_i) argument_shift_q <= gain_shift_i + srn_pkg::SHIFT_BITS'(logistic_i);
    if (tanh_valid) activation_o <= logistic_i ? (tanh >>> 1) + HALF : tanh;
    if (blended_valid)
      sum_q <= (SUM_BITS'(late_kept) << (POINT - (STATE_BITS - 1))) +
          (SUM_BITS'(blended) << (POINT - FRACTION_BITS));
  end

  srn_rescale #(.IN_BITS(SUM_BITS), .OUT_BITS(STATE_BITS), .ROUNDING(ROUNDING)) u_result (
      .clk_i, .rst_ni, .shift_i, .valid_i(sum_valid_q), .value_i(sum_q),
      .offset_i((STATE_BITS + 1)'(0)), .valid_o, .value_o(xi_o), .clipped_o
  );
endmodule
