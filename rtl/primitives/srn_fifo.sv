// A queue with a valid/ready output, two clocks after the push. It never refuses a word: the user
// keeps at most DEPTH in it.
module srn_fifo #(
    parameter int BITS = 8,
    parameter int DEPTH = 16
) (
    input logic clk_i,
    input logic rst_ni,

    input logic push_i,
    input logic [BITS-1:0] data_i,

    output logic valid_o,
    input logic ready_i,
    output logic [BITS-1:0] data_o
);
  // One word waits at the output, so the memory is never full and equal addresses mean empty.
  localparam int ADDRESS_BITS = srn_pkg::index_bits(DEPTH);

  logic [ADDRESS_BITS-1:0] write_address_q, read_address_q;
  logic fetch;

  assign fetch = read_address_q != write_address_q && (!valid_o || ready_i);

  srn_ram #(.BITS(BITS), .DEPTH(1 << ADDRESS_BITS)) u_words (
      .clk_i, .write_i(push_i), .write_address_i(write_address_q), .write_data_i(data_i),
      .read_i(fetch), .read_address_i(read_address_q), .read_data_o(data_o)
  );

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      write_address_q <= '0;
      read_address_q <= '0;
      valid_o <= 1'b0;
    end else begin
      if (push_i) write_address_q <= write_address_q + 1'b1;
      if (fetch) read_address_q <= read_address_q + 1'b1;
      valid_o <= fetch || (valid_o && !ready_i);
    end
  end
endmodule
