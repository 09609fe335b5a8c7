#include "device/device.h"

#include <climits>

#include "Vdesign.h"
#include "verilated.h"
#if VM_COVERAGE
#include "verilated_cov.h"
#endif
#if VM_TRACE
#include "verilated_fst_c.h"
#endif

namespace {

class RandomContext : public VerilatedContext {
  public:
    explicit RandomContext(uint32_t seed) {
        constexpr int random_values = 2;
        randReset(random_values);
        // Verilator takes 0 to mean a seed of its own choice.
        randSeed(static_cast<int>(seed % INT_MAX) + 1);
        threads(1);
        fatalOnError(false);
        traceEverOn(VM_TRACE);
    }
};

class VerilatedDevice final : public Device {
  public:
    explicit VerilatedDevice(uint32_t seed) : context_(seed), model_(&context_) {}

    std::vector<Port> ports() override {
        return {
#define PORT_IN(name, high, low) {#name, &model_.name, (high) - (low) + 1, true},
#define PORT_OUT(name, high, low) {#name, &model_.name, (high) - (low) + 1, false},
#include "ports.inc"
        };
    }

    bool evaluate(uint64_t nanoseconds) override {
        context_.time(nanoseconds);
        model_.eval();
#if VM_TRACE
        if (waveform_.isOpen())
            waveform_.dump(nanoseconds);
#endif
        return !context_.gotFinish();
    }

#if VM_TRACE
    bool open_waveform(const std::string &path) override {
        model_.trace(&waveform_, INT_MAX);
        waveform_.open(path.c_str());
        return true;
    }

    void close_waveform() override {
        if (waveform_.isOpen())
            waveform_.close();
    }
#else
    bool open_waveform(const std::string &) override {
        return false;
    }
    void close_waveform() override {}
#endif

#if VM_COVERAGE
    void zero_coverage() override {
        context_.coveragep()->zero();
    }
    void write_coverage(const std::string &path) override {
        context_.coveragep()->write(path.c_str());
    }
#else
    void zero_coverage() override {}
    void write_coverage(const std::string &) override {}
#endif

  private:
    RandomContext context_;
    Vdesign model_;
#if VM_TRACE
    VerilatedFstC waveform_;
#endif
};

} // namespace

std::unique_ptr<Device> power_up(uint32_t seed) {
    return std::make_unique<VerilatedDevice>(seed);
}

// Verilator's runtime refers to this, but takes the time from its context.
double sc_time_stamp() {
    return 0;
}
