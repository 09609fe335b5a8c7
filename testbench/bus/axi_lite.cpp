#include "bus/axi_lite.h"

#include <algorithm>
#include <utility>

namespace {

constexpr uint64_t all_strobes = 0xf, okay = 0, slave_error = 2;

std::string describe(const RegisterAccess &access) {
    if (!access.is_write)
        return printed("the read of address 0x%03x", access.address);
    return printed("the write of 0x%08x to address 0x%03x%s", access.data, access.address,
                   access.missing_strobes != 0 ? " without all its strobes" : "");
}

void check_response(const RegisterAccess &access, uint64_t response) {
    static const char *const names[] = {"OKAY", "EXOKAY", "SLVERR", "DECERR"};
    const uint64_t due = access.is_allowed ? okay : slave_error;
    if (response != due)
        throw Violation("bus error: " + describe(access) + " got " + names[response % 4] +
                        ", not " + names[due]);
}

} // namespace

AxiLiteMaster::AxiLiteMaster(const PinMap &pins, const std::string &prefix, const Traffic &traffic)
    : write_address_(pins, {prefix + "awvalid", prefix + "awready", prefix + "awaddr", ""},
                     traffic),
      write_data_(pins, {prefix + "wvalid", prefix + "wready", prefix + "wdata", prefix + "wstrb"},
                  traffic),
      read_address_(pins, {prefix + "arvalid", prefix + "arready", prefix + "araddr", ""}, traffic),
      write_response_(pins, {prefix + "bvalid", prefix + "bready", "", prefix + "bresp"}, traffic),
      read_data_(pins, {prefix + "rvalid", prefix + "rready", prefix + "rdata", prefix + "rresp"},
                 traffic),
      pauses_(traffic, prefix) {}

void AxiLiteMaster::post(const RegisterAccess &access) {
    (access.is_write ? writes_ : reads_).push_back(access);
    if (!access.is_write)
        read_address_.send({access.address, 0});
}

// Behind a backlog, address and data would both be waiting whenever the design looked. The pauses
// let it meet them apart.
void AxiLiteMaster::issue_write() {
    const RegisterAccess &access = writes_[issued_++];
    write_address_.send({access.address, 0});
    write_data_.send({access.data, all_strobes & ~uint64_t{access.missing_strobes}});
    pausing_ = pauses_.holds_back();
}

void AxiLiteMaster::sample_requests() {
    const uint64_t addresses = write_address_.transfers(), data = write_data_.transfers();
    const uint64_t reads = read_address_.transfers();
    write_address_.sample();
    write_data_.sample();
    read_address_.sample();
    const bool took_address = write_address_.transfers() > addresses;
    const bool took_data = write_data_.transfers() > data;
    if (addresses == data) {
        address_first_ += took_address && !took_data;
        data_first_ += took_data && !took_address;
        together_ += took_address && took_data;
    }
    read_with_write_ += took_address && read_address_.transfers() > reads;
}

std::string AxiLiteMaster::awaited() const {
    return describe(writes_.empty() ? reads_.front() : writes_.front());
}

std::vector<Sample> AxiLiteMaster::take_results() {
    return std::exchange(results_, {});
}

void AxiLiteMaster::reset() {
    for (Source *source : {&write_address_, &write_data_, &read_address_})
        source->reset();
    write_response_.reset();
    read_data_.reset();
    writes_.clear();
    reads_.clear();
    results_.clear();
    issued_ = 0;
}

void AxiLiteMaster::report(Bins &bins) const {
    bins.add("AXI4-Lite: address before data", address_first_);
    bins.add("AXI4-Lite: data before address", data_first_);
    bins.add("AXI4-Lite: address with data", together_);
    bins.add("AXI4-Lite: a read with a write", read_with_write_);
    write_response_.report(bins);
    read_data_.report(bins);
}

void AxiLiteMaster::on_write_response(bool taken) {
    if (issued_ <= std::max(write_address_.unsent(), write_data_.unsent()))
        throw Violation("extra transfer: " + write_response_.names().valid +
                        " is high with no write to answer");
    check_response(writes_.front(), write_response_.beat().side);
    if (taken) {
        writes_.pop_front();
        issued_--;
    }
}

void AxiLiteMaster::on_read_response(bool taken, uint64_t cycle) {
    if (reads_.size() <= read_address_.unsent())
        throw Violation("extra transfer: " + read_data_.names().valid +
                        " is high with no read to answer");
    check_response(reads_.front(), read_data_.beat().side);
    if (taken) {
        results_.push_back({static_cast<srn_word>(read_data_.beat().data), cycle});
        reads_.pop_front();
    }
}
