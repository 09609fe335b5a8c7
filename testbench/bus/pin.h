// Access to a design's ports. Verilator holds each as an unsigned word whose spare bits must be 0.
#ifndef SRN_TESTBENCH_PIN_H
#define SRN_TESTBENCH_PIN_H

#include "check/failure.h"
#include "device/device.h"

inline uint64_t low_bits(uint64_t value, int bits) {
    return value & (~uint64_t{0} >> (64 - bits));
}

inline srn_word sign_extended(uint64_t value, int bits) {
    return static_cast<srn_word>(value << (64 - bits)) >> (64 - bits);
}

class Pin {
  public:
    // A pin that the design lacks: it reads 0 and ignores writes.
    Pin() = default;
    explicit Pin(const Port &port) : storage_(port.storage), bits_(port.bits) {}

    int bits() const { return bits_; }

    uint64_t read() const {
        if (bits_ > 32)
            return *static_cast<uint64_t *>(storage_);
        if (bits_ > 16)
            return *static_cast<uint32_t *>(storage_);
        if (bits_ > 8)
            return *static_cast<uint16_t *>(storage_);
        return bits_ > 0 ? *static_cast<uint8_t *>(storage_) : 0;
    }

    void write(uint64_t value) const {
        if (bits_ > 32)
            store<uint64_t>(value);
        else if (bits_ > 16)
            store<uint32_t>(value);
        else if (bits_ > 8)
            store<uint16_t>(value);
        else if (bits_ > 0)
            store<uint8_t>(value);
    }

  private:
    template <typename Word>
    void store(uint64_t value) const {
        *static_cast<Word *>(storage_) = static_cast<Word>(low_bits(value, bits_));
    }

    void *storage_ = nullptr;
    int bits_ = 0;
};

// A one-bit port. These are touched in every cycle, so they skip Pin's choice of type.
class Wire {
  public:
    // A wire that the design lacks stays at `level`, until it is written.
    explicit Wire(bool level) : spare_(std::make_shared<uint8_t>(level)), storage_(spare_.get()) {}
    explicit Wire(const Port &port) : storage_(static_cast<uint8_t *>(port.storage)) {
        if (port.bits != 1)
            throw Failure(SRN_BAD_INPUT, printed("port %s has %d bits; it must have 1",
                                                 port.name.c_str(), port.bits));
    }

    bool read() const { return *storage_ != 0; }
    void write(bool level) const { *storage_ = level; }

  private:
    std::shared_ptr<uint8_t> spare_;
    uint8_t *storage_;
};

#endif
