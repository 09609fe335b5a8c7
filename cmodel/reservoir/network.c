#include "srn/network.h"

#include "check.h"

bool srn_column_exists(const srn_topology *topology, int column) {
    if (column >= SRN_COLUMN_STATE)
        return column - SRN_COLUMN_STATE < topology->neurons;
    if (column >= SRN_COLUMN_FEEDBACK)
        return column - SRN_COLUMN_FEEDBACK < topology->outputs;
    return column >= SRN_COLUMN_ONE && column - SRN_COLUMN_INPUT < topology->inputs;
}

bool srn_topology_check(const srn_topology *topology, srn_error *error) {
    if (!srn_check_range("neurons", topology->neurons, 1, SRN_MAX_NEURONS, error) ||
        !srn_check_range("inputs", topology->inputs, 0, SRN_MAX_CHANNELS, error) ||
        !srn_check_range("outputs", topology->outputs, 1, SRN_MAX_CHANNELS, error) ||
        !srn_check_range("row_start[0]", topology->row_start[0], 0, 0, error))
        return false;
    for (int i = 0; i < topology->neurons; i++) {
        int start = topology->row_start[i], end = topology->row_start[i + 1];
        if (!srn_check_range("a row's length", (int64_t)end - start, 0, SRN_MAX_ROW_ENTRIES, error))
            return false;
        for (int e = start; e < end; e++)
            if (!srn_column_exists(topology, topology->column[e]))
                return srn_fail(error, SRN_BAD_INPUT,
                                "row %d reads column %d, which is no input, output or neuron", i,
                                topology->column[e]);
    }
    return true;
}

bool srn_network_check(const srn_network *network, srn_error *error) {
    const srn_format *format = &network->format;
    const srn_topology *topology = &network->topology;
    if (!srn_format_check(format, error) || !srn_topology_check(topology, error) ||
        !srn_node_check(&network->node, format, error) ||
        !check_shift("drive_shift", network->drive_shift, error))
        return false;
    for (int e = 0; e < topology->row_start[topology->neurons]; e++)
        if (!check_word("a drive weight", network->weight[e], format->weight_bits, error))
            return false;
    for (int i = 0; i < topology->neurons; i++)
        if (!check_word("an initial state", network->initial_state[i], format->state_bits, error))
            return false;
    return true;
}
