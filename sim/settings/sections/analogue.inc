// Rows of settings/table.c.
{"analogue.sample_rate", "sample-rate", FOR_NODES | FOR_DIGITS, MEASURED(analogue.sample_rate, AS_HERTZ, 1e-9, 1e15),
 "100kHz", "steps a second"},
{"analogue.rails", "rails", FOR_NODES | FOR_DIGITS, MEASURED(analogue.rails, AS_VOLTS, 1e-6, 1e6), "2.5V",
 "each rail's distance from the centre; the converters span the rails"},
{"analogue.headroom", NULL, FOR_NODES | FOR_DIGITS, REAL(analogue.headroom, 0.1, 100), "1.25",
 "the rails over full scale"},
{"analogue.time_constant", NULL, FOR_NODES, MEASURED(analogue.time_constant, AS_SECONDS, 1e-15, 1e9),
 "auto", "of the integrator at whose input a density of state noise is stated; auto is one step"},
{"analogue.ripple_frequency", NULL, FOR_NODES | FOR_DIGITS, MEASURED(analogue.ripple_frequency, AS_HERTZ, 0, 1e15),
 "100Hz", "of the supply ripple"},
{"analogue.age", NULL, FOR_NETWORKS, MEASURED(analogue.age, AS_SECONDS, 0, 1e10), "1h",
 "time for which the weights drift between training and test"},
{"analogue.chip_seed", NULL, FOR_NODES | FOR_DIGITS, WHOLE(analogue.chip_seed, 0, FIRST_TUNING_SEED - 1), "auto",
 "seed of the mismatch; auto is the trial's"},
{"analogue.run_seed", NULL, FOR_NETWORKS | FOR_DIGITS, WHOLE(analogue.run_seed, 0, FIRST_TUNING_SEED - 1), "auto",
 "seed of the noise, the SR node's own too; auto is the trial's"},
{"analogue.readout", "readout", FOR_TRAINING, CHOICE(analogue.readout, NAMES("calibrated", "ideal")),
 "calibrated", "train the readout on each chip, or on the ideal design"},
{"analogue.when", NULL, FOR_TRAINING, CHOICE(analogue.when, NAMES("both", "training", "test")), "both",
 "when the analogue noise, ripple and jitter are on"},

#define TAP_ROWS(name, index) \
    {"analogue." name "_full_scale", NULL, FOR_NODES, REAL(analogue.full_scale[index], 1e-9, 1e9), \
     "auto", "full scale at the " name " tap, in the network's units; auto measures it"}, \
    {"analogue." name "_spectrum", NULL, FOR_NODES, PATH(analogue.spectrum[index]), "", \
     "a table of Hz and V/rtHz: further noise on each " name}
TAP_ROWS("drive", SRN_TAP_DRIVE),
TAP_ROWS("state", SRN_TAP_STATE),
TAP_ROWS("output", SRN_TAP_OUTPUT),

#define LSTM_LACKS(which) \
    (((which) >= DAC_BITS && (which) <= DAC_DNL) || (which) == WEIGHT_ERROR || (which) == WEIGHT_DRIFT)
#define IMPAIRMENT(identifier, name, member, dimension, most, owner, budget, help) \
    {"analogue." name, (identifier) == OUTPUT_ADDITIVE ? "noise" : NULL, \
     FOR_NODES | (LSTM_LACKS(identifier) ? 0 : FOR_DIGITS), \
     QUANTITY(analogue.level[identifier], dimension, most), "0", help},
#include "settings/sections/impairments.inc"

{"external.node", "external", FOR_NODES & ~FOR_SAVING,
 CHOICE(external.kind, NAMES("auto", "none", "model", "spice", "table")), "auto",
 "run the nodes outside the core, in continuous time; auto does so if a netlist or a table is given"},
{"external.netlist", "netlist", FOR_NODES & ~FOR_SAVING, PATH(external.netlist), "",
 "your SPICE subcircuit, with the ports drive and output, in place of the shipped one"},
{"external.subcircuit", NULL, FOR_NODES & ~FOR_SAVING, TEXT(external.subcircuit, "NAME"), "",
 "its name, if the netlist leaves a choice"},
{"external.dialect", NULL, FOR_NODES & ~FOR_SAVING,
 CHOICE(external.dialect, NAMES("ngspice", "pspice", "ltspice", "hspice")), "ngspice",
 "how ngspice reads the netlist"},
{"external.table", "node-table", FOR_NODES & ~FOR_SAVING, PATH(external.table), "",
 "a node as a table of state in V, drive in V, and the state's slope in V/s"},
{"external.steps", NULL, FOR_NODES & ~FOR_SAVING, WHOLE(external.steps, 1, 1024), "auto",
 "least integration steps in a sample; auto is 8 for the model and SPICE, and 2 for a table"},
{"circuit.NAME", NULL, FOR_NODES & ~FOR_SAVING, MAP(external.parameters, NULL), "",
 "a parameter of the subcircuit"},
