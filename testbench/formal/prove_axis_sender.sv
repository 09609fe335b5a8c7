// Under any back-pressure, the sender and its srn_fifo give each word once, in order, sign-extended
// and with its TLAST, provided that at most DEPTH wait.
module prove_axis_sender (
    input logic clk,
    input logic push,
    is_last,
    tready,
    input logic [2:0] word
);
  `include "reset.svh"

  localparam int DEPTH = 4;

  logic tvalid, tlast, sent, taken;
  logic [4:0] tdata;

  srn_axis_sender #(.BEAT_BITS(5), .BITS(3), .DEPTH(DEPTH)) u_dut (
      .clk_i(clk), .rst_ni(rst_n), .valid_i(push), .word_i(word), .is_last_i(is_last),
      .m_axis_tvalid(tvalid), .m_axis_tready(tready), .m_axis_tdata(tdata), .m_axis_tlast(tlast),
      .sent_o(sent)
  );
  source_rules #(.BITS(6)) u_rules (
      .clk, .rst_n, .valid(tvalid), .ready(tready), .payload({tlast, tdata})
  );

  // The words that wait, the oldest in the lowest four bits.
  logic [4*DEPTH-1:0] queue_q, kept;
  logic [2:0] level_q, kept_level;
  logic pushed_q;

  assign taken = tvalid && tready;
  assign kept = taken ? queue_q >> 4 : queue_q;
  assign kept_level = level_q - taken;

  always_ff @(posedge clk) begin
    level_q <= rst_n ? kept_level + push : '0;
    pushed_q <= rst_n && push;
    queue_q <= kept;
    for (int i = 0; i < DEPTH; i++) if (kept_level == i) queue_q[4*i+:4] <= {is_last, word};
  end

  always_comb begin
    if (push) assume (kept_level < DEPTH);
    if (was_reset) begin
      assert (tvalid == (level_q > pushed_q));
      if (tvalid) assert (tlast == queue_q[3] && $signed(tdata) == $signed(queue_q[2:0]));
      assert (sent == (taken && queue_q[3]));
    end
  end

  // For the induction: the memory holds all but the word on offer.
  (* hierconn *) wire [1:0] \u_dut.u_words.read_address_q , \u_dut.u_words.write_address_q ;
  (* hierconn *) wire [3:0] \u_dut.u_words.u_words.words[0] , \u_dut.u_words.u_words.words[1] ;
  (* hierconn *) wire [3:0] \u_dut.u_words.u_words.words[2] , \u_dut.u_words.u_words.words[3] ;
  logic [4*DEPTH-1:0] memory, from_oldest, behind;
  logic [1:0] stored;

  assign memory = {
    \u_dut.u_words.u_words.words[3] ,
    \u_dut.u_words.u_words.words[2] ,
    \u_dut.u_words.u_words.words[1] ,
    \u_dut.u_words.u_words.words[0]
  };
  assign from_oldest = {memory, memory} >> 4 * \u_dut.u_words.read_address_q ;
  assign stored = \u_dut.u_words.write_address_q - \u_dut.u_words.read_address_q ;
  assign behind = tvalid ? queue_q >> 4 : queue_q;

  always_comb begin
    if (was_reset) begin
      assert (level_q == 3'(stored) + 3'(tvalid));
      for (int i = 0; i < DEPTH; i++)
      if (i < stored) assert (from_oldest[4*i+:4] == behind[4*i+:4]);
    end
  end
endmodule
