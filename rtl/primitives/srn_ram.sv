// A block RAM with one write port and one read port. The word read appears a clock later and holds.
// No user reads an address in the clock that writes it.
module srn_ram #(
    parameter int BITS = 8,
    parameter int DEPTH = 16
) (
    input logic clk_i,

    input logic write_i,
    input logic [srn_pkg::index_bits(DEPTH)-1:0] write_address_i,
    input logic [BITS-1:0] write_data_i,

    input logic read_i,
    input logic [srn_pkg::index_bits(DEPTH)-1:0] read_address_i,
    output logic [BITS-1:0] read_data_o
);
  (* no_rw_check *) logic [BITS-1:0] words[0:srn_pkg::larger(DEPTH, 2)-1];

  always_ff @(posedge clk_i) begin
    if (read_i) read_data_o <= words[read_address_i];
    if (write_i) words[write_address_i] <= write_data_i;
  end
endmodule
