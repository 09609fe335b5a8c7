// How any part of the harness ends the run.
#ifndef SRN_TESTBENCH_FAILURE_H
#define SRN_TESTBENCH_FAILURE_H

#include <cstdarg>
#include <cstdio>
#include <stdexcept>
#include <string>

#include "srn/srn.h"

class Failure : public std::runtime_error {
  public:
    Failure(srn_status status, const std::string &message)
        : std::runtime_error(message), status_(status) {}
    explicit Failure(const srn_error &error) : Failure(error.status, error.message) {}
    srn_status status() const { return status_; }

  private:
    srn_status status_;
};

// A rule that the design broke, as a monitor saw it. The scoreboard says when, and whether a wrong
// word came first.
class Violation : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

// The design has stopped making progress.
class Hang : public Violation {
  public:
    using Violation::Violation;
};

__attribute__((format(printf, 1, 2))) inline std::string printed(const char *format, ...) {
    char text[sizeof(srn_error::message)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text;
}

#endif
