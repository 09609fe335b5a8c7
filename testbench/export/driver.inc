// The driver. A platform gives it two functions, each of which returns 0 unless the bus answers with
// an error. Every call here also returns 0 when all is well.
typedef struct {
    int (*write)(void *context, uint32_t address, uint32_t data);
    int (*read)(void *context, uint32_t address, uint32_t *data);
    void *context;
} srn_port;

enum { SRN_BUS_ERROR = 1, SRN_WRONG_CORE = 2 };

// Checks that the core has the network's format, and loads the network. The core must be idle. A
// core that is too small gives a bus error.
static inline int srn_load(const srn_port *port) {
    for (unsigned i = 0; i < sizeof srn_network_format / sizeof *srn_network_format; i++) {
        uint32_t data;
        if (port->read(port->context, srn_network_format[i].address, &data))
            return SRN_BUS_ERROR;
        if (data != srn_network_format[i].data)
            return SRN_WRONG_CORE;
    }
    for (unsigned i = 0; i < sizeof srn_network_writes / sizeof *srn_network_writes; i++)
        if (port->write(port->context, srn_network_writes[i].address, srn_network_writes[i].data))
            return SRN_BUS_ERROR;
    return 0;
}

// Starts that many steps, or with 0 runs until srn_stop(). Samples go by the two streams.
static inline int srn_start(const srn_port *port, uint32_t steps, int is_forced) {
    const uint32_t address = steps ? SRN_REG_RUN : SRN_REG_RUN_CONTINUOUS;
    return port->write(port->context, SRN_REG_TEACHER, is_forced != 0) ||
           port->write(port->context, address, steps ? steps : 1);
}

static inline int srn_stop(const srn_port *port) {
    return port->write(port->context, SRN_REG_STOP, 1) != 0;
}

// The SRN_STATUS_ bits.
static inline int srn_read_status(const srn_port *port, uint32_t *status) {
    return port->read(port->context, SRN_REG_STATUS, status) != 0;
}
