#include "bus/axi_lite.h"

#include <algorithm>
#include <utility>

namespace {

constexpr uint64_t all_strobes = 0xf;

std::string describe_write(const RegisterWrite &request) {
    return printed("the write of 0x%08x to address 0x%03x", request.value, request.address);
}

std::string describe_read(uint32_t address) {
    return printed("the read of address 0x%03x", address);
}

[[noreturn]] void refuse(const std::string &request, uint64_t response) {
    static const char *const responses[] = {"OKAY", "EXOKAY", "SLVERR", "DECERR"};
    throw Violation("bus error: " + request + " got " + responses[response % 4]);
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

// Behind a backlog, address and data would both be waiting whenever the design looked. The pauses
// let it meet them apart.
void AxiLiteMaster::issue_write() {
    const RegisterWrite &request = writes_[issued_++];
    write_address_.send({request.address, 0});
    write_data_.send({request.value, all_strobes});
    pausing_ = pauses_.holds_back();
}

void AxiLiteMaster::read(uint32_t address) {
    read_address_.send({address, 0});
    reads_.push_back(address);
}

std::string AxiLiteMaster::awaited() const {
    return writes_.empty() ? describe_read(reads_.front()) : describe_write(writes_.front());
}

std::vector<Sample> AxiLiteMaster::take_results() {
    return std::exchange(results_, {});
}

void AxiLiteMaster::on_write_response(bool taken) {
    if (issued_ <= std::max(write_address_.unsent(), write_data_.unsent()))
        throw Violation("extra transfer: " + write_response_.names().valid +
                        " is high with no write to answer");
    if (write_response_.beat().side != 0)
        refuse(describe_write(writes_.front()), write_response_.beat().side);
    if (taken) {
        writes_.pop_front();
        issued_--;
    }
}

void AxiLiteMaster::on_read_response(bool taken, uint64_t cycle) {
    if (reads_.size() <= read_address_.unsent())
        throw Violation("extra transfer: " + read_data_.names().valid +
                        " is high with no read to answer");
    if (read_data_.beat().side != 0)
        refuse(describe_read(reads_.front()), read_data_.beat().side);
    if (taken) {
        results_.push_back({static_cast<srn_word>(read_data_.beat().data), cycle});
        reads_.pop_front();
    }
}
