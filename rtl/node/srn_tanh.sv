// tanh by a table of parabolas, from 24 fraction bits to 27. One word a clock, at a fixed latency.
//
//   magnitude = base + (((slope - ((bend * offset) >> 18)) * offset) >> 18)
module srn_tanh (
    input logic clk_i,
    input logic rst_ni,

    input logic valid_i,
    input logic signed [srn_constants_pkg::TANH_SEGMENT_BITS+srn_constants_pkg::TANH_OFFSET_BITS:0]
        argument_i,

    output logic valid_o,
    output logic signed [srn_constants_pkg::TANH_BASE_BITS:0] tanh_o
);
  localparam int OFFSET_BITS = srn_constants_pkg::TANH_OFFSET_BITS;
  localparam int SIZE_BITS = srn_constants_pkg::TANH_SEGMENT_BITS + OFFSET_BITS;
  localparam int BASE_BITS = srn_constants_pkg::TANH_BASE_BITS;
  localparam int SLOPE_BITS = srn_constants_pkg::TANH_SLOPE_BITS;
  localparam int BEND_BITS = srn_constants_pkg::TANH_BEND_BITS;

  logic [SIZE_BITS:0] absolute;
  logic [SIZE_BITS-1:0] size_q;
  logic [BASE_BITS+SLOPE_BITS+BEND_BITS-1:0] entry;
  logic [OFFSET_BITS-1:0] read_offset_q, entry_offset_q, sag_offset_q, chord_offset_q;
  logic [BASE_BITS-1:0] base_q, late_base, magnitude_q;
  logic [SLOPE_BITS-1:0] slope_q, sag_slope_q, chord_q;
  logic [BEND_BITS-1:0] bend_q, sag_q;
  logic [SLOPE_BITS+OFFSET_BITS-1:0] rise;
  logic size_valid_q, read_valid_q, entry_valid_q, sag_valid_q, chord_valid_q, rise_valid;
  logic magnitude_valid_q, late_negative;

  assign absolute = argument_i[SIZE_BITS] ? -argument_i : argument_i;

  srn_tanh_rom u_table (
      .clk_i, .enable_i(size_valid_q), .address_i(size_q[SIZE_BITS-1:OFFSET_BITS]), .data_o(entry)
  );

  srn_multiply #(.A_BITS(SLOPE_BITS), .B_BITS(OFFSET_BITS), .SIGNED(0)) u_rise (
      .clk_i, .rst_ni, .valid_i(chord_valid_q), .a_i(chord_q), .b_i(chord_offset_q),
      .valid_o(rise_valid), .product_o(rise)
  );

  srn_delay #(.BITS(BASE_BITS)) u_late_base (
      .clk_i, .rst_ni, .push_i(entry_valid_q), .data_i(base_q), .take_i(rise_valid),
      .data_o(late_base)
  );

  srn_delay #(.BITS(1)) u_late_sign (
      .clk_i, .rst_ni, .push_i(valid_i), .data_i(argument_i[SIZE_BITS]), .take_i(magnitude_valid_q),
      .data_o(late_negative)
  );

  always_ff @(posedge clk_i) begin
    size_valid_q <= rst_ni && valid_i;
    read_valid_q <= rst_ni && size_valid_q;
    entry_valid_q <= rst_ni && read_valid_q;
    sag_valid_q <= rst_ni && entry_valid_q;
    chord_valid_q <= rst_ni && sag_valid_q;
    magnitude_valid_q <= rst_ni && rise_valid;
    valid_o <= rst_ni && magnitude_valid_q;

    if (valid_i) size_q <= absolute[SIZE_BITS] ? '1 : absolute[SIZE_BITS-1:0];
    if (size_valid_q) read_offset_q <= size_q[OFFSET_BITS-1:0];
    if (read_valid_q) begin
      {base_q, slope_q, bend_q} <= entry;
      entry_offset_q <= read_offset_q;
    end
    if (entry_valid_q) begin
      sag_q <= BEND_BITS'((BEND_BITS + OFFSET_BITS)'(bend_q) * entry_offset_q >> OFFSET_BITS);
      sag_slope_q <= slope_q;
      sag_offset_q <= entry_offset_q;
    end
    if (sag_valid_q) begin
      chord_q <= sag_slope_q - SLOPE_BITS'(sag_q);
      chord_offset_q <= sag_offset_q;
    end
    if (rise_valid) magnitude_q <= late_base + BASE_BITS'(rise >> OFFSET_BITS);
    if (magnitude_valid_q) tanh_o <= late_negative ? -{1'b0, magnitude_q} : {1'b0, magnitude_q};
  end
endmodule
