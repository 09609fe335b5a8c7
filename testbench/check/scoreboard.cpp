#include "check/scoreboard.h"

#include <cinttypes>
#include <cmath>

#include "bus/pin.h"

namespace {

std::string describe_word(srn_word word, const Stage &stage) {
    // A port may be wider than its stage, and wrong in its spare bits alone.
    const bool fits = word >> (stage.bits - 1) >= -1 && word >> stage.bits <= 0;
    const int bits = fits ? stage.bits : 64;
    std::string text = printed("0x%0*" PRIx64 " = %" PRId64, (bits + 3) / 4,
                               low_bits(static_cast<uint64_t>(word), bits), word);
    if (stage.fraction_bits > 0)
        text += printed(" (%.15g)", std::ldexp(static_cast<double>(word), -stage.fraction_bits));
    return text;
}

std::string describe_count(const std::string &stream, size_t seen, size_t due) {
    return printed("%s: %s carried %zu word%s where %zu %s due",
                   seen < due ? "missing transfer" : "extra transfer", stream.c_str(), seen,
                   seen == 1 ? "" : "s", due, due == 1 ? "was" : "were");
}

} // namespace

void Scoreboard::write(const Expectation &expectation) {
    Stream &stream = streams_[expectation.stream];
    due_.push_back({expectation, &stream, stream.due});
    stream.due += expectation.words.size();
}

void Scoreboard::write(const Observation &observation) {
    std::vector<Sample> &seen = streams_[observation.stream].seen;
    seen.insert(seen.end(), observation.samples.begin(), observation.samples.end());
}

std::optional<Scoreboard::Difference> Scoreboard::first_difference(Gaps gaps) {
    for (const Due &due : due_) {
        const std::vector<Sample> &seen = due.stream->seen;
        for (size_t index = 0; index < due.vector.words.size(); index++) {
            if (due.offset + index >= seen.size()) {
                if (gaps == Gaps::count)
                    return Difference{&due, index, nullptr};
                break;
            }
            const Sample &sample = seen[due.offset + index];
            if (due.vector.tolerance == Expectation::any_word)
                continue;
            compared_++;
            if (sample.word == due.vector.words[index])
                continue;
            const auto [low, high] = std::minmax(sample.word, due.vector.words[index]);
            const uint64_t distance = static_cast<uint64_t>(high) - static_cast<uint64_t>(low);
            if (distance > due.vector.tolerance) {
                wrong_index_ = static_cast<int64_t>(index);
                return Difference{&due, index, &sample};
            }
            widest_difference_ = std::max(widest_difference_, distance >> due.vector.finer_bits);
        }
    }
    return std::nullopt;
}

void Scoreboard::settle(const Moment &now) {
    check_not_early(now);
    conclude(Gaps::count, now);
}

void Scoreboard::abandon(const Moment &now) {
    conclude(Gaps::skip, now);
}

std::vector<srn_word> Scoreboard::seen_for_latest() const {
    const Due &due = due_.back();
    std::vector<srn_word> words;
    for (size_t i = due.offset; i < std::min(due.stream->seen.size(), due.stream->due); i++)
        words.push_back(due.stream->seen[i].word);
    return words;
}

void Scoreboard::report(protocol_reply &reply) const {
    reply.compared = compared_;
    reply.widest_difference = widest_difference_;
    reply.wrong_index = wrong_index_;
}

void Scoreboard::conclude(Gaps gaps, const Moment &now) {
    if (const auto difference = first_difference(gaps)) {
        const Due &due = *difference->due;
        const size_t seen = due.stream->seen.size();
        const std::string heading = seen == due.stream->due || gaps == Gaps::skip
                                        ? "mismatch on " + due.vector.stream
                                        : describe_count(due.vector.stream, seen, due.stream->due);
        throw Failure(SRN_CHECK_FAILED, heading + describe(*difference, now));
    }
    check_nothing_extra(now);

    due_.clear();
    for (auto &[name, stream] : streams_) {
        stream.seen.clear();
        stream.due = 0;
    }
}

// A step's last vector is what ends it. If that has come before the first is whole, and with
// nothing of the one before it, then it is at fault and they are not.
void Scoreboard::check_not_early(const Moment &now) const {
    if (due_.size() < 3)
        return;
    const Due &first = due_.front(), &penultimate = due_[due_.size() - 2], &last = due_.back();
    if (first.stream->seen.size() < first.vector.words.size() && penultimate.stream->seen.empty() &&
        !last.stream->seen.empty())
        throw Failure(SRN_CHECK_FAILED, "extra transfer: " + last.vector.stream +
                                            " came before the words that it depends on" +
                                            describe(now));
}

void Scoreboard::check_nothing_extra(const Moment &now) const {
    for (const auto &[name, stream] : streams_) {
        if (stream.seen.size() <= stream.due)
            continue;
        const Sample &extra = stream.seen[stream.due];
        throw Failure(SRN_CHECK_FAILED, describe_count(name, stream.seen.size(), stream.due) +
                                            describe({now.step, extra.cycle}) +
                                            printed("\n  RTL    %" PRId64, extra.word));
    }
}

Failure Scoreboard::explain(const Violation &violation, const Moment &now) {
    if (const auto wrong = first_difference(Gaps::skip))
        return {SRN_CHECK_FAILED, "mismatch on " + wrong->due->vector.stream +
                                      describe(*wrong, now) + "\n  then   " + violation.what()};
    if (dynamic_cast<const Hang *>(&violation) != nullptr) {
        const uint64_t compared = compared_;
        const auto gap = first_difference(Gaps::count);
        compared_ = compared;
        if (gap)
            return {SRN_CHECK_FAILED, violation.what() + ("; " + gap->due->vector.stream) +
                                          " is the first to lack a word" + describe(*gap, now)};
    }
    return {SRN_CHECK_FAILED, violation.what() + describe(now)};
}

std::string Scoreboard::describe(const Moment &moment, int substep) const {
    std::string text = printed("\n  seed %" PRIu32, seed_);
    if (moment.step)
        text += printed(", step %" PRIu32, *moment.step);
    if (substep != Expectation::whole_step)
        text += printed(", substep %d", substep);
    return text + printed(", cycle %" PRIu64, moment.cycle);
}

std::string Scoreboard::describe(const Difference &difference, const Moment &now) const {
    const Expectation &vector = difference.due->vector;
    const Sample *sample = difference.sample;
    std::string text = describe({now.step, sample ? sample->cycle : now.cycle}, vector.substep);
    if (vector.stage.index)
        text += printed(", %s %zu", vector.stage.index, difference.index);
    text += ", stage " + vector.stage.name + "\n  model  " +
            describe_word(vector.words[difference.index], vector.stage) + "\n  RTL    " +
            (sample ? describe_word(sample->word, vector.stage) : "nothing");
    if (sample && vector.tolerance > 0 && vector.tolerance != Expectation::any_word)
        text += printed("\n  which is beyond the tolerance of %" PRIu64 " LSB",
                        vector.tolerance >> vector.finer_bits);
    return text;
}
