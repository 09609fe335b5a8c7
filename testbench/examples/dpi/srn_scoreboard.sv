// An example scoreboard. It only watches a core's buses, gives the model what the core is given, and
// ends the simulation at the first response or output that differs. The host must wait for each
// write's response before it starts the next.
module srn_scoreboard #(
    parameter int STATE_BITS = 32,
    parameter int SAMPLE_BITS = 32,
    parameter int WEIGHT_BITS = 18,
    parameter int CONSTANT_BITS = 18,
    parameter int READOUT_BITS = 32,
    parameter int ROUNDING = 0,
    parameter int MAX_NEURONS = 1024,
    parameter int MAX_ENTRIES = 16384,
    parameter int INPUTS = 1,
    parameter int OUTPUTS = 1,
    parameter int HAS_SR = 1,
    parameter int HAS_SIGMOID = 1,
    parameter int LANES = 1,
    localparam int BEAT_BITS = SAMPLE_BITS > 32 ? 64 : 32
) (
    input logic clk_i, rst_ni,
    input logic s_axil_awvalid, s_axil_awready, s_axil_wvalid, s_axil_wready,
    input logic s_axil_bvalid, s_axil_bready,
    input logic [11:0] s_axil_awaddr,
    input logic [31:0] s_axil_wdata,
    input logic [3:0] s_axil_wstrb,
    input logic [1:0] s_axil_bresp,
    input logic s_axis_tvalid, s_axis_tready, s_axis_tlast,
    input logic m_axis_tvalid, m_axis_tready, m_axis_tlast,
    input logic signed [BEAT_BITS-1:0] s_axis_tdata, m_axis_tdata
);
  import srn_dpi_pkg::*;

  chandle model = srn_dpi_core_create(
      STATE_BITS, SAMPLE_BITS, WEIGHT_BITS, CONSTANT_BITS, READOUT_BITS, ROUNDING, MAX_NEURONS,
      MAX_ENTRIES, INPUTS, OUTPUTS, HAS_SR, HAS_SIGMOID, LANES);
  int unsigned address, data, checked = 0;
  bit has_address, has_data, is_whole, is_allowed, last;
  longint word;

  // verilator lint_off BLKSEQ
  always @(posedge clk_i) begin
    if (!rst_ni) begin
      srn_dpi_core_reset(model);
      {has_address, has_data} = 0;
    end else begin
      if (s_axil_awvalid && s_axil_awready) {has_address, address} = {1'b1, 32'(s_axil_awaddr)};
      if (s_axil_wvalid && s_axil_wready) {has_data, is_whole, data} = {1'b1, &s_axil_wstrb, s_axil_wdata};
      if (has_address && has_data) begin
        is_allowed = 0;
        if (is_whole) is_allowed = srn_dpi_core_write(model, address, data);
        {has_address, has_data} = 0;
      end
      if (s_axil_bvalid && s_axil_bready && (s_axil_bresp == 0) != is_allowed)
        $fatal(1, "scoreboard: the write of %h to %h has the wrong response", data, address);

      if (s_axis_tvalid && s_axis_tready) begin
        if (!srn_dpi_core_give(model, 64'(s_axis_tdata), s_axis_tlast))
          $fatal(1, "scoreboard: the core took a beat outside a packet");
      end
      if (m_axis_tvalid && m_axis_tready) begin
        if (!srn_dpi_core_take(model, word, last)) $fatal(1, "scoreboard: an extra output");
        if (64'(m_axis_tdata) !== word || m_axis_tlast !== last)
          $fatal(1, "scoreboard: output %0d is %0d; the model has %0d", checked, m_axis_tdata, word);
        checked++;
      end
    end
  end
  // verilator lint_on BLKSEQ

  final begin
    srn_dpi_core_destroy(model);
    if (checked == 0) $fatal(1, "scoreboard: nothing was compared");
    $display("scoreboard: PASS, %0d outputs", checked);
  end
endmodule

bind srn_core srn_scoreboard #(
    .STATE_BITS(STATE_BITS), .SAMPLE_BITS(SAMPLE_BITS), .WEIGHT_BITS(WEIGHT_BITS),
    .CONSTANT_BITS(CONSTANT_BITS), .READOUT_BITS(READOUT_BITS), .ROUNDING(ROUNDING),
    .MAX_NEURONS(MAX_NEURONS), .MAX_ENTRIES(MAX_ENTRIES), .INPUTS(INPUTS), .OUTPUTS(OUTPUTS),
    .HAS_SR(HAS_SR), .HAS_SIGMOID(HAS_SIGMOID), .LANES(LANES)
) u_scoreboard (.*);
