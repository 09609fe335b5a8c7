#include "core/sequencer.h"

#include <utility>

namespace {

// Long enough for a core to act on STOP, and for a stray transfer to show.
constexpr uint64_t stopping_cycles = 8, lingering_cycles = 512;

} // namespace

Payload Sequencer::begin() {
    const auto read = [this](uint32_t address) {
        core->post({{address, 0, false, 0, false}, true});
        return static_cast<int>(core->finish_accesses().front().word);
    };
    const bool counts = start_.coverage[0] != '\0';
    core->reset();
    const protocol_core built = reference_.attach(read, counts ? &bins_ : nullptr);
    settle();
    if (counts)
        control_bins_.emplace(bins_, *reference_.model(), start_.kind);
    bins_.set_prefix(start_.kind == DESIGN_LSTM ? "LSTM " : "");
    return payload_of(std::vector{built});
}

Payload Sequencer::serve(Request &request) {
    switch (request.kind()) {
    case PROTOCOL_ACCESS:
        for (const protocol_access &access : request.take_list<protocol_access>())
            post(access);
        finish_accesses();
        settle();
        return payload_of(std::exchange(read_data_, {}));
    case PROTOCOL_OFFER:
        for (const protocol_beat &beat : request.take_list<protocol_beat>()) {
            core->offer(beat);
            offered_.push_back(beat);
        }
        feed_model();
        return {};
    case PROTOCOL_STEPS:
        return run_steps(request.take<protocol_steps>());
    case PROTOCOL_WAIT:
        core->idle(request.take<uint32_t>());
        settle();
        return {};
    case PROTOCOL_RESET: {
        const auto cycles = request.take<uint32_t>();
        reset(cycles, request.take_list<protocol_access>());
        return {};
    }
    case PROTOCOL_ANALOGUE:
        set_analogue(request.take<protocol_analogue>());
        return {};
    default:
        Request::refuse();
    }
}

// The words of a step wait for its end.
void Sequencer::settle() {
    if (!in_step_)
        core->publish();
    verdict->settle(now());
}

// With no packet, only the output shows that a step has begun.
void Sequencer::await_model_phase() {
    finish_accesses();
    core->await_beats(beats_due_);
    if (srn_core_packet_beats(reference_.model()) == 0)
        core->await_output();
}

void Sequencer::post(const protocol_access &access) {
    const srn_core_phase before = phase();
    if (before != SRN_CORE_IDLE)
        await_model_phase();
    if (!access.overlaps && std::exchange(writing_, access.is_write) != access.is_write)
        finish_accesses();

    RegisterAccess predicted{access, false};
    if (access.is_write) {
        predicted.is_allowed = access.missing_strobes == 0 &&
                               srn_core_write(reference_.model(), access.address, access.data);
    } else {
        predicted.is_allowed = srn_core_read(reference_.model(), access.address, &predicted.data);
        Expectation &read = reads_.emplace_back();
        const bool may_differ =
            is_saturation_count(access.address) && (in_step_ || start_.allow.tolerance > 0);
        if (predicted.is_allowed && !may_differ) {
            const Stage stage{printed("register %s", register_name(start_.kind, access.address)),
                              nullptr, 32, 0};
            read = {
                reference_.streams().registers, stage, Expectation::whole_step, {predicted.data}};
        }
    }
    if (control_bins_)
        control_bins_->sample_access(predicted, before);
    core->post(predicted);
    if (before != SRN_CORE_IDLE && phase() == SRN_CORE_IDLE) {
        finish_accesses();
        core->idle(stopping_cycles);
    }
    feed_model();
}

void Sequencer::finish_accesses() {
    const std::vector<Sample> results = core->finish_accesses();
    for (size_t i = 0; i < results.size(); i++) {
        read_data_.push_back(static_cast<uint32_t>(results[i].word));
        if (reads_[i].words.empty())
            continue;
        expected.write(reads_[i]);
        observed.write({reads_[i].stream, {results[i]}});
    }
    reads_.clear();
}

// The model takes each beat as soon as the core may, and begins a step once it has them all.
void Sequencer::feed_model() {
    while (!offered_.empty() &&
           (phase() == SRN_CORE_BEFORE_PACKET || phase() == SRN_CORE_IN_PACKET)) {
        const protocol_beat beat = offered_.front();
        offered_.pop_front();
        beats_due_++;
        srn_core_take_beat(reference_.model(), beat.word, beat.last);
        if (control_bins_)
            control_bins_->sample_beat(beat.last, phase() == SRN_CORE_IN_STEP);
    }
    if (in_step_ || phase() != SRN_CORE_IN_STEP)
        return;
    StepPlan plan = reference_.begin_step();
    core->begin_step(plan);
    analogue_.set_operands(std::move(plan.operands));
    in_step_ = true;
    step_ = plan.step;
    step_began_ = core->cycle();
    if (control_bins_)
        control_bins_->sample_step();
}

void Sequencer::wind_up() {
    core->publish();
    if (std::exchange(in_step_, false))
        reference_.finish_step();
}

// The outputs are those seen on the port. The states are the model's, which have been checked.
Payload Sequencer::run_steps(const protocol_steps &request) {
    std::vector<srn_word> y, x;
    for (uint32_t step = 0; step < request.steps; step++) {
        if (!in_step_)
            throw Failure(SRN_SYSTEM_FAILED, "srn waited for a step that it had not started");
        const std::vector<srn_word> outputs = core->finish_step();
        wind_up();
        settle();
        core->check_all_taken(beats_due_);

        totals_.cycles += core->cycle() - step_began_;
        totals_.steps++;
        y.insert(y.end(), outputs.begin(), outputs.end());
        if (request.wants_x != 0)
            reference_.append_states(x);
        srn_core_end_step(reference_.model());
        feed_model();
    }
    return payload_of(y) + payload_of(x);
}

void Sequencer::reset(uint32_t cycles, const std::vector<protocol_access> &accesses) {
    for (const protocol_access &access : accesses)
        post(access);
    core->idle(cycles);
    if (control_bins_)
        control_bins_->sample_reset(phase(), core->has_accesses(), core->output_waits());
    wind_up();
    verdict->abandon(now());

    core->reset();
    srn_core_reset(reference_.model());
    offered_.clear();
    reads_.clear();
    read_data_.clear();
    beats_due_ = 0;
}

void Sequencer::set_analogue(const protocol_analogue &taps) {
    analogue_.configure(taps);
    for (const srn_tap tap : {SRN_TAP_DRIVE, SRN_TAP_STATE, SRN_TAP_OUTPUT})
        if (analogue_.is_active(tap) && !reference_.has_open_taps())
            throw Failure(SRN_BAD_INPUT, "analogue noise needs a core whose taps are open");
}

void Sequencer::finish() {
    core->idle(lingering_cycles);
    settle();
    core->report(bins_, reference_.has_open_taps());
}
