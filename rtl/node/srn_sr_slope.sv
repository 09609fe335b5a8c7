// linear * z - cubic * cube(z) + addend, exactly. One word a clock, at a fixed latency.
module srn_sr_slope #(
    parameter int STATE_BITS = 32,
    parameter int CONSTANT_BITS = 18,
    parameter int SLOPE_BITS = 52,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN
) (
    input logic clk_i,
    input logic rst_ni,
    input logic signed [CONSTANT_BITS-1:0] linear_i,
    input logic signed [CONSTANT_BITS-1:0] cubic_i,

    input logic valid_i,
    input logic signed [STATE_BITS-1:0] z_i,

    // Taken as late after z as the product of a state and a constant.
    output logic take_addend_o,
    input logic signed [SLOPE_BITS-1:0] addend_i,

    output logic valid_o,
    output logic signed [SLOPE_BITS-1:0] slope_o,
    output logic clipped_o
);
  logic signed [STATE_BITS-1:0] square, cube, late_z;
  logic signed [STATE_BITS+CONSTANT_BITS-1:0] linear_term, cubic_term;
  logic signed [SLOPE_BITS-1:0] partial_q, late_partial;
  logic square_valid, cube_valid, cubic_valid, partial_valid_q, square_clipped, late_clipped;
  // The square is below 1, so the cube always fits.
  logic unused_cube_clipped;

  srn_fraction_multiply #(.BITS(STATE_BITS), .ROUNDING(ROUNDING)) u_square (
      .clk_i, .rst_ni, .valid_i, .a_i(z_i), .b_i(z_i), .valid_o(square_valid), .product_o(square),
      .clipped_o(square_clipped)
  );

  srn_delay #(.BITS(STATE_BITS)) u_late_z (
      .clk_i, .rst_ni, .push_i(valid_i), .data_i(z_i), .take_i(square_valid), .data_o(late_z)
  );

  srn_fraction_multiply #(.BITS(STATE_BITS), .ROUNDING(ROUNDING)) u_cube (
      .clk_i, .rst_ni, .valid_i(square_valid), .a_i(square), .b_i(late_z), .valid_o(cube_valid),
      .product_o(cube), .clipped_o(unused_cube_clipped)
  );

  srn_multiply #(.A_BITS(STATE_BITS), .B_BITS(CONSTANT_BITS)) u_cubic (
      .clk_i, .rst_ni, .valid_i(cube_valid), .a_i(cube), .b_i(cubic_i), .valid_o(cubic_valid),
      .product_o(cubic_term)
  );

  srn_delay #(.BITS(1)) u_late_clipped (
      .clk_i, .rst_ni, .push_i(square_valid), .data_i(square_clipped), .take_i(cubic_valid),
      .data_o(late_clipped)
  );

  srn_multiply #(.A_BITS(STATE_BITS), .B_BITS(CONSTANT_BITS)) u_linear (
      .clk_i, .rst_ni, .valid_i, .a_i(z_i), .b_i(linear_i), .valid_o(take_addend_o),
      .product_o(linear_term)
  );

  srn_delay #(.BITS(SLOPE_BITS)) u_late_partial (
      .clk_i, .rst_ni, .push_i(partial_valid_q), .data_i(partial_q), .take_i(cubic_valid),
      .data_o(late_partial)
  );

  always_ff @(posedge clk_i) begin
    partial_valid_q <= rst_ni && take_addend_o;
    valid_o <= rst_ni && cubic_valid;
    if (take_addend_o) partial_q <= SLOPE_BITS'(linear_term) + addend_i;
    if (cubic_valid) begin
      slope_o <= late_partial - SLOPE_BITS'(cubic_term);
      clipped_o <= late_clipped;
    end
  end
endmodule
