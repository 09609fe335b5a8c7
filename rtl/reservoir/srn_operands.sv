// The vector [1, u, y, x] that the drive matrix multiplies, with a read port for each lane. A read
// takes two clocks. The new x of a step fills a second bank, which takes over once it is whole.
module srn_operands #(
    parameter int STATE_BITS = 32,
    parameter int SAMPLE_BITS = 32,
    parameter int MAX_NEURONS = 1024,
    parameter int INPUTS = 1,
    parameter int OUTPUTS = 1,
    parameter int LANES = 1,
    parameter int PLACE_BITS = 11
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [srn_pkg::index_bits(MAX_NEURONS)-1:0] last_neuron_i,

    // Sets y to 0, and makes the next x neuron 0's.
    input logic rewind_i,
    input logic x_valid_i,
    input logic [STATE_BITS-1:0] x_i,
    input logic sample_valid_i,
    input logic [4:0] sample_column_i,
    input logic [SAMPLE_BITS-1:0] sample_i,

    // A place is {1, neuron} for an x, and {0, column} for the others.
    input logic valid_i,
    input logic [LANES*PLACE_BITS-1:0] places_i,
    output logic valid_o,
    output logic [LANES*SAMPLE_BITS-1:0] operands_o
);
  localparam int NEURON_BITS = srn_pkg::index_bits(MAX_NEURONS);
  localparam int FIRST_FEEDBACK = 1 + srn_constants_pkg::MAX_CHANNELS;
  localparam logic [SAMPLE_BITS-1:0] ONE = SAMPLE_BITS'(1) <<
      (SAMPLE_BITS - srn_constants_pkg::SAMPLE_INTEGER_BITS);

  logic [INPUTS*SAMPLE_BITS-1:0] u_q;
  logic [OUTPUTS*SAMPLE_BITS-1:0] y_q;
  logic [NEURON_BITS-1:0] neuron;
  logic is_last_neuron, read_bank_q, read_valid_q;

  srn_index #(.BITS(NEURON_BITS)) u_neuron (
      .clk_i, .clear_i(!rst_ni || rewind_i), .advance_i(x_valid_i), .last_i(last_neuron_i),
      .index_o(neuron), .is_last_o(is_last_neuron)
  );

  always_ff @(posedge clk_i) begin
    read_valid_q <= rst_ni && valid_i;
    valid_o <= rst_ni && read_valid_q;
    if (!rst_ni) read_bank_q <= 1'b0;
    else if (x_valid_i && is_last_neuron) read_bank_q <= !read_bank_q;

    if (sample_valid_i) begin
      for (int k = 0; k < INPUTS; k++)
      if (sample_column_i == 5'(1 + k)) u_q[k*SAMPLE_BITS+:SAMPLE_BITS] <= sample_i;
      for (int k = 0; k < OUTPUTS; k++)
      if (sample_column_i == 5'(FIRST_FEEDBACK + k)) y_q[k*SAMPLE_BITS+:SAMPLE_BITS] <= sample_i;
    end
    if (!rst_ni || rewind_i) y_q <= '0;
  end

  for (genvar lane = 0; lane < LANES; lane++) begin : g_lane
    logic [PLACE_BITS-1:0] place;
    logic [STATE_BITS-1:0] x;
    logic [SAMPLE_BITS-1:0] sample_q, operand_q;
    logic is_state_q;

    assign place = places_i[lane*PLACE_BITS+:PLACE_BITS];

    srn_ram #(.BITS(STATE_BITS), .DEPTH(2 << NEURON_BITS)) u_x (
        .clk_i, .write_i(x_valid_i), .write_address_i({!read_bank_q, neuron}), .write_data_i(x_i),
        .read_i(valid_i), .read_address_i({read_bank_q, place[NEURON_BITS-1:0]}), .read_data_o(x)
    );

    always_ff @(posedge clk_i) begin
      if (valid_i) begin
        is_state_q <= place[PLACE_BITS-1];
        sample_q <= ONE;
        for (int k = 0; k < INPUTS; k++)
        if (place[4:0] == 5'(1 + k)) sample_q <= u_q[k*SAMPLE_BITS+:SAMPLE_BITS];
        for (int k = 0; k < OUTPUTS; k++)
        if (place[4:0] == 5'(FIRST_FEEDBACK + k)) sample_q <= y_q[k*SAMPLE_BITS+:SAMPLE_BITS];
      end
      if (read_valid_q)
        operand_q <= is_state_q ? SAMPLE_BITS'(x) << (SAMPLE_BITS - STATE_BITS) : sample_q;
    end

    assign operands_o[lane*SAMPLE_BITS+:SAMPLE_BITS] = operand_q;
  end
endmodule
