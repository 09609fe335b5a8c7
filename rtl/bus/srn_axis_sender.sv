// Sends words that cannot be stalled as AXI4-Stream packets, sign-extended. At most DEPTH may wait.
module srn_axis_sender #(
    parameter int BEAT_BITS = 32,
    parameter int BITS = 18,
    parameter int DEPTH = 8
) (
    input logic clk_i,
    input logic rst_ni,

    input logic valid_i,
    input logic [BITS-1:0] word_i,
    input logic is_last_i,

    output logic m_axis_tvalid,
    input logic m_axis_tready,
    output logic [BEAT_BITS-1:0] m_axis_tdata,
    output logic m_axis_tlast,

    // A packet's last beat is taken in this clock.
    output logic sent_o
);
  logic signed [BITS-1:0] word;

  srn_fifo #(.BITS(BITS + 1), .DEPTH(DEPTH)) u_words (
      .clk_i, .rst_ni, .push_i(valid_i), .data_i({is_last_i, word_i}), .valid_o(m_axis_tvalid),
      .ready_i(m_axis_tready), .data_o({m_axis_tlast, word})
  );

  assign m_axis_tdata = BEAT_BITS'(word);
  assign sent_o = m_axis_tvalid && m_axis_tready && m_axis_tlast;
endmodule
