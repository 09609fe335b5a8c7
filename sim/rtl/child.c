#include "rtl/child.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "protocol.h"

bool child_start(child_process *child, const char *executable, int log, srn_error *error) {
    const int descriptor = PROTOCOL_DESCRIPTOR;
    // A socket, unlike a pipe, can be written without the risk of SIGPIPE.
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return srn_fail(error, SRN_SYSTEM_FAILED, "cannot connect to %s: %s", child->name,
                        g_strerror(errno));

    const char *arguments[] = {executable, NULL};
    const GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL;
    g_autoptr(GError) failure = NULL;
    const bool started = g_spawn_async_with_pipes_and_fds(NULL, arguments, NULL, flags, NULL, NULL,
                                                          -1, -1, log, &ends[1], &descriptor, 1,
                                                          &child->pid, NULL, NULL, NULL, &failure);
    close(ends[1]);
    if (!started) {
        close(ends[0]);
        return srn_fail(error, SRN_SYSTEM_FAILED, "cannot start %s: %s", child->name,
                        failure->message);
    }
    child->socket = ends[0];
    return true;
}

bool child_end(child_process *child, srn_error *error) {
    if (child->pid == 0)
        return true;
    close(child->socket);
    int status = 0;
    pid_t reaped;
    do
        reaped = waitpid(child->pid, &status, 0);
    while (reaped < 0 && errno == EINTR);
    child->pid = 0;

    if (reaped < 0)
        return srn_fail(error, SRN_SYSTEM_FAILED, "cannot learn how %s ended: %s", child->name,
                        g_strerror(errno));
    if (WIFSIGNALED(status))
        return srn_fail(error, SRN_SYSTEM_FAILED, "%s crashed with signal %d (%s)", child->name,
                        WTERMSIG(status), g_strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) == PROTOCOL_STUCK)
        return srn_fail(error, SRN_CHECK_FAILED,
                        "hang: the RTL loops for ever within one clock edge");
    if (WEXITSTATUS(status) != 0)
        return srn_fail(error, SRN_SYSTEM_FAILED, "%s exited with status %d", child->name,
                        WEXITSTATUS(status));
    return true;
}

static bool report_loss(child_process *child, srn_error *error) {
    return child_end(child, error) &&
           srn_fail(error, SRN_SYSTEM_FAILED, "%s exited without an answer", child->name);
}

bool child_send(child_process *child, const void *bytes, size_t size, srn_error *error) {
    for (size_t done = 0; done < size;) {
        const ssize_t sent =
            send(child->socket, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent >= 0)
            done += (size_t)sent;
        else if (errno != EINTR)
            return report_loss(child, error);
    }
    return true;
}

static bool answers_in_time(const child_process *child) {
    struct pollfd answer = {.fd = child->socket, .events = POLLIN};
    for (gint64 left; (left = child->deadline - g_get_monotonic_time()) > 0;)
        if (poll(&answer, 1, (int)MIN(left / 1000 + 1, INT_MAX)) > 0)
            return true;
    return false;
}

bool child_receive(child_process *child, void *bytes, size_t size, srn_error *error) {
    for (size_t done = 0; done < size;) {
        if (child->deadline && !answers_in_time(child)) {
            child_end(child, NULL);
            return srn_fail(error, SRN_CHECK_FAILED, OUT_OF_TIME);
        }
        const ssize_t received = recv(child->socket, (char *)bytes + done, size - done, 0);
        if (received > 0)
            done += (size_t)received;
        else if (received == 0 || errno != EINTR)
            return report_loss(child, error);
    }
    return true;
}
