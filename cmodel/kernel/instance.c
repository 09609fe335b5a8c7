// One table of kernels. The build sets SRN_INSTANCE, SRN_SUM_BITS and the instruction set.
#include "kernel/kernels.h"
#include "node/sigmoid_node.h"
#include "node/sr_node.h"
#include "noise/gauss.h"
#include "reservoir/drive.h"
#include "reservoir/readout.h"
#if SRN_SUM_BITS == 64
#include "analogue/conversion.h"
#include "analogue/sums.h"
#include "continuous/integrate.h"
#include "lstm/cell.h"
#include "lstm/layer_sums.h"
#include "lstm/stimulus.h"
#include "twin/real_nodes.h"
#endif

const srn_kernels SRN_INSTANCE = {
    .gauss_fill = gauss_fill,
    .drive = drive,
    .sr_pass = sr_pass,
    .sigmoid_pass = sigmoid_pass,
    .readout_sum = readout_sum,
#if SRN_SUM_BITS == 64
    .words_to_reals = words_to_reals,
    .reals_to_words = reals_to_words,
    .uniform_fill = uniform_fill,
    .lstm_samples = lstm_samples,
    .lstm_pixels = lstm_pixels,
    .layer_sums = layer_sums,
    .lstm_sums_to_words = lstm_sums_to_words,
    .lstm_narrow = lstm_narrow,
    .lstm_add_rows = lstm_add_rows,
    .lstm_cells = lstm_cells,
    .lstm_outputs = lstm_outputs,
    .scale_by_noise = scale_by_noise,
    .add_noise = add_noise,
    .add_scaled = add_scaled,
    .through_dac = through_dac,
    .through_adc = through_adc,
    .integrate_wells = integrate_wells,
    .integrate_table = integrate_table,
    .real_drive = real_drive,
    .real_sr_pass = real_sr_pass,
    .real_tanh_of_each = real_tanh_of_each,
    .real_sigmoid_pass = real_sigmoid_pass,
    .real_readout_sum = real_readout_sum,
    .widen_extents = widen_extents,
#endif
};
