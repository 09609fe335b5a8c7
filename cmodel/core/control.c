#include "core/control.h"

#include "core/setting.h"

void srn_core_destroy(srn_core *core) {
    if (!core)
        return;
    core->datapath->release(core);
    srn_arena_free(core->arena);
}

void srn_core_reset(srn_core *core) {
    core->run = (struct run_control){0};
    core->datapath->reset(core);
}

int srn_core_packet_beats(const srn_core *core) {
    return core->datapath->packet_beats(core);
}

srn_core_phase srn_core_phase_of(const srn_core *core) {
    if (!core->run.busy)
        return SRN_CORE_IDLE;
    if (core->run.beats == srn_core_packet_beats(core))
        return SRN_CORE_IN_STEP;
    return core->run.beats > 0 ? SRN_CORE_IN_PACKET : SRN_CORE_BEFORE_PACKET;
}

void srn_core_take_beat(srn_core *core, srn_word word, bool last) {
    core->packet[core->run.beats++] = word;
    core->run.misframed |= last != (core->run.beats == srn_core_packet_beats(core));
}

bool srn_core_compute(srn_core *core, srn_word *y, srn_error *error) {
    return core->datapath->compute(core, y, error);
}

static void count_up(uint32_t *count, uint64_t more) {
    *count = more < UINT32_MAX - *count ? *count + (uint32_t)more : UINT32_MAX;
}

void srn_core_end_step(srn_core *core) {
    struct run_control *run = &core->run;
    const srn_saturations clipped = core->datapath->end_step(core);
    count_up(&run->saturations[COUNT_DRIVE], clipped.drive);
    count_up(&run->saturations[COUNT_NODE], clipped.node);
    count_up(&run->saturations[COUNT_READOUT], clipped.readout);
    run->beats = 0;
    run->steps_left -= !run->continuous;
    run->busy = !run->stopping && (run->continuous || run->steps_left > 0);
}

// COUNT_KINDS for any other register.
static int count_at(uint32_t address) {
    return address == SRN_REG_DRIVE_SATURATIONS     ? COUNT_DRIVE
           : address == SRN_REG_NODE_SATURATIONS    ? COUNT_NODE
           : address == SRN_REG_READOUT_SATURATIONS ? COUNT_READOUT
                                                    : COUNT_KINDS;
}

bool srn_core_read(const srn_core *core, uint32_t address, uint32_t *data) {
    const struct run_control *run = &core->run;
    if (count_at(address) < COUNT_KINDS)
        return store(data, run->saturations[count_at(address)]);
    if (address == SRN_REG_RUN)
        return store(data, run->steps_left);
    if (address == SRN_REG_STATUS)
        return store(data, core->datapath->loaded(core) | (run->busy ? SRN_STATUS_BUSY : 0) |
                               (run->misframed ? SRN_STATUS_FRAMING_ERROR : 0));
    return core->datapath->read(core, address, data);
}

static bool start(srn_core *core, uint32_t steps) {
    if (core->datapath->loaded(core) != ALL_LOADED)
        return false;
    core->run.busy = true;
    core->run.stopping = false;
    core->run.continuous = steps == 0;
    core->run.steps_left = steps;
    return true;
}

static bool stop(srn_core *core) {
    core->run.stopping = true;
    if (srn_core_phase_of(core) == SRN_CORE_BEFORE_PACKET)
        core->run.busy = false;
    return true;
}

static bool clear(srn_core *core, uint32_t bits) {
    if (!core->datapath->write(core, SRN_REG_CLEAR, bits & ~SRN_CLEAR_FRAMING_ERROR))
        return false;
    core->run.misframed &= !(bits & SRN_CLEAR_FRAMING_ERROR);
    return true;
}

bool srn_core_write(srn_core *core, uint32_t address, uint32_t data) {
    if (address == SRN_REG_STOP)
        return data == 1 && stop(core);
    if (core->run.busy)
        return false;
    if (count_at(address) < COUNT_KINDS)
        return store(&core->run.saturations[count_at(address)], data);
    switch (address) {
    case SRN_REG_RUN:
        return data != 0 && start(core, data);
    case SRN_REG_RUN_CONTINUOUS:
        return data == 1 && start(core, 0);
    case SRN_REG_CLEAR:
        return clear(core, data);
    default:
        return core->datapath->write(core, address, data);
    }
}
