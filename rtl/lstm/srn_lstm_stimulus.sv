// Keeps an image, and after sample_i gives a sample for each pixel, one a clock.
//
//   sample = sat(round(contrast * pixel, 23 - (W - 3)) + round(level * noise, 26 - (W - 3)))
module srn_lstm_stimulus #(
    parameter int STATE_BITS = 16,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN,
    parameter int MAX_PIXELS = 784
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [srn_pkg::index_bits(MAX_PIXELS)-1:0] last_pixel_i,
    input logic [31:0] seed_i,
    input logic [31:0] image_i,
    input logic [srn_constants_pkg::LSTM_CONTRAST_BITS-1:0] contrast_i,
    input logic [2:0] noise_kind_i,
    input logic [srn_constants_pkg::LSTM_LEVEL_BITS-1:0] level_i,

    // A negative pixel is black.
    input logic pixel_valid_i,
    input logic [srn_pkg::index_bits(MAX_PIXELS)-1:0] pixel_index_i,
    input logic [8:0] pixel_i,

    input logic start_i,
    input logic sample_i,
    output logic noise_valid_o,
    output logic [srn_constants_pkg::GAUSS_BITS-1:0] noise_o,
    output logic valid_o,
    output logic [STATE_BITS-1:0] sample_o,
    output logic clipped_o
);
  localparam int PIXEL_BITS = srn_pkg::index_bits(MAX_PIXELS);
  localparam int CONTRAST_BITS = srn_constants_pkg::LSTM_CONTRAST_BITS;
  localparam int LEVEL_BITS = srn_constants_pkg::LSTM_LEVEL_BITS + 1;
  localparam int NOISE_BITS = srn_constants_pkg::GAUSS_BITS;
  localparam int POINT = STATE_BITS - srn_constants_pkg::SAMPLE_INTEGER_BITS;
  localparam int FAINT_SHIFT = srn_constants_pkg::LSTM_CONTRAST_FRACTION_BITS - POINT;
  localparam int NOISE_SHIFT = 2 * srn_constants_pkg::GAUSS_FRACTION_BITS - POINT;
  localparam int FAINT_BITS = CONTRAST_BITS + 9;
  localparam int SCALED_BITS = NOISE_BITS + LEVEL_BITS;

  logic [PIXEL_BITS-1:0] index;
  logic [7:0] pixel, pixel_q;
  logic [NOISE_BITS-1:0] noise, early_noise_q;
  logic [FAINT_BITS-2:0] faint;
  logic [FAINT_BITS-1:0] faint_floor;
  logic [STATE_BITS:0] faint_q;
  logic [SCALED_BITS-1:0] scaled_noise, scaled_q;
  logic sampling_q, noise_ready, take, taken_q, is_last_pixel;
  logic faint_valid, faint_up, scaled_valid, parts_valid_q, unused_zeros;

  assign take = sampling_q && noise_ready;

  srn_lstm_noise #(.PIXEL_BITS(PIXEL_BITS)) u_noise (
      .clk_i, .rst_ni, .restart_i(start_i), .seed_i, .image_i, .last_pixel_i, .kind_i(noise_kind_i),
      .valid_o(noise_ready), .ready_i(sampling_q), .noise_o(noise)
  );

  srn_index #(.BITS(PIXEL_BITS)) u_index (
      .clk_i, .clear_i(sample_i), .advance_i(take), .last_i(last_pixel_i), .index_o(index),
      .is_last_o(is_last_pixel)
  );

  srn_ram #(.BITS(8), .DEPTH(MAX_PIXELS)) u_image (
      .clk_i, .write_i(pixel_valid_i), .write_address_i(pixel_index_i),
      .write_data_i(pixel_i[8] ? 8'd0 : pixel_i[7:0]), .read_i(take), .read_address_i(index),
      .read_data_o(pixel)
  );

  srn_multiply #(.A_BITS(CONTRAST_BITS), .B_BITS(8), .SIGNED(0)) u_contrast (
      .clk_i, .rst_ni, .valid_i(noise_valid_o), .a_i(contrast_i), .b_i(pixel_q),
      .valid_o(faint_valid), .product_o(faint)
  );

  srn_multiply #(.A_BITS(NOISE_BITS), .B_BITS(LEVEL_BITS)) u_level (
      .clk_i, .rst_ni, .valid_i(noise_valid_o), .a_i(noise_o), .b_i({1'b0, level_i}),
      .valid_o(scaled_valid), .product_o(scaled_noise)
  );

  srn_round #(.BITS(FAINT_BITS), .ROUNDING(ROUNDING)) u_faint (
      .value_i({1'b0, faint}), .shift_i(srn_pkg::SHIFT_BITS'(FAINT_SHIFT)), .floor_o(faint_floor),
      .up_o(faint_up)
  );

  assign unused_zeros = ^faint_floor[FAINT_BITS-1:STATE_BITS+1];

  always_ff @(posedge clk_i) begin
    sampling_q <= rst_ni && (sample_i || (sampling_q && !(take && is_last_pixel)));
    taken_q <= rst_ni && take;
    noise_valid_o <= rst_ni && taken_q;
    parts_valid_q <= rst_ni && faint_valid && scaled_valid;
    if (take) early_noise_q <= noise;
    if (taken_q) begin
      noise_o <= early_noise_q;
      pixel_q <= pixel;
    end
    if (faint_valid) faint_q <= faint_floor[STATE_BITS:0] + (STATE_BITS + 1)'(faint_up);
    if (scaled_valid) scaled_q <= scaled_noise;
  end

  srn_rescale #(.IN_BITS(SCALED_BITS), .OUT_BITS(STATE_BITS), .ROUNDING(ROUNDING)) u_result (
      .clk_i, .rst_ni, .shift_i(srn_pkg::SHIFT_BITS'(NOISE_SHIFT)), .valid_i(parts_valid_q),
      .value_i(scaled_q), .offset_i(faint_q), .valid_o, .value_o(sample_o), .clipped_o
  );
endmodule
