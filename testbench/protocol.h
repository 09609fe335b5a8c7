// What srn and its harness say to each other, in C and C++. Both ends are built on one machine from
// the same headers, so structs travel as they lie in memory.
#ifndef SRN_TESTBENCH_PROTOCOL_H
#define SRN_TESTBENCH_PROTOCOL_H

#include "srn/srn.h"

enum {
    PROTOCOL_DESCRIPTOR = 3, // the harness's end of the connection
    PROTOCOL_STUCK = 4,      // its exit status if the simulator stays in one clock edge
    PROTOCOL_NAME_SIZE = 128,
    PROTOCOL_NONE = -1, // in place of a port's number
};

// The counts up to the first reset go in a second coverage file.
#define PROTOCOL_POWER_UP_SUFFIX ".power-up"

// Each request is a protocol_request and a head, then a list. The comments give the head, the item
// of the list, and what a reply that passes adds.
typedef enum {
    PROTOCOL_START,  // protocol_start; protocol_pin; a protocol_core, or a block's protocol_ports
    PROTOCOL_FINISH, // none; none; a line "count name" for each functional bin

    PROTOCOL_ACCESS,   // none; protocol_access; a uint32_t for each read
    PROTOCOL_OFFER,    // none; protocol_beat; none
    PROTOCOL_STEPS,    // protocol_steps; none; each step's y, then each step's x if it is wanted
    PROTOCOL_WAIT,     // uint32_t cycles; none; none
    PROTOCOL_RESET,    // uint32_t cycles; protocol_access, which the reset cuts short; none
    PROTOCOL_ANALOGUE, // protocol_analogue; none; none

    PROTOCOL_WIRING,  // protocol_wiring; none; none
    PROTOCOL_RESTART, // none; protocol_level, to hold through a reset and after; none
    PROTOCOL_ROWS,    // protocol_rows; a row of words; `results` words for each output
    PROTOCOL_EXPECT,  // protocol_expectation; a word; none
} protocol_kind;

typedef struct {
    uint64_t kind;
    uint64_t size; // of its head and list, in bytes
} protocol_request;

typedef enum { DESIGN_RESERVOIR, DESIGN_LSTM, DESIGN_BLOCK } design_kind;

// How the drivers behave.
typedef struct {
    uint32_t seed;          // of the stalls and of the registers' power-up state
    double stall;           // from 0 to 0.99: the share of cycles in which a driver holds back
    uint32_t longest_stall; // if not 0, now and then a stall lasts up to this many cycles
    bool uneven;            // each driver has a share of its own, from 0 to `stall`
} protocol_traffic;

// How a design may differ from srn_core. All zeros is not at all.
typedef struct {
    int fraction_bits;  // of a state; 0 for all but its sign
    int tolerance;      // in LSBs
    bool own_noise;     // the model takes the design's noise samples
    int extra_reset;    // cycles of reset after the first
    int extra_patience; // multiples of the usual time limit, after the first
} protocol_allowances;

typedef struct {
    protocol_traffic traffic;
    protocol_allowances allow;
    design_kind kind;
    char waveform[4096], coverage[4096]; // files to write, or empty
} protocol_start;

// The design's `port` plays `role`. With no role, the port is held at `level`.
typedef struct {
    char role[PROTOCOL_NAME_SIZE], port[PROTOCOL_NAME_SIZE];
    int64_t level;
} protocol_pin;

// Each message of the harness starts with this. During a step, any number of tap vectors come ahead
// of the reply, and srn sends each one's words back. A reservoir's drive tap adds the operands of
// the drive: [1, u, y], then x.
typedef struct {
    uint32_t tap;           // an srn_tap, or PROTOCOL_REPLY
    uint32_t step, substep; // in an LSTM, the image and its step
    uint32_t words, operands;
} protocol_message;
enum { PROTOCOL_REPLY = SRN_TAP_COUNT };

// The harness exits after it reports a failure.
typedef struct {
    uint64_t compared, mismatches, cycles, steps; // since the start
    uint64_t widest_difference;                   // that the tolerance has let pass
    int64_t wrong_index;                          // of a wrong word in its vector, or -1
    uint64_t size;                                // of what follows
    srn_error error;
} protocol_reply;

// A core.

typedef struct {
    srn_core_parameters parameters; // as its registers give them; for an LSTM, the next
    srn_lstm_parameters lstm;
    bool shows_state, shows_noise; // on its probes
} protocol_core;

typedef struct {
    uint32_t address, data;
    bool is_write;
    uint8_t missing_strobes;
    bool overlaps; // a read that may race with the writes around it
} protocol_access;

typedef struct {
    srn_word word;
    bool last;
} protocol_beat;

typedef struct {
    uint32_t steps;
    uint32_t wants_x;
} protocol_steps;

typedef struct {
    bool is_active[SRN_TAP_COUNT];
} protocol_analogue;

// A lone block, whose ports are numbered as the reply to PROTOCOL_START lists them.

typedef struct {
    char name[PROTOCOL_NAME_SIZE];
    int bits;
    bool is_input;
} protocol_port;

enum { PROTOCOL_MOST_INPUTS = 16, PROTOCOL_MOST_OUTPUTS = 4 };

typedef struct {
    int port;
    bool is_strobe; // 0 between rows, where any other input carries junk
    bool has_bins;  // a signed word that should meet both ends of its range
} protocol_input;

// Taken while `valid` is high, or else `latency` cycles after each row that yields.
typedef struct {
    int port, valid, latency;
} protocol_output;

typedef struct {
    int clock, reset, in_ready, out_ready; // out_ready goes with the first output's valid
    bool reset_is_high;
    bool endless; // gives results whether or not it is given rows
    int interval; // least cycles from one row to the next
    int inputs, outputs;
    protocol_input input[PROTOCOL_MOST_INPUTS];
    protocol_output output[PROTOCOL_MOST_OUTPUTS];
} protocol_wiring;

typedef struct {
    int64_t port, level;
} protocol_level;

// A row is a word for each input, then 1 if it yields a result, else 0.
typedef struct {
    uint32_t results; // to wait for
    bool abandoned;   // wait for nothing, as a restart comes next
} protocol_rows;

// What one output should have given in the latest PROTOCOL_ROWS.
typedef struct {
    int output;
    char stage[32];
    int bits, fraction_bits;
    uint64_t tolerance; // UINT64_MAX takes any word
    int finer_bits;     // than the result has
    bool is_last;       // of the expectations for those rows
} protocol_expectation;

#endif
