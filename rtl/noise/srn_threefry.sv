// Threefry-2x32 (Salmon, Moraes, Dror and Shaw), with one addition a stage. The whole pipeline
// moves when advance_i is high. The key must hold while a counter is inside.
module srn_threefry (
    input logic clk_i,
    input logic rst_ni,
    input logic advance_i,
    input logic [31:0] key0_i,
    input logic [31:0] key1_i,

    input logic valid_i,
    input logic [31:0] counter0_i,
    input logic [31:0] counter1_i,

    output logic valid_o,
    output logic [31:0] r0_o,
    output logic [31:0] r1_o
);
  // The key goes in before the first round and after every fourth.
  localparam int STAGES = srn_constants_pkg::THREEFRY_ROUNDS / 4 * 5 + 1;
  localparam logic [31:0] KEY_PARITY = 32'h1bd11bda;
  localparam logic [63:0] ROTATIONS = {8'd24, 8'd16, 8'd29, 8'd17, 8'd6, 8'd26, 8'd15, 8'd13};

  logic [95:0] schedule;
  logic [STAGES-1:0] valid_q;

  assign schedule = {KEY_PARITY ^ key0_i ^ key1_i, key1_i, key0_i};

  for (genvar stage = 0; stage < STAGES; stage++) begin : g_stage
    logic [31:0] x0, x1, x0_q, x1_q;

    if (stage == 0) begin : g_first
      assign x0 = counter0_i;
      assign x1 = counter1_i;
    end else begin : g_later
      assign x0 = g_stage[stage-1].x0_q;
      assign x1 = g_stage[stage-1].x1_q;
    end

    if (stage % 5 == 0) begin : g_inject
      localparam int INJECTION = stage / 5;
      always_ff @(posedge clk_i) begin
        if (advance_i) begin
          x0_q <= x0 + schedule[INJECTION%3*32+:32];
          x1_q <= x1 + (schedule[(INJECTION+1)%3*32+:32] + INJECTION);
        end
      end
    end else begin : g_mix
      localparam int ROUND = stage - stage / 5 - 1;
      localparam int ROTATION = 32'(ROTATIONS[ROUND%8*8+:8]);
      always_ff @(posedge clk_i) begin
        if (advance_i) begin
          x0_q <= x0 + x1;
          x1_q <= (x0 + x1) ^ {x1[31-ROTATION:0], x1[31:32-ROTATION]};
        end
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) valid_q <= '0;
    else if (advance_i) valid_q <= {valid_q[STAGES-2:0], valid_i};
  end

  assign valid_o = valid_q[STAGES-1];
  assign r0_o = g_stage[STAGES-1].x0_q;
  assign r1_o = g_stage[STAGES-1].x1_q;
endmodule
