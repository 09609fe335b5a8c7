// The harness's side of protocol.h.
#ifndef SRN_TESTBENCH_CONNECTION_H
#define SRN_TESTBENCH_CONNECTION_H

#include <atomic>
#include <cstring>
#include <string>
#include <vector>

#include "check/failure.h"
#include "protocol.h"

// A whole request, whose parts are taken in order.
class Request {
  public:
    // Waits for the next one.
    static Request receive();

    uint64_t kind() const { return kind_; }

    template <typename Item>
    std::vector<Item> take(size_t count) {
        if (count > (bytes_.size() - taken_) / sizeof(Item))
            refuse();
        std::vector<Item> items(count);
        if (count > 0)
            std::memcpy(items.data(), &bytes_[taken_], count * sizeof(Item));
        taken_ += count * sizeof(Item);
        return items;
    }

    template <typename Item>
    Item take() {
        return take<Item>(1).front();
    }

    template <typename Item>
    std::vector<Item> take_list() {
        return take<Item>((bytes_.size() - taken_) / sizeof(Item));
    }

    void check_all_taken() const {
        if (taken_ != bytes_.size())
            refuse();
    }

    [[noreturn]] static void refuse() {
        throw Failure(SRN_SYSTEM_FAILED, "srn and its testbench sources are of different versions; "
                                         "build or install srn again");
    }

  private:
    uint64_t kind_ = 0;
    std::vector<char> bytes_;
    size_t taken_ = 0;
};

// What a reply adds.
using Payload = std::string;

template <typename Item>
Payload payload_of(const std::vector<Item> &items) {
    return {reinterpret_cast<const char *>(items.data()), items.size() * sizeof(Item)};
}

void send_reply(protocol_reply reply, const Payload &payload);

// Sends a tap's vector and the `operands` that go with it, and replaces it with srn's answer.
void exchange_tap(protocol_message message, std::vector<srn_word> &words,
                  const std::vector<srn_word> &operands);

// Not 0, and new each time, while the design's own code runs.
inline std::atomic<uint64_t> evaluating_at{0};

// From now on the process ends as soon as srn hangs up or dies, even in mid-simulation; and with
// PROTOCOL_STUCK if the design never returns.
void start_watchdog();

#endif
