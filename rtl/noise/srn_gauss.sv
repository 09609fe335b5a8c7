// 64 uniform bits to one standard normal sample, by a table of the inverse CDF. The whole pipeline
// moves when advance_i is high.
//
//   mantissa  = tail * 2^octave, with its top bit set
//   magnitude = (base * 2^12 - slope * offset + 2^14) >> 15
module srn_gauss (
    input logic clk_i,
    input logic rst_ni,
    input logic advance_i,

    input logic valid_i,
    input logic [63:0] bits_i,

    output logic valid_o,
    output logic signed [srn_constants_pkg::GAUSS_BITS-1:0] sigma_o
);
  localparam int BITS = srn_constants_pkg::GAUSS_BITS;
  localparam int SEGMENT_BITS = srn_constants_pkg::GAUSS_SEGMENT_BITS;
  localparam int OFFSET_BITS = srn_constants_pkg::GAUSS_OFFSET_BITS;
  localparam int BASE_BITS = srn_constants_pkg::GAUSS_BASE_BITS;
  localparam int SLOPE_BITS = srn_constants_pkg::GAUSS_SLOPE_BITS;
  localparam int DROPPED_BITS = OFFSET_BITS + srn_constants_pkg::GAUSS_GUARD_BITS;
  localparam int LINE_BITS = BASE_BITS + OFFSET_BITS;
  localparam int OCTAVE_BITS = 6;
  localparam int STAGES = OCTAVE_BITS + 5;

  // Each stage finds one bit of the octave, from the top.
  for (genvar stage = 0; stage < OCTAVE_BITS; stage++) begin : g_normalise
    localparam int DISTANCE = 32 >> stage;
    logic [63:0] tail, tail_q;
    logic [OCTAVE_BITS-1:0] octave, octave_q;

    if (stage == 0) begin : g_first
      assign tail = {bits_i[62:0], 1'b1};
      assign octave = '0;
    end else begin : g_later
      assign tail = g_normalise[stage-1].tail_q;
      assign octave = g_normalise[stage-1].octave_q;
    end

    always_ff @(posedge clk_i) begin
      if (advance_i) begin
        tail_q <= tail[63-:DISTANCE] == 0 ? tail << DISTANCE : tail;
        octave_q <= tail[63-:DISTANCE] == 0 ? octave | OCTAVE_BITS'(DISTANCE) : octave;
      end
    end
  end

  logic [63:0] mantissa;
  logic [BASE_BITS+SLOPE_BITS-1:0] entry;
  logic [OFFSET_BITS-1:0] early_offset_q, offset_q;
  logic [BASE_BITS-1:0] base_q;
  logic [SLOPE_BITS-1:0] slope_q;
  logic [SLOPE_BITS+OFFSET_BITS-1:0] descent_q;
  logic [LINE_BITS-1:0] start_q;
  logic [BITS-1:0] magnitude_q;
  logic [STAGES-2:0] negative_q;
  logic [STAGES-1:0] valid_q;
  logic unused_mantissa;

  assign mantissa = g_normalise[OCTAVE_BITS-1].tail_q;
  assign unused_mantissa = ^{mantissa[63], mantissa[62-SEGMENT_BITS-OFFSET_BITS:0]};

  srn_gauss_rom u_table (
      .clk_i, .enable_i(advance_i),
      .address_i({g_normalise[OCTAVE_BITS-1].octave_q, mantissa[62-:SEGMENT_BITS]}), .data_o(entry)
  );

  always_ff @(posedge clk_i) begin
    if (advance_i) begin
      negative_q <= {negative_q[STAGES-3:0], bits_i[63]};
      early_offset_q <= mantissa[62-SEGMENT_BITS-:OFFSET_BITS];

      {base_q, slope_q} <= entry;
      offset_q <= early_offset_q;

      start_q <= {base_q, OFFSET_BITS'(0)} + (LINE_BITS'(1) << (DROPPED_BITS - 1));
      descent_q <= slope_q * offset_q;

      magnitude_q <= BITS'((start_q - LINE_BITS'(descent_q)) >> DROPPED_BITS);

      sigma_o <= negative_q[STAGES-2] ? -magnitude_q : magnitude_q;
    end
    if (!rst_ni) valid_q <= '0;
    else if (advance_i) valid_q <= {valid_q[STAGES-2:0], valid_i};
  end

  assign valid_o = valid_q[STAGES-1];
endmodule
