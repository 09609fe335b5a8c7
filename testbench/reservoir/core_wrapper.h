// The core with its drivers and monitors, behind transactions. Each one is clocked to its end in
// one activation, and SystemC's time then catches up: a kernel event for each edge would cost more
// than the core does.
#ifndef SRN_TESTBENCH_CORE_WRAPPER_H
#define SRN_TESTBENCH_CORE_WRAPPER_H

#include <array>

#include "bus/axi_lite.h"
#include "bus/axi_stream.h"
#include "bus/probe.h"
#include "reservoir/analogue_block.h"
#include "reservoir/tap.h"

struct StepShape {
    size_t neurons, inputs, outputs;
    size_t entries, passes; // these only set the time limit
    int sample_bits;
    bool has_taps;
};

// As seen on the ports. Whole only if the scoreboard passes the step.
struct StepResult {
    std::vector<srn_word> x, y;
};

// Each call that takes time may throw a Violation.
class CoreAccess : public virtual sc_core::sc_interface {
  public:
    virtual void reset() = 0;
    virtual void write(const std::vector<RegisterWrite> &writes) = 0;
    virtual std::vector<Sample> read(const std::vector<uint32_t> &addresses) = 0;

    // These take no time: what they start goes on during later calls.
    virtual void post(RegisterWrite request) = 0;
    virtual void offer(const std::vector<srn_word> &packet) = 0;

    // Clocks until the output packet has been taken.
    virtual StepResult step(const StepShape &shape, uint32_t number) = 0;
    // Throws if a word offered at a tap, or more than `early_inputs` words of input, are left.
    virtual void check_all_taken(size_t early_inputs) const = 0;
    // Clocks long enough for a stray transfer to show.
    virtual void linger() = 0;

    virtual uint64_t cycle() const = 0;
};

class CoreWrapper : public sc_core::sc_module, public CoreAccess {
  public:
    sc_core::sc_port<AnaloguePath> analogue{"analogue"};
    tlm::tlm_analysis_port<Observation> observed{"observed"};

    CoreWrapper(const sc_core::sc_module_name &name, Device &device, const PinMap &pins,
                const Traffic &traffic);

    void reset() override;
    void write(const std::vector<RegisterWrite> &writes) override;
    std::vector<Sample> read(const std::vector<uint32_t> &addresses) override;
    void post(RegisterWrite request) override { registers_.write(request); }
    void offer(const std::vector<srn_word> &packet) override { input_.send_packet(packet); }
    StepResult step(const StepShape &shape, uint32_t number) override;
    void check_all_taken(size_t early_inputs) const override;
    void linger() override;
    uint64_t cycle() const override { return cycle_; }

  private:
    template <typename Done>
    bool clock_until(uint64_t limit, Done done);
    template <typename Action>
    void activate(Action action);
    void tick();
    void set_clock(bool level);
    void serve(srn_tap which);
    void finish_accesses(size_t count);
    uint64_t time_limit(size_t transfers) const;
    void publish();

    Device &device_;
    double stall_;
    Wire clock_, reset_n_;
    AxiLiteMaster registers_;
    PacketSource input_;
    PacketSink output_;
    std::array<Tap, SRN_TAP_COUNT> taps_;
    std::array<Probe, 3> inner_probes_;
    Probe state_probe_;
    uint64_t cycle_ = 0;
    uint32_t step_ = 0;
};

#endif
