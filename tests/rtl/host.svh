// A core with closed taps, and a host for its buses. The bench sets the parameters. The host acts
// on falling edges.
`include "check.svh"

import srn_registers_pkg::*;

logic rst_n = 0;
logic awvalid = 0, wvalid = 0, bready = 0, arvalid = 0, rready = 0;
logic awready, wready, bvalid, arready, rvalid;
logic [11:0] awaddr, araddr;
logic [31:0] wdata, rdata;
logic [3:0] wstrb = '1;
logic [1:0] bresp, rresp;
logic in_valid = 0, in_last, in_ready, out_valid, out_last, out_ready = 0;
logic signed [srn_pkg::beat_bits(WIDTH)-1:0] in_data, out_data;

srn_core #(
    .STATE_BITS(WIDTH), .READOUT_BITS(20), .MAX_NEURONS(NEURON_CAPACITY),
    .MAX_ENTRIES(ENTRY_CAPACITY), .INPUTS(CHANNELS), .OUTPUTS(CHANNELS), .HAS_SIGMOID(WITH_SIGMOID),
    .LANES(LANE_COUNT)
) u_core (
    .clk_i(clk), .rst_ni(rst_n), .s_axil_awvalid(awvalid), .s_axil_awready(awready),
    .s_axil_awaddr(awaddr), .s_axil_wvalid(wvalid), .s_axil_wready(wready), .s_axil_wdata(wdata),
    .s_axil_wstrb(wstrb), .s_axil_bvalid(bvalid), .s_axil_bready(bready), .s_axil_bresp(bresp),
    .s_axil_arvalid(arvalid), .s_axil_arready(arready), .s_axil_araddr(araddr),
    .s_axil_rvalid(rvalid), .s_axil_rready(rready), .s_axil_rdata(rdata), .s_axil_rresp(rresp),
    .s_axis_tvalid(in_valid), .s_axis_tready(in_ready), .s_axis_tdata(in_data),
    .s_axis_tlast(in_last), .m_axis_tvalid(out_valid), .m_axis_tready(out_ready),
    .m_axis_tdata(out_data), .m_axis_tlast(out_last)
);

localparam int OKAY = 0, SLVERR = 2;

int seed = 1;
int most_delay = 3;

initial #2000000 $fatal(1, "the core hangs");

task automatic dawdle;
  repeat ($unsigned($random(seed)) % (most_delay + 1)) @(negedge clk);
endtask

task automatic reset;
  @(negedge clk) rst_n = 0;
  @(negedge clk) rst_n = 1;
endtask

task automatic write_gets(input int response, input logic [11:0] address, input logic [31:0] data);
  fork
    begin
      dawdle;
      {awvalid, awaddr} = {1'b1, address};
      while (awready !== 1) @(negedge clk);
      @(negedge clk) {awvalid, awaddr} = {1'b0, 12'bx};
    end
    begin
      dawdle;
      {wvalid, wdata} = {1'b1, data};
      while (wready !== 1) @(negedge clk);
      @(negedge clk) {wvalid, wdata} = {1'b0, 32'bx};
    end
  join
  while (bvalid !== 1) @(negedge clk);
  dawdle;
  check($sformatf("response to writing %h at %h", data, address), {bvalid, bresp}, 4 + response);
  bready = 1;
  @(negedge clk) bready = 0;
endtask

task automatic write(input logic [11:0] address, input logic [31:0] data);
  write_gets(OKAY, address, data);
endtask

task automatic read_gets(input int response, input logic [11:0] address, input logic [31:0] data);
  {arvalid, araddr} = {1'b1, address};
  while (arready !== 1) @(negedge clk);
  @(negedge clk) {arvalid, araddr} = {1'b0, 12'bx};
  while (rvalid !== 1) @(negedge clk);
  dawdle;
  check($sformatf("response to reading %h", address), {rvalid, rresp}, 4 + response);
  check($sformatf("register %h", address), rdata, data);
  rready = 1;
  @(negedge clk) rready = 0;
endtask

task automatic reads(input logic [11:0] address, input logic [31:0] data);
  read_gets(OKAY, address, data);
endtask

task automatic append_entry(input int weight, input int column, input logic ends_row);
  write(ENTRY_WEIGHT, weight);
  write(ENTRY_COLUMN, column | (ends_row ? ENTRY_ENDS_ROW : 0));
endtask

task automatic append_state(input longint state);
  write(STATE_LOW, state[31:0]);
  write(STATE_HIGH, state[63:32]);
endtask

task automatic send(input longint word, input logic last);
  {in_valid, in_last} = {1'b1, last};
  in_data = word;
  while (in_ready !== 1) @(negedge clk);
  @(negedge clk) in_valid = 0;
endtask

task automatic receives(input longint word, input logic last);
  while (out_valid !== 1) @(negedge clk);
  check("output word", out_data, word);
  check("TLAST", out_last, last);
  out_ready = 1;
  @(negedge clk) out_ready = 0;
endtask
