// AXI4-Lite to a plain register bus that asks before it writes. An access takes three clocks:
//   1. select_o is high; address_o and data_o hold from here until a clock after the end;
//   2. the registers answer on readable_i, writable_i and read_data_i;
//   3. commit_o is high if this is a write that they allow.
// The response follows, and is SLVERR if they refused or if a strobe was missing.
module srn_axil_slave #(
    parameter int ADDRESS_BITS = 12
) (
    input logic clk_i,
    input logic rst_ni,

    input logic s_axil_awvalid,
    output logic s_axil_awready,
    input logic [ADDRESS_BITS-1:0] s_axil_awaddr,
    input logic s_axil_wvalid,
    output logic s_axil_wready,
    input logic [31:0] s_axil_wdata,
    input logic [3:0] s_axil_wstrb,
    output logic s_axil_bvalid,
    input logic s_axil_bready,
    output logic [1:0] s_axil_bresp,
    input logic s_axil_arvalid,
    output logic s_axil_arready,
    input logic [ADDRESS_BITS-1:0] s_axil_araddr,
    output logic s_axil_rvalid,
    input logic s_axil_rready,
    output logic [31:0] s_axil_rdata,
    output logic [1:0] s_axil_rresp,

    output logic select_o,
    output logic [ADDRESS_BITS-1:0] address_o,
    output logic [31:0] data_o,
    input logic readable_i,
    input logic writable_i,
    input logic [31:0] read_data_i,
    output logic commit_o
);
  localparam logic [1:0] OKAY = 2'b00, SLVERR = 2'b10;

  logic [ADDRESS_BITS-1:0] write_address_q, read_address_q;
  logic all_strobes_q, is_write_q, answering_q, finishing_q, idle, can_write, can_read;

  assign idle = !select_o && !answering_q && !finishing_q;
  // A channel is not ready while it holds a transfer. After a write both channels are empty for a
  // clock, so writes cannot starve a read.
  assign can_write = !s_axil_awready && !s_axil_wready && !s_axil_bvalid;
  assign can_read = !s_axil_arready && !s_axil_rvalid;

  always_ff @(posedge clk_i) begin
    if (s_axil_awvalid && s_axil_awready) begin
      s_axil_awready <= 1'b0;
      write_address_q <= s_axil_awaddr;
    end
    if (s_axil_wvalid && s_axil_wready) begin
      s_axil_wready <= 1'b0;
      data_o <= s_axil_wdata;
      all_strobes_q <= &s_axil_wstrb;
    end
    if (s_axil_arvalid && s_axil_arready) begin
      s_axil_arready <= 1'b0;
      read_address_q <= s_axil_araddr;
    end
    if (s_axil_bready) s_axil_bvalid <= 1'b0;
    if (s_axil_rready) s_axil_rvalid <= 1'b0;

    if (idle && (can_write || can_read)) begin
      is_write_q <= can_write;
      address_o <= can_write ? write_address_q : read_address_q;
    end
    select_o <= idle && (can_write || can_read);
    answering_q <= select_o;
    finishing_q <= answering_q && is_write_q;
    commit_o <= answering_q && is_write_q && all_strobes_q && writable_i;

    if (answering_q && !is_write_q) begin
      s_axil_arready <= 1'b1;
      s_axil_rvalid <= 1'b1;
      s_axil_rdata <= read_data_i;
      s_axil_rresp <= readable_i ? OKAY : SLVERR;
    end
    if (finishing_q) begin
      s_axil_awready <= 1'b1;
      s_axil_wready <= 1'b1;
      s_axil_bvalid <= 1'b1;
      s_axil_bresp <= commit_o ? OKAY : SLVERR;
    end

    if (!rst_ni) begin
      s_axil_awready <= 1'b1;
      s_axil_wready <= 1'b1;
      s_axil_arready <= 1'b1;
      s_axil_bvalid <= 1'b0;
      s_axil_rvalid <= 1'b0;
      select_o <= 1'b0;
      answering_q <= 1'b0;
      finishing_q <= 1'b0;
      commit_o <= 1'b0;
    end
  end
endmodule
