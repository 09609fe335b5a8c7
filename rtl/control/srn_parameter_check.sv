// Stops elaboration if a parameter of the core is illegal. It asks for a module that does not
// exist, since not every tool has $error at elaboration, but each names a missing module.
module srn_parameter_check #(
    parameter int STATE_BITS = 0,
    parameter int SAMPLE_BITS = 0,
    parameter int WEIGHT_BITS = 0,
    parameter int CONSTANT_BITS = 0,
    parameter int READOUT_BITS = 0,
    parameter int ROUNDING = 0,
    parameter int MAX_NEURONS = 0,
    parameter int MAX_ENTRIES = 0,
    parameter int INPUTS = 0,
    parameter int OUTPUTS = 0,
    parameter int TAPS = 0,
    parameter int HAS_SR = 0,
    parameter int HAS_SIGMOID = 0,
    parameter int LANES = 0
);
  if (STATE_BITS < srn_constants_pkg::MIN_STATE_BITS ||
      STATE_BITS > srn_constants_pkg::MAX_STATE_BITS) begin : g_state_bits
    STATE_BITS_must_be_12_to_48 u_illegal ();
  end
  if (SAMPLE_BITS < srn_constants_pkg::MIN_SAMPLE_BITS || SAMPLE_BITS >
      srn_constants_pkg::MAX_STATE_BITS || SAMPLE_BITS < STATE_BITS) begin : g_sample_bits
    SAMPLE_BITS_must_be_18_to_48_and_at_least_STATE_BITS u_illegal ();
  end
  if (WEIGHT_BITS < srn_constants_pkg::MIN_COEFFICIENT_BITS ||
      WEIGHT_BITS > srn_constants_pkg::MAX_COEFFICIENT_BITS) begin : g_weight_bits
    WEIGHT_BITS_must_be_4_to_32 u_illegal ();
  end
  if (CONSTANT_BITS < srn_constants_pkg::MIN_COEFFICIENT_BITS ||
      CONSTANT_BITS > srn_constants_pkg::MAX_COEFFICIENT_BITS) begin : g_constant_bits
    CONSTANT_BITS_must_be_4_to_32 u_illegal ();
  end
  if (READOUT_BITS < srn_constants_pkg::MIN_COEFFICIENT_BITS ||
      READOUT_BITS > srn_constants_pkg::MAX_COEFFICIENT_BITS) begin : g_readout_bits
    READOUT_BITS_must_be_4_to_32 u_illegal ();
  end
  if (ROUNDING < srn_pkg::ROUND_EVEN || ROUNDING > srn_pkg::ROUND_TRUNCATE) begin : g_rounding
    ROUNDING_must_be_0_to_2 u_illegal ();
  end
  if (MAX_NEURONS < 1 || MAX_NEURONS > srn_constants_pkg::MAX_NEURONS) begin : g_max_neurons
    MAX_NEURONS_must_be_1_to_8192 u_illegal ();
  end
  if (MAX_ENTRIES < MAX_NEURONS || MAX_ENTRIES > 1 << 24) begin : g_max_entries
    MAX_ENTRIES_must_be_MAX_NEURONS_to_16777216 u_illegal ();
  end
  if (INPUTS < 1 || INPUTS > srn_constants_pkg::MAX_CHANNELS) begin : g_inputs
    INPUTS_must_be_1_to_8 u_illegal ();
  end
  if (OUTPUTS < 1 || OUTPUTS > srn_constants_pkg::MAX_CHANNELS) begin : g_outputs
    OUTPUTS_must_be_1_to_8 u_illegal ();
  end
  if (TAPS != 0 && TAPS != 1) begin : g_taps
    TAPS_must_be_0_or_1 u_illegal ();
  end
  if (HAS_SR != 0 && HAS_SR != 1) begin : g_has_sr
    HAS_SR_must_be_0_or_1 u_illegal ();
  end
  if (HAS_SIGMOID != 0 && HAS_SIGMOID != 1) begin : g_has_sigmoid
    HAS_SIGMOID_must_be_0_or_1 u_illegal ();
  end
  if (HAS_SR == 0 && HAS_SIGMOID == 0) begin : g_nodes
    HAS_SR_or_HAS_SIGMOID_must_be_1 u_illegal ();
  end
  if (LANES != 1 && LANES != 2 && LANES != 4) begin : g_lanes
    LANES_must_be_1_2_or_4 u_illegal ();
  end
endmodule
