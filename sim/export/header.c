// One C header for firmware: the registers, the network as writes, its vectors, and a driver.
#include <inttypes.h>

#include "export/vectors.h"
#include "io/files.h"

static void add_write(void *text, uint32_t address, uint32_t data) {
    g_string_append_printf(text, "    {0x%03" PRIx32 ", 0x%08" PRIx32 "},\n", address, data);
}

static void add_array(GString *text, const char *name, const GArray *words) {
    g_string_append_printf(text, "static const int64_t %s[] = {\n", name);
    for (guint i = 0; i < words->len; i++)
        g_string_append_printf(text, "    %" PRId64 ",\n", g_array_index(words, srn_word, i));
    g_string_append(text, "};\n");
}

bool export_header(const char *folder, const test_vectors *vectors, srn_error *error) {
    const srn_network *network = &vectors->network;
    g_autoptr(GString) text = g_string_new(
        "// Written by srn export. It needs only C99 or C++.\n#ifndef SRN_EXPORTED_NETWORK_H\n"
        "#define SRN_EXPORTED_NETWORK_H\n\n#include <stdint.h>\n\n");
#define ADD_REGISTER(name, address, access)                                                        \
    g_string_append_printf(text, "#define SRN_REG_" #name " 0x%03xU\n", address);
#define ADD_VALUE(name, value)                                                                     \
    g_string_append_printf(text, "#define SRN_" #name " 0x%08xU\n", value);
    SRN_REGISTERS(ADD_REGISTER)
    SRN_REGISTER_VALUES(ADD_VALUE)
    g_string_append_printf(
        text,
        "\n// A sample is its word / 2^%d. A state is its word / 2^%d, times %.17g.\n"
        "enum { SRN_USED_INPUTS = %d, SRN_USED_OUTPUTS = %d, SRN_FORCED_STEPS = %d, SRN_FREE_STEPS "
        "= %d };\n\n"
        "typedef struct {\n    uint32_t address, data;\n} srn_register_value;\n\n"
        "// What the core's parameters must be.\nstatic const srn_register_value "
        "srn_network_format[] = {\n",
        network->format.sample_bits - SRN_SAMPLE_INTEGER_BITS, network->format.state_bits - 1,
        vectors->state_scale, network->topology.inputs, network->topology.outputs,
        vectors->forced_steps, vectors->free_steps);
#define ADD_PARAMETER(name, address, member) add_write(text, address, (uint32_t)network->member);
    add_write(text, SRN_REG_ID, SRN_ID_SRN);
    SRN_FORMAT_PARAMETERS(ADD_PARAMETER)
    g_string_append(text, "};\nstatic const srn_register_value srn_network_writes[] = {\n");
    srn_write_network((srn_bus){add_write, text}, network);
    srn_write_readout((srn_bus){add_write, text}, &network->topology, &vectors->readout);
    g_string_append(text, "};\n\n// The packets of the forced steps, and then of the free ones.\n");
    add_array(text, "srn_stimulus", vectors->stimulus);
    add_array(text, "srn_expected", vectors->expected);
    g_string_append_c(text, '\n');
    return append_shipped(text, "share/srn/testbench/export/driver.inc", error) &&
           file_write(folder, "srn_network.h", g_string_append(text, "\n#endif\n")->str, error);
}
