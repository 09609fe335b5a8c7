// The noise words of one image as a stream, step by step and pixel by pixel, with 13 fraction bits.
module srn_lstm_noise #(
    parameter int PIXEL_BITS = 10
) (
    input logic clk_i,
    input logic rst_ni,
    input logic restart_i,
    input logic [31:0] seed_i,
    input logic [31:0] image_i,
    input logic [PIXEL_BITS-1:0] last_pixel_i,
    input logic [2:0] kind_i,

    output logic valid_o,
    input logic ready_i,
    output logic signed [srn_constants_pkg::GAUSS_BITS-1:0] noise_o
);
  localparam int BITS = srn_constants_pkg::GAUSS_BITS;
  localparam int POINT = srn_constants_pkg::GAUSS_FRACTION_BITS;
  localparam logic [BITS-1:0] HALF = 1 << (POINT - 1);

  logic [63:0] bits;
  logic [BITS-1:0] sigma, uniform;
  logic running_q, advance, bits_valid, sigma_valid, is_gaussian;

  always_ff @(posedge clk_i) running_q <= rst_ni && !restart_i;

  assign is_gaussian = 32'(kind_i) == srn_registers_pkg::NOISE_GAUSSIAN ||
      32'(kind_i) == srn_registers_pkg::NOISE_CLIPPED_GAUSSIAN;
  assign valid_o = running_q && (is_gaussian ? sigma_valid : bits_valid);
  assign advance = !valid_o || ready_i;
  assign uniform = BITS'(bits[63-:POINT]);

  srn_noise_bits #(.NEURON_BITS(PIXEL_BITS)) u_bits (
      .clk_i, .running_i(running_q), .advance_i(advance), .seed_i, .first_step_i(image_i),
      .last_substep_i(4'hf), .last_neuron_i(last_pixel_i), .valid_o(bits_valid), .bits_o(bits)
  );

  srn_gauss u_gauss (
      .clk_i, .rst_ni(running_q), .advance_i(advance), .valid_i(bits_valid), .bits_i(bits),
      .valid_o(sigma_valid), .sigma_o(sigma)
  );

  assign noise_o = is_gaussian ?
      (sigma[BITS-1] && 32'(kind_i) == srn_registers_pkg::NOISE_CLIPPED_GAUSSIAN ? '0 : sigma) :
      32'(kind_i) == srn_registers_pkg::NOISE_UNIFORM ? uniform :
      32'(kind_i) == srn_registers_pkg::NOISE_CENTRED ? uniform - HALF : HALF;
endmodule
