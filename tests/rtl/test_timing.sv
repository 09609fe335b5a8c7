// The clocks that a free-running Heun step takes, held to the figures in docs/core.md.
module test_timing #(
    parameter int WIDTH = 32,
    parameter int LANE_COUNT = 1
);
  localparam int NEURON_CAPACITY = 1024, ENTRY_CAPACITY = 4096, CHANNELS = 1, WITH_SIGMOID = 0;
  `include "host.svh"

  localparam int OVERHEAD = WIDTH > 18 ? 49 : 46;

  int entries, clocks;

  // Rows have `shortest` to `longest` entries.
  task automatic measure(input int neurons, shortest, longest);
    int length;
    write(NEURONS, neurons);
    write(SR_METHOD, 1);
    entries = 0;
    repeat (neurons) begin
      length = shortest + $unsigned($random(seed)) % (longest - shortest + 1);
      for (int i = 1; i <= length; i++) write(ENTRY_COLUMN, i == length ? ENTRY_ENDS_ROW : 0);
      entries += length;
    end
    repeat (neurons) write(STATE_HIGH, 0);
    repeat (neurons + 1) write(READOUT_WEIGHT, 0);
    write(RUN, 2);
    receives(0, 1);
    clocks = $time;
    receives(0, 1);
    clocks = ($time - clocks) / 2;
    $display("%0d neurons, %0d entries: %0d clocks", neurons, entries, clocks);
    if (LANE_COUNT == 1) check("clocks", clocks, entries + OVERHEAD);
  endtask

  initial begin
    most_delay = 0;
    reset;
    measure(1, 1, 1);
    measure(37, 2, 12);
    if (LANE_COUNT == 1) measure(1024, 1, 2);
    measure(200, 2, 6);
    check("speed-up is 3/4 of the lanes", 4 * (entries + OVERHEAD) >= 3 * LANE_COUNT * clocks, 1);
    finish;
  end
endmodule
