// The thread that serves srn's requests until one fails or the session finishes. Each kind of bench
// supplies the requests that it knows.
#ifndef SRN_TESTBENCH_SERVER_H
#define SRN_TESTBENCH_SERVER_H

#include "check/bins.h"
#include "check/scoreboard.h"
#include "host/connection.h"

// The answer to the last request, which is sent once the session's files are whole.
struct Ending {
    protocol_reply reply;
    Payload payload;
};

class Server : public sc_core::sc_module {
  public:
    sc_core::sc_port<Verdict> verdict{"verdict"};

    SC_HAS_PROCESS(Server);
    explicit Server(const sc_core::sc_module_name &name);

    Ending ending() const { return {reply(), bins_.text()}; }

  protected:
    // The first two return what their replies add.
    virtual Payload begin() = 0;
    virtual Payload serve(Request &request) = 0;
    virtual void finish() = 0;
    // Tells the scoreboard all that is known of the work that a violation has cut short.
    virtual void wind_up() = 0;
    virtual Moment now() const = 0;

    protocol_reply totals_{};
    Bins bins_;

  private:
    void main_thread();
    void serve_all();
    protocol_reply reply() const;
};

#endif
