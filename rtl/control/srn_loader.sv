// The registers that append to the matrix, the initial state and the readout. It checks each item
// and counts them, so that a core whose three lists are whole can neither hang nor read an
// unwritten word.
module srn_loader #(
    parameter int STATE_BITS = 32,
    parameter int WEIGHT_BITS = 18,
    parameter int READOUT_BITS = 32,
    parameter int MAX_NEURONS = 1024,
    parameter int MAX_ENTRIES = 16384
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [srn_pkg::index_bits(MAX_NEURONS)-1:0] last_neuron_i,
    input logic [3:0] inputs_i,
    input logic [2:0] last_output_i,

    input logic select_i,
    input logic commit_i,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] address_i,
    input logic [31:0] data_i,
    output logic [srn_pkg::REPLY_BITS-1:0] reply_o,

    output logic matrix_loaded_o,
    output logic entry_valid_o,
    output logic [srn_pkg::index_bits(MAX_ENTRIES)-1:0] entry_index_o,
    output logic [15:0] entry_column_o,
    output logic [WEIGHT_BITS-1:0] entry_weight_o,
    output logic entry_ends_row_o,

    output logic state_loaded_o,
    output logic rewind_state_o,
    output logic state_valid_o,
    output logic [STATE_BITS-1:0] state_o,

    output logic readout_loaded_o,
    output logic weight_valid_o,
    output logic [2:0] weight_output_o,
    output logic weight_is_bias_o,
    output logic [srn_pkg::index_bits(MAX_NEURONS)-1:0] weight_neuron_o,
    output logic [READOUT_BITS-1:0] weight_o
);
  localparam int NEURON_BITS = srn_pkg::index_bits(MAX_NEURONS);
  localparam int ENTRY_BITS = srn_pkg::index_bits(MAX_ENTRIES);
  localparam int CHANNELS = srn_constants_pkg::MAX_CHANNELS;
  localparam
      logic [31:0] CLEAR_ALL = srn_registers_pkg::CLEAR_MATRIX | srn_registers_pkg::CLEAR_STATE |
      srn_registers_pkg::CLEAR_READOUT | srn_registers_pkg::CLEAR_FRAMING_ERROR;

  // Commands act a clock after their commit. The bus holds data_i for that clock too.
  logic clear_matrix_q, clear_readout_q, resize, clear;
  logic [31:0] state_low_q;

  assign resize = address_i == srn_registers_pkg::NEURONS ||
      address_i == srn_registers_pkg::INPUTS || address_i == srn_registers_pkg::OUTPUTS;
  assign clear = address_i == srn_registers_pkg::CLEAR;

  always_ff @(posedge clk_i) begin
    {clear_matrix_q, rewind_state_o, clear_readout_q} <= {3{!rst_ni}};
    {entry_valid_o, state_valid_o, weight_valid_o} <= '0;
    if (!rst_ni) begin
      entry_weight_o <= '0;
      state_low_q <= '0;
    end else if (commit_i) begin
      clear_matrix_q <= resize || (clear && (data_i & srn_registers_pkg::CLEAR_MATRIX) != 0);
      rewind_state_o <= resize || (clear && (data_i & srn_registers_pkg::CLEAR_STATE) != 0);
      clear_readout_q <= resize || (clear && (data_i & srn_registers_pkg::CLEAR_READOUT) != 0);
      entry_valid_o <= address_i == srn_registers_pkg::ENTRY_COLUMN;
      state_valid_o <= address_i == srn_registers_pkg::STATE_HIGH;
      weight_valid_o <= address_i == srn_registers_pkg::READOUT_WEIGHT;
      if (address_i == srn_registers_pkg::ENTRY_WEIGHT) entry_weight_o <= data_i[WEIGHT_BITS-1:0];
      if (address_i == srn_registers_pkg::STATE_LOW) state_low_q <= data_i;
    end
  end

  assign entry_column_o = data_i[15:0];
  assign entry_ends_row_o = (data_i & srn_registers_pkg::ENTRY_ENDS_ROW) != 0;
  assign state_o = STATE_BITS'({data_i, state_low_q});
  assign weight_o = data_i[READOUT_BITS-1:0];

  // How far each list has come.
  logic [NEURON_BITS-1:0] unused_row, unused_state;
  logic matrix_full_q, is_last_entry, is_last_row, is_last_state, is_last_weight, is_last_output;
  logic row_ends, output_ends;

  assign row_ends = entry_valid_o && entry_ends_row_o;
  assign output_ends = weight_valid_o && !weight_is_bias_o && is_last_weight;

  srn_index #(.BITS(ENTRY_BITS)) u_entry (
      .clk_i, .clear_i(clear_matrix_q), .advance_i(entry_valid_o),
      .last_i(ENTRY_BITS'(MAX_ENTRIES - 1)), .index_o(entry_index_o), .is_last_o(is_last_entry)
  );

  srn_index #(.BITS(NEURON_BITS)) u_row (
      .clk_i, .clear_i(clear_matrix_q), .advance_i(row_ends), .last_i(last_neuron_i),
      .index_o(unused_row), .is_last_o(is_last_row)
  );

  srn_index #(.BITS(NEURON_BITS)) u_state (
      .clk_i, .clear_i(rewind_state_o), .advance_i(state_valid_o), .last_i(last_neuron_i),
      .index_o(unused_state), .is_last_o(is_last_state)
  );

  srn_index #(.BITS(NEURON_BITS)) u_weight (
      .clk_i, .clear_i(clear_readout_q), .advance_i(weight_valid_o && !weight_is_bias_o),
      .last_i(last_neuron_i), .index_o(weight_neuron_o), .is_last_o(is_last_weight)
  );

  srn_index #(.BITS(3)) u_output (
      .clk_i, .clear_i(clear_readout_q), .advance_i(output_ends), .last_i(last_output_i),
      .index_o(weight_output_o), .is_last_o(is_last_output)
  );

  always_ff @(posedge clk_i) begin
    if (entry_valid_o) matrix_full_q <= is_last_entry;
    if (row_ends) matrix_loaded_o <= is_last_row;
    if (state_valid_o) state_loaded_o <= is_last_state;
    if (weight_valid_o) weight_is_bias_o <= output_ends;
    if (output_ends) readout_loaded_o <= is_last_output;

    if (clear_matrix_q) {matrix_full_q, matrix_loaded_o} <= '0;
    if (rewind_state_o) state_loaded_o <= 1'b0;
    if (clear_readout_q) {weight_is_bias_o, readout_loaded_o} <= 2'b10;
  end

  // What may be appended.
  logic [15:0] last_column_q;
  logic [2*CHANNELS:0] samples_in_use_q;
  logic column_in_use, state_fits;

  always_ff @(posedge clk_i) begin
    if (clear_matrix_q) begin
      last_column_q <= 16'(last_neuron_i) + 16'(1 + 2 * CHANNELS);
      samples_in_use_q <= {~(CHANNELS'(-2) << last_output_i), ~(CHANNELS'(-1) << inputs_i), 1'b1};
    end
  end

  assign column_in_use = data_i[30:16] == 0 && (srn_pkg::at_most(
      32'(entry_column_o), 2 * CHANNELS
  ) ? samples_in_use_q[entry_column_o[4:0]] : entry_column_o <= last_column_q);
  assign state_fits = STATE_BITS > 32 ? srn_pkg::fits(
      data_i, srn_pkg::larger(STATE_BITS - 32, 1)
  ) : data_i == {32{state_low_q[31]}} && srn_pkg::fits(
      state_low_q, STATE_BITS
  );

  always_ff @(posedge clk_i) begin
    if (select_i) begin
      case (address_i)
        srn_registers_pkg::CLEAR: reply_o <= srn_pkg::write_only((data_i & ~CLEAR_ALL) == 0);
        srn_registers_pkg::ENTRY_WEIGHT:
        reply_o <= srn_pkg::write_only(srn_pkg::fits(data_i, WEIGHT_BITS));
        srn_registers_pkg::ENTRY_COLUMN:
        reply_o <= srn_pkg::write_only(column_in_use && !matrix_full_q && !matrix_loaded_o);
        srn_registers_pkg::STATE_LOW: reply_o <= srn_pkg::write_only(1'b1);
        srn_registers_pkg::STATE_HIGH:
        reply_o <= srn_pkg::write_only(state_fits && !state_loaded_o);
        srn_registers_pkg::READOUT_WEIGHT:
        reply_o <= srn_pkg::write_only(srn_pkg::fits(data_i, READOUT_BITS) && !readout_loaded_o);
        default: reply_o <= '0;
      endcase
    end
  end
endmodule
