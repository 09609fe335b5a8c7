// The ways to name RTL, and that no change to it is ever missed.
#include "regress/support.h"

TestSuite(sources, .fini = remove_scratch);

#define COPY "--block sr --config map.ini --test hold "

// A node that holds its state if OFFSET, from a header, and what its submodule adds come to 0.
static void write_design(void) {
    g_auto(outcome) made = shell(0, "mkdir -p 'my rtl/sub' 'my rtl/inc' lib early");
    g_free(scratch_file("map.ini", "[block]\nlatency=0\n[ports]\ns=s\nxi=a\nresult=b\n[constants]"
                                   "\nlinear=0\ncubic=0\ngain=0\nshift=0\n"));
    g_free(scratch_file("my rtl/a_top.sv", "`include \"offset.svh\"\nmodule top #(parameter P = 0) "
                                           "(input [z::W-1:0] s, a, output [z::W-1:0] b);\n"
                                           "  adder u (a + `OFFSET + P, b);\nendmodule\n"));
    g_free(scratch_file("my rtl/z.sv", "package z;\n  localparam W = 16;\nendpackage\n"));
    g_free(scratch_file(
        "my rtl/sub/adder.v",
        "module adder (input [15:0] a, output [15:0] b);\n  assign b = a + 0;\nendmodule\n"));
    g_free(scratch_file("my rtl/inc/offset.svh", "`ifndef OFFSET\n`define OFFSET 0\n`endif\n"));
}

static void edit(const char *commands) {
    g_auto(outcome) edited = shell(0, "%s", commands);
}

Test(sources, a_folder_needs_no_list_and_takes_macros_and_parameters) {
    write_design();
    assert_passes(COPY "--rtl 'my rtl'");
    assert_fails(COPY "--rtl 'my rtl' --define OFFSET=1", "mismatch");
    assert_passes(COPY "--rtl 'my rtl' --define OFFSET=1 --parameter P=65535");
    assert_usage_refused(COPY "--rtl 'my rtl' --parameter Q=1", "not found in the design: Q");
    assert_usage_refused(COPY "--rtl 'my rtl' --top nothing", "'nothing' was not found");
    assert_usage_refused(COPY "--rtl nowhere", "does not exist");
    edit("echo 'module spare; endmodule' >'my rtl/spare.v'");
    assert_usage_refused(COPY "--rtl 'my rtl'", "Multiple top level modules");
    edit("echo nonsense >'my rtl/spare.v'");
    assert_usage_refused(COPY "--rtl 'my rtl'", "spare.v:1:1: syntax error");
}

Test(sources, a_change_to_a_header_or_a_library_is_never_missed) {
    write_design();
    // The list's paths start from the working folder, not from its own.
    edit("mv 'my rtl' src; mv src/sub/adder.v lib; printf '%s\\r\\n' '# sources' '-y early' '-y "
         "lib' src/z.sv src/a_top.sv >src/all.f");
    const char *options = COPY "--rtl src/all.f --include early --include src/inc";
    assert_passes(options);
    static const char *const changes[] = {
        "sed -i 's/OFFSET 0/OFFSET 1/' src/inc/offset.svh; touch -r src/z.sv src/inc/offset.svh",
        "sed 's/+ 0/- 1/' lib/adder.v >early/adder.v",
        "sed 's/OFFSET 1/OFFSET 2/' src/inc/offset.svh >early/offset.svh",
        "sed -i 's/- 1/- 2/' early/adder.v"};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        edit(changes[i]);
        if (i % 2)
            assert_passes(options);
        else
            assert_fails(options, "mismatch");
    }
    g_auto(outcome) again = shell(0, "srn regress %s", options);
    cr_assert_null(strstr(again.err, "building"));
}
