// Keeps words beside a pipeline until it needs them: each is taken 2 to 16 clocks after its push.
// Unlike a shift register it need not know the pipeline's length, and moves each word only once.
module srn_delay #(
    parameter int BITS = 8
) (
    input logic clk_i,
    input logic rst_ni,

    input logic push_i,
    input logic [BITS-1:0] data_i,

    input logic take_i,
    output logic [BITS-1:0] data_o
);
  logic unused_valid;

  srn_fifo #(.BITS(BITS), .DEPTH(16)) u_fifo (
      .clk_i, .rst_ni, .push_i, .data_i, .valid_o(unused_valid), .ready_i(take_i), .data_o
  );
endmodule
