// What every bench shares: a clock, a check that an X fails, and a verdict that needs a check.
logic clk = 0;
int checks = 0;

always #1 clk = !clk;

task automatic check(input string what, input logic signed [63:0] got, input longint expected);
  checks++;
  if (got !== expected) $fatal(1, "%s: got %0d, expected %0d", what, got, expected);
endtask

task automatic finish;
  if (checks == 0) $fatal(1, "nothing was checked");
  $display("PASS: %0d checks", checks);
  $finish;
endtask
