// Written by scripts/generate. Do not edit.
// clang-format off
#ifndef SRN_CONSTANTS_H
#define SRN_CONSTANTS_H

#define SRN_MIN_STATE_BITS 12 // narrowest state and drive word
#define SRN_MAX_STATE_BITS 48 // widest state, drive and sample word
#define SRN_MIN_SAMPLE_BITS 18 // narrowest input and output word
#define SRN_MIN_COEFFICIENT_BITS 4 // narrowest drive weight, node constant and readout weight
#define SRN_MAX_COEFFICIENT_BITS 32 // widest drive weight, node constant and readout weight
#define SRN_DEFAULT_STATE_BITS 32 // default state and drive word
#define SRN_DEFAULT_WEIGHT_BITS 18 // default drive weight
#define SRN_DEFAULT_CONSTANT_BITS 18 // default node constant
#define SRN_DEFAULT_READOUT_BITS 32 // default readout weight
#define SRN_SAMPLE_INTEGER_BITS 3 // bits of a sample above its binary point, so that it spans +-4
#define SRN_MAX_SHIFT 60 // largest run-time shift
#define SRN_MAX_NEURONS 8192 // most neurons
#define SRN_MAX_CHANNELS 8 // most inputs, and most outputs
#define SRN_MAX_SUBSTEPS 16 // most substeps in a sample period
#define SRN_THREEFRY_ROUNDS 20 // rounds of Threefry-2x32
#define SRN_GAUSS_BITS 18 // a noise sample
#define SRN_GAUSS_FRACTION_BITS 13 // bits of a noise sample below its binary point
#define SRN_GAUSS_SEGMENT_BITS 5 // bits that pick a segment within an octave of the tail probability
#define SRN_GAUSS_OFFSET_BITS 12 // bits of the position within a segment
#define SRN_GAUSS_GUARD_BITS 3 // bits of the noise table below a sample's last
#define SRN_GAUSS_BASE_BITS 20 // the noise table's `base` field
#define SRN_GAUSS_SLOPE_BITS 12 // the noise table's `slope` field
#define SRN_KICK_LIFT 18 // fixed left shift ahead of the noise shift
#define SRN_ARGUMENT_LIFT 12 // fixed left shift ahead of the sigmoid's gain shift
#define SRN_TANH_SEGMENT_BITS 10 // bits that pick a segment of the tanh table
#define SRN_TANH_OFFSET_BITS 18 // bits of the position within a segment
#define SRN_TANH_ARGUMENT_FRACTION_BITS 24 // bits of the argument below its binary point
#define SRN_TANH_FRACTION_BITS 27 // bits of an activation below its binary point
#define SRN_TANH_BASE_BITS 28 // the tanh table's `base` field
#define SRN_TANH_SLOPE_BITS 22 // the tanh table's `slope` field
#define SRN_TANH_BEND_BITS 14 // the tanh table's `bend` field
#define SRN_LSTM_MIN_BITS 8 // the LSTM's narrowest word
#define SRN_LSTM_MAX_BITS 16 // its widest word
#define SRN_LSTM_MAX_PIXELS 4096 // most pixels in an image
#define SRN_LSTM_MAX_UNITS 128 // most units
#define SRN_LSTM_MAX_CLASSES 64 // most classes
#define SRN_LSTM_MAX_STEPS 16 // most steps for which an image is shown
#define SRN_LSTM_CONTRAST_BITS 16 // the contrast, unsigned
#define SRN_LSTM_CONTRAST_FRACTION_BITS 23 // bits of contrast times pixel below its binary point
#define SRN_LSTM_LEVEL_BITS 14 // a noise level, unsigned, with the binary point of a noise sample
#define SRN_LSTM_GAIN_BITS 16 // the gain, unsigned
#define SRN_LSTM_GAIN_FRACTION_BITS 8 // bits of the gain below its binary point

#endif
