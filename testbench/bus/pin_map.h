// Finds a design's ports by the roles that they play.
#ifndef SRN_TESTBENCH_PIN_MAP_H
#define SRN_TESTBENCH_PIN_MAP_H

#include "bus/pin.h"
#include "protocol.h"

// A role is its own port's name, unless `pins` maps it, or maps a prefix of it that ends in `_`.
class PinMap {
  public:
    // Sets each input to its level in `pins`, or else to 0.
    PinMap(Device &device, std::vector<protocol_pin> pins);

    const std::vector<Port> &ports() const { return ports_; }
    std::string name_of(const std::string &role) const;
    bool has(const std::string &role) const { return find(name_of(role)) != nullptr; }

    // An empty role gives an absent pin.
    Pin pin(const std::string &role) const { return role.empty() ? Pin() : Pin(require(role)); }
    Wire wire(const std::string &role) const { return Wire(require(role)); }
    // By its number in ports(). PROTOCOL_NONE gives a wire at `level`.
    Wire wire_or(int port, bool level) const {
        return port == PROTOCOL_NONE ? Wire(level) : Wire(ports_.at(port));
    }

  private:
    const Port *find(const std::string &name) const;
    const Port &require(const std::string &role) const;

    std::vector<Port> ports_;
    std::vector<protocol_pin> pins_;
};

#endif
