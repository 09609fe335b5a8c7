// The rule for the source of any valid/ready channel: an offer stays, unchanged, until it is taken,
// and reset withdraws it.
module source_rules #(
    parameter int BITS = 1
) (
    input logic clk,
    input logic rst_n,
    input logic valid,
    input logic ready,
    input logic [BITS-1:0] payload
);
  logic stalled_q = 1'b0, reset_q = 1'b0;
  logic [BITS-1:0] payload_q;

  always_ff @(posedge clk) begin
    stalled_q <= rst_n && valid && !ready;
    reset_q <= !rst_n;
    payload_q <= payload;
  end

  always_comb begin
    if (stalled_q) assert (valid && payload == payload_q);
    if (reset_q) assert (!valid);
  end
endmodule
