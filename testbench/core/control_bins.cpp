#include "core/control_bins.h"

#include <cstring>

namespace {

struct Register {
    const char *name;
    uint32_t address;
    const char *access;
};

#define REGISTER(name, address, access) {#name, address, access},
const std::vector<Register> &registers_of(design_kind kind) {
    static const std::vector<Register> of_reservoir{SRN_REGISTERS(REGISTER)},
        of_lstm{SRN_LSTM_REGISTERS(REGISTER)};
    return kind == DESIGN_LSTM ? of_lstm : of_reservoir;
}

constexpr const char *phases[] = {"while idle", "before a packet", "within a packet",
                                  "within a step"};
constexpr uint32_t resized = UINT32_MAX;

std::string access_bin(const char *name, bool is_write, bool is_allowed) {
    return printed("register: %s %s %s", name, is_write ? "write" : "read",
                   is_allowed ? "done" : "refused");
}

} // namespace

bool is_saturation_count(uint32_t address) {
    return address == SRN_REG_DRIVE_SATURATIONS || address == SRN_REG_NODE_SATURATIONS ||
           address == SRN_REG_READOUT_SATURATIONS;
}

const char *register_name(design_kind kind, uint32_t address) {
    for (const Register &each : registers_of(kind))
        if (each.address == address)
            return each.name;
    return nullptr;
}

ControlBins::ControlBins(Bins &bins, const srn_core &model, design_kind kind)
    : bins_(bins), kind_(kind) {
    for (const Register &each : registers_of(kind)) {
        uint32_t unused = 0;
        const bool is_readable = srn_core_read(&model, each.address, &unused);
        bins_.add(access_bin(each.name, false, is_readable), 0);
        bins_.add(access_bin(each.name, true, false), 0);
        if (std::strcmp(each.access, is_readable ? "rw" : "w") == 0)
            bins_.add(access_bin(each.name, true, true), 0);
        if (is_saturation_count(each.address))
            bins_.add(printed("count: %s at its maximum", each.name), 0);
    }
    for (const char *phase : phases)
        for (const char *event : {"stop: ", "reset: ", "write: "})
            bins_.add(event + std::string(phase), 0);
    for (const char *name :
         {"access: unaligned", "access: to no register", "access: a strobe missing",
          "reset: within an access", "reset: while an output waits", "packet: TLAST early",
          "packet: TLAST missing"})
        bins_.add(name, 0);
}

void ControlBins::sample_access(const RegisterAccess &access, srn_core_phase phase) {
    const char *name = register_name(kind_, access.address);
    if (name != nullptr)
        bins_.add(access_bin(name, access.is_write, access.is_allowed), 1);
    else
        bins_.add(access.address % 4 != 0 ? "access: unaligned" : "access: to no register", 1);
    if (!access.is_write) {
        if (is_saturation_count(access.address))
            bins_.add(printed("count: %s at its maximum", name), access.data == UINT32_MAX);
        return;
    }
    const bool stops = access.address == SRN_REG_STOP && access.is_allowed;
    bins_.add((stops ? "stop: " : "write: ") + std::string(phases[phase]), 1);
    bins_.add("access: a strobe missing", access.missing_strobes != 0);
    if (!access.is_allowed)
        return;
    changed_node_ |= access.address == SRN_REG_NODE;
    changes_ |= access.address == SRN_REG_CLEAR                                        ? access.data
                : access.address == SRN_REG_NEURONS || access.address == SRN_REG_UNITS ? resized
                                                                                       : 0;
}

void ControlBins::sample_beat(bool last, bool is_last_due) {
    bins_.add("packet: TLAST early", last && !is_last_due);
    bins_.add("packet: TLAST missing", !last && is_last_due);
}

void ControlBins::sample_step() {
    const uint32_t cleared = changes_ == resized ? 0 : changes_;
    bins_.add("between runs: new matrix", (cleared & SRN_CLEAR_MATRIX) != 0);
    if (kind_ == DESIGN_RESERVOIR) {
        bins_.add("between runs: new node", changed_node_ && changes_ != resized);
        bins_.add("between runs: new state", (cleared & SRN_CLEAR_STATE) != 0);
        bins_.add("between runs: new readout", (cleared & SRN_CLEAR_READOUT) != 0);
    }
    changes_ = 0;
    changed_node_ = false;
}

void ControlBins::sample_reset(srn_core_phase phase, bool in_access, bool output_waits) {
    bins_.add("reset: " + std::string(phases[phase]), 1);
    bins_.add("reset: within an access", in_access);
    bins_.add("reset: while an output waits", output_waits);
}
