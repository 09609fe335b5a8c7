// The linear readout. After start_i it takes each neuron's x, at most one a clock, and then gives
// each output, one a clock.
//
//   y[k] = sat(round(bias[k] * 2^(W-1) + sum of weight[k][i] * x[i], shift))
module srn_readout #(
    parameter int STATE_BITS = 32,
    parameter int SAMPLE_BITS = 32,
    parameter int READOUT_BITS = 32,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN,
    parameter int MAX_NEURONS = 1024,
    parameter int OUTPUTS = 1
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [srn_pkg::index_bits(MAX_NEURONS)-1:0] last_neuron_i,
    input logic [2:0] last_output_i,
    input logic [srn_pkg::SHIFT_BITS-1:0] shift_i,

    input logic weight_valid_i,
    input logic [2:0] weight_output_i,
    input logic weight_is_bias_i,
    input logic [srn_pkg::index_bits(MAX_NEURONS)-1:0] weight_neuron_i,
    input logic [READOUT_BITS-1:0] weight_i,

    input logic start_i,
    input logic x_valid_i,
    input logic [STATE_BITS-1:0] x_i,

    output logic valid_o,
    output logic [2:0] channel_o,
    output logic is_last_o,
    output logic [SAMPLE_BITS-1:0] y_o,
    output logic clipped_o
);
  localparam int NEURON_BITS = srn_pkg::index_bits(MAX_NEURONS);
  localparam int PRODUCT_BITS = READOUT_BITS + STATE_BITS;
  localparam int SUM_BITS = PRODUCT_BITS + NEURON_BITS;

  logic [NEURON_BITS-1:0] neuron, unused_product_neuron;
  logic [STATE_BITS-1:0] early_x_q, x_q;
  logic [OUTPUTS-1:0] products_valid;
  logic [2:0] unused_channel;
  logic read_valid_q, factors_valid_q, unused_is_last_neuron, is_last_product;
  logic unloading_q, is_last_sum;

  srn_index #(.BITS(NEURON_BITS)) u_neuron (
      .clk_i, .clear_i(start_i), .advance_i(x_valid_i), .last_i(last_neuron_i), .index_o(neuron),
      .is_last_o(unused_is_last_neuron)
  );

  srn_index #(.BITS(NEURON_BITS)) u_product (
      .clk_i, .clear_i(start_i), .advance_i(&products_valid), .last_i(last_neuron_i),
      .index_o(unused_product_neuron), .is_last_o(is_last_product)
  );

  srn_index #(.BITS(3)) u_sum (
      .clk_i, .clear_i(start_i), .advance_i(unloading_q), .last_i(last_output_i),
      .index_o(unused_channel), .is_last_o(is_last_sum)
  );

  always_ff @(posedge clk_i) begin
    read_valid_q <= rst_ni && x_valid_i;
    factors_valid_q <= rst_ni && read_valid_q;
    unloading_q <= rst_ni && (unloading_q ? !is_last_sum : &products_valid && is_last_product);
    if (x_valid_i) early_x_q <= x_i;
    if (read_valid_q) x_q <= early_x_q;
  end

  // The finished sums shift down to output 0, and so share one rounder.
  for (genvar k = 0; k < OUTPUTS; k++) begin : g_output
    logic signed [READOUT_BITS-1:0] stored, weight_q, bias_q;
    logic signed [PRODUCT_BITS-1:0] product;
    logic signed [SUM_BITS-1:0] sum_q;
    logic write;

    assign write = weight_valid_i && weight_output_i == 3'(k);

    srn_ram #(.BITS(READOUT_BITS), .DEPTH(MAX_NEURONS)) u_weights (
        .clk_i, .write_i(write && !weight_is_bias_i), .write_address_i(weight_neuron_i),
        .write_data_i(weight_i), .read_i(x_valid_i), .read_address_i(neuron), .read_data_o(stored)
    );

    srn_multiply #(.A_BITS(READOUT_BITS), .B_BITS(STATE_BITS)) u_multiply (
        .clk_i, .rst_ni, .valid_i(factors_valid_q), .a_i(weight_q), .b_i(x_q),
        .valid_o(products_valid[k]), .product_o(product)
    );

    always_ff @(posedge clk_i) begin
      if (write && weight_is_bias_i) bias_q <= weight_i;
      if (read_valid_q) weight_q <= stored;
      if (start_i) sum_q <= SUM_BITS'(bias_q) << (STATE_BITS - 1);
      else if (products_valid[k]) sum_q <= sum_q + SUM_BITS'(product);
      else if (unloading_q) sum_q <= g_output[(k+1)%OUTPUTS].sum_q;
    end
  end

  srn_rescale #(.IN_BITS(SUM_BITS), .OUT_BITS(SAMPLE_BITS), .ROUNDING(ROUNDING)) u_result (
      .clk_i, .rst_ni, .shift_i, .valid_i(unloading_q), .value_i(g_output[0].sum_q),
      .offset_i((SAMPLE_BITS + 1)'(0)), .valid_o, .value_o(y_o), .clipped_o
  );

  srn_index #(.BITS(3)) u_channel (
      .clk_i, .clear_i(start_i), .advance_i(valid_o), .last_i(last_output_i), .index_o(channel_o),
      .is_last_o
  );
endmodule
