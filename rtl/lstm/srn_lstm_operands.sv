// Keeps the step's pixels and the units' outputs, and gives a pass its operands two clocks after it
// asks: the pixels; or 2^(W-2), which stands for 1, and then the outputs.
//
//   x = clip(round(gain * sample, 8), 0, 2^(W-3))
module srn_lstm_operands #(
    parameter int STATE_BITS = 16,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN,
    parameter int MAX_PIXELS = 784,
    parameter int MAX_UNITS = 20,
    parameter int OPERAND_BITS = 10
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [srn_pkg::index_bits(MAX_PIXELS)-1:0] last_pixel_i,
    input logic [srn_constants_pkg::LSTM_GAIN_BITS-1:0] gain_i,

    input logic sample_valid_i,
    input logic [STATE_BITS-1:0] sample_i,
    output logic pixels_stored_o,

    input logic h_valid_i,
    input logic [srn_pkg::index_bits(MAX_UNITS)-1:0] h_unit_i,
    input logic [STATE_BITS-1:0] h_i,

    input logic of_pixels_i,
    input logic has_outputs_i,  // if not, they are all 0
    input logic read_i,
    input logic [OPERAND_BITS-1:0] index_i,
    output logic [STATE_BITS-1:0] operand_o
);
  localparam int PIXEL_BITS = srn_pkg::index_bits(MAX_PIXELS);
  localparam int UNIT_BITS = srn_pkg::index_bits(MAX_UNITS);
  localparam int GAIN_BITS = srn_constants_pkg::LSTM_GAIN_BITS + 1;
  localparam logic [STATE_BITS-1:0] WHITE =
      1 << (STATE_BITS - srn_constants_pkg::SAMPLE_INTEGER_BITS);
  localparam logic [STATE_BITS-1:0] ONE = 1 << (STATE_BITS - 2);

  logic [GAIN_BITS+STATE_BITS-1:0] product;
  logic [STATE_BITS-1:0] amplified, x, h;
  logic [PIXEL_BITS-1:0] pixel;
  logic product_valid, amplified_valid, unused_clipped, is_last_pixel, is_bias_q;

  srn_multiply #(.A_BITS(GAIN_BITS), .B_BITS(STATE_BITS)) u_gain (
      .clk_i, .rst_ni, .valid_i(sample_valid_i), .a_i({1'b0, gain_i}), .b_i(sample_i),
      .valid_o(product_valid), .product_o(product)
  );

  srn_rescale #(
      .IN_BITS(GAIN_BITS + STATE_BITS), .OUT_BITS(STATE_BITS), .ROUNDING(ROUNDING)
  ) u_amplified (
      .clk_i, .rst_ni, .shift_i(srn_pkg::SHIFT_BITS'(srn_constants_pkg::LSTM_GAIN_FRACTION_BITS)),
      .valid_i(product_valid), .value_i(product), .offset_i((STATE_BITS + 1)'(0)),
      .valid_o(amplified_valid), .value_o(amplified), .clipped_o(unused_clipped)
  );

  srn_index #(.BITS(PIXEL_BITS)) u_pixel (
      .clk_i, .clear_i(!rst_ni), .advance_i(amplified_valid), .last_i(last_pixel_i), .index_o(pixel),
      .is_last_o(is_last_pixel)
  );

  assign pixels_stored_o = amplified_valid && is_last_pixel;

  srn_ram #(.BITS(STATE_BITS), .DEPTH(MAX_PIXELS)) u_pixels (
      .clk_i, .write_i(amplified_valid), .write_address_i(pixel),
      .write_data_i(amplified[STATE_BITS-1] ? '0 : amplified > WHITE ? WHITE : amplified),
      .read_i(read_i && of_pixels_i), .read_address_i(index_i[PIXEL_BITS-1:0]), .read_data_o(x)
  );

  srn_ram #(.BITS(STATE_BITS), .DEPTH(MAX_UNITS)) u_outputs (
      .clk_i, .write_i(h_valid_i), .write_address_i(h_unit_i), .write_data_i(h_i),
      .read_i(read_i && !of_pixels_i && index_i != 0),
      .read_address_i(index_i[UNIT_BITS-1:0] - 1'b1), .read_data_o(h)
  );

  always_ff @(posedge clk_i) begin
    is_bias_q <= index_i == 0;
    operand_o <= of_pixels_i ? x : is_bias_q ? ONE : has_outputs_i ? h : '0;
  end
endmodule
