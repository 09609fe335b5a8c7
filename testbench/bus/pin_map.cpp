#include "bus/pin_map.h"

PinMap::PinMap(Device &device, std::vector<protocol_pin> pins)
    : ports_(device.ports()), pins_(std::move(pins)) {
    for (const Port &port : ports_)
        if (port.is_input)
            Pin(port).write(0);
    for (const protocol_pin &pin : pins_) {
        if (pin.role[0] != '\0')
            continue;
        const Port *port = find(pin.port);
        if (port == nullptr || !port->is_input)
            throw Failure(SRN_BAD_INPUT,
                          printed("ties.%s: the design has no such input", pin.port));
        const auto level = static_cast<uint64_t>(pin.level);
        if (low_bits(level, port->bits) != level && sign_extended(level, port->bits) != pin.level)
            throw Failure(SRN_BAD_INPUT,
                          printed("ties.%s does not fit its %d bits", pin.port, port->bits));
        Pin(*port).write(level);
    }
}

std::string PinMap::name_of(const std::string &role) const {
    std::string name = role;
    for (const protocol_pin &pin : pins_) {
        const std::string mapped = pin.role;
        if (!mapped.empty() && mapped == role)
            return pin.port;
        if (!mapped.empty() && mapped.back() == '_' && role.rfind(mapped, 0) == 0)
            name = pin.port + role.substr(mapped.size());
    }
    return name;
}

const Port *PinMap::find(const std::string &name) const {
    for (const Port &port : ports_)
        if (port.name == name)
            return &port;
    return nullptr;
}

const Port &PinMap::require(const std::string &role) const {
    if (const Port *port = find(name_of(role)))
        return *port;
    throw Failure(SRN_BAD_INPUT,
                  "the design has no port " + name_of(role) + " of at most 64 bits; ports." + role +
                      " can name another, and srn regress --block checks a lone block");
}
