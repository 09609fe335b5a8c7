#include "host/connection.h"

#include <cerrno>
#include <poll.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace {

// By the time srn hangs up, the harness has nothing left to say or to save.
[[noreturn]] void leave() {
    _exit(0);
}

template <typename Move>
void move_all(size_t size, Move move) {
    for (size_t done = 0; done < size;) {
        const ssize_t moved = move(done, size - done);
        if (moved > 0)
            done += static_cast<size_t>(moved);
        else if (moved == 0 || errno != EINTR)
            leave();
    }
}

void receive_bytes(void *bytes, size_t size) {
    move_all(size, [bytes](size_t done, size_t left) {
        return recv(PROTOCOL_DESCRIPTOR, static_cast<char *>(bytes) + done, left, 0);
    });
}

void send_bytes(const void *bytes, size_t size) {
    move_all(size, [bytes](size_t done, size_t left) {
        return send(PROTOCOL_DESCRIPTOR, static_cast<const char *>(bytes) + done, left,
                    MSG_NOSIGNAL);
    });
}

} // namespace

Request Request::receive() {
    protocol_request header{};
    receive_bytes(&header, sizeof header);
    Request request;
    request.kind_ = header.kind;
    request.bytes_.resize(header.size);
    receive_bytes(request.bytes_.data(), header.size);
    return request;
}

void send_reply(protocol_reply reply, const Payload &payload) {
    reply.size = payload.size();
    const protocol_message message{PROTOCOL_REPLY, 0, 0, 0, 0};
    send_bytes(&message, sizeof message);
    send_bytes(&reply, sizeof reply);
    send_bytes(payload.data(), payload.size());
}

// One send, so that srn wakes once.
void exchange_tap(protocol_message message, std::vector<srn_word> &words,
                  const std::vector<srn_word> &operands) {
    message.words = static_cast<uint32_t>(words.size());
    message.operands = static_cast<uint32_t>(operands.size());
    const Payload all = payload_of(std::vector{message}) + payload_of(words) + payload_of(operands);
    send_bytes(all.data(), all.size());
    receive_bytes(words.data(), words.size() * sizeof(srn_word));
}

// PR_SET_PDEATHSIG will not do: it fires when the thread that spawned the harness ends.
void start_watchdog() {
    std::thread([] {
        // Wake-ups are counted, not time, so that a suspended process does not look stuck.
        constexpr int period_ms = 100, most_periods = 50;
        pollfd hang_up{PROTOCOL_DESCRIPTOR, 0, 0};
        uint64_t before = 0;
        for (int periods = 0; periods < most_periods;) {
            if (poll(&hang_up, 1, period_ms) > 0)
                leave();
            const uint64_t now = evaluating_at.load(std::memory_order_relaxed);
            periods = now != 0 && now == before ? periods + 1 : 0;
            before = now;
        }
        _exit(PROTOCOL_STUCK);
    }).detach();
}
