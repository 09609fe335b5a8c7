// Keeps every neuron's s and xi, and feeds them to a node pass after pass. The first pass follows
// the drives as they come. A later pass takes each neuron as soon as its result is back.
module srn_passes #(
    parameter int STATE_BITS = 32,
    parameter int MAX_NEURONS = 1024,
    parameter int HAS_SUBSTEPS = 1
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [srn_pkg::index_bits(MAX_NEURONS)-1:0] last_neuron_i,
    input logic [3:0] last_pass_i,

    input logic drive_valid_i,
    input logic [STATE_BITS-1:0] drive_i,

    output logic node_valid_o,
    output logic [STATE_BITS-1:0] node_s_o,
    output logic [STATE_BITS-1:0] node_xi_o,
    input logic result_valid_i,
    input logic [STATE_BITS-1:0] result_i,
    output logic result_is_final_o,

    // The xi for the next step, in neuron order: a final result or an initial state.
    input logic rewind_i,
    input logic state_valid_i,
    input logic [STATE_BITS-1:0] state_i
);
  localparam int NEURON_BITS = srn_pkg::index_bits(MAX_NEURONS);

  logic [NEURON_BITS-1:0] read_neuron, write_neuron;
  logic [STATE_BITS-1:0] stored_xi, s;
  logic again, read, read_valid_q, read_is_last, interim, write, unused_write_is_last;

  assign read = drive_valid_i || again;
  assign interim = result_valid_i && !result_is_final_o;
  assign write = interim || state_valid_i;

  srn_index #(.BITS(NEURON_BITS)) u_read_neuron (
      .clk_i, .clear_i(!rst_ni), .advance_i(read), .last_i(last_neuron_i), .index_o(read_neuron),
      .is_last_o(read_is_last)
  );

  srn_index #(.BITS(NEURON_BITS)) u_write_neuron (
      .clk_i, .clear_i(!rst_ni || rewind_i), .advance_i(write), .last_i(last_neuron_i),
      .index_o(write_neuron), .is_last_o(unused_write_is_last)
  );

  srn_ram #(.BITS(STATE_BITS), .DEPTH(MAX_NEURONS)) u_xi (
      .clk_i, .write_i(write), .write_address_i(write_neuron),
      .write_data_i(interim ? result_i : state_i), .read_i(read), .read_address_i(read_neuron),
      .read_data_o(stored_xi)
  );

  logic [STATE_BITS-1:0] fresh_s_q;

  always_ff @(posedge clk_i) begin
    read_valid_q <= rst_ni && read;
    node_valid_o <= rst_ni && read_valid_q;
    if (drive_valid_i) fresh_s_q <= drive_i;
    if (read_valid_q) begin
      node_s_o <= s;
      node_xi_o <= stored_xi;
    end
  end

  if (HAS_SUBSTEPS != 0) begin : g_substeps
    logic [STATE_BITS-1:0] stored_s;
    logic [NEURON_BITS-1:0] unused_result_neuron;
    logic [3:0] read_pass, unused_result_pass;
    // Interim results that are stored and not yet read again.
    logic [NEURON_BITS:0] waiting_q;
    logic any_waiting_q, was_again_q, result_is_last, unused_last_read_pass;

    assign again = read_pass != 0 && any_waiting_q;
    assign s = was_again_q ? stored_s : fresh_s_q;

    srn_index #(.BITS(4)) u_read_pass (
        .clk_i, .clear_i(!rst_ni), .advance_i(read && read_is_last), .last_i(last_pass_i),
        .index_o(read_pass), .is_last_o(unused_last_read_pass)
    );

    srn_index #(.BITS(NEURON_BITS)) u_result_neuron (
        .clk_i, .clear_i(!rst_ni), .advance_i(result_valid_i), .last_i(last_neuron_i),
        .index_o(unused_result_neuron), .is_last_o(result_is_last)
    );

    srn_index #(.BITS(4)) u_result_pass (
        .clk_i, .clear_i(!rst_ni), .advance_i(result_valid_i && result_is_last),
        .last_i(last_pass_i), .index_o(unused_result_pass), .is_last_o(result_is_final_o)
    );

    srn_ram #(.BITS(STATE_BITS), .DEPTH(MAX_NEURONS)) u_s (
        .clk_i, .write_i(drive_valid_i), .write_address_i(read_neuron), .write_data_i(drive_i),
        .read_i(again), .read_address_i(read_neuron), .read_data_o(stored_s)
    );

    always_ff @(posedge clk_i) begin
      was_again_q <= again;
      if (!rst_ni) begin
        waiting_q <= '0;
        any_waiting_q <= 1'b0;
      end else if (interim != again) begin
        waiting_q <= interim ? waiting_q + 1'b1 : waiting_q - 1'b1;
        any_waiting_q <= interim || waiting_q != 1;
      end
    end
  end else begin : g_one_pass
    logic unused_passes;
    assign unused_passes = ^{last_pass_i, read_is_last};
    assign again = 1'b0;
    assign s = fresh_s_q;
    assign result_is_final_o = 1'b1;
  end
endmodule
