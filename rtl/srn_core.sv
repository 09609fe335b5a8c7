// A reservoir of SR or sigmoid nodes. docs/core.md describes the ports and registers, and
// docs/numerics.md the arithmetic.
module srn_core #(
    parameter int STATE_BITS = srn_constants_pkg::DEFAULT_STATE_BITS,
    parameter int SAMPLE_BITS = srn_pkg::larger(STATE_BITS, srn_constants_pkg::MIN_SAMPLE_BITS),
    parameter int WEIGHT_BITS = srn_constants_pkg::DEFAULT_WEIGHT_BITS,
    parameter int CONSTANT_BITS = srn_constants_pkg::DEFAULT_CONSTANT_BITS,
    parameter int READOUT_BITS = srn_constants_pkg::DEFAULT_READOUT_BITS,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN,
    parameter int MAX_NEURONS = 1024,
    parameter int MAX_ENTRIES = 16384,
    parameter int INPUTS = 1,
    parameter int OUTPUTS = 1,
    parameter int TAPS = 0,
    parameter int HAS_SR = 1,
    parameter int HAS_SIGMOID = 1,
    parameter int LANES = 1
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
    input logic [srn_pkg::beat_bits(SAMPLE_BITS)-1:0] s_axis_tdata,
    input logic s_axis_tlast,
    output logic m_axis_tvalid,
    input logic m_axis_tready,
    output logic [srn_pkg::beat_bits(SAMPLE_BITS)-1:0] m_axis_tdata,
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
    output logic probe_inner_valid_o,
    output logic [srn_pkg::inner_bits(STATE_BITS)-1:0] probe_inner_o,
    output logic probe_xi_valid_o,
    output logic [STATE_BITS-1:0] probe_xi_o
);
  localparam int NEURON_BITS = srn_pkg::index_bits(MAX_NEURONS);
  localparam int BEAT_BITS = srn_pkg::beat_bits(SAMPLE_BITS);
  localparam logic [4:0] FIRST_FEEDBACK = 5'(1 + srn_constants_pkg::MAX_CHANNELS);

  srn_parameter_check #(
      .STATE_BITS(STATE_BITS), .SAMPLE_BITS(SAMPLE_BITS), .WEIGHT_BITS(WEIGHT_BITS),
      .CONSTANT_BITS(CONSTANT_BITS), .READOUT_BITS(READOUT_BITS), .ROUNDING(ROUNDING),
      .MAX_NEURONS(MAX_NEURONS), .MAX_ENTRIES(MAX_ENTRIES), .INPUTS(INPUTS), .OUTPUTS(OUTPUTS),
      .TAPS(TAPS), .HAS_SR(HAS_SR), .HAS_SIGMOID(HAS_SIGMOID), .LANES(LANES)
  ) u_parameter_check ();

  // The register bus. Each bank answers for its own addresses.
  logic [srn_registers_pkg::ADDRESS_BITS-1:0] address;
  logic [31:0] data, read_data;
  logic [srn_pkg::REPLY_BITS-1:0] identity_reply, settings_reply, loader_reply, sequencer_reply;
  logic [srn_pkg::REPLY_BITS-1:0] nodes_reply, drive_count_reply, node_count_reply;
  logic [srn_pkg::REPLY_BITS-1:0] readout_count_reply;
  logic select, commit, readable, writable, busy;

  assign {readable, writable, read_data} = identity_reply | settings_reply | loader_reply |
      sequencer_reply | nodes_reply | drive_count_reply | node_count_reply | readout_count_reply;

  srn_axil_slave #(.ADDRESS_BITS(srn_registers_pkg::ADDRESS_BITS)) u_bus (
      .clk_i, .rst_ni, .s_axil_awvalid, .s_axil_awready, .s_axil_awaddr, .s_axil_wvalid,
      .s_axil_wready, .s_axil_wdata, .s_axil_wstrb, .s_axil_bvalid, .s_axil_bready, .s_axil_bresp,
      .s_axil_arvalid, .s_axil_arready, .s_axil_araddr, .s_axil_rvalid, .s_axil_rready,
      .s_axil_rdata, .s_axil_rresp, .select_o(select), .address_o(address), .data_o(data),
      .readable_i(readable), .writable_i(writable && (!busy || address == srn_registers_pkg::STOP)),
      .read_data_i(read_data), .commit_o(commit)
  );

  srn_identity #(
      .STATE_BITS(STATE_BITS), .SAMPLE_BITS(SAMPLE_BITS), .WEIGHT_BITS(WEIGHT_BITS),
      .CONSTANT_BITS(CONSTANT_BITS), .READOUT_BITS(READOUT_BITS), .ROUNDING(ROUNDING),
      .MAX_NEURONS(MAX_NEURONS), .MAX_ENTRIES(MAX_ENTRIES), .INPUTS(INPUTS), .OUTPUTS(OUTPUTS),
      .TAPS(TAPS), .HAS_SR(HAS_SR), .HAS_SIGMOID(HAS_SIGMOID), .LANES(LANES)
  ) u_identity (
      .clk_i, .select_i(select), .address_i(address), .reply_o(identity_reply)
  );

  // Settings and loading.
  logic [NEURON_BITS-1:0] last_neuron, weight_neuron;
  logic [3:0] inputs;
  logic [2:0] last_output, weight_output;
  logic [31:0] seed;
  logic [srn_pkg::SHIFT_BITS-1:0] drive_shift, readout_shift;
  logic [srn_pkg::index_bits(MAX_ENTRIES)-1:0] entry_index;
  logic [15:0] entry_column;
  logic [WEIGHT_BITS-1:0] entry_weight;
  logic [STATE_BITS-1:0] initial_state;
  logic [READOUT_BITS-1:0] weight;
  logic matrix_loaded, entry_valid, entry_ends_row, state_loaded, rewind_state, initial_valid;
  logic readout_loaded, weight_valid, weight_is_bias;

  srn_network_settings #(.MAX_NEURONS(MAX_NEURONS), .INPUTS(INPUTS), .OUTPUTS(OUTPUTS)) u_settings (
      .clk_i, .rst_ni, .select_i(select), .commit_i(commit), .address_i(address), .data_i(data),
      .reply_o(settings_reply), .last_neuron_o(last_neuron), .inputs_o(inputs),
      .last_output_o(last_output), .seed_o(seed), .drive_shift_o(drive_shift),
      .readout_shift_o(readout_shift)
  );

  srn_loader #(
      .STATE_BITS(STATE_BITS), .WEIGHT_BITS(WEIGHT_BITS), .READOUT_BITS(READOUT_BITS),
      .MAX_NEURONS(MAX_NEURONS), .MAX_ENTRIES(MAX_ENTRIES)
  ) u_loader (
      .clk_i, .rst_ni, .last_neuron_i(last_neuron), .inputs_i(inputs), .last_output_i(last_output),
      .select_i(select), .commit_i(commit), .address_i(address), .data_i(data),
      .reply_o(loader_reply), .matrix_loaded_o(matrix_loaded), .entry_valid_o(entry_valid),
      .entry_index_o(entry_index), .entry_column_o(entry_column), .entry_weight_o(entry_weight),
      .entry_ends_row_o(entry_ends_row), .state_loaded_o(state_loaded),
      .rewind_state_o(rewind_state), .state_valid_o(initial_valid), .state_o(initial_state),
      .readout_loaded_o(readout_loaded), .weight_valid_o(weight_valid),
      .weight_output_o(weight_output), .weight_is_bias_o(weight_is_bias),
      .weight_neuron_o(weight_neuron), .weight_o(weight)
  );

  // A step begins with its input packet.
  logic [31:0] step;
  logic [3:0] last_beat, beat_index;
  logic [SAMPLE_BITS-1:0] beat;
  logic receive, packet_begun, packet_whole, misframed, beat_valid, nodes_ready, start, finished;

  srn_sequencer u_sequencer (
      .clk_i, .rst_ni, .inputs_i(inputs), .last_output_i(last_output),
      .matrix_loaded_i(matrix_loaded), .state_loaded_i(state_loaded),
      .readout_loaded_i(readout_loaded), .select_i(select), .commit_i(commit), .address_i(address),
      .data_i(data), .reply_o(sequencer_reply), .busy_o(busy), .step_o(step), .receive_o(receive),
      .last_beat_o(last_beat), .packet_begun_i(packet_begun), .packet_whole_i(packet_whole),
      .misframed_i(misframed), .nodes_ready_i(nodes_ready), .start_o(start), .finished_i(finished)
  );

  srn_axis_receiver #(.BEAT_BITS(BEAT_BITS), .BITS(SAMPLE_BITS), .INDEX_BITS(4)) u_receiver (
      .clk_i, .rst_ni, .enable_i(receive), .last_index_i(last_beat), .s_axis_tvalid, .s_axis_tready,
      .s_axis_tdata, .s_axis_tlast, .begun_o(packet_begun), .whole_o(packet_whole),
      .valid_o(beat_valid), .index_o(beat_index), .word_o(beat), .misframed_o(misframed)
  );

  // The datapath: drive, tap, nodes, tap, tap, readout. Nothing in it ever stalls.
  logic [STATE_BITS-1:0] s, xi, x;
  logic [SAMPLE_BITS-1:0] y, sample_q;
  logic [4:0] sample_column_q;
  logic [2:0] y_channel;
  logic s_valid, xi_valid, x_valid, y_valid, y_is_last, sample_valid_q, is_final_pass;
  logic drive_clipped, node_clipped, readout_clipped;

  // Inputs, the teacher's words and the readout's own all become operands of the drive.
  always_ff @(posedge clk_i) begin
    sample_valid_q <= rst_ni && (beat_valid || y_valid);
    if (y_valid) begin
      sample_q <= y;
      sample_column_q <= FIRST_FEEDBACK + 5'(y_channel);
    end else if (beat_valid) begin
      sample_q <= beat;
      sample_column_q <= beat_index < inputs ? 5'(beat_index) + 1'b1 :
          FIRST_FEEDBACK + 5'(beat_index) - 5'(inputs);
    end
  end

  srn_drive #(
      .STATE_BITS(STATE_BITS), .SAMPLE_BITS(SAMPLE_BITS), .WEIGHT_BITS(WEIGHT_BITS),
      .ROUNDING(ROUNDING), .MAX_NEURONS(MAX_NEURONS), .MAX_ENTRIES(MAX_ENTRIES), .INPUTS(INPUTS),
      .OUTPUTS(OUTPUTS), .LANES(LANES)
  ) u_drive (
      .clk_i, .rst_ni, .last_neuron_i(last_neuron), .shift_i(drive_shift),
      .entry_valid_i(entry_valid), .entry_index_i(entry_index), .entry_column_i(entry_column),
      .entry_weight_i(entry_weight), .entry_ends_row_i(entry_ends_row), .rewind_i(rewind_state),
      .x_valid_i(x_valid || initial_valid), .x_i(initial_valid ? initial_state : x),
      .sample_valid_i(sample_valid_q), .sample_column_i(sample_column_q), .sample_i(sample_q),
      .start_i(start), .valid_o(probe_drive_valid_o), .s_o(probe_drive_o), .clipped_o(drive_clipped)
  );

  srn_tap #(.OPEN(TAPS), .BITS(STATE_BITS), .DEPTH(MAX_NEURONS)) u_drive_tap (
      .clk_i, .rst_ni, .valid_i(probe_drive_valid_o), .data_i(probe_drive_o),
      .out_valid_o(drive_out_valid_o), .out_ready_i(drive_out_ready_i),
      .out_data_o(drive_out_data_o), .in_valid_i(drive_in_valid_i), .in_ready_o(drive_in_ready_o),
      .in_data_i(drive_in_data_i), .valid_o(s_valid), .data_o(s)
  );

  srn_nodes #(
      .STATE_BITS(STATE_BITS), .CONSTANT_BITS(CONSTANT_BITS), .ROUNDING(ROUNDING),
      .MAX_NEURONS(MAX_NEURONS), .HAS_SR(HAS_SR), .HAS_SIGMOID(HAS_SIGMOID)
  ) u_nodes (
      .clk_i, .rst_ni, .last_neuron_i(last_neuron), .seed_i(seed), .step_i(step), .select_i(select),
      .commit_i(commit), .address_i(address), .data_i(data), .reply_o(nodes_reply),
      .ready_o(nodes_ready), .drive_valid_i(s_valid), .drive_i(s),
      .noise_valid_o(probe_noise_valid_o), .noise_o(probe_noise_o),
      .inner_valid_o(probe_inner_valid_o), .inner_o(probe_inner_o), .valid_o(probe_xi_valid_o),
      .xi_o(probe_xi_o), .clipped_o(node_clipped), .is_final_o(is_final_pass),
      .rewind_i(rewind_state), .state_valid_i(xi_valid || initial_valid),
      .state_i(initial_valid ? initial_state : xi)
  );

  srn_tap #(.OPEN(TAPS), .BITS(STATE_BITS), .DEPTH(MAX_NEURONS)) u_state_tap (
      .clk_i, .rst_ni, .valid_i(probe_xi_valid_o && is_final_pass), .data_i(probe_xi_o),
      .out_valid_o(state_out_valid_o), .out_ready_i(state_out_ready_i),
      .out_data_o(state_out_data_o), .in_valid_i(state_in_valid_i), .in_ready_o(state_in_ready_o),
      .in_data_i(state_in_data_i), .valid_o(xi_valid), .data_o(xi)
  );

  srn_tap #(.OPEN(TAPS), .BITS(STATE_BITS), .DEPTH(MAX_NEURONS)) u_output_tap (
      .clk_i, .rst_ni, .valid_i(xi_valid), .data_i(xi), .out_valid_o(output_out_valid_o),
      .out_ready_i(output_out_ready_i), .out_data_o(output_out_data_o),
      .in_valid_i(output_in_valid_i), .in_ready_o(output_in_ready_o), .in_data_i(output_in_data_i),
      .valid_o(x_valid), .data_o(x)
  );

  srn_readout #(
      .STATE_BITS(STATE_BITS), .SAMPLE_BITS(SAMPLE_BITS), .READOUT_BITS(READOUT_BITS),
      .ROUNDING(ROUNDING), .MAX_NEURONS(MAX_NEURONS), .OUTPUTS(OUTPUTS)
  ) u_readout (
      .clk_i, .rst_ni, .last_neuron_i(last_neuron), .last_output_i(last_output),
      .shift_i(readout_shift), .weight_valid_i(weight_valid), .weight_output_i(weight_output),
      .weight_is_bias_i(weight_is_bias), .weight_neuron_i(weight_neuron), .weight_i(weight),
      .start_i(start), .x_valid_i(x_valid), .x_i(x), .valid_o(y_valid), .channel_o(y_channel),
      .is_last_o(y_is_last), .y_o(y), .clipped_o(readout_clipped)
  );

  srn_axis_sender #(.BEAT_BITS(BEAT_BITS), .BITS(SAMPLE_BITS), .DEPTH(OUTPUTS)) u_sender (
      .clk_i, .rst_ni, .valid_i(y_valid), .word_i(y), .is_last_i(y_is_last), .m_axis_tvalid,
      .m_axis_tready, .m_axis_tdata, .m_axis_tlast, .sent_o(finished)
  );

  srn_saturation_count #(.ADDRESS(srn_registers_pkg::DRIVE_SATURATIONS)) u_drive_count (
      .clk_i, .rst_ni, .select_i(select), .commit_i(commit), .address_i(address), .data_i(data),
      .reply_o(drive_count_reply), .clipped_i(probe_drive_valid_o && drive_clipped)
  );

  srn_saturation_count #(.ADDRESS(srn_registers_pkg::NODE_SATURATIONS)) u_node_count (
      .clk_i, .rst_ni, .select_i(select), .commit_i(commit), .address_i(address), .data_i(data),
      .reply_o(node_count_reply), .clipped_i(probe_xi_valid_o && node_clipped)
  );

  srn_saturation_count #(.ADDRESS(srn_registers_pkg::READOUT_SATURATIONS)) u_readout_count (
      .clk_i, .rst_ni, .select_i(select), .commit_i(commit), .address_i(address), .data_i(data),
      .reply_o(readout_count_reply), .clipped_i(y_valid && readout_clipped)
  );
endmodule
