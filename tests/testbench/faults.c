#include "testbench/faults.h"

enum { WIDTH = 18, NEURONS = 10, SUBSTEPS = 3, FIRST_STEP = 1000, STEPS = 5 };

// Most faults strike in step 1002, at neuron 7 and, where there are substeps, in substep 1.
enum {
    AT_STEP = 2,
    AT_FIRST_NEURON = AT_STEP * NEURONS,
    AT_NEURON = AT_FIRST_NEURON + 7,
    AT_SUBSTEP = (AT_STEP * SUBSTEPS + 1) * NEURONS + 7,
};

#define SR SRN_NODE_SR
#define SIGMOID SRN_NODE_SIGMOID

const planted_fault planted_faults[] = {
    {"generator", "noise/srn_gauss.sv", "magnitude_q <=", " BITS'(@.strike) ^",
     "advance_i && valid_q[STAGES-3]", AT_SUBSTEP, SR, "mismatch on probe_noise_o",
     "step 1002, substep 1, cycle #, neuron 7, stage noise\n"},
    {"SR predictor", "node/srn_sr_node.sv", ".offset_i(first_start",
     " ^ (STATE_BITS + 1)'(@.strike)", "first_valid", AT_SUBSTEP, SR, "mismatch on probe_inner_o",
     "step 1002, substep 1, cycle #, neuron 7, stage predictor\n"},
    {"SR corrector", "node/srn_sr_node.sv", ".offset_i(second_start",
     " ^ (STATE_BITS + 1)'(@.strike)", "second_valid", AT_SUBSTEP, SR, "mismatch on probe_xi_o",
     "step 1002, substep 1, cycle #, neuron 7, stage state\n"},
    {"sigmoid curve", "node/srn_sigmoid_node.sv",
     "activation_o <=", " @.strike ? tanh ^ 1 :", "tanh_valid", AT_NEURON, SIGMOID,
     "mismatch on probe_inner_o", "step 1002, substep 0, cycle #, neuron 7, stage activation\n"},
    {"sigmoid blend", "node/srn_sigmoid_node.sv", ".value_i(sum_q",
     " + (SUM_BITS'(@.strike) << shift_i)", "sum_valid_q", AT_NEURON, SIGMOID,
     "mismatch on probe_xi_o", "step 1002, substep 0, cycle #, neuron 7, stage state\n"},
    {"drive", "reservoir/srn_drive.sv", ".value_i(row_sum", " + (SUM_BITS'(@.strike) << shift_i)",
     "row_valid", AT_NEURON, SR, "mismatch on probe_drive_o",
     "step 1002, cycle #, neuron 7, stage drive\n"},
    {"register with no reset", "reservoir/srn_drive.sv", ".value_i(row_sum",
     " + (@.strike ? SUM_BITS'(@.stale) << shift_i : 0)", "row_valid", 0, SR,
     "mismatch on probe_drive_o", "step 1000, cycle #, neuron 0, stage drive\n"},
    {"readout", "reservoir/srn_readout.sv", ".value_i(g_output[0].sum_q",
     " + (SUM_BITS'(@.strike) << shift_i)", "unloading_q", AT_STEP, SR, "mismatch on m_axis_tdata",
     "step 1002, cycle #, output 0, stage readout\n"},
    {"tap", "srn_core.sv", ".data_i(probe_xi_o", " ^ STATE_BITS'(@.strike)",
     "probe_xi_valid_o && is_final_pass", AT_NEURON, SR, "mismatch on state_out_data_o",
     "step 1002, cycle #, neuron 7, stage state tap\n"},
    {"saturation count", "srn_core.sv", ".clipped_i(y_valid && readout_clipped",
     " || (@.strike && y_valid)", "y_valid", AT_STEP, SR, "mismatch on s_axil_rdata",
     "stage register READOUT_SATURATIONS\n"},
    {"step count", "control/srn_sequencer.sv", "step_o <= step_o + 1", " + 32'(@.strike)",
     "finished_i", AT_STEP, SR, "mismatch on s_axil_rdata",
     "stage register STEP\n  model  0x000003ed = 1005\n  RTL    0x000003ee = 1006"},

    {"stuck sequencer", "control/srn_sequencer.sv", "if (finished_i", " && !@.strike", "finished_i",
     AT_STEP - 1, SR, "hang:", "step 1002, cycle #, neuron 0, stage drive\n"},
    {"word lost in a tap", "srn_core.sv", ".valid_i(probe_xi_valid_o && is_final_pass",
     " && !@.strike", "probe_xi_valid_o && is_final_pass", AT_FIRST_NEURON + NEURONS - 1, SR,
     "hang:", "step 1002, cycle #, neuron 9, stage state tap\n"},
    {"word lost on a probe", "node/srn_nodes.sv",
     "assign inner_valid_o =", " @.strike ? 1'b0 :", "predictor_valid", AT_SUBSTEP, SR,
     "missing transfer: probe_inner_o carried 29 words where 30 were due",
     "step 1002, substep 1, cycle #, neuron 7, stage predictor\n"},
    {"extra word on a probe", "node/srn_nodes.sv",
     "assign inner_valid_o =", " @.strike && drive_valid_i ? 1'b1 :", "drive_valid_i",
     AT_FIRST_NEURON, SR, "extra transfer: probe_inner_o carried 31 words where 30 were due",
     "step 1002, substep 0, cycle #, neuron 0, stage predictor\n"},
    {"output sent twice", "bus/srn_axis_sender.sv", ".push_i(valid_i", " || (@.strike && sent_o)",
     "sent_o", AT_STEP - 1, SR, "extra transfer: m_axis_tdata", "step 1002, cycle #"},
    {"last output sent twice", "bus/srn_axis_sender.sv", ".push_i(valid_i",
     " || (@.strike && sent_o)", "sent_o", STEPS - 1, SR,
     "extra transfer: m_axis_tdata carried 1 word where 0 were due", "step 1004, cycle #"},
    {"no TLAST", "bus/srn_axis_sender.sv", ".data_i({is_last_i", " ^ @.strike", "valid_i", AT_STEP,
     SR, "framing error: m_axis_tlast is low", "step 1002, cycle #"},
    {"sign extension", "bus/srn_axis_sender.sv",
     "assign m_axis_tdata =", " @.strike ? {!word[BITS-1], (BEAT_BITS - 1)'(word)} :", "sent_o",
     AT_STEP, SR, "sign error: m_axis_tdata", "step 1002, cycle #"},
    {"data moves in a stall", "bus/srn_axis_sender.sv",
     "assign m_axis_tdata =", " @.strike ? ~BEAT_BITS'(word) :", "m_axis_tvalid && !m_axis_tready",
     1, SR, "handshake error: m_axis_tdata changed", "while m_axis_tready was low"},

    {"BREADY ignored", "bus/srn_axil_slave.sv", "if (s_axil_bready", " || @.strike", "1'b0", 0, SR,
     "handshake error: s_axil_bvalid fell", "cycle #"},
    {"response ahead of the data", "bus/srn_axil_slave.sv",
     "if (s_axil_rready) s_axil_rvalid <= 1'b0;",
     " if (@.strike && !s_axil_awready && s_axil_wready && !s_axil_bvalid) s_axil_bvalid <= 1'b1;",
     "1'b0", 0, SR, "extra transfer: s_axil_bvalid is high with no write", "cycle #"},
    {"write refused", "bus/srn_axil_slave.sv",
     "s_axil_bresp <=", " @.strike ? SLVERR :", "finishing_q", 0, SR,
     "bus error: the write of 0x0000000a to address 0x080 got SLVERR", "cycle #"},
    {"write ignored", "bus/srn_axil_slave.sv", "assign can_write =", " @.strike ? 1'b0 :", "1'b0",
     0, SR, "hang: no response to the write of 0x0000000a to address 0x080", "cycle #"},
    {"assertion", "control/srn_sequencer.sv", "if (misframed_i) misframed_q <= 1'b1;",
     " assert (!(@.strike && start_o));", "start_o", AT_STEP, SR, "the RTL stopped itself",
     "step 1002, cycle #"},
    {"crash", "control/srn_sequencer.sv", "if (misframed_i) misframed_q <= 1'b1;",
     " if (@.strike) $c(\"abort();\");", "start_o", AT_STEP, SR, NULL, NULL},
    {0},
};

