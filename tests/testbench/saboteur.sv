// Arms one planted fault, if the environment variable SRN_FAULT holds its number. `strike` is high
// from when AT events have passed until the next has.
module saboteur #(
    parameter int NUMBER = 0,
    parameter int AT = 0
) (
    input logic clk_i,
    input logic rst_ni,
    input logic event_i
);
  logic armed, strike;
  int events;
  // Never reset, and so 0 for ever in a simulation whose registers power up as 0.
  logic [7:0] stale;

  initial armed = $c32("atoi(getenv(\"SRN_FAULT\"))") == NUMBER;
  assign strike = armed && rst_ni && events == AT;

  always_ff @(posedge clk_i) begin
    events <= rst_ni ? events + int'(event_i) : 0;
    stale <= {stale[6:0], stale[7]};
  end
endmodule
