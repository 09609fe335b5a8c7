// The receiver, as the sequencer works it. Each beat taken comes out once, with its place in the
// packet; a step starts on a whole packet and no other; STOP never cuts a packet; and no beat is
// taken until the step before has sent its output.
module prove_axis_receiver (
    input logic clk,
    input logic tvalid,
    tlast,
    commit,
    nodes_ready,
    finished,
    input logic [11:0] address,
    input logic [31:0] data,
    input logic [3:0] tdata
);
  `include "reset.svh"

  (* anyconst *) logic [3:0] inputs;
  (* anyconst *) logic [2:0] last_output;
  logic [3:0] last_beat, index, word;
  logic receive, tready, begun, whole, valid, misframed, busy, start, taken;

  srn_axis_receiver #(.BEAT_BITS(4), .BITS(4), .INDEX_BITS(4)) u_dut (
      .clk_i(clk), .rst_ni(rst_n), .enable_i(receive), .last_index_i(last_beat),
      .s_axis_tvalid(tvalid), .s_axis_tready(tready), .s_axis_tdata(tdata), .s_axis_tlast(tlast),
      .begun_o(begun), .whole_o(whole), .valid_o(valid), .index_o(index), .word_o(word),
      .misframed_o(misframed)
  );

  srn_sequencer u_sequencer (
      .clk_i(clk), .rst_ni(rst_n), .inputs_i(inputs), .last_output_i(last_output),
      .matrix_loaded_i(1'b1), .state_loaded_i(1'b1), .readout_loaded_i(1'b1), .select_i(1'b0),
      .commit_i(commit), .address_i(address), .data_i(data), .reply_o(), .busy_o(busy), .step_o(),
      .receive_o(receive), .last_beat_o(last_beat), .packet_begun_i(begun), .packet_whole_i(whole),
      .misframed_i(misframed), .nodes_ready_i(nodes_ready), .start_o(start), .finished_i(finished)
  );

  logic [4:0] length, beats_q, place_q;
  logic [3:0] tdata_q;
  logic teacher_q, computing_q, taken_q, tlast_q;

  assign length = 5'(inputs) + (teacher_q ? 5'(last_output) + 1'b1 : '0);
  assign taken = tvalid && tready;

  always_ff @(posedge clk) begin
    if (!rst_n) teacher_q <= 1'b0;
    else if (commit && address == srn_registers_pkg::TEACHER) teacher_q <= data[0];
    beats_q <= !rst_n || start ? '0 : beats_q + taken;
    computing_q <= rst_n && (start || (computing_q && !finished));
    {taken_q, tlast_q, tdata_q, place_q} <= {rst_n && taken, tlast, tdata, beats_q};
  end

  always_comb begin
    assume (inputs <= srn_constants_pkg::MAX_CHANNELS);
    if (busy && commit) assume (address == srn_registers_pkg::STOP);
    if (finished) assume (computing_q);
    if (was_reset) begin
      assert (valid == taken_q);
      if (valid) assert (word == tdata_q && index == place_q);
      assert (misframed == (taken_q && tlast_q != (place_q + 1'b1 == length)));
      if (start) assert (beats_q == length && !computing_q);
      if (tready) assert (beats_q < length);
      if (start || computing_q) assert (busy && !tready);
      if (!tready && !start) assert (beats_q == 0);
    end
  end

  // For the induction: the two blocks' registers agree with what the ports have shown.
  (* hierconn *) wire [3:0] \u_dut.index ;
  (* hierconn *) wire [1:0] \u_sequencer.phase_q ;
  (* hierconn *) wire \u_sequencer.teacher_q , \u_sequencer.has_packet_q ;

  always_comb begin
    if (was_reset) begin
      assert (\u_dut.index == (start ? 0 : beats_q) && \u_sequencer.teacher_q == teacher_q);
      assert ((\u_sequencer.phase_q == 3) == (start || computing_q));
      if (busy) assert (\u_sequencer.has_packet_q == (length != 0) && last_beat == 4'(length - 1));
    end
  end
endmodule