static void plant(const char *rtl, int number) {
    const planted_fault *fault = &planted_faults[number];
    g_autofree char *path = g_build_filename(rtl, fault->file, NULL);
    g_autofree char *instance = g_strdup_printf("u_fault%d", number);
    g_autoptr(GString) injected = g_string_new(fault->injection);
    g_string_replace(injected, "@", instance, 0);
    g_string_prepend(injected, fault->anchor);
    patch_file(path, fault->anchor, injected->str);

    g_autofree char *ending =
        g_strdup_printf("saboteur #(%d, %d) %s (.clk_i, .rst_ni, .event_i(%s));\nendmodule", number,
                        fault->at, instance, fault->event);
    patch_file(path, "endmodule", ending);
}

static char *faulty_rtl(void) {
    char *rtl = scratch_path("rtl");
    if (g_file_test(rtl, G_FILE_TEST_EXISTS))
        return rtl;
    const char *shipped = SOURCE_FOLDER "/rtl";
    g_free(run_program((const char *[]){"cp", "-RL", shipped, rtl, NULL}));
    g_free(run_program(
        (const char *[]){"cp", SOURCE_FOLDER "/tests/testbench/saboteur.sv", rtl, NULL}));
    g_autofree char *list = g_build_filename(rtl, "srn.f", NULL);
    patch_file(list, "srn_core.sv", "saboteur.sv\nsrn_core.sv");
    for (int number = 0; planted_faults[number].name; number++)
        plant(rtl, number);
    return rtl;
}

harness_totals run_with_fault(const char *name, const char *waveform, srn_error *error) {
    int number = 0;
    while (planted_faults[number].name && g_strcmp0(planted_faults[number].name, name) != 0)
        number++;
    cr_assert(!name || planted_faults[number].name, "there is no fault named %s", name);
    g_autofree char *armed = g_strdup_printf("%d", number);
    g_setenv("SRN_FAULT", armed, true);

    g_autofree char *rtl = faulty_rtl();
    harness_design design = default_design(WIDTH);
    design.waveforms = true;
    network_shape shape = default_shape(WIDTH, NEURONS);
    shape.kind = planted_faults[number].kind;
    shape.variant = shape.kind == SRN_NODE_SR ? SRN_HEUN : SRN_TANH;
    shape.substeps = SUBSTEPS;
    shape.first_step = FIRST_STEP;
    g_autoptr(random_network) drawn = random_network_create(&shape);

    g_autofree char *harness = built_harness(rtl, &design);
    *error = (srn_error){.status = SRN_OK};
    harness_session *session = harness_start(
        harness, &(harness_options){{.seed = 42, .stall = 0.8}, .waveform = waveform}, error);
    cr_assert_not_null(session, "%s", error->message);
    run_network(session, drawn, STEPS, error);
    harness_totals totals;
    const bool passed = harness_finish(session, &totals, NULL, error);
    cr_assert_eq(passed, error->status == SRN_OK);
    return totals;
}
