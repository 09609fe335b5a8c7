// A core as another team might ship it: only the buses, under other names, with fixed widths and an
// active-high reset. `fault` plants a fault.
`include "vendor_faults.svh"

module vendor_core (
    input logic aclk, areset,
    input logic [2:0] fault,
    input logic ctl_awvalid, ctl_wvalid, ctl_bready, ctl_arvalid, ctl_rready,
    output logic ctl_awready, ctl_wready, ctl_bvalid, ctl_arready, ctl_rvalid,
    input logic [11:0] ctl_awaddr, ctl_araddr,
    input logic [2:0] ctl_awprot,
    input logic [31:0] ctl_wdata,
    input logic [3:0] ctl_wstrb,
    output logic [1:0] ctl_bresp, ctl_rresp,
    output logic [31:0] ctl_rdata,
    input logic s_axis_tvalid, s_axis_tlast, m_axis_tready,
    output logic s_axis_tready, m_axis_tvalid, m_axis_tlast,
    input logic [31:0] s_axis_tdata,
    output logic [31:0] m_axis_tdata
);
  logic [31:0] y;
  logic y_valid, strikes;

  srn_core #(
      .STATE_BITS(`VENDOR_BITS), .ROUNDING(1), .MAX_NEURONS(64), .MAX_ENTRIES(512)
  ) u_core (
      .clk_i(aclk), .rst_ni(!areset), .s_axil_awvalid(ctl_awvalid), .s_axil_awready(ctl_awready),
      .s_axil_awaddr(ctl_awaddr), .s_axil_wvalid(ctl_wvalid), .s_axil_wready(ctl_wready),
      .s_axil_wdata(ctl_wdata), .s_axil_wstrb(ctl_wstrb), .s_axil_bvalid(ctl_bvalid),
      .s_axil_bready(ctl_bready), .s_axil_bresp(ctl_bresp), .s_axil_arvalid(ctl_arvalid),
      .s_axil_arready(ctl_arready), .s_axil_araddr(ctl_araddr), .s_axil_rvalid(ctl_rvalid),
      .s_axil_rready(ctl_rready), .s_axil_rdata(ctl_rdata), .s_axil_rresp(ctl_rresp),
      .s_axis_tvalid, .s_axis_tready, .s_axis_tdata, .s_axis_tlast, .m_axis_tvalid(y_valid),
      .m_axis_tready, .m_axis_tdata(y), .m_axis_tlast
  );

  // Faults strike networks of five neurons or more, so that a shrunk case must keep five.
  assign strikes = !areset && y_valid && u_core.last_neuron >= 4;
  assign m_axis_tdata = y ^ 32'(strikes && fault == `MISMATCH);
  assign m_axis_tvalid = y_valid && !(strikes && fault == `HANG);

  always @(posedge aclk) begin
    if (strikes && fault == `CRASH) $c("abort();");
    if (strikes && fault == `SPIN) while ($c1("true")) $c("asm volatile(\"\");");
    if (strikes && fault == `ASSERTION) $fatal(1, "a <bad> & %c byte", 8'h01);
  end
endmodule
