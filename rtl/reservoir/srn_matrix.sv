// The drive matrix's entries. After start_i it reads them all in order, LANES a clock, except while
// room_i is low. Entry n is in lane n mod LANES, whatever its row, so no lane ever waits for
// another.
module srn_matrix #(
    parameter int BITS = 32,
    parameter int MAX_ENTRIES = 16384,
    parameter int LANES = 1
) (
    input logic clk_i,
    input logic rst_ni,

    // The entry written last is the matrix's last.
    input logic write_i,
    input logic [srn_pkg::index_bits(MAX_ENTRIES)-1:0] write_index_i,
    input logic [BITS-1:0] write_entry_i,
    input logic write_ends_row_i,

    input logic start_i,
    input logic room_i,

    // A lane beyond the last entry holds anything, but ends no row.
    output logic valid_o,
    output logic [LANES*BITS-1:0] entries_o,
    output logic [LANES-1:0] ends_row_o
);
  localparam int BEATS = (MAX_ENTRIES + LANES - 1) / LANES;
  localparam int BEAT_BITS = srn_pkg::index_bits(BEATS);

  logic [BEAT_BITS-1:0] write_beat, last_beat_q, beat;
  logic [LANES-1:0] write_lanes, last_lanes_q, live_q;
  logic reading_q, read, is_last_beat, read_valid_q;

  assign write_beat = BEAT_BITS'(32'(write_index_i) / LANES);
  assign write_lanes = LANES'(1) << (32'(write_index_i) % LANES);
  assign read = reading_q && room_i;

  srn_index #(.BITS(BEAT_BITS)) u_beat (
      .clk_i, .clear_i(start_i), .advance_i(read), .last_i(last_beat_q), .index_o(beat),
      .is_last_o(is_last_beat)
  );

  always_ff @(posedge clk_i) begin
    if (write_i) begin
      last_beat_q <= write_beat;
      last_lanes_q <= write_lanes | (write_lanes - 1'b1);
    end
    reading_q <= rst_ni && (start_i || (reading_q && !(read && is_last_beat)));
    read_valid_q <= rst_ni && read;
    valid_o <= rst_ni && read_valid_q;
    if (read) live_q <= is_last_beat ? last_lanes_q : '1;
  end

  for (genvar lane = 0; lane < LANES; lane++) begin : g_lane
    logic [BITS:0] stored;
    logic [BITS-1:0] entry_q;
    logic ends_row_q;

    srn_ram #(.BITS(BITS + 1), .DEPTH(BEATS)) u_entries (
        .clk_i, .write_i(write_i && write_lanes[lane]), .write_address_i(write_beat),
        .write_data_i({write_ends_row_i, write_entry_i}), .read_i(read), .read_address_i(beat),
        .read_data_o(stored)
    );

    always_ff @(posedge clk_i) begin
      if (read_valid_q) begin
        entry_q <= stored[BITS-1:0];
        ends_row_q <= stored[BITS] && live_q[lane];
      end
    end

    assign entries_o[lane*BITS+:BITS] = entry_q;
    assign ends_row_o[lane] = ends_row_q;
  end
endmodule
