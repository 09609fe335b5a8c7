// For any master and any registers: each request gets one response, which holds until it is taken.
// A write commits once, with its own address and data, exactly if its response is OKAY.
module prove_axil_slave (
    input logic clk,
    input logic awvalid,
    wvalid,
    bready,
    arvalid,
    rready,
    readable,
    writable,
    input logic [11:0] awaddr,
    araddr,
    input logic [31:0] wdata,
    read_data,
    input logic [3:0] wstrb
);
  `include "reset.svh"

  // A request may wait for one of the other kind, and then takes four clocks itself.
  localparam int LONGEST_WAIT = 7;

  logic awready, wready, bvalid, arready, rvalid, select, commit;
  logic [1:0] bresp, rresp;
  logic [11:0] address;
  logic [31:0] rdata, data;

  srn_axil_slave u_dut (
      .clk_i(clk), .rst_ni(rst_n), .s_axil_awvalid(awvalid), .s_axil_awready(awready),
      .s_axil_awaddr(awaddr), .s_axil_wvalid(wvalid), .s_axil_wready(wready), .s_axil_wdata(wdata),
      .s_axil_wstrb(wstrb), .s_axil_bvalid(bvalid), .s_axil_bready(bready), .s_axil_bresp(bresp),
      .s_axil_arvalid(arvalid), .s_axil_arready(arready), .s_axil_araddr(araddr),
      .s_axil_rvalid(rvalid), .s_axil_rready(rready), .s_axil_rdata(rdata), .s_axil_rresp(rresp),
      .select_o(select), .address_o(address), .data_o(data), .readable_i(readable),
      .writable_i(writable), .read_data_i(read_data), .commit_o(commit)
  );
  source_rules #(.BITS(2)) u_b (
      .clk, .rst_n, .valid(bvalid), .ready(bready), .payload(bresp)
  );
  source_rules #(.BITS(34)) u_r (
      .clk, .rst_n, .valid(rvalid), .ready(rready), .payload({rresp, rdata})
  );

  // What the ports have shown.
  logic [1:0] addresses_q, words_q, reads_q;
  logic [3:0] write_wait_q, read_wait_q;
  logic [11:0] awaddr_q, araddr_q, selected_q, answered_q;
  logic [31:0] wdata_q, read_data_q;
  logic all_strobes_q, select_q, answered_valid_q, readable_q, writable_q, allowed_q, commit_q;
  logic b_stalled_q, r_stalled_q, write_due, read_due, new_b, new_r;

  assign write_due = addresses_q != 0 && words_q != 0 && !bvalid;
  assign read_due = reads_q != 0 && !rvalid;
  assign new_b = bvalid && !b_stalled_q;
  assign new_r = rvalid && !r_stalled_q;

  always_ff @(posedge clk) begin
    addresses_q <= rst_n ? addresses_q + (awvalid && awready) - (bvalid && bready) : '0;
    words_q <= rst_n ? words_q + (wvalid && wready) - (bvalid && bready) : '0;
    reads_q <= rst_n ? reads_q + (arvalid && arready) - (rvalid && rready) : '0;
    write_wait_q <= rst_n && write_due ? write_wait_q + 1'b1 : '0;
    read_wait_q <= rst_n && read_due ? read_wait_q + 1'b1 : '0;
    if (awvalid && awready) awaddr_q <= awaddr;
    if (arvalid && arready) araddr_q <= araddr;
    if (wvalid && wready) {all_strobes_q, wdata_q} <= {wstrb == 4'hf, wdata};
    {b_stalled_q, r_stalled_q} <= {bvalid && !bready, rvalid && !rready};
    {select_q, selected_q} <= {select, address};
    {answered_valid_q, answered_q} <= {select_q, selected_q};
    {readable_q, writable_q, read_data_q} <= {readable, writable, read_data};
    allowed_q <= writable_q && all_strobes_q;
    commit_q <= rst_n && commit;
  end

  always_comb begin
    if (was_reset) begin
      // Each request is held in its channel or answered, and none is made up.
      assert (addresses_q == 2'(!awready) + 2'(bvalid));
      assert (words_q == 2'(!wready) + 2'(bvalid));
      assert (reads_q == 2'(!arready) + 2'(rvalid));
      assert (write_wait_q <= LONGEST_WAIT && read_wait_q <= LONGEST_WAIT);

      if (commit) assert (write_due && address == awaddr_q && data == wdata_q);
      if (commit) assert (answered_valid_q && answered_q == address);
      assert (commit_q == (new_b && allowed_q));
      if (new_b) assert (bresp == (commit_q ? 2'b00 : 2'b10));
      if (new_r) assert (answered_valid_q && answered_q == araddr_q);
      if (new_r) assert (rdata == read_data_q && rresp == (readable_q ? 2'b00 : 2'b10));
    end
  end

  // For the induction: what waits inside is what came in.
  (* hierconn *) wire [11:0] \u_dut.write_address_q , \u_dut.read_address_q ;
  (* hierconn *) wire \u_dut.all_strobes_q ;

  always_comb begin
    if (was_reset && !awready) assert (\u_dut.write_address_q == awaddr_q);
    if (was_reset && !arready) assert (\u_dut.read_address_q == araddr_q);
    if (was_reset && !wready) assert (data == wdata_q && \u_dut.all_strobes_q == all_strobes_q);
  end
endmodule
