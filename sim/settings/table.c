#include "settings/table.h"

const char *const NODE_NAMES[] = {"sr", "sigmoid", "leaky", NULL};
const char *const ENGINE_NAMES[] = {"fixed", "float", "rtl", NULL};
const char *const MODE_NAMES[] = {"generate", "predict", "auto", NULL};
const char *const TASK_NAMES[] = {"mackey-glass", "lorenz", "narma10", "memory", NULL};
const char *const KIND_NAMES[] = {"uniform",   "gaussian",           "offset", "gaussian-offset",
                                  "zero-mean", "gaussian-zero-mean", "gain",   NULL};
const char *const TAP_NAMES[] = {"drive", "state", "output", NULL};

#define FIELD(field, type, low, high, choices, placeholder, dimension)                             \
    offsetof(settings, field), sizeof(((settings *)NULL)->field), type, low, high, choices,        \
        placeholder, dimension
#define WHOLE(field, low, high) FIELD(field, TYPE_WHOLE, low, high, NULL, "N", AS_NUMBER)
#define MEASURED(field, dimension, low, high)                                                      \
    FIELD(field, TYPE_REAL, low, high, NULL, "X", dimension)
#define REAL(field, low, high) MEASURED(field, AS_NUMBER, low, high)
#define QUANTITY(field, dimension, high) FIELD(field, TYPE_QUANTITY, 0, high, NULL, "X", dimension)
#define LEVELS(field, low, high) FIELD(field, TYPE_LEVELS, low, high, NULL, "X,X,...", AS_NUMBER)
#define CHOICE(field, names) FIELD(field, TYPE_CHOICE, 0, 0, names, "NAME", AS_NUMBER)
#define TEXT(field, placeholder) FIELD(field, TYPE_TEXT, 0, 0, NULL, placeholder, AS_NUMBER)
#define PATH(field) FIELD(field, TYPE_PATH, 0, 0, NULL, "FILE", AS_NUMBER)
#define LIST(field, placeholder) FIELD(field, TYPE_LIST, 0, 0, NULL, placeholder, AS_NUMBER)
#define MAP(field, placeholder) FIELD(field, TYPE_MAP, 0, 0, NULL, placeholder, AS_NUMBER)
#define FLAG(field) FIELD(field, TYPE_FLAG, 0, 0, NULL, NULL, AS_NUMBER)
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define COEFFICIENT_BITS(field) WHOLE(field, SRN_MIN_COEFFICIENT_BITS, SRN_MAX_COEFFICIENT_BITS)

