// An LSTM that classifies images, with contrast and noise ahead of it. docs/lstm-core.md describes
// its ports, registers and arithmetic.
module srn_lstm_core #(
    parameter int STATE_BITS = srn_constants_pkg::LSTM_MAX_BITS,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN,
    parameter int MAX_PIXELS = 784,
    parameter int MAX_UNITS = 20,
    parameter int MAX_CLASSES = 11,
    parameter int TAPS = 0
) (
    input logic clk_i,
    input logic rst_ni,

    // The AXI ports have no _i or _o, so that tools can find each bus by its prefix.
    input logic s_axil_awvalid,
    output logic s_axil_awready,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] s_axil_awaddr,
    input logic s_axil_wvalid,
    output logic s_axil_wready,
    input logic [31:0] s_axil_wdata,
    input logic [3:0] s_axil_wstrb,
    output logic s_axil_bvalid,
    input logic s_axil_bready,
    output logic [1:0] s_axil_bresp,
    input logic s_axil_arvalid,
    output logic s_axil_arready,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] s_axil_araddr,
    output logic s_axil_rvalid,
    input logic s_axil_rready,
    output logic [31:0] s_axil_rdata,
    output logic [1:0] s_axil_rresp,

    input logic s_axis_tvalid,
    output logic s_axis_tready,
    input logic [31:0] s_axis_tdata,
    input logic s_axis_tlast,
    output logic m_axis_tvalid,
    input logic m_axis_tready,
    output logic [31:0] m_axis_tdata,
    output logic m_axis_tlast,

    output logic drive_out_valid_o,
    input logic drive_out_ready_i,
    output logic [STATE_BITS-1:0] drive_out_data_o,
    input logic drive_in_valid_i,
    output logic drive_in_ready_o,
    input logic [STATE_BITS-1:0] drive_in_data_i,

    output logic state_out_valid_o,
    input logic state_out_ready_i,
    output logic [STATE_BITS-1:0] state_out_data_o,
    input logic state_in_valid_i,
    output logic state_in_ready_o,
    input logic [STATE_BITS-1:0] state_in_data_i,

    output logic output_out_valid_o,
    input logic output_out_ready_i,
    output logic [STATE_BITS-1:0] output_out_data_o,
    input logic output_in_valid_i,
    output logic output_in_ready_o,
    input logic [STATE_BITS-1:0] output_in_data_i,

    output logic probe_drive_valid_o,
    output logic [STATE_BITS-1:0] probe_drive_o,
    output logic probe_noise_valid_o,
    output logic [srn_constants_pkg::GAUSS_BITS-1:0] probe_noise_o,
    output logic probe_gate_valid_o,
    output logic [STATE_BITS-1:0] probe_gate_o,
    output logic probe_cell_valid_o,
    output logic [STATE_BITS-1:0] probe_cell_o,
    output logic probe_output_valid_o,
    output logic [STATE_BITS-1:0] probe_output_o
);
  localparam int LANES = srn_pkg::larger(MAX_UNITS, MAX_CLASSES);
  localparam int ROWS = 4 * (1 + MAX_UNITS + MAX_PIXELS) + 1 + MAX_UNITS;
  localparam int LANE_BITS = srn_pkg::index_bits(LANES);
  localparam int ROW_BITS = srn_pkg::index_bits(ROWS);
  localparam int PIXEL_BITS = srn_pkg::index_bits(MAX_PIXELS);
  localparam int OPERAND_BITS = srn_pkg::index_bits(srn_pkg::larger(MAX_PIXELS, 1 + LANES));

  srn_lstm_parameter_check #(
      .STATE_BITS(STATE_BITS), .ROUNDING(ROUNDING), .MAX_PIXELS(MAX_PIXELS), .MAX_UNITS(MAX_UNITS),
      .MAX_CLASSES(MAX_CLASSES), .TAPS(TAPS)
  ) u_parameter_check ();

  // The register bus. Each bank answers for its own addresses.
  logic [srn_registers_pkg::ADDRESS_BITS-1:0] address;
  logic [31:0] data, read_data;
  logic [srn_pkg::REPLY_BITS-1:0] settings_reply, loader_reply, sequencer_reply;
  logic [srn_pkg::REPLY_BITS-1:0] drive_count_reply, node_count_reply, readout_count_reply;
  logic select, commit, readable, writable, busy;

  assign {readable, writable, read_data} = settings_reply | loader_reply | sequencer_reply |
      drive_count_reply | node_count_reply | readout_count_reply;

  srn_axil_slave #(.ADDRESS_BITS(srn_registers_pkg::ADDRESS_BITS)) u_bus (
      .clk_i, .rst_ni, .s_axil_awvalid, .s_axil_awready, .s_axil_awaddr, .s_axil_wvalid,
      .s_axil_wready, .s_axil_wdata, .s_axil_wstrb, .s_axil_bvalid, .s_axil_bready, .s_axil_bresp,
      .s_axil_arvalid, .s_axil_arready, .s_axil_araddr, .s_axil_rvalid, .s_axil_rready,
      .s_axil_rdata, .s_axil_rresp, .select_o(select), .address_o(address), .data_o(data),
      .readable_i(readable), .writable_i(writable && (!busy || address == srn_registers_pkg::STOP)),
      .read_data_i(read_data), .commit_o(commit)
  );

  // Settings and loading.
  logic [OPERAND_BITS-1:0] last_pixel;
  logic [LANE_BITS-1:0] last_unit, last_class, weight_lane;
  logic [3:0] last_step, step, gate_point;
  logic [srn_pkg::SHIFT_BITS-1:0] drive_shift, recurrent_shift, readout_shift, shift_q;
  logic [31:0] seed;
  logic [srn_constants_pkg::LSTM_CONTRAST_BITS-1:0] contrast;
  logic [srn_constants_pkg::LSTM_GAIN_BITS-1:0] gain;
  logic [srn_constants_pkg::LSTM_LEVEL_BITS-1:0] level;
  logic [2:0] noise_kind;
  logic [ROW_BITS-1:0] weight_row;
  logic [STATE_BITS-1:0] weight;
  logic loaded, weight_valid;

  srn_lstm_settings #(
      .STATE_BITS(STATE_BITS), .ROUNDING(ROUNDING), .MAX_PIXELS(MAX_PIXELS), .MAX_UNITS(MAX_UNITS),
      .MAX_CLASSES(MAX_CLASSES), .TAPS(TAPS), .OPERAND_BITS(OPERAND_BITS), .LANE_BITS(LANE_BITS)
  ) u_settings (
      .clk_i, .rst_ni, .select_i(select), .commit_i(commit), .address_i(address), .data_i(data),
      .reply_o(settings_reply), .last_pixel_o(last_pixel), .last_unit_o(last_unit),
      .last_class_o(last_class), .last_step_o(last_step), .drive_shift_o(drive_shift),
      .recurrent_shift_o(recurrent_shift), .readout_shift_o(readout_shift),
      .gate_point_o(gate_point), .seed_o(seed), .contrast_o(contrast), .gain_o(gain),
      .noise_kind_o(noise_kind), .step_i(step), .level_o(level)
  );

  srn_lstm_loader #(
      .STATE_BITS(STATE_BITS), .OPERAND_BITS(OPERAND_BITS), .LANE_BITS(LANE_BITS),
      .ROW_BITS(ROW_BITS)
  ) u_loader (
      .clk_i, .rst_ni, .last_pixel_i(last_pixel), .last_unit_i(last_unit), .last_class_i(last_class),
      .select_i(select), .commit_i(commit), .address_i(address), .data_i(data),
      .reply_o(loader_reply), .loaded_o(loaded), .valid_o(weight_valid), .row_o(weight_row),
      .lane_o(weight_lane), .weight_o(weight)
  );

  // To the sequencer, a whole image is one step.
  logic [31:0] image;
  logic [PIXEL_BITS-1:0] pixel_index;
  logic [8:0] pixel;
  logic [3:0] unused_last_beat;
  logic receive, packet_begun, packet_whole, misframed, pixel_valid, start, finished;

  srn_sequencer #(.HAS_TEACHER(0)) u_sequencer (
      .clk_i, .rst_ni, .inputs_i(4'd1), .last_output_i(3'd0), .matrix_loaded_i(loaded),
      .state_loaded_i(loaded), .readout_loaded_i(loaded), .select_i(select), .commit_i(commit),
      .address_i(address), .data_i(data), .reply_o(sequencer_reply), .busy_o(busy), .step_o(image),
      .receive_o(receive), .last_beat_o(unused_last_beat), .packet_begun_i(packet_begun),
      .packet_whole_i(packet_whole), .misframed_i(misframed), .nodes_ready_i(1'b1), .start_o(start),
      .finished_i(finished)
  );

  srn_axis_receiver #(.BEAT_BITS(32), .BITS(9), .INDEX_BITS(PIXEL_BITS)) u_receiver (
      .clk_i, .rst_ni, .enable_i(receive), .last_index_i(last_pixel[PIXEL_BITS-1:0]), .s_axis_tvalid,
      .s_axis_tready, .s_axis_tdata, .s_axis_tlast, .begun_o(packet_begun), .whole_o(packet_whole),
      .valid_o(pixel_valid), .index_o(pixel_index), .word_o(pixel), .misframed_o(misframed)
  );

  // The datapath: stimulus, tap, operands, sums, cell, and a tap for each of its two results.
  logic [srn_lstm_pkg::PASS_BITS-1:0] pass;
  logic [OPERAND_BITS-1:0] operand_index;
  logic [LANE_BITS-1:0] last_lane, result_index;
  logic [ROW_BITS-1:0] row;
  logic [STATE_BITS-1:0] sample, operand, c, h, word;
  logic is_last_step, make_samples, pixels_stored, begin_pass, feed, is_last_operand, is_last_result;
  logic of_pixels, of_readout, sample_valid, sum_valid, logit_valid, handed_on, c_valid, h_valid;
  logic word_valid, word_is_last, sample_clipped, sum_clipped, cell_clipped, drive_clipped;

  assign of_pixels = pass[0];
  assign of_readout = pass[3];
  assign probe_gate_valid_o = sum_valid && of_pixels;
  assign logit_valid = sum_valid && of_readout;
  assign probe_output_o = probe_cell_o;
  assign drive_clipped = (probe_drive_valid_o && sample_clipped) ||
      (sum_valid && !of_readout && sum_clipped);

  always_ff @(posedge clk_i)
    shift_q <= of_pixels ? drive_shift : of_readout ? readout_shift : recurrent_shift;

  srn_lstm_schedule #(
      .OPERAND_BITS(OPERAND_BITS), .LANE_BITS(LANE_BITS), .ROW_BITS(ROW_BITS)
  ) u_schedule (
      .clk_i, .rst_ni, .last_pixel_i(last_pixel), .last_unit_i(last_unit), .last_class_i(last_class),
      .last_step_i(last_step), .start_i(start), .step_o(step), .is_last_step_o(is_last_step),
      .sample_o(make_samples), .pixels_stored_i(pixels_stored), .pass_o(pass),
      .last_lane_o(last_lane), .begin_pass_o(begin_pass), .feed_o(feed), .operand_o(operand_index),
      .is_last_operand_o(is_last_operand), .row_o(row),
      .result_stored_i((sum_valid && !of_pixels) || handed_on || h_valid), .result_o(result_index),
      .is_last_result_o(is_last_result)
  );

  srn_lstm_stimulus #(
      .STATE_BITS(STATE_BITS), .ROUNDING(ROUNDING), .MAX_PIXELS(MAX_PIXELS)
  ) u_stimulus (
      .clk_i, .rst_ni, .last_pixel_i(last_pixel[PIXEL_BITS-1:0]), .seed_i(seed), .image_i(image),
      .contrast_i(contrast), .noise_kind_i(noise_kind), .level_i(level), .pixel_valid_i(pixel_valid),
      .pixel_index_i(pixel_index), .pixel_i(pixel), .start_i(start), .sample_i(make_samples),
      .noise_valid_o(probe_noise_valid_o), .noise_o(probe_noise_o), .valid_o(probe_drive_valid_o),
      .sample_o(probe_drive_o), .clipped_o(sample_clipped)
  );

  srn_tap #(.OPEN(TAPS), .BITS(STATE_BITS), .DEPTH(MAX_PIXELS)) u_drive_tap (
      .clk_i, .rst_ni, .valid_i(probe_drive_valid_o), .data_i(probe_drive_o),
      .out_valid_o(drive_out_valid_o), .out_ready_i(drive_out_ready_i),
      .out_data_o(drive_out_data_o), .in_valid_i(drive_in_valid_i), .in_ready_o(drive_in_ready_o),
      .in_data_i(drive_in_data_i), .valid_o(sample_valid), .data_o(sample)
  );

  srn_lstm_operands #(
      .STATE_BITS(STATE_BITS), .ROUNDING(ROUNDING), .MAX_PIXELS(MAX_PIXELS), .MAX_UNITS(MAX_UNITS),
      .OPERAND_BITS(OPERAND_BITS)
  ) u_operands (
      .clk_i, .rst_ni, .last_pixel_i(last_pixel[PIXEL_BITS-1:0]), .gain_i(gain),
      .sample_valid_i(sample_valid), .sample_i(sample), .pixels_stored_o(pixels_stored),
      .h_valid_i(h_valid), .h_unit_i(result_index[srn_pkg::index_bits(MAX_UNITS)-1:0]), .h_i(h),
      .of_pixels_i(of_pixels), .has_outputs_i(step != 0 || of_readout), .read_i(feed),
      .index_i(operand_index), .operand_o(operand)
  );

  srn_lstm_sums #(
      .STATE_BITS(STATE_BITS), .ROUNDING(ROUNDING), .LANES(LANES), .ROWS(ROWS),
      .OPERAND_BITS(OPERAND_BITS)
  ) u_sums (
      .clk_i, .rst_ni, .weight_valid_i(weight_valid), .weight_row_i(weight_row),
      .weight_lane_i(weight_lane), .weight_i(weight), .last_lane_i(last_lane), .shift_i(shift_q),
      .gives_offsets_i(!of_pixels && !of_readout), .takes_offsets_i(of_pixels), .begin_i(begin_pass),
      .feed_i(feed), .is_last_i(is_last_operand), .row_i(row), .operand_i(operand),
      .valid_o(sum_valid), .result_o(probe_gate_o), .clipped_o(sum_clipped)
  );

  srn_lstm_cell #(.STATE_BITS(STATE_BITS), .ROUNDING(ROUNDING), .MAX_UNITS(MAX_UNITS)) u_cell (
      .clk_i, .rst_ni, .point_i(gate_point), .gate_i(pass[2:1]), .is_first_step_i(step == 0),
      .is_last_step_i(is_last_step), .z_valid_i(probe_gate_valid_o), .z_i(probe_gate_o),
      .handed_on_o(handed_on), .c_valid_o(probe_cell_valid_o), .h_valid_o(probe_output_valid_o),
      .result_o(probe_cell_o), .clipped_o(cell_clipped), .c_valid_i(c_valid), .c_i(c)
  );

  srn_tap #(.OPEN(TAPS), .BITS(STATE_BITS), .DEPTH(MAX_UNITS)) u_state_tap (
      .clk_i, .rst_ni, .valid_i(probe_cell_valid_o), .data_i(probe_cell_o),
      .out_valid_o(state_out_valid_o), .out_ready_i(state_out_ready_i),
      .out_data_o(state_out_data_o), .in_valid_i(state_in_valid_i), .in_ready_o(state_in_ready_o),
      .in_data_i(state_in_data_i), .valid_o(c_valid), .data_o(c)
  );

  srn_tap #(.OPEN(TAPS), .BITS(STATE_BITS), .DEPTH(MAX_UNITS)) u_output_tap (
      .clk_i, .rst_ni, .valid_i(probe_output_valid_o), .data_i(probe_output_o),
      .out_valid_o(output_out_valid_o), .out_ready_i(output_out_ready_i),
      .out_data_o(output_out_data_o), .in_valid_i(output_in_valid_i), .in_ready_o(output_in_ready_o),
      .in_data_i(output_in_data_i), .valid_o(h_valid), .data_o(h)
  );

  srn_lstm_argmax #(.STATE_BITS(STATE_BITS), .LANE_BITS(LANE_BITS)) u_argmax (
      .clk_i, .rst_ni, .valid_i(logit_valid), .logit_i(probe_gate_o), .index_i(result_index),
      .is_last_i(is_last_result), .valid_o(word_valid), .word_o(word), .is_last_o(word_is_last)
  );

  srn_axis_sender #(.BEAT_BITS(32), .BITS(STATE_BITS), .DEPTH(MAX_CLASSES + 1)) u_sender (
      .clk_i, .rst_ni, .valid_i(word_valid), .word_i(word), .is_last_i(word_is_last), .m_axis_tvalid,
      .m_axis_tready, .m_axis_tdata, .m_axis_tlast, .sent_o(finished)
  );

  srn_saturation_count #(.ADDRESS(srn_registers_pkg::DRIVE_SATURATIONS)) u_drive_count (
      .clk_i, .rst_ni, .select_i(select), .commit_i(commit), .address_i(address), .data_i(data),
      .reply_o(drive_count_reply), .clipped_i(drive_clipped)
  );

  srn_saturation_count #(.ADDRESS(srn_registers_pkg::NODE_SATURATIONS)) u_node_count (
      .clk_i, .rst_ni, .select_i(select), .commit_i(commit), .address_i(address), .data_i(data),
      .reply_o(node_count_reply), .clipped_i(probe_cell_valid_o && cell_clipped)
  );

  srn_saturation_count #(.ADDRESS(srn_registers_pkg::READOUT_SATURATIONS)) u_readout_count (
      .clk_i, .rst_ni, .select_i(select), .commit_i(commit), .address_i(address), .data_i(data),
      .reply_o(readout_count_reply), .clipped_i(logit_valid && sum_clipped)
  );
endmodule
