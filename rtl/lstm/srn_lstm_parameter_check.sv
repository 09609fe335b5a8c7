// Stops elaboration if a parameter of the LSTM's core is illegal, as srn_parameter_check does.
module srn_lstm_parameter_check #(
    parameter int STATE_BITS = 0,
    parameter int ROUNDING = 0,
    parameter int MAX_PIXELS = 0,
    parameter int MAX_UNITS = 0,
    parameter int MAX_CLASSES = 0,
    parameter int TAPS = 0
);
  if (STATE_BITS < srn_constants_pkg::LSTM_MIN_BITS ||
      STATE_BITS > srn_constants_pkg::LSTM_MAX_BITS) begin : g_state_bits
    STATE_BITS_must_be_8_to_16 u_illegal ();
  end
  if (ROUNDING < srn_pkg::ROUND_EVEN || ROUNDING > srn_pkg::ROUND_TRUNCATE) begin : g_rounding
    ROUNDING_must_be_0_to_2 u_illegal ();
  end
  if (MAX_PIXELS < 1 || MAX_PIXELS > srn_constants_pkg::LSTM_MAX_PIXELS) begin : g_max_pixels
    MAX_PIXELS_must_be_1_to_4096 u_illegal ();
  end
  if (MAX_UNITS < 1 || MAX_UNITS > srn_constants_pkg::LSTM_MAX_UNITS) begin : g_max_units
    MAX_UNITS_must_be_1_to_128 u_illegal ();
  end
  if (MAX_CLASSES < 1 || MAX_CLASSES > srn_constants_pkg::LSTM_MAX_CLASSES) begin : g_max_classes
    MAX_CLASSES_must_be_1_to_64 u_illegal ();
  end
  if (TAPS != 0 && TAPS != 1) begin : g_taps
    TAPS_must_be_0_or_1 u_illegal ();
  end
endmodule
