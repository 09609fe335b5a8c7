// The LSTM's registers of parameters and settings. Sizes are kept as last indices.
module srn_lstm_settings #(
    parameter int STATE_BITS = 16,
    parameter int ROUNDING = 0,
    parameter int MAX_PIXELS = 784,
    parameter int MAX_UNITS = 20,
    parameter int MAX_CLASSES = 11,
    parameter int TAPS = 0,
    parameter int OPERAND_BITS = 10,
    parameter int LANE_BITS = 5
) (
    input logic clk_i,
    input logic rst_ni,

    input logic select_i,
    input logic commit_i,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] address_i,
    input logic [31:0] data_i,
    output logic [srn_pkg::REPLY_BITS-1:0] reply_o,

    output logic [OPERAND_BITS-1:0] last_pixel_o,
    output logic [LANE_BITS-1:0] last_unit_o,
    output logic [LANE_BITS-1:0] last_class_o,
    output logic [3:0] last_step_o,
    output logic [srn_pkg::SHIFT_BITS-1:0] drive_shift_o,
    output logic [srn_pkg::SHIFT_BITS-1:0] recurrent_shift_o,
    output logic [srn_pkg::SHIFT_BITS-1:0] readout_shift_o,
    output logic [3:0] gate_point_o,

    output logic [31:0] seed_o,
    output logic [srn_constants_pkg::LSTM_CONTRAST_BITS-1:0] contrast_o,
    output logic [srn_constants_pkg::LSTM_GAIN_BITS-1:0] gain_o,
    output logic [2:0] noise_kind_o,
    input logic [3:0] step_i,
    output logic [srn_constants_pkg::LSTM_LEVEL_BITS-1:0] level_o  // of that step, a clock later
);
  localparam int LEVEL_BITS = srn_constants_pkg::LSTM_LEVEL_BITS;
  localparam int STEPS = srn_constants_pkg::LSTM_MAX_STEPS;
  localparam int STEP_PLACE = $clog2(srn_registers_pkg::LEVEL_STEP);

  logic [STEPS*LEVEL_BITS-1:0] levels_q;
  logic is_shift, is_level;

  assign is_shift = srn_pkg::at_most(data_i, srn_constants_pkg::MAX_SHIFT);
  assign is_level = data_i[31:STEP_PLACE+4] == 0 && data_i[STEP_PLACE-1:LEVEL_BITS] == 0;

  function automatic logic [srn_pkg::REPLY_BITS-1:0] size(
      input logic [31:0] last, input logic [31:0] data, input integer limit);
    size = srn_pkg::read_write(last + 1, data != 0 && srn_pkg::at_most(data, limit));
  endfunction

  always_ff @(posedge clk_i) begin
    if (select_i) begin
      case (address_i)
        srn_registers_pkg::ID: reply_o <= srn_pkg::read_only(srn_registers_pkg::ID_LSTM);
        srn_registers_pkg::STATE_BITS: reply_o <= srn_pkg::read_only(STATE_BITS);
        srn_registers_pkg::ROUNDING: reply_o <= srn_pkg::read_only(ROUNDING);
        srn_registers_pkg::TAPS: reply_o <= srn_pkg::read_only(TAPS);
        srn_registers_pkg::MAX_PIXELS: reply_o <= srn_pkg::read_only(MAX_PIXELS);
        srn_registers_pkg::MAX_UNITS: reply_o <= srn_pkg::read_only(MAX_UNITS);
        srn_registers_pkg::MAX_CLASSES: reply_o <= srn_pkg::read_only(MAX_CLASSES);
        srn_registers_pkg::PIXELS: reply_o <= size(32'(last_pixel_o), data_i, MAX_PIXELS);
        srn_registers_pkg::UNITS: reply_o <= size(32'(last_unit_o), data_i, MAX_UNITS);
        srn_registers_pkg::CLASSES: reply_o <= size(32'(last_class_o), data_i, MAX_CLASSES);
        srn_registers_pkg::SEQUENCE: reply_o <= size(32'(last_step_o), data_i, STEPS);
        srn_registers_pkg::DRIVE_SHIFT:
        reply_o <= srn_pkg::read_write(32'(drive_shift_o), is_shift);
        srn_registers_pkg::RECURRENT_SHIFT:
        reply_o <= srn_pkg::read_write(32'(recurrent_shift_o), is_shift);
        srn_registers_pkg::READOUT_SHIFT:
        reply_o <= srn_pkg::read_write(32'(readout_shift_o), is_shift);
        srn_registers_pkg::GATE_POINT:
        reply_o <= srn_pkg::read_write(32'(gate_point_o), srn_pkg::at_most(data_i, STATE_BITS - 2));
        srn_registers_pkg::SEED: reply_o <= srn_pkg::read_write(seed_o, 1'b1);
        srn_registers_pkg::CONTRAST:
        reply_o <= srn_pkg::read_write(32'(contrast_o), data_i >> $bits(contrast_o) == 0);
        srn_registers_pkg::GAIN:
        reply_o <= srn_pkg::read_write(32'(gain_o), data_i >> $bits(gain_o) == 0);
        srn_registers_pkg::NOISE_KIND:
        reply_o <= srn_pkg::read_write(
            32'(noise_kind_o), srn_pkg::at_most(data_i, srn_registers_pkg::NOISE_CONSTANT)
        );
        srn_registers_pkg::LEVEL: reply_o <= srn_pkg::write_only(is_level);
        default: reply_o <= '0;
      endcase
    end

    if (!rst_ni) begin
      last_pixel_o <= '0;
      last_unit_o <= '0;
      last_class_o <= '0;
      last_step_o <= '0;
      drive_shift_o <= '0;
      recurrent_shift_o <= '0;
      readout_shift_o <= '0;
      gate_point_o <= '0;
      seed_o <= '0;
      contrast_o <= '0;
      gain_o <= 1 << srn_constants_pkg::LSTM_GAIN_FRACTION_BITS;
      noise_kind_o <= '0;
    end else if (commit_i) begin
      case (address_i)
        srn_registers_pkg::PIXELS: last_pixel_o <= data_i[OPERAND_BITS-1:0] - 1'b1;
        srn_registers_pkg::UNITS: last_unit_o <= data_i[LANE_BITS-1:0] - 1'b1;
        srn_registers_pkg::CLASSES: last_class_o <= data_i[LANE_BITS-1:0] - 1'b1;
        srn_registers_pkg::SEQUENCE: last_step_o <= data_i[3:0] - 1'b1;
        srn_registers_pkg::DRIVE_SHIFT: drive_shift_o <= data_i[srn_pkg::SHIFT_BITS-1:0];
        srn_registers_pkg::RECURRENT_SHIFT: recurrent_shift_o <= data_i[srn_pkg::SHIFT_BITS-1:0];
        srn_registers_pkg::READOUT_SHIFT: readout_shift_o <= data_i[srn_pkg::SHIFT_BITS-1:0];
        srn_registers_pkg::GATE_POINT: gate_point_o <= data_i[3:0];
        srn_registers_pkg::SEED: seed_o <= data_i;
        srn_registers_pkg::CONTRAST: contrast_o <= data_i[srn_constants_pkg::LSTM_CONTRAST_BITS-1:0];
        srn_registers_pkg::GAIN: gain_o <= data_i[srn_constants_pkg::LSTM_GAIN_BITS-1:0];
        srn_registers_pkg::NOISE_KIND: noise_kind_o <= data_i[2:0];
        default: ;
      endcase
    end
  end

  always_ff @(posedge clk_i) begin
    // An index that is multiplied would take a DSP cell.
    for (int step = 0; step < STEPS; step++)
      if (step_i == 4'(step)) level_o <= levels_q[step*LEVEL_BITS+:LEVEL_BITS];
    if (!rst_ni) levels_q <= '0;
    else if (commit_i && address_i == srn_registers_pkg::LEVEL)
      for (int step = 0; step < STEPS; step++)
        if (data_i[STEP_PLACE+:4] == 4'(step))
          levels_q[step*LEVEL_BITS+:LEVEL_BITS] <= data_i[LEVEL_BITS-1:0];
  end
endmodule
