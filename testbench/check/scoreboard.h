// Compares named streams of words, a step at a time. It knows nothing of the design.
//
// Expectations come in the order in which the model computed them, and are checked in that order.
// So the first difference is a cause, even if a shorter pipeline showed one of its effects sooner.
#ifndef SRN_TESTBENCH_SCOREBOARD_H
#define SRN_TESTBENCH_SCOREBOARD_H

#include <map>
#include <optional>
#include <systemc>
#include <tlm>

#include "check/failure.h"
#include "check/transactions.h"
#include "protocol.h"

// Where the simulation stands.
struct Moment {
    std::optional<uint32_t> step; // none before the first, and in a lone block
    uint64_t cycle;
};

class Verdict : public virtual sc_core::sc_interface {
  public:
    // Throws a Failure unless each stream has carried just what was expected since the last call.
    virtual void settle(const Moment &now) = 0;
    // The same for a step that a reset has cut short, in which words may be missing.
    virtual void abandon(const Moment &now) = 0;
    // The words seen so far for the latest expectation.
    virtual std::vector<srn_word> seen_for_latest() const = 0;
    // The failure to report when a violation has cut a step short.
    virtual Failure explain(const Violation &violation, const Moment &now) = 0;
    // Fills in the counts of words.
    virtual void report(protocol_reply &reply) const = 0;
};

class Scoreboard : public sc_core::sc_module,
                   public Verdict,
                   public tlm::tlm_analysis_if<Expectation>,
                   public tlm::tlm_analysis_if<Observation> {
  public:
    // The seed is only for reports.
    Scoreboard(const sc_core::sc_module_name &name, uint32_t seed) : sc_module(name), seed_(seed) {}

    void write(const Expectation &expectation) override;
    void write(const Observation &observation) override;

    void settle(const Moment &now) override;
    Failure explain(const Violation &violation, const Moment &now) override;
    void abandon(const Moment &now) override;
    std::vector<srn_word> seen_for_latest() const override;
    void report(protocol_reply &reply) const override;

  private:
    struct Stream {
        std::vector<Sample> seen;
        size_t due = 0;
    };

    struct Due {
        Expectation vector;
        const Stream *stream;
        size_t offset; // of its first word, in the stream
    };

    // A word that is wrong or, with no sample, one that has not come.
    struct Difference {
        const Due *due;
        size_t index;
        const Sample *sample;
    };

    enum class Gaps { count, skip };

    std::optional<Difference> first_difference(Gaps gaps);
    void conclude(Gaps gaps, const Moment &now);
    void check_not_early(const Moment &now) const;
    void check_nothing_extra(const Moment &now) const;
    std::string describe(const Difference &difference, const Moment &now) const;
    std::string describe(const Moment &moment, int substep = Expectation::whole_step) const;

    uint32_t seed_;
    uint64_t compared_ = 0, widest_difference_ = 0;
    int64_t wrong_index_ = -1;
    std::map<std::string, Stream> streams_;
    std::vector<Due> due_;
};

#endif
