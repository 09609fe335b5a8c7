// For any far side: an open tap keeps the rules of a source, is ready exactly while an offered word
// is owed, and passes each returned word on once, as soon as the word that it answers is taken.
module prove_tap (
    input logic clk,
    input logic push,
    out_ready,
    in_valid,
    input logic [2:0] word,
    in_data
);
  `include "reset.svh"

  localparam int DEPTH = 4;

  logic [2:0] out_data, data, returned_q;
  logic out_valid, in_ready, valid;

  srn_tap #(.OPEN(1), .BITS(3), .DEPTH(DEPTH)) u_dut (
      .clk_i(clk), .rst_ni(rst_n), .valid_i(push), .data_i(word), .out_valid_o(out_valid),
      .out_ready_i(out_ready), .out_data_o(out_data), .in_valid_i(in_valid), .in_ready_o(in_ready),
      .in_data_i(in_data), .valid_o(valid), .data_o(data)
  );
  source_rules #(.BITS(3)) u_rules (
      .clk, .rst_n, .valid(out_valid), .ready(out_ready), .payload(out_data)
  );

  // Words taken, and words returned, less those passed on before this clock.
  logic [3:0] taken_q, back_q, taken_ahead, back_ahead;

  assign taken_ahead = taken_q - valid;
  assign back_ahead = back_q - valid;

  always_ff @(posedge clk) begin
    taken_q <= rst_n ? taken_ahead + (out_valid && out_ready) : '0;
    back_q <= rst_n ? back_ahead + (in_valid && in_ready) : '0;
    if (in_valid && in_ready) returned_q <= in_data;
  end

  // For the induction.
  (* hierconn *) wire [2:0] \u_dut.g_open.owed_q ;
  (* hierconn *) wire \u_dut.g_open.early_q ;

  always_comb begin
    if (out_valid) assume (taken_q < DEPTH + valid);
    if (was_reset) begin
      assert (in_ready == (taken_q + out_valid > back_q));
      assert (valid == (taken_q != 0 && back_q != 0));
      if (back_q != 0) assert (back_q == 1 && data == returned_q && (valid || out_valid));
      assert (\u_dut.g_open.owed_q == taken_ahead && taken_ahead <= DEPTH);
      assert (\u_dut.g_open.early_q == back_ahead);
    end
  end
endmodule
