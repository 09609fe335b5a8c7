// Loads the .mem files of the working folder into a core, runs it, and checks each output. It prints
// PASS, or ends in $fatal. Define SRN_CORE to name another module with the same ports.
`ifndef SRN_CORE
`define SRN_CORE srn_core
`endif

module srn_tb;
  import srn_export_pkg::*;

  localparam int BEAT_BITS = SAMPLE_BITS > 32 ? 64 : 32;
  // Clocks in which some transfer must happen.
  localparam int PATIENCE = 8 * (ENTRIES + 16 * NEURONS) + 4096;

  logic [43:0] settings[0:SETTINGS-1];
  logic [WEIGHT_BITS+16:0] matrix[0:ENTRIES-1];
  logic signed [STATE_BITS-1:0] state[0:NEURONS-1];
  logic signed [READOUT_BITS-1:0] readout[0:READOUT_WORDS-1];
  logic signed [SAMPLE_BITS-1:0] stimulus[0:STIMULUS_WORDS-1], expected[0:EXPECTED_WORDS-1];

  logic clk = 0, rst_n = 0, awvalid = 0, wvalid = 0, in_valid = 0, in_last = 0;
  logic awready, wready, bvalid, in_ready, out_valid, out_last;
  logic [11:0] awaddr = 0;
  logic [31:0] wdata = 0;
  logic [1:0] bresp;
  logic signed [BEAT_BITS-1:0] in_data = 0, out_data;

  // verilator lint_off PINMISSING
  `SRN_CORE #(
      .STATE_BITS(STATE_BITS), .SAMPLE_BITS(SAMPLE_BITS), .WEIGHT_BITS(WEIGHT_BITS),
      .CONSTANT_BITS(CONSTANT_BITS), .READOUT_BITS(READOUT_BITS), .ROUNDING(ROUNDING),
      .MAX_NEURONS(MAX_NEURONS), .MAX_ENTRIES(MAX_ENTRIES), .INPUTS(INPUTS), .OUTPUTS(OUTPUTS)
  ) u_core (
      .clk_i(clk), .rst_ni(rst_n), .s_axil_awvalid(awvalid), .s_axil_awready(awready),
      .s_axil_awaddr(awaddr), .s_axil_wvalid(wvalid), .s_axil_wready(wready), .s_axil_wdata(wdata),
      .s_axil_wstrb(4'hf), .s_axil_bvalid(bvalid), .s_axil_bready(1'b1), .s_axil_bresp(bresp),
      .s_axil_arvalid(1'b0), .s_axil_araddr(12'b0), .s_axil_rready(1'b1),
      .s_axis_tvalid(in_valid), .s_axis_tready(in_ready), .s_axis_tdata(in_data),
      .s_axis_tlast(in_last), .m_axis_tvalid(out_valid), .m_axis_tready(1'b1),
      .m_axis_tdata(out_data), .m_axis_tlast(out_last)
  );
  // verilator lint_on PINMISSING

  always #5 clk <= !clk;

  // The checker counts at rising edges, and the driver acts on those counts at falling ones.
  int addresses = 0, data = 0, responses = 0, sent = 0, received = 0, quiet = 0;

  always @(posedge clk) begin
    if (rst_n) begin
      addresses <= addresses + int'(awvalid && awready);
      data <= data + int'(wvalid && wready);
      responses <= responses + int'(bvalid);
      sent <= sent + int'(in_valid && in_ready);
      received <= received + int'(out_valid);
      quiet <= bvalid === 1 || out_valid === 1 ? 0 : quiet + 1;

      if (quiet > PATIENCE) $fatal(1, "FAIL: the core hangs, after %0d outputs", received);
      if ($isunknown({bvalid, out_valid})) $fatal(1, "FAIL: a valid is unknown");
      if (bvalid && bresp !== 0) $fatal(1, "FAIL: the write of %h to %h was refused", wdata, awaddr);
      if (out_valid && received >= EXPECTED_WORDS) $fatal(1, "FAIL: an extra output");
      if (out_valid && out_data !== BEAT_BITS'(expected[received]))
        $fatal(1, "FAIL: step %0d, output %0d is %0d, not %0d", received / USED_OUTPUTS,
               received % USED_OUTPUTS, out_data, expected[received]);
      if (out_valid && out_last !== ((received + 1) % USED_OUTPUTS == 0))
        $fatal(1, "FAIL: step %0d has a wrong TLAST", received / USED_OUTPUTS);
    end
  end

  task automatic write(input int address, input logic [31:0] value);
    int earlier;
    earlier = responses;
    awaddr = 12'(address);
    wdata = value;
    while (responses == earlier) begin
      awvalid = addresses == earlier;
      wvalid = data == earlier;
      @(negedge clk);
    end
  endtask

  task automatic run(input int steps, input logic is_forced);
    int beats, first, outputs;
    beats = USED_INPUTS + (is_forced ? USED_OUTPUTS : 0);
    first = sent;
    outputs = received + steps * USED_OUTPUTS;
    write(REG_TEACHER, 32'(is_forced));
    write(REG_RUN, steps);
    while (received < outputs) begin
      in_valid = sent < first + steps * beats;
      if (in_valid) begin
        in_data = BEAT_BITS'(stimulus[sent]);
        in_last = (sent - first + 1) % beats == 0;
      end
      @(negedge clk);
    end
  endtask

  initial begin
    $readmemh("settings.mem", settings);
    $readmemh("matrix.mem", matrix);
    $readmemh("state.mem", state);
    $readmemh("readout.mem", readout);
    $readmemh("stimulus.mem", stimulus);
    $readmemh("expected.mem", expected);
    repeat (4) @(negedge clk);
    rst_n = 1;

    for (int i = 0; i < SETTINGS; i++) write(32'(settings[i][43:32]), settings[i][31:0]);
    for (int i = 0; i < ENTRIES; i++) begin
      write(REG_ENTRY_WEIGHT, 32'($signed(matrix[i][WEIGHT_BITS-1:0])));
      write(REG_ENTRY_COLUMN, {matrix[i][WEIGHT_BITS+16], 15'b0, matrix[i][WEIGHT_BITS+:16]});
    end
    for (int i = 0; i < NEURONS; i++) begin
      write(REG_STATE_LOW, 32'(state[i]));
      write(REG_STATE_HIGH, 32'(64'(state[i]) >>> 32));
    end
    for (int i = 0; i < READOUT_WORDS; i++) write(REG_READOUT_WEIGHT, 32'(readout[i]));

    if (FORCED_STEPS > 0) run(FORCED_STEPS, 1);
    if (FREE_STEPS > 0) run(FREE_STEPS, 0);
    repeat (100) @(negedge clk);
    $display("PASS: %0d outputs", received);
    $finish;
  end
endmodule
