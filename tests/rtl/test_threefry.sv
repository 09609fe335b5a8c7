// The known answers that Random123 publishes for Threefry-2x32-20, with the pipeline stalling.
module test_threefry;
  `include "check.svh"

  logic [63:0] counter, key, result;
  logic rst_n, advance = 0, valid, result_valid;

  srn_threefry u_threefry (
      .clk_i(clk), .rst_ni(rst_n), .advance_i(advance), .key0_i(key[63:32]), .key1_i(key[31:0]),
      .valid_i(valid), .counter0_i(counter[63:32]), .counter1_i(counter[31:0]),
      .valid_o(result_valid), .r0_o(result[63:32]), .r1_o(result[31:0])
  );

  task automatic known_answer(input logic [63:0] its_counter, its_key, answer);
    rst_n = 0;
    @(negedge clk) {rst_n, advance, valid, counter, key} = {3'b111, its_counter, its_key};
    @(negedge clk) {valid, counter} = '0;
    for (int i = 0; i < 100 && !result_valid; i++) @(negedge clk) advance = i % 3 != 0;
    check("valid", result_valid, 1);
    check($sformatf("counter %h", its_counter), result, answer);
  endtask

  initial begin
    @(negedge clk);
    known_answer(64'h00000000_00000000, 64'h00000000_00000000, 64'h6b200159_99ba4efe);
    known_answer(64'hffffffff_ffffffff, 64'hffffffff_ffffffff, 64'h1cb996fc_bb002be7);
    known_answer(64'h243f6a88_85a308d3, 64'h13198a2e_03707344, 64'hc4923a9c_483df7a0);
    finish;
  end
endmodule
