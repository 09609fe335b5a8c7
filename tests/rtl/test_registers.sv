// What the registers refuse, that a refusal changes nothing, and how runs start and stop.
module test_registers #(
    parameter int WIDTH = 20,
    parameter int WITH_SIGMOID = 1,
    parameter int LANE_COUNT = 1
);
  localparam int NEURON_CAPACITY = 3, ENTRY_CAPACITY = 5, CHANNELS = 2;
  `include "host.svh"

  localparam int LOADED = STATUS_MATRIX_LOADED | STATUS_STATE_LOADED | STATUS_READOUT_LOADED;
  localparam longint FULL_SCALE = 64'sd1 << (WIDTH - 1);

  task automatic refused(input logic [11:0] address, input logic [31:0] data);
    write_gets(SLVERR, address, data);
  endtask

  task automatic has_range(input logic [11:0] address, input int after_reset, low, high);
    reads(address, after_reset);
    write(address, high);
    refused(address, high + 1);
    refused(address, low + 32'h40000000);
    reads(address, high);
    write(address, low);
    refused(address, low - 1);
    reads(address, low);
  endtask

  task automatic is_shift(input logic [11:0] address);
    has_range(address, 0, 0, 60);
  endtask

  task automatic is_constant(input logic [11:0] address);
    has_range(address, 0, -131072, 131071);
  endtask

  task automatic test_ranges;
    has_range(NEURONS, 1, 1, NEURON_CAPACITY);
    has_range(INPUTS, 0, 0, CHANNELS);
    has_range(OUTPUTS, 1, 1, CHANNELS);
    has_range(TEACHER, 0, 0, 1);
    has_range(NODE, 0, 0, WITH_SIGMOID);
    has_range(SR_METHOD, 0, 0, 1);
    has_range(SR_SUBSTEPS, 1, 1, 16);
    is_shift(DRIVE_SHIFT);
    is_shift(READOUT_SHIFT);
    is_shift(SR_SHIFT);
    is_shift(SR_NOISE_SHIFT);
    is_constant(SR_LINEAR);
    is_constant(SR_CUBIC);
    is_constant(SR_GAIN);
    is_constant(SR_NOISE);
    if (WITH_SIGMOID) begin
      has_range(SIGMOID_CURVE, 0, 0, 1);
      is_shift(SIGMOID_GAIN_SHIFT);
      is_shift(SIGMOID_SHIFT);
      is_constant(SIGMOID_GAIN);
      is_constant(SIGMOID_KEEP);
      is_constant(SIGMOID_BLEND);
    end else begin
      refused(SIGMOID_GAIN, 0);
      read_gets(SLVERR, SIGMOID_GAIN, 0);
    end
  endtask

  task automatic test_addresses;
    reads(ID, ID_SRN);
    reads(STATE_BITS, WIDTH);
    reads(MAX_ENTRIES, ENTRY_CAPACITY);
    reads(HAS_SIGMOID, WITH_SIGMOID);
    reads(LANES, LANE_COUNT);
    refused(ID, 0);
    refused(STATUS, 0);
    read_gets(SLVERR, STOP, 0);

    write(SEED, 32'hfedcba98);
    for (int offset = 1; offset < 4; offset++) refused(SEED + offset, 1);
    for (int page = 'h200; page < 'h1000; page *= 2) begin
      refused(SEED + page, 1);
      read_gets(SLVERR, SEED + page, 0);
    end
    for (int strobes = 0; strobes < 15; strobes++) begin
      wstrb = strobes;
      refused(SEED, 1);
    end
    wstrb = '1;
    reads(SEED, 32'hfedcba98);
  endtask

  // Loads two neurons that add up their drives: xi0 += u, xi1 += y and y = x0 + x1. Bad items come
  // between the good ones, so the later outputs show that they left no trace.
  task automatic test_loading;
    write(NEURONS, 2);
    write(INPUTS, 1);
    write(SR_GAIN, 1);

    repeat (ENTRY_CAPACITY) append_entry(1, 0, 0);
    refused(ENTRY_COLUMN, 0);
    write(CLEAR, CLEAR_MATRIX);
    refused(CLEAR, 16);

    append_entry(0, 18, 0);
    write(ENTRY_WEIGHT, 1);
    refused(ENTRY_WEIGHT, 131072);
    refused(ENTRY_WEIGHT, -131073);
    refused(ENTRY_COLUMN, 2);
    refused(ENTRY_COLUMN, 10);
    refused(ENTRY_COLUMN, 19);
    refused(ENTRY_COLUMN, 32'h10001);
    write(ENTRY_COLUMN, 1 | ENTRY_ENDS_ROW);
    reads(STATUS, 0);
    append_entry(1, 9, 1);
    refused(ENTRY_COLUMN, 0);
    reads(STATUS, STATUS_MATRIX_LOADED);

    append_state(-5);
    write(STATE_LOW, FULL_SCALE[31:0]);
    refused(STATE_HIGH, FULL_SCALE[63:32]);
    write(STATE_LOW, ~FULL_SCALE[31:0]);
    refused(STATE_HIGH, ~FULL_SCALE[63:32]);
    append_state(7);
    refused(STATE_HIGH, 0);

    write(READOUT_WEIGHT, 0);
    refused(READOUT_WEIGHT, 1 << 19);
    write(READOUT_WEIGHT, 1);
    refused(RUN, 1);
    refused(RUN_CONTINUOUS, 1);
    write(READOUT_WEIGHT, 1);
    refused(READOUT_WEIGHT, 1);
    reads(STATUS, LOADED);
    refused(RUN, 0);
    refused(RUN_CONTINUOUS, 2);
    refused(STOP, 0);
  endtask

  task automatic test_running;
    write(STEP, -1);
    write(RUN, 2);
    for (int address = 0; address <= READOUT_WEIGHT; address += 4)
      if (address != STOP) refused(address, 1);
    send(10, 1);
    repeat (200) @(negedge clk);
    check("takes input while its output is stalled", in_ready, 0);
    reads(STATUS, LOADED | STATUS_BUSY);
    reads(RUN, 2);
    receives(12, 1);
    send(-100, 1);
    receives(-76, 1);
    reads(STATUS, LOADED);
    reads(STEP, 1);
  endtask

  task automatic test_stopping;
    write(RUN, 5);
    write(STOP, 1);
    reads(STATUS, LOADED);
    reads(RUN, 5);

    write(TEACHER, 1);
    write(RUN_CONTINUOUS, 1);
    send(1, 0);
    send(20, 1);
    receives(-55, 1);
    send(2, 1);
    write(STOP, 1);
    reads(STATUS, LOADED | STATUS_BUSY | STATUS_FRAMING_ERROR);
    send(30, 1);
    receives(-23, 1);
    write(CLEAR, CLEAR_FRAMING_ERROR);
    reads(STATUS, LOADED);
    reads(STEP, 3);
  endtask

  // A full-scale drive of 2 u clips in both rows, both nodes and the output.
  task automatic test_counts_stick;
    write(CLEAR, CLEAR_MATRIX | CLEAR_STATE);
    refused(RUN, 1);
    repeat (2) append_entry(2, 1, 1);
    repeat (2) append_state(1);
    write(TEACHER, 0);
    write(DRIVE_SATURATIONS, -4);
    write(NODE_SATURATIONS, -4);
    write(READOUT_SATURATIONS, -3);
    for (int step = 0; step < 3; step++) begin
      write(RUN, 1);
      send(FULL_SCALE + step, 1);
      receives(FULL_SCALE - 1, 1);
      reads(DRIVE_SATURATIONS, step == 0 ? -2 : -1);
      reads(NODE_SATURATIONS, step == 0 ? -2 : -1);
      reads(READOUT_SATURATIONS, step == 0 ? -2 : -1);
    end
  endtask

  task automatic test_reset_in_mid_step;
    write(RUN, 1);
    send(1, 1);
    repeat (20) @(negedge clk);
    reset;
    reads(STATUS, 0);
    reads(NODE_SATURATIONS, 0);
    test_loading;
    test_running;
    write(OUTPUTS, 2);
    reads(STATUS, 0);
  endtask

  initial begin
    reset;
    test_ranges;
    test_addresses;
    reset;
    test_loading;
    test_running;
    test_stopping;
    test_counts_stick;
    test_reset_in_mid_step;
    finish;
  end
endmodule
