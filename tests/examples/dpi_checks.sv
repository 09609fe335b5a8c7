// Holds the DPI package's primitives to known answers, and its SR node and noise to the core's.
module dpi_checks;
  import srn_dpi_pkg::*;

  `define NODE srn_tb.u_core.u_nodes.g_sr.u_node
  longint due[$], xi;
  int fed = 0, checked = 0;

  initial begin
    if (srn_dpi_round(-5, 1, 0) != -2 || srn_dpi_round(5, 1, 1) != 3) $fatal(1, "round");
    if (srn_dpi_round(-5, 1, 2) != -3 || srn_dpi_saturate(-200, 8) != -128) $fatal(1, "saturate");
    // tanh(1/2) is 0.46212, or 1892.8 / 2^12.
    xi = 0;
    if (srn_dpi_sigmoid_node(16, 12, 0, 0, 1, 0, 0, 1, 15, 2048, xi) != 0) $fatal(1, "clipped");
    if (xi != 1893) $fatal(1, "tanh is %0d", xi);
    if (srn_dpi_sigmoid_node(16, 12, 0, 0, 1, 0, 0, 1, 15, 40000, xi) != -1) $fatal(1, "range");
  end

  // verilator lint_off BLKSEQ
  always @(posedge srn_tb.clk) begin
    if (srn_tb.rst_n && `NODE.valid_i) begin
      xi = 64'(`NODE.xi_i);
      if (32'(`NODE.sigma_i) != srn_dpi_sigma(srn_tb.u_core.seed, srn_tb.u_core.step, 0, fed % 24))
        $fatal(1, "sigma");
      if (srn_dpi_sr_node(32, 31, 0, `NODE.heun_i, 32'(`NODE.linear_i), 32'(`NODE.cubic_i),
                          32'(`NODE.gain_i), 32'(`NODE.shift_i), 32'(`NODE.noise_i),
                          32'(`NODE.noise_shift_i), 64'(`NODE.s_i), 32'(`NODE.sigma_i), xi) < 0)
        $fatal(1, "range");
      due.push_back(xi);
      fed++;
    end
    if (srn_tb.rst_n && `NODE.valid_o) begin
      if (64'(`NODE.xi_o) != due.pop_front()) $fatal(1, "node");
      checked++;
    end
  end

  final $display("nodes checked: %0d", checked);
endmodule

bind srn_tb dpi_checks u_dpi_checks ();
