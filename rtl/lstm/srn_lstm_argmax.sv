// Passes the logits on, and follows them with the class: the index of the first of the largest.
module srn_lstm_argmax #(
    parameter int STATE_BITS = 16,
    parameter int LANE_BITS = 5
) (
    input logic clk_i,
    input logic rst_ni,

    input logic valid_i,
    input logic signed [STATE_BITS-1:0] logit_i,
    input logic [LANE_BITS-1:0] index_i,
    input logic is_last_i,

    output logic valid_o,
    output logic [STATE_BITS-1:0] word_o,
    output logic is_last_o
);
  logic signed [STATE_BITS-1:0] largest_q;
  logic [LANE_BITS-1:0] class_q;

  assign valid_o = valid_i || is_last_o;
  assign word_o = is_last_o ? STATE_BITS'(class_q) : logit_i;

  always_ff @(posedge clk_i) begin
    is_last_o <= rst_ni && valid_i && is_last_i;
    if (valid_i && (index_i == 0 || logit_i > largest_q)) begin
      largest_q <= logit_i;
      class_q <= index_i;
    end
  end
endmodule
