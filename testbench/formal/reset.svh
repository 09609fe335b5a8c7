// A reset in the first clock, and at any later time. Until then every register holds anything.
logic was_reset = 1'b0;
(* anyseq *) logic keep_running;
logic rst_n;

assign rst_n = was_reset && keep_running;
always_ff @(posedge clk) was_reset <= 1'b1;
