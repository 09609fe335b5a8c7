// Runs steps one after another, and holds the registers that command and report them.
module srn_sequencer #(
    parameter int HAS_TEACHER = 1
) (
    input logic clk_i,
    input logic rst_ni,
    input logic [3:0] inputs_i,
    input logic [2:0] last_output_i,
    input logic matrix_loaded_i,
    input logic state_loaded_i,
    input logic readout_loaded_i,

    input logic select_i,
    input logic commit_i,
    input logic [srn_registers_pkg::ADDRESS_BITS-1:0] address_i,
    input logic [31:0] data_i,
    output logic [srn_pkg::REPLY_BITS-1:0] reply_o,

    output logic busy_o,
    output logic [31:0] step_o,

    output logic receive_o,
    output logic [3:0] last_beat_o,
    input logic packet_begun_i,
    input logic packet_whole_i,
    input logic misframed_i,

    input logic nodes_ready_i,
    output logic start_o,
    input logic finished_i
);
  typedef enum logic [1:0] {
    IDLE,
    PREPARE,
    RECEIVE,
    COMPUTE
  } phase_e;

  phase_e phase_q;
  logic [31:0] steps_left_q, status;
  logic continuous_q, stopping_q, is_last_step_q, teacher_q, has_packet_q, misframed_q, loaded;

  assign busy_o = phase_q != IDLE;
  assign receive_o = phase_q == RECEIVE;
  assign loaded = matrix_loaded_i && state_loaded_i && readout_loaded_i;
  assign status = (busy_o ? srn_registers_pkg::STATUS_BUSY : 0) |
      (matrix_loaded_i ? srn_registers_pkg::STATUS_MATRIX_LOADED : 0) |
      (state_loaded_i ? srn_registers_pkg::STATUS_STATE_LOADED : 0) |
      (readout_loaded_i ? srn_registers_pkg::STATUS_READOUT_LOADED : 0) |
      (misframed_q ? srn_registers_pkg::STATUS_FRAMING_ERROR : 0);

  always_ff @(posedge clk_i) begin
    if (select_i) begin
      case (address_i)
        srn_registers_pkg::STATUS: reply_o <= srn_pkg::read_only(status);
        srn_registers_pkg::RUN: reply_o <= srn_pkg::read_write(steps_left_q, loaded && data_i != 0);
        srn_registers_pkg::RUN_CONTINUOUS: reply_o <= srn_pkg::write_only(loaded && data_i == 1);
        srn_registers_pkg::STOP: reply_o <= srn_pkg::write_only(data_i == 1);
        srn_registers_pkg::TEACHER:
        reply_o <= HAS_TEACHER != 0 ? srn_pkg::read_write(32'(teacher_q), srn_pkg::at_most(data_i, 1)) :
            '0;
        srn_registers_pkg::STEP: reply_o <= srn_pkg::read_write(step_o, 1'b1);
        default: reply_o <= '0;
      endcase
    end
  end

  always_ff @(posedge clk_i) begin
    start_o <= 1'b0;
    if (misframed_i) misframed_q <= 1'b1;

    case (phase_q)
      IDLE: begin
        stopping_q <= 1'b0;
        has_packet_q <= teacher_q || inputs_i != 0;
        last_beat_o <= teacher_q ? inputs_i + 4'(last_output_i) : inputs_i - 1'b1;
      end
      PREPARE: begin
        is_last_step_q <= steps_left_q == 1;
        if (stopping_q) phase_q <= IDLE;
        else if (nodes_ready_i) begin
          phase_q <= has_packet_q ? RECEIVE : COMPUTE;
          start_o <= !has_packet_q;
        end
      end
      RECEIVE: begin
        start_o <= packet_whole_i;
        if (packet_whole_i) phase_q <= COMPUTE;
        else if (stopping_q && !packet_begun_i) phase_q <= IDLE;
      end
      COMPUTE: begin
        if (finished_i) begin
          phase_q <= is_last_step_q || stopping_q ? IDLE : PREPARE;
          step_o <= step_o + 1;
          if (!continuous_q) steps_left_q <= steps_left_q - 1;
        end
      end
    endcase

    if (commit_i) begin
      case (address_i)
        srn_registers_pkg::RUN: begin
          phase_q <= PREPARE;
          continuous_q <= 1'b0;
          steps_left_q <= data_i;
        end
        srn_registers_pkg::RUN_CONTINUOUS: begin
          phase_q <= PREPARE;
          continuous_q <= 1'b1;
          steps_left_q <= '0;
        end
        srn_registers_pkg::STOP: stopping_q <= 1'b1;
        srn_registers_pkg::TEACHER: teacher_q <= data_i[0];
        srn_registers_pkg::STEP: step_o <= data_i;
        srn_registers_pkg::CLEAR:
        if ((data_i & srn_registers_pkg::CLEAR_FRAMING_ERROR) != 0) misframed_q <= 1'b0;
        default: ;
      endcase
    end

    if (!rst_ni) begin
      phase_q <= IDLE;
      start_o <= 1'b0;
      steps_left_q <= '0;
      step_o <= '0;
      teacher_q <= 1'b0;
      misframed_q <= 1'b0;
    end
  end
endmodule
