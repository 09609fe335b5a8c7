// A register that counts clipped words, and sticks at its maximum.
module srn_saturation_count #(
    parameter logic [srn_registers_pkg::ADDRESS_BITS-1:0] ADDRESS = '0
) (
    input logic clk_i,
    input logic rst_ni,

    input logic select_i,
    input logic commit_i,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] address_i,
    input logic [31:0] data_i,
    output logic [srn_pkg::REPLY_BITS-1:0] reply_o,

    input logic clipped_i
);
  logic [31:0] count_q;
  logic clipped_q;

  always_ff @(posedge clk_i) begin
    clipped_q <= rst_ni && clipped_i;
    if (select_i) reply_o <= address_i == ADDRESS ? srn_pkg::read_write(count_q, 1'b1) : '0;

    if (!rst_ni) count_q <= '0;
    else if (commit_i && address_i == ADDRESS) count_q <= data_i;
    else if (clipped_q && count_q != '1) count_q <= count_q + 1;
  end
endmodule
