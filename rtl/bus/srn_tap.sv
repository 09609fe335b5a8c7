// Sends a stream that cannot be stalled out through a valid/ready port, and takes it back through
// another. At most DEPTH words may be outside or waiting. Closed, it is a wire.
module srn_tap #(
    parameter int OPEN = 1,
    parameter int BITS = 32,
    parameter int DEPTH = 1024
) (
    input logic clk_i,
    input logic rst_ni,

    input logic valid_i,
    input logic [BITS-1:0] data_i,

    output logic out_valid_o,
    input logic out_ready_i,
    output logic [BITS-1:0] out_data_o,
    input logic in_valid_i,
    output logic in_ready_o,
    input logic [BITS-1:0] in_data_i,

    output logic valid_o,
    output logic [BITS-1:0] data_o
);
  if (OPEN != 0) begin : g_open
    localparam int OWED_BITS = $clog2(DEPTH + 1);

    // Words taken and not yet returned.
    logic [OWED_BITS-1:0] owed_q;
    // The word on offer has been answered before being taken. It goes on once it is taken.
    logic early_q;
    logic taken, returned;

    srn_fifo #(.BITS(BITS), .DEPTH(DEPTH)) u_words (
        .clk_i, .rst_ni, .push_i(valid_i), .data_i, .valid_o(out_valid_o), .ready_i(out_ready_i),
        .data_o(out_data_o)
    );

    // Ready for the word on offer too, or a far side made of wires would wait for ever.
    assign in_ready_o = !early_q && (out_valid_o || owed_q != 0);
    assign taken = out_valid_o && out_ready_i;
    assign returned = early_q || (in_valid_i && in_ready_o);

    always_ff @(posedge clk_i) begin
      if (!rst_ni) begin
        owed_q <= '0;
        early_q <= 1'b0;
        valid_o <= 1'b0;
      end else begin
        early_q <= returned && !taken && owed_q == 0;
        valid_o <= returned && (taken || owed_q != 0);
        if (taken && !returned) owed_q <= owed_q + 1'b1;
        if (returned && !taken && owed_q != 0) owed_q <= owed_q - 1'b1;
      end
      if (in_valid_i && in_ready_o) data_o <= in_data_i;
    end
  end else begin : g_closed
    logic unused_ports;
    assign unused_ports = ^{clk_i, rst_ni, out_ready_i, in_valid_i, in_data_i};
    assign out_valid_o = 1'b0;
    assign out_data_o = '0;
    assign in_ready_o = 1'b0;
    assign valid_o = valid_i;
    assign data_o = data_i;
  end
endmodule
