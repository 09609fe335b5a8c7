// How a session ends when it is misused, or when a process dies.
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "testbench/support.h"

TestSuite(session, .fini = remove_scratch);

static harness_session *default_session(void) {
    const harness_design design = default_design(32);
    return started_session(&design, (protocol_traffic){0});
}

static void assert_error(const srn_error *error, srn_status status, const char *words) {
    cr_assert_eq(error->status, status, "status %d: %s", error->status, error->message);
    assert_contains(error->message, words);
}

static void assert_finish_fails_quietly(harness_session *session) {
    harness_totals totals;
    srn_error untouched = {.status = SRN_OK};
    cr_assert_not(harness_finish(session, &totals, NULL, &untouched));
    cr_assert_eq(untouched.status, SRN_OK);
}

Test(session, a_run_that_compared_nothing_fails) {
    const network_shape shape = default_shape(32, 3);
    g_autoptr(random_network) drawn = random_network_create(&shape);
    for (int loaded = 0; loaded <= 1; loaded++) {
        harness_session *session = default_session();
        srn_error error;
        harness_totals totals;
        if (loaded)
            assert_ok(run_network(session, drawn, 0, &error));
        cr_assert_not(harness_finish(session, &totals, NULL, &error));
        assert_error(&error, SRN_CHECK_FAILED, "nothing was compared");
    }
}

static void assert_load_refused(network_shape shape, const char *words) {
    g_autoptr(random_network) drawn = random_network_create(&shape);
    harness_session *session = default_session();
    srn_error error;
    cr_assert_not(harness_load(session, &drawn->network, &error));
    assert_error(&error, SRN_BAD_INPUT, words);
    assert_finish_fails_quietly(session);
}

Test(session, a_network_that_does_not_fit_is_refused) {
    assert_load_refused(default_shape(18, 3), "the network has 18-bit states");
    assert_load_refused(default_shape(32, 1025), "needs 1025 neurons; the core holds 1024");
    network_shape shape = default_shape(32, 1000);
    shape.shortest_row = shape.longest_row = 17;
    assert_load_refused(shape, "needs 17000 entries; the core holds 16384");
    shape = default_shape(32, 3);
    shape.outputs = 2;
    assert_load_refused(shape, "needs 2 outputs; the core holds 1");
}

Test(session, a_run_needs_a_network) {
    harness_session *session = default_session();
    srn_error error;
    cr_assert_not(harness_run(session, &(harness_block){.steps = 1}, &error));
    assert_error(&error, SRN_BAD_INPUT, "no network");
    assert_finish_fails_quietly(session);
}

Test(session, closed_taps_refuse_analogue_noise) {
    harness_design design = default_design(32);
    design.core.taps = false;
    harness_session *session = started_session(&design, (protocol_traffic){0});
    const network_shape shape = default_shape(32, 3);
    g_autoptr(random_network) drawn = random_network_create(&shape);
    const srn_analogue_settings noise = {.tap[SRN_TAP_STATE].multiplicative = 0.1};
    srn_error error;
    assert_ok(run_network(session, drawn, 1, &error));
    srn_analogue *analogue = srn_analogue_create(1, &error);
    assert_ok(analogue && srn_analogue_configure(analogue, &noise, &error));
    cr_assert_not(harness_set_analogue(session, analogue, &error));
    srn_analogue_destroy(analogue);
    assert_error(&error, SRN_BAD_INPUT, "taps are open");
    assert_finish_fails_quietly(session);
}

Test(session, bad_traffic_is_refused) {
    const harness_design design = default_design(32);
    g_autofree char *harness = built_harness(NULL, &design);
    g_autofree char *waveform = scratch_path("run.fst");
    srn_error error;
    cr_assert_null(harness_start(harness, &(harness_options){.traffic.stall = 1}, &error));
    assert_error(&error, SRN_BAD_INPUT, "from 0 to 0.99");
    cr_assert_null(harness_start(harness, &(harness_options){.waveform = waveform}, &error));
    assert_error(&error, SRN_BAD_INPUT, "without waveforms");
    cr_assert_not(g_file_test(waveform, G_FILE_TEST_EXISTS));
}

Test(session, a_harness_that_says_nothing_is_no_pass) {
    srn_error error;
    cr_assert_null(harness_start("/bin/true", &(harness_options){0}, &error));
    assert_error(&error, SRN_SYSTEM_FAILED, "without an answer");
    cr_assert_null(harness_start("/no/such/harness", &(harness_options){0}, &error));
    assert_error(&error, SRN_SYSTEM_FAILED, "/no/such/harness");
}

Test(session, writing_to_a_dead_harness_raises_no_sigpipe) {
    g_autofree char *path = scratch_path("harness");
    // It answers the first request, with a protocol_message and a reply of zeros.
    g_autofree char *script = g_strdup_printf(
        "#!/bin/sh\nhead -c %zu <&3\nprintf '\\%o' >&3\nhead -c %zu /dev/zero >&3\nkill -KILL $$\n",
        sizeof(protocol_request) + sizeof(protocol_start), PROTOCOL_REPLY,
        sizeof(protocol_message) - 1 + sizeof(protocol_reply));
    cr_assert(g_file_set_contents(path, script, -1, NULL) && chmod(path, 0700) == 0);
    signal(SIGPIPE, SIG_DFL);
    srn_error error;
    harness_session *session = harness_start(path, &(harness_options){0}, &error);
    assert_ok(session);

    // More than the connection buffers, so the write is sure to meet the closed end.
    enum { BYTES = 1 << 24 };
    g_autofree void *beats = g_malloc0(BYTES);
    cr_assert_not(
        harness_request(session, PROTOCOL_OFFER, NO_PART, (request_part){beats, BYTES}, &error));
    assert_error(&error, SRN_SYSTEM_FAILED, "signal 9");
    assert_finish_fails_quietly(session);
}

static void *start_in_thread(void *harness) {
    return harness_start(harness, &(harness_options){0}, NULL);
}

Test(session, a_session_outlives_the_thread_that_started_it) {
    const harness_design design = default_design(32);
    g_autofree char *harness = built_harness(NULL, &design);
    harness_session *session = g_thread_join(g_thread_new(NULL, start_in_thread, harness));
    cr_assert_not_null(session);
    const network_shape shape = default_shape(32, 37);
    g_autoptr(random_network) drawn = random_network_create(&shape);
    srn_error error;
    harness_totals totals;
    assert_ok(run_network(session, drawn, 100, &error));
    assert_ok(harness_finish(session, &totals, NULL, &error));
}

Test(session, a_busy_harness_dies_with_its_parent) {
    const harness_design design = default_design(32);
    g_autofree char *harness = built_harness(NULL, &design);
    const network_shape shape = default_shape(32, 1000);
    g_autoptr(random_network) drawn = random_network_create(&shape);

    // The harness inherits the pipe as its standard error, so the pipe closes only when it dies.
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    const pid_t parent = fork();
    cr_assert_geq(parent, 0);
    if (parent == 0) {
        dup2(ends[1], STDERR_FILENO);
        harness_session *session = harness_start(harness, &(harness_options){0}, NULL);
        signal(SIGALRM, SIG_DFL);
        alarm(1);
        _exit(session && run_network(session, drawn, 100000, NULL));
    }
    close(ends[1]);
    int status;
    cr_assert_eq(waitpid(parent, &status, 0), parent);
    cr_assert(WIFSIGNALED(status), "the parent should have died in mid-run");
    struct pollfd closed = {.fd = ends[0]};
    cr_assert_eq(poll(&closed, 1, 10000), 1, "the harness is still running");
}
