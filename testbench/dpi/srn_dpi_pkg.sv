// libsrn for any simulator with DPI-C. Compile srn_dpi.c with the design, and link libsrn.a.
// docs/your-simulator.md shows its use, and docs/numerics.md the arithmetic.
package srn_dpi_pkg;
  // Rounding is 0 for to nearest even, 1 for half up and 2 for truncation.
  import "DPI-C" pure function longint srn_dpi_round(longint value, int shift, int rounding);
  import "DPI-C" pure function longint srn_dpi_saturate(longint value, int bits);

  // The nodes' noise: 18 bits, 13 of them below the binary point.
  import "DPI-C" pure function int srn_dpi_sigma(
      int unsigned seed, int unsigned step, int substep, int neuron);

  // One substep of an SR node, or one step of a sigmoid node. Each updates xi and returns 1 if
  // anything clipped, or -1, with a message, if an argument is out of range.
  import "DPI-C" function int srn_dpi_sr_node(
      int state_bits, int fraction_bits, int rounding, bit heun, int linear, int cubic, int gain,
      int shift, int noise, int noise_shift, longint s, int sigma, inout longint xi);
  import "DPI-C" function int srn_dpi_sigmoid_node(
      int state_bits, int fraction_bits, int rounding, bit logistic, int gain, int gain_shift,
      int keep, int blend, int shift, longint s, inout longint xi);

  // A core with closed taps, as its buses show it. The arguments are srn_core's parameters. The
  // result is null, with a message, if one is illegal.
  import "DPI-C" function chandle srn_dpi_core_create(
      int state_bits, int sample_bits, int weight_bits, int constant_bits, int readout_bits,
      int rounding, int max_neurons, int max_entries, int inputs, int outputs, int has_sr,
      int has_sigmoid, int lanes);
  import "DPI-C" function void srn_dpi_core_destroy(chandle core);
  import "DPI-C" function void srn_dpi_core_reset(chandle core);

  // Each returns 1 for OKAY, and 0 for SLVERR.
  import "DPI-C" function bit srn_dpi_core_write(
      chandle core, int unsigned address, int unsigned data);
  import "DPI-C" function bit srn_dpi_core_read(
      chandle core, int unsigned address, output int unsigned data);

  // An input beat. Returns 0 if the core should not have taken one.
  import "DPI-C" function bit srn_dpi_core_give(chandle core, longint word, bit last);
  // The next output beat. Returns 0 if none is due. A step ends with its last.
  import "DPI-C" function bit srn_dpi_core_take(chandle core, output longint word, output bit last);
endpackage
