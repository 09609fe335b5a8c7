// Written by scripts/generate. Do not edit.
package srn_constants_pkg;
  // verilator lint_off UNUSEDPARAM
  localparam int MIN_STATE_BITS = 12;  // narrowest state and drive word
  localparam int MAX_STATE_BITS = 48;  // widest state, drive and sample word
  localparam int MIN_SAMPLE_BITS = 18;  // narrowest input and output word
  localparam int MIN_COEFFICIENT_BITS = 4;  // narrowest drive weight, node constant and readout weight
  localparam int MAX_COEFFICIENT_BITS = 32;  // widest drive weight, node constant and readout weight
  localparam int DEFAULT_STATE_BITS = 32;  // default state and drive word
  localparam int DEFAULT_WEIGHT_BITS = 18;  // default drive weight
  localparam int DEFAULT_CONSTANT_BITS = 18;  // default node constant
  localparam int DEFAULT_READOUT_BITS = 32;  // default readout weight
  localparam int SAMPLE_INTEGER_BITS = 3;  // bits of a sample above its binary point, so that it spans +-4
  localparam int MAX_SHIFT = 60;  // largest run-time shift
  localparam int MAX_NEURONS = 8192;  // most neurons
  localparam int MAX_CHANNELS = 8;  // most inputs, and most outputs
  localparam int MAX_SUBSTEPS = 16;  // most substeps in a sample period
  localparam int THREEFRY_ROUNDS = 20;  // rounds of Threefry-2x32
  localparam int GAUSS_BITS = 18;  // a noise sample
  localparam int GAUSS_FRACTION_BITS = 13;  // bits of a noise sample below its binary point
  localparam int GAUSS_SEGMENT_BITS = 5;  // bits that pick a segment within an octave of the tail probability
  localparam int GAUSS_OFFSET_BITS = 12;  // bits of the position within a segment
  localparam int GAUSS_GUARD_BITS = 3;  // bits of the noise table below a sample's last
  localparam int GAUSS_BASE_BITS = 20;  // the noise table's `base` field
  localparam int GAUSS_SLOPE_BITS = 12;  // the noise table's `slope` field
  localparam int KICK_LIFT = 18;  // fixed left shift ahead of the noise shift
  localparam int ARGUMENT_LIFT = 12;  // fixed left shift ahead of the sigmoid's gain shift
  localparam int TANH_SEGMENT_BITS = 10;  // bits that pick a segment of the tanh table
  localparam int TANH_OFFSET_BITS = 18;  // bits of the position within a segment
  localparam int TANH_ARGUMENT_FRACTION_BITS = 24;  // bits of the argument below its binary point
  localparam int TANH_FRACTION_BITS = 27;  // bits of an activation below its binary point
  localparam int TANH_BASE_BITS = 28;  // the tanh table's `base` field
  localparam int TANH_SLOPE_BITS = 22;  // the tanh table's `slope` field
  localparam int TANH_BEND_BITS = 14;  // the tanh table's `bend` field
  localparam int LSTM_MIN_BITS = 8;  // the LSTM's narrowest word
  localparam int LSTM_MAX_BITS = 16;  // its widest word
  localparam int LSTM_MAX_PIXELS = 4096;  // most pixels in an image
  localparam int LSTM_MAX_UNITS = 128;  // most units
  localparam int LSTM_MAX_CLASSES = 64;  // most classes
  localparam int LSTM_MAX_STEPS = 16;  // most steps for which an image is shown
  localparam int LSTM_CONTRAST_BITS = 16;  // the contrast, unsigned
  localparam int LSTM_CONTRAST_FRACTION_BITS = 23;  // bits of contrast times pixel below its binary point
  localparam int LSTM_LEVEL_BITS = 14;  // a noise level, unsigned, with the binary point of a noise sample
  localparam int LSTM_GAIN_BITS = 16;  // the gain, unsigned
  localparam int LSTM_GAIN_FRACTION_BITS = 8;  // bits of the gain below its binary point
  // verilator lint_on UNUSEDPARAM
endpackage
