#include "reservoir/analogue_block.h"

#include "check/failure.h"

void AnalogueBlock::load(const srn_network &network) {
    srn_error error;
    model_.reset(srn_analogue_create(network.topology.neurons, &error));
    if (!model_)
        throw Failure(error);
    bits_ = network.format.state_bits;
}

void AnalogueBlock::configure(const srn_analogue_settings &settings) {
    srn_error error;
    if (!srn_analogue_configure(model_.get(), &settings, &error))
        throw Failure(error);
}

bool AnalogueBlock::is_active(srn_tap tap) const {
    return srn_analogue_is_active(model_.get(), tap);
}

void AnalogueBlock::transport(TapVector &vector) {
    saturations_ += static_cast<uint64_t>(srn_analogue_apply_words(
        model_.get(), vector.tap, vector.step, bits_, vector.words.data()));
    results.write(vector);
}
