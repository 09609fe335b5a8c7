// The core with its drivers and monitors, behind transactions. Each one is clocked to its end in
// one activation, and SystemC's time then catches up: a kernel event for each edge would cost more
// than the core does.
#ifndef SRN_TESTBENCH_CORE_WRAPPER_H
#define SRN_TESTBENCH_CORE_WRAPPER_H

#include "bus/axi_lite.h"
#include "bus/axi_stream.h"
#include "bus/clock.h"
#include "bus/probe.h"
#include "core/analogue_block.h"
#include "core/tap.h"

// Each call that takes time may throw a Violation. Once a step has begun, its output waits until
// finish_step(), and what the monitors see waits until publish().
class CoreAccess : public virtual sc_core::sc_interface {
  public:
    // These take no time: what they start goes on during later calls.
    virtual void post(const RegisterAccess &access) = 0;
    virtual void offer(const protocol_beat &beat) = 0;
    virtual void begin_step(const StepPlan &plan) = 0;
    virtual void publish() = 0;

    virtual void reset() = 0;
    virtual void idle(uint64_t cycles) = 0;
    // Returns what the reads gave.
    virtual std::vector<Sample> finish_accesses() = 0;
    // Clocks until the core has taken this many input beats since its reset.
    virtual void await_beats(uint64_t beats) = 0;
    virtual void await_output() = 0;
    // Clocks until the output packet has been taken, and returns it.
    virtual std::vector<srn_word> finish_step() = 0;

    // Throws if a word offered at a tap, or one of the first `beats` input beats, is left.
    virtual void check_all_taken(uint64_t beats) const = 0;
    virtual bool has_accesses() const = 0;
    virtual bool output_waits() const = 0;
    virtual uint64_t cycle() const = 0;
    virtual void report(Bins &bins, bool has_open_taps) const = 0;
};

class CoreWrapper : public sc_core::sc_module, public CoreAccess {
  public:
    sc_core::sc_port<AnaloguePath> analogue{"analogue"};
    tlm::tlm_analysis_port<Observation> observed{"observed"};

    CoreWrapper(const sc_core::sc_module_name &name, Device &device, const PinMap &pins,
                const protocol_start &start);
    const CoreStreams &streams() const { return streams_; }

    void post(const RegisterAccess &access) override;
    void offer(const protocol_beat &beat) override { input_.send_word(beat.word, beat.last); }
    void begin_step(const StepPlan &plan) override;
    void publish() override;
    void reset() override;
    void idle(uint64_t cycles) override;
    std::vector<Sample> finish_accesses() override;
    void await_beats(uint64_t beats) override;
    void await_output() override;
    std::vector<srn_word> finish_step() override;
    void check_all_taken(uint64_t beats) const override;
    bool has_accesses() const override { return !registers_.idle(); }
    bool output_waits() const override { return output_.sink().waiting(); }
    uint64_t cycle() const override { return clock_.cycle(); }
    void report(Bins &bins, bool has_open_taps) const override;

  private:
    template <typename Done>
    bool clock_until(uint64_t limit, Done done);
    template <typename Done>
    void clock_step_until(Done done);
    void drive();
    void tick();
    void serve(srn_tap which);

    Clock clock_;
    AxiLiteMaster registers_;
    PacketSource input_;
    PacketSink output_;
    std::vector<Tap> taps_; // all three, or none
    std::vector<Probe> probes_;
    CoreStreams streams_;
    size_t posted_ = 0;
    bool holds_output_ = false;
    uint32_t step_ = 0;
    uint64_t step_limit_ = 0;
};

#endif
