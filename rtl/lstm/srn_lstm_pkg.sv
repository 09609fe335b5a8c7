// A step of the LSTM is eight passes of its multipliers: for each gate, one over [1, h] and one over
// the pixels. After the last step, a ninth over [1, h] gives the logits.
package srn_lstm_pkg;
  // Bits 2 and 1 of a pass give its gate, bit 0 says that it is over the pixels, and bit 3 that it
  // is the readout's.
  localparam int PASS_BITS = 4;
  localparam logic [1:0] CANDIDATE = 0, INPUT = 1, FORGET = 2, OUTPUT = 3;
  localparam logic [PASS_BITS-1:0] LAST_OF_STEP = 7;
endpackage
