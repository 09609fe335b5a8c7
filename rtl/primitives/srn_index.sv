// Counts from 0 to last_i, and starts again.
module srn_index #(
    parameter int BITS = 8
) (
    input logic clk_i,
    input logic clear_i,
    input logic advance_i,
    input logic [BITS-1:0] last_i,

    output logic [BITS-1:0] index_o,
    output logic is_last_o
);
  assign is_last_o = index_o == last_i;

  always_ff @(posedge clk_i) begin
    if (clear_i) index_o <= '0;
    else if (advance_i) index_o <= is_last_o ? '0 : index_o + 1'b1;
  end
endmodule
