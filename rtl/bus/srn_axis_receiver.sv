// Takes packets of a known length from AXI4-Stream while enable_i is high. Each word comes out a
// clock later, with its index, saturated to BITS.
module srn_axis_receiver #(
    parameter int BEAT_BITS = 32,
    parameter int BITS = 18,
    parameter int INDEX_BITS = 4
) (
    input logic clk_i,
    input logic rst_ni,
    input logic enable_i,
    input logic [INDEX_BITS-1:0] last_index_i,

    input logic s_axis_tvalid,
    output logic s_axis_tready,
    input logic [BEAT_BITS-1:0] s_axis_tdata,
    input logic s_axis_tlast,

    // Counting the beat taken in this clock: the packet has at least one, or has them all.
    output logic begun_o,
    output logic whole_o,

    output logic valid_o,
    output logic [INDEX_BITS-1:0] index_o,
    output logic [BITS-1:0] word_o,
    output logic misframed_o
);
  logic [INDEX_BITS-1:0] index;
  logic [BEAT_BITS-1:0] beat_q;
  logic taken, is_last, unused_clipped;

  assign s_axis_tready = enable_i;
  assign taken = s_axis_tvalid && s_axis_tready;
  assign begun_o = taken || index != 0;
  assign whole_o = taken && is_last;

  srn_index #(.BITS(INDEX_BITS)) u_index (
      .clk_i, .clear_i(!rst_ni), .advance_i(taken), .last_i(last_index_i), .index_o(index),
      .is_last_o(is_last)
  );

  srn_saturate #(.IN_BITS(BEAT_BITS), .OUT_BITS(BITS)) u_limit (
      .value_i(beat_q), .value_o(word_o), .clipped_o(unused_clipped)
  );

  always_ff @(posedge clk_i) begin
    valid_o <= rst_ni && taken;
    misframed_o <= rst_ni && taken && s_axis_tlast != is_last;
    if (taken) begin
      beat_q <= s_axis_tdata;
      index_o <= index;
    end
  end
endmodule