// clang-format off
// Where two rows have one option, the first that the command takes has it.
const setting SETTINGS[] = {
    {"run.engine", "engine", (FOR_ANY_ENGINE & ~FOR_COSIM) | FOR_TUNE | FOR_BUDGET | FOR_TRAIN,
     CHOICE(engine, ENGINE_NAMES), "fixed",
     "the bit-accurate model, its float64 twin, or the RTL in lockstep; replay takes rtl unless told"},
    {"run.seed", "seed", FOR_FORMATS | FOR_REPLAY | FOR_DIGITS, WHOLE(seed, 0, FIRST_TUNING_SEED - 1), "1",
     "seed of the first trial; each later trial takes the next"},
    {"run.trials", "trials", FOR_TRIALS | FOR_TARGETS | FOR_REPLAY | FOR_DIGITS, WHOLE(trials, 1, MAX_TRIALS), "auto",
     "trials, for each cell in compare and each level in budget; auto is 1 on the RTL or in SPICE, "
     "else 20 in run and sweep, 200 in compare and wordlength, 32 in budget, 1 in replay, "
     "and 5 for the LSTM, each with a model of its own, or 1 with a saved one"},
    {"run.threads", "threads", FOR_ALL, WHOLE(threads, 1, 1024), "auto",
     "threads; auto is one for each core. No result depends on it"},
    {"run.out", "out", FOR_ALL, TEXT(out, "DIR"), "",
     "folder for result files; it is srn-results if not given, but run, cosim, tune, noise and predict then write none"},
    {"run.json", "json", FOR_ALL, FLAG(json), "no", "print one JSON object in place of the text"},
    {"run.junit", "junit", FOR_RTL | FOR_TARGETS, TEXT(junit, "FILE.xml"), "", "write a JUnit report"},
    {"run.max_mse", "max-mse", FOR_TRIALS | FOR_TARGETS | FOR_TRAIN, REAL(max_mse, 0, 1), "none",
     "fail if the geometric mean of the MSE is above this; in budget and wordlength the target, 0.002 if none"},
    {"run.max_nmse", "max-nmse", FOR_TRIALS | FOR_WORDLENGTH | FOR_TRAIN, REAL(max_nmse, 0, 1e9), "none", "the same for the NMSE"},

    {"compare.levels", "noise", FOR_COMPARE, LEVELS(levels, 0, 1e15), "auto",
     "levels of compare.source, as bare numbers; auto is those of 0,1e-4,1e-3,1e-2 that the width can hold"},
    {"compare.source", NULL, FOR_COMPARE, CHOICE(source, IMPAIRMENT_NAMES), "output_additive",
     "the analogue setting that takes each level"},
    {"compare.replays", NULL, FOR_COMPARE | FOR_WORDLENGTH, WHOLE(replays, 0, 1000000), "1",
     "trials of each cell that are replayed on the RTL; wordlength replays 4 unless told"},
    {"compare.limited", NULL, FOR_COMPARE, CHOICE(limited, NAMES("sr", "sigmoid", "leaky", "all")),
     "all", "the node whose cells must each meet --max-mse and --max-nmse"},

    {"network.node", "node", FOR_NETWORKS & ~FOR_COMPARE, CHOICE(node, NODE_NAMES), "sr",
     "the SR node, the plain sigmoid, or the sigmoid with a leak"},
    {"network.neurons", "neurons", FOR_NETWORKS, WHOLE(neurons, 1, SRN_MAX_NEURONS), "200",
     "neurons in the reservoir"},
    {"network.seed", NULL, FOR_NETWORKS, WHOLE(network_seed, 0, FIRST_TUNING_SEED - 1), "auto",
     "seed of the network and its series; auto is the trial's"},
    {"network.connectivity", NULL, FOR_NETWORKS, REAL(connectivity, 0, 1), "auto",
     "share of the entries of W that are not zero; auto is 0.01 for Mackey-Glass from 50 neurons up, else that or 4 for each neuron, whichever is more"},
    {"network.radius", NULL, FOR_NETWORKS, REAL(tuned.radius, 0, 100), "auto",
     "spectral radius of W; auto is tuned"},
    {"network.input", NULL, FOR_NETWORKS, REAL(tuned.input, 1e-6, 1000), "auto",
     "largest input or feedback weight; auto is tuned"},
    {"network.bias", NULL, FOR_NETWORKS, REAL(tuned.bias, 0, 1000), "auto",
     "largest bias; auto is tuned"},

    {"weights.recurrent", "weights", FOR_TRAINING, PATH(weights[WEIGHTS_RECURRENT]), "",
     "W as a text matrix, with a row for each neuron that it drives; it is used in place of a drawn one"},
    {"weights.input", NULL, FOR_TRAINING, PATH(weights[WEIGHTS_INPUT]), "",
     "the input weights, neurons by inputs, in the units of the data"},
    {"weights.feedback", NULL, FOR_TRAINING, PATH(weights[WEIGHTS_FEEDBACK]), "",
     "the feedback weights, neurons by outputs, in the units of the data"},
    {"weights.bias", NULL, FOR_TRAINING, PATH(weights[WEIGHTS_BIAS]), "", "each neuron's bias"},
    {"weights.state", NULL, FOR_TRAINING, PATH(weights[WEIGHTS_STATE]), "", "each neuron's initial state"},
    {"weights.readout", NULL, FOR_TRAINING, PATH(weights[WEIGHTS_READOUT]), "",
     "the readout, outputs by neurons, in the units of the data; nothing is then fitted"},
    {"weights.readout_bias", NULL, FOR_TRAINING, PATH(weights[WEIGHTS_READOUT_BIAS]), "",
     "each output's bias"},

    {"sr.alpha", NULL, FOR_NODES, REAL(tuned.alpha, -100, 100), "auto",
     "the linear rate; auto is tuned, or 1 in resonance"},
    {"sr.beta", NULL, FOR_NODES, REAL(beta, 1e-9, 100), "auto",
     "the cubic rate; auto is the size of alpha, or 0.01 if that is 0"},
    {"sr.noise", NULL, FOR_NETWORKS, REAL(node_noise, 0, 100), "auto",
     "the node's own noise D, for each sample; auto is 1e-7 from 32 bits up, else 0"},
    {"sr.method", NULL, FOR_NODES, CHOICE(method, NAMES("euler", "heun")), "heun", "the integrator"},
    {"sr.substeps", NULL, FOR_NODES, WHOLE(tuned.substeps, 1, SRN_MAX_SUBSTEPS), "auto",
     "integration steps in a sample period; auto is 1 for Mackey-Glass running free, else tuned"},
    {"sr.period", NULL, FOR_NODES, REAL(period, 1e-6, 1000), "1",
     "the sample period, in the node's time; in resonance it is 0.05 unless given, or 0.2 in SPICE"},
    {"sigmoid.curve", NULL, FOR_NETWORKS, CHOICE(curve, NAMES("tanh", "logistic")), "tanh",
     "the function of the sigmoid and leaky nodes"},
    {"leaky.leak", NULL, FOR_NETWORKS, REAL(tuned.leak, 1e-4, 1), "auto",
     "the leaky node's leak; auto is tuned"},

    {"format.width", "width", FOR_FORMATS | FOR_REPLAY,
     WHOLE(format.state_bits, SRN_MIN_STATE_BITS, SRN_MAX_STATE_BITS),
     G_STRINGIFY(SRN_DEFAULT_STATE_BITS), "bits of a state and of a drive"},
    {"format.fraction_bits", NULL, FOR_FORMATS, WHOLE(fraction_bits, 1, SRN_MAX_STATE_BITS - 1), "auto",
     "bits of a state below its binary point; auto is all but the sign, as in the shipped core"},
    {"format.sample_bits", NULL, FOR_FORMATS,
     WHOLE(format.sample_bits, SRN_MIN_SAMPLE_BITS, SRN_MAX_STATE_BITS), "auto",
     "bits of an input and of an output, at least the width; auto is the least allowed"},
    {"format.weight_bits", NULL, FOR_FORMATS, COEFFICIENT_BITS(format.weight_bits),
     G_STRINGIFY(SRN_DEFAULT_WEIGHT_BITS), "bits of a drive weight"},
    {"format.constant_bits", NULL, FOR_FORMATS, COEFFICIENT_BITS(format.constant_bits),
     G_STRINGIFY(SRN_DEFAULT_CONSTANT_BITS), "bits of a node constant"},
    {"format.readout_bits", NULL, FOR_FORMATS, COEFFICIENT_BITS(format.readout_bits),
     G_STRINGIFY(SRN_DEFAULT_READOUT_BITS), "bits of a readout weight"},
    {"format.rounding", NULL, FOR_FORMATS | FOR_DIGITS,
     CHOICE(format.rounding, NAMES("even", "half-up", "truncate")), "even",
     "how the datapath rounds"},
    {"format.state_scale", NULL, FOR_NETWORKS, REAL(scales.state, 1e-6, 1e6), "auto",
     "the value of a full state word; auto fits it to each network"},
    {"format.drive_scale", NULL, FOR_NETWORKS, REAL(scales.drive, 1e-6, 1e6), "auto",
     "the value of a full drive word; auto fits it to each network"},

#include "settings/sections/analogue.inc"

    {"data.task", "task", FOR_TRAINING | FOR_CHARACTERISE, CHOICE(task, TASK_NAMES), "mackey-glass",
     "the built-in task"},
    {"data.delays", NULL, FOR_TRAINING | FOR_CHARACTERISE, WHOLE(delays, 1, 2048), "auto",
     "delays that the memory task recalls, rounded up to eights; auto is the neurons, up to 256"},
    {"data.path", "data", FOR_NETWORKS | FOR_NOISE | FOR_STORED | FOR_DIGITS, PATH(data), "",
     "a table that holds a series, in place of a built-in task; in spectrum and noise, the one to study; "
     "for the LSTM, a folder of IDX files, in place of Debian's Fashion-MNIST"},
    {"data.column", "column", FOR_NETWORKS | FOR_NOISE | FOR_PREDICT, TEXT(column, "NAME|NUMBER"), "",
     "the table's column, by name or counting from 1"},
    {"data.input", "input", FOR_TRAINING | FOR_CHARACTERISE | FOR_PREDICT, LIST(inputs, "NAME|NUMBER"), "",
     "a column that the network is given; may be repeated. With none, it is given its targets"},
    {"data.target", "target", FOR_TRAINING | FOR_CHARACTERISE | FOR_PREDICT, LIST(targets, "NAME|NUMBER"), "",
     "a column that the network predicts; may be repeated"},
    {"data.horizon", "horizon", FOR_TRAINING | FOR_CHARACTERISE, WHOLE(horizon, 0, 100000), "auto",
     "rows by which the targets lead the inputs; auto is 1 if the network is given a target, else 0"},
    {"data.decimal", NULL, FOR_NODES | FOR_NOISE | FOR_PREDICT, CHOICE(decimal, NAMES("auto", "point", "comma")), "auto",
     "the decimal mark of every table"},
    {"data.times", NULL, FOR_TRAINING | FOR_CHARACTERISE | FOR_PREDICT, CHOICE(times, NAMES("check", "ignore")), "check",
     "whether a first column of times must show evenly spaced rows"},
    {"data.mode", "mode", FOR_NETWORKS, CHOICE(mode, MODE_NAMES), "auto",
     "run free on the network's own output, or predict from inputs alone; auto predicts if the task "
     "has inputs of its own or a horizon above 1"},
    {"data.train_snr", "train-snr", FOR_NETWORKS, REAL(train_snr, -20, 200), "none",
     "signal-to-noise ratio of the training data, in dB"},
    {"data.washout", NULL, FOR_NETWORKS | FOR_PREDICT, WHOLE(washout, 0, MAX_STEPS), "auto",
     "steps before the fit, or in predict before the score; auto is 1000, or a tenth of a shorter file"},
    {"data.train", NULL, FOR_NETWORKS & ~FOR_SPECTRUM, WHOLE(train, 2, MAX_STEPS), "auto",
     "steps that the readout is fitted on; auto is 2000, or the rest of a file"},
    {"data.test", NULL, FOR_NETWORKS & ~FOR_SPECTRUM, WHOLE(test, 1, MAX_STEPS), "auto",
     "steps that are scored; auto is 100 running free, else the task's own or a fifth of a file"},
    {"data.steps", "steps", FOR_PREDICT, WHOLE(free_steps, 0, MAX_STEPS), "auto",
     "rows to forecast beyond the data by running free; auto is 100 with no data"},

    {"readout.solver", NULL, FOR_NETWORKS & ~FOR_SPECTRUM, CHOICE(solver, NAMES("ridge", "svd")), "ridge",
     "Cholesky on the Gram matrix, or the slower SVD, which stays accurate down to a ridge of 0"},
    {"readout.ridge", NULL, FOR_NETWORKS & ~FOR_SPECTRUM, REAL(tuned.ridge, 0, 1000), "auto",
     "the ridge, as a fraction of the mean variance of a state; auto is tuned"},

#include "settings/sections/study.inc"

#include "settings/sections/digits.inc"

#include "settings/sections/bench.inc"

#include "settings/sections/rtl.inc"

#include "settings/sections/regress.inc"

    {"tune.generations", NULL, FOR_TRAINING | FOR_CHARACTERISE, WHOLE(generations, 1, 1000), "auto",
     "rounds of a search; auto is 24, or 16 on a data file"},
    {"tune.trials", "trials", FOR_TRAINING | FOR_CHARACTERISE, WHOLE(tuning_trials, 1, 1000), "auto",
     "trials of each candidate in a search; auto is 8 for Mackey-Glass running free up to 300 neurons, else 4, but 2 above 600 neurons, for memory and on a data file"},
    {"tune.table", "table", FOR_TUNE, FLAG(table), "no",
     "tune the table of defaults again: all rows, or those of --task, --mode, --node and --neurons"},
};
// clang-format on

const size_t SETTING_COUNT = G_N_ELEMENTS(SETTINGS);
G_STATIC_ASSERT(G_N_ELEMENTS(SETTINGS) <= G_N_ELEMENTS(((settings *)NULL)->given));
