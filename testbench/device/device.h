// A simulated design, seen as pins with names. Only verilated_device.cpp is compiled for each
// design, so the rest of the testbench is compiled once for them all.
#ifndef SRN_TESTBENCH_DEVICE_H
#define SRN_TESTBENCH_DEVICE_H

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

// A port of 1 to 64 bits, held in the narrowest unsigned type that fits.
struct Port {
    std::string name;
    void *storage;
    int bits;
    bool is_input;
};

class Device {
  public:
    virtual ~Device() = default;

    virtual std::vector<Port> ports() = 0;
    // Propagates the inputs. False once the design has called $finish or failed an assertion.
    virtual bool evaluate(uint64_t nanoseconds) = 0;
    // False if tracing is not compiled in.
    virtual bool open_waveform(const std::string &path) = 0;
    virtual void close_waveform() = 0;
    // Both do nothing unless coverage is compiled in.
    virtual void zero_coverage() = 0;
    virtual void write_coverage(const std::string &path) = 0;
};

// Every register and memory starts with a value drawn from `seed`.
std::unique_ptr<Device> power_up(uint32_t seed);

#endif
