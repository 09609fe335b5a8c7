// What the two cores share: runs, packets and counts. Each core starts with an srn_core, and
// answers for its own datapath.
#ifndef SRN_CORE_CONTROL_H
#define SRN_CORE_CONTROL_H

#include "arena.h"
#include "srn/core.h"

enum { COUNT_DRIVE, COUNT_NODE, COUNT_READOUT, COUNT_KINDS };
enum {
    ALL_LOADED = SRN_STATUS_MATRIX_LOADED | SRN_STATUS_STATE_LOADED | SRN_STATUS_READOUT_LOADED
};

typedef struct {
    void (*reset)(srn_core *core);
    // Frees all that is not in the arena.
    void (*release)(srn_core *core);
    // Any register but those of a run. A write comes only while idle.
    bool (*read)(const srn_core *core, uint32_t address, uint32_t *data);
    bool (*write)(srn_core *core, uint32_t address, uint32_t data);
    // The bits of ALL_LOADED.
    uint32_t (*loaded)(const srn_core *core);
    int (*packet_beats)(const srn_core *core);
    bool (*compute)(srn_core *core, srn_word *y, srn_error *error);
    // Counts the step, and returns what clipped in it.
    srn_saturations (*end_step)(srn_core *core);
} core_datapath;

struct srn_core {
    srn_arena arena;
    const core_datapath *datapath;
    srn_word *packet;
    struct run_control {
        uint32_t steps_left, saturations[COUNT_KINDS];
        bool busy, continuous, stopping, misframed;
        int beats;
    } run;
};

#endif
