// The units, which take their gates' sums z one gate at a time, through one multiplier. With
// gate(z) = clip(z, 0, 2^point) and relu(z) = max(z, 0), each gate hands a word on to the next:
//
//   candidate   relu(z)
//   input       gate(z) * that
//   forget      c = sat(round(that + gate(z) * c, point)), which leaves and comes back
//   output      h = round(gate(z) * relu(c), point)
module srn_lstm_cell #(
    parameter int STATE_BITS = 16,
    parameter int ROUNDING = srn_pkg::ROUND_EVEN,
    parameter int MAX_UNITS = 20
) (
    input logic clk_i,
    input logic rst_ni,

    // These hold through a pass.
    input logic [3:0] point_i,
    input logic [1:0] gate_i,
    input logic is_first_step_i,
    input logic is_last_step_i,

    input logic z_valid_i,
    input logic [STATE_BITS-1:0] z_i,
    output logic handed_on_o,

    output logic c_valid_o,
    output logic h_valid_o,
    output logic [STATE_BITS-1:0] result_o,
    output logic clipped_o,

    input logic c_valid_i,
    input logic [STATE_BITS-1:0] c_i
);
  localparam int BITS = 2 * STATE_BITS;

  logic [STATE_BITS-1:0] one_q, positive_z, earlier_c, factor_q, other_q;
  logic [BITS-1:0] handed, early_addend_q, addend_q, product, sum_q;
  logic factors_valid_q, product_valid, sum_valid_q, result_valid, is_rounded;
  logic unused_handed_valid, unused_c_valid;

  function automatic logic [STATE_BITS-1:0] relu(input logic [STATE_BITS-1:0] word);
    relu = word[STATE_BITS-1] ? '0 : word;
  endfunction

  assign positive_z = relu(z_i);
  assign is_rounded = gate_i == srn_lstm_pkg::FORGET || gate_i == srn_lstm_pkg::OUTPUT;
  assign c_valid_o = result_valid && gate_i == srn_lstm_pkg::FORGET;
  assign h_valid_o = result_valid && gate_i == srn_lstm_pkg::OUTPUT;
  assign handed_on_o = (sum_valid_q && !is_rounded) || c_valid_i;

  srn_fifo #(.BITS(BITS), .DEPTH(MAX_UNITS)) u_handed (
      .clk_i, .rst_ni, .push_i(handed_on_o), .data_i(c_valid_i ? BITS'(relu(c_i)) : sum_q),
      .valid_o(unused_handed_valid), .ready_i(z_valid_i && gate_i != srn_lstm_pkg::CANDIDATE),
      .data_o(handed)
  );

  srn_fifo #(.BITS(STATE_BITS), .DEPTH(MAX_UNITS)) u_cells (
      .clk_i, .rst_ni, .push_i(c_valid_i && !is_last_step_i), .data_i(c_i), .valid_o(unused_c_valid),
      .ready_i(z_valid_i && gate_i == srn_lstm_pkg::FORGET && !is_first_step_i),
      .data_o(earlier_c)
  );

  always_ff @(posedge clk_i) begin
    one_q <= STATE_BITS'(1) << point_i;
    factors_valid_q <= rst_ni && z_valid_i;
    sum_valid_q <= rst_ni && product_valid;
    if (z_valid_i) begin
      factor_q <= gate_i != srn_lstm_pkg::CANDIDATE && positive_z > one_q ? one_q : positive_z;
      case (gate_i)
        srn_lstm_pkg::CANDIDATE: other_q <= 1;
        srn_lstm_pkg::FORGET: other_q <= is_first_step_i ? '0 : earlier_c;
        srn_lstm_pkg::INPUT, srn_lstm_pkg::OUTPUT: other_q <= handed[STATE_BITS-1:0];
      endcase
      early_addend_q <= gate_i == srn_lstm_pkg::FORGET ? handed : '0;
    end
    if (factors_valid_q) addend_q <= early_addend_q;
    if (product_valid) sum_q <= product + addend_q;
  end

  srn_multiply #(.A_BITS(STATE_BITS), .B_BITS(STATE_BITS)) u_multiply (
      .clk_i, .rst_ni, .valid_i(factors_valid_q), .a_i(factor_q), .b_i(other_q),
      .valid_o(product_valid), .product_o(product)
  );

  srn_rescale #(.IN_BITS(BITS), .OUT_BITS(STATE_BITS), .ROUNDING(ROUNDING)) u_result (
      .clk_i, .rst_ni, .shift_i(srn_pkg::SHIFT_BITS'(point_i)), .valid_i(sum_valid_q && is_rounded),
      .value_i(sum_q), .offset_i((STATE_BITS + 1)'(0)), .valid_o(result_valid), .value_o(result_o),
      .clipped_o
  );
endmodule
