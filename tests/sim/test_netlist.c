#include "assertions.h"
#include "circuit/netlist.h"
#include "circuit/node_table.h"
#include "scratch.h"

TestSuite(netlist, .fini = remove_scratch);

static netlist *read_text(const char *text, const char *subcircuit, srn_error *error) {
    g_autofree char *path = scratch_file("node.cir", text);
    return netlist_read(path, &(external_settings){.subcircuit = subcircuit}, error);
}

Test(netlist, a_deck_keeps_the_circuit_and_nothing_that_runs) {
    g_free(scratch_file("parts one.inc",
                        ".Control\nshell date\n.ENDC\n.subckt part a b\nr1 a b 1\n.ends\n"));
    g_free(scratch_file(
        "corners.lib",
        ".lib fast\n.param k=1\n.endl\n.LIB slow\n.param k=2\n*#shell date\n.endl slow\n"));
    srn_error error;
    g_autoptr(netlist) circuit = read_text(
        "\xEF\xBB\xBF"
        "An RC node\r\n.include \"parts one.inc\"\r\n.lib 'corners.lib' SLOW\r\n*#shell date\r\n"
        ".SUBCKT Node in out PARAMS: tau = 1u ; a comment\r\n* between\r\n+ r=1k\r\nx1 in out "
        "part\r\nc1 out 0 \\\\\r\n1n\r\n.ends\r\n"
        ".tran 1u\r\n+ 1m\r\n  .control\r\nshell date\r\n.endc\r\n.end\r\nr9 after end 1\r\n",
        NULL, &error);
    assert_ok(circuit);
    g_autoptr(GString) deck = netlist_start_deck(circuit);
    cr_assert_str_eq(
        strstr(deck->str, ".subckt"),
        ".subckt part a b\nr1 a b 1\n.ends\n.param k=2\n"
        ".SUBCKT Node in out PARAMS: tau = 1u  r=1k\nx1 in out part\nc1 out 0  1n\n.ends\n");
    cr_assert_str_eq(circuit->header[1], "node");
    cr_assert(netlist_takes(circuit, "TAU") && netlist_takes(circuit, "r") &&
              !netlist_takes(circuit, "out"));
}

Test(netlist, what_cannot_be_taken_is_refused_with_its_place) {
    static const char *const cases[][2] = {
        {"t\n=#shell date\n", "line 2: '=#shell date' is no element"},
        {"t\nr#shell date\n", "is no element"},
        {"t\n.con\\\\\ntrol\n", "no card that srn takes"},
        {"t\n.control\nshell date\n", "no .endc"},
        {".include node.cir\n", "over a limit"},
        {"t\n\n.include absent.inc\n", "line 3: cannot read"},
        {".lib node.cir tt\n", "no section 'tt'"},
        {"t\nr1 a b 1\n", "it has none"},
        {"t\n.subckt n in out vdd\n.ends\n", "n (3 ports)"},
        {"t\n.subckt a in out\n.ends\n.subckt b in out\n.ends\n", "external.subcircuit"},
    };
    srn_error error;
    for (size_t c = 0; c < G_N_ELEMENTS(cases); c++)
        assert_refused(read_text(cases[c][0], NULL, &error), cases[c][1]);
    g_autoptr(netlist) named = read_text(cases[G_N_ELEMENTS(cases) - 1][0], "B", &error);
    assert_ok(named);
    cr_assert_str_eq(named->header[1], "b");
}

static node_table *table_of(const char *text, srn_error *error) {
    g_autofree char *path = scratch_file("node.csv", text);
    return node_table_read(path, DECIMAL_AUTO, error);
}

Test(netlist, a_table_reads_alike_in_any_order_and_units) {
    // slope = 1000 (2 drive - state), on uneven states
    static const char *const texts[] = {
        "-1 -1 -1000\n0.5 -1 -2500\n1 -1 -3000\n-1 1 3000\n0.5 1 1500\n1 1 1000\n",
        "drive (mV);dstate/dt (V/ms);state "
        "(V)\n1000;1;1\n-1000;-2,5;0,5\n1000;3;-1\n-1000;-3;1\n1000;1,5;0,5\n-1000;-1;-1\n",
        "Index\tx\ts\tf "
        "[mV/"
        "us]\n0\t-1\t-1\t-1\n1\t-1\t1\t3\n2\t.5\t-1\t-2.5\n3\t.5\t1\t1.5\n4\t1\t-1\t-"
        "3\n5\t1\t1\t1\n"};
    for (size_t t = 0; t < G_N_ELEMENTS(texts); t++) {
        srn_error error;
        g_autoptr(node_table) table = table_of(texts[t], &error);
        assert_ok(table);
        for (int d = 0; d < table->drive.count; d += 64)
            for (int s = 0; s < table->state.count; s += 32)
                assert_near(table->slope[d * table->state.count + s],
                            1000 * (2 * grid_value(table->drive, d) - grid_value(table->state, s)),
                            1e-9);
        cr_assert(table->drive.high == 1 && table->state.low == -1);
    }
}

Test(netlist, a_table_that_is_no_whole_grid_of_a_stable_node_is_refused) {
    static const char *const cases[][2] = {
        {"0 0 0\n1 0 -1\n0 1 1\n", "2 states and 2 drives in 3 rows"},
        {"0 0 0\n1 0 -1\n0 1 1\n0 0 0\n", "line 4: the state and drive are those of line 1"},
        {"0 0 0\n1 0 1\n0 1 -1\n1 1 0\n", "would run away"},
        {"about 0,0,0\n1,0,-1\n0,1,1\n1,1,0\n", "line 1: it is neither"},
        {"0 0\n1 0\n0 1\n1 1\n", "it must have 3"},
        {"a,b,c\n0,0,0\n1,0,-1\n0,1,\n1,1,0\n2,1,0\n", "line 4: column 3 has a gap"},
    };
    srn_error error;
    for (size_t c = 0; c < G_N_ELEMENTS(cases); c++)
        assert_refused(table_of(cases[c][0], &error), cases[c][1]);
}
