// srn-spice: one deck in libngspice. ngspice calls back at each time point, and at the end of a
// hold that call waits for srn.
#include <errno.h>
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <ngspice/sharedspice.h>

#include "circuit/spice_protocol.h"
#include "protocol.h"

enum { MOST_POINTS_A_HOLD = 100000, MOST_TEXT = 3000 };

typedef struct {
    spice_request request;
    FILE *from_srn, *to_srn;
    GString *complaints;
    double *drive, *output;
    int *output_vector, time_vector; // places among ngspice's vectors
    long holds, points;
    bool has_begun;
} server;

static void receive(server *self, void *bytes, size_t size) {
    if (fread(bytes, 1, size, self->from_srn) != size)
        _exit(0);
}

static void answer(server *self, srn_status status, const double *values, int count) {
    const spice_answer head = {status, (uint32_t)count, (uint32_t)self->complaints->len};
    fwrite(&head, sizeof head, 1, self->to_srn);
    if (count > 0)
        fwrite(values, sizeof *values, (size_t)count, self->to_srn);
    fwrite(self->complaints->str, 1, head.text_size, self->to_srn);
    if (fflush(self->to_srn) != 0 || status != SRN_OK)
        _exit(0);
    g_string_truncate(self->complaints, 0);
}

// A deck that never reached its analysis did not parse.
static void fail(server *self) {
    answer(self, self->has_begun ? SRN_SYSTEM_FAILED : SRN_BAD_INPUT, NULL, 0);
}

// Leaves out ngspice's progress, and what every copy of the subcircuit repeats. The last words are
// the reason, so a long text loses its middle.
static int on_text(char *text, G_GNUC_UNUSED int id, void *user) {
    static const char marker[] = "stderr ";
    GString *complaints = ((server *)user)->complaints;
    if (!g_str_has_prefix(text, marker))
        return 0;
    g_autoptr(GRegex) chatter = g_regex_new(
        "(Trying gmin =|Supplies reduced to) +\\S+ *|Note: .*|Warning: Further gmin increment|"
        "(?<=" SPICE_COPY "|" SPICE_DRIVE "|" SPICE_OUTPUT ")\\d+",
        G_REGEX_RAW, 0, NULL);
    g_autofree char *gist =
        g_regex_replace_literal(chatter, text + strlen(marker), -1, 0, "", 0, NULL);
    if (!gist || strstr(complaints->str, gist))
        return 0;
    g_string_append_printf(complaints, "  %.300s\n", gist);
    if (complaints->len > MOST_TEXT) {
        const char *cut = strchr(complaints->str + MOST_TEXT / 2, '\n') + 1;
        g_string_erase(complaints, cut - complaints->str, strchr(cut, '\n') + 1 - cut);
    }
    return 0;
}

static int on_exit_asked(G_GNUC_UNUSED int status, G_GNUC_UNUSED bool unload,
                         G_GNUC_UNUSED bool quit, G_GNUC_UNUSED int id, void *user) {
    fail(user);
    return 0;
}

// The number after `stem`, if it is one of a copy; else -1.
static int copy_named(const server *self, const char *name, const char *stem) {
    if (!g_str_has_prefix(name, stem))
        return -1;
    const long copy = strtol(name + strlen(stem), NULL, 10);
    return copy < self->request.copies ? (int)copy : -1;
}

static int on_vectors(pvecinfoall all, G_GNUC_UNUSED int id, void *user) {
    server *self = user;
    self->has_begun = true;
    for (int v = 0; v < all->veccount; v++) {
        const int copy = copy_named(self, all->vecs[v]->vecname, SPICE_OUTPUT);
        if (copy >= 0)
            self->output_vector[copy] = v + 1;
        if (strcmp(all->vecs[v]->vecname, "time") == 0)
            self->time_vector = v;
    }
    for (int copy = 0; self->request.analysis == SPICE_TRANSIENT && copy < self->request.copies;
         copy++) {
        if (self->output_vector[copy]-- > 0)
            continue;
        g_string_append(self->complaints, "  nothing is connected to the output port\n");
        answer(self, SRN_BAD_INPUT, NULL, 0);
    }
    return 0;
}

// Every hold ends on a breakpoint, which no step crosses, so the time does not matter.
static int on_source(double *volts, G_GNUC_UNUSED double time, char *name, G_GNUC_UNUSED int id,
                     void *user) {
    const server *self = user;
    const int copy = copy_named(self, name, "v" SPICE_DRIVE);
    *volts = copy >= 0 ? self->drive[copy] : 0;
    return 0;
}

static int on_point(pvecvaluesall point, G_GNUC_UNUSED int count, G_GNUC_UNUSED int id,
                    void *user) {
    server *self = user;
    const spice_request *request = &self->request;
    if (request->analysis != SPICE_TRANSIENT)
        return 0;
    const double time = point->vecsa[self->time_vector]->creal;
    if (++self->points > MOST_POINTS_A_HOLD) {
        g_string_append_printf(self->complaints, "  over %d time points in the sample at %g s\n",
                               MOST_POINTS_A_HOLD, time);
        fail(self);
    }
    if (time < ((double)self->holds - 1e-7) * request->hold)
        return 0;
    for (int copy = 0; copy < request->copies; copy++)
        self->output[copy] = point->vecsa[self->output_vector[copy]]->creal;
    answer(self, SRN_OK, self->output, request->copies);
    receive(self, self->drive, (size_t)request->copies * sizeof(double));
    self->points = 0;
    ngSpice_SetBkpt((double)++self->holds * request->hold);
    return 0;
}

static void command(const char *format, ...) G_GNUC_PRINTF(1, 2);
static void command(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ngSpice_Command(text);
}

static void analyse_noise(server *self) {
    command("noise v(" SPICE_OUTPUT "0) v" SPICE_DRIVE "0 dec 10 %.12e %.12e", self->request.low,
            self->request.high);
    const vector_info *found = ngGet_Vec_Info("noise1.frequency");
    if (!found)
        return;
    const int count = found->v_length;
    g_autofree double *values = g_new(double, 2 * (gsize)count);
    memcpy(values, found->v_realdata, (size_t)count * sizeof(double));
    if (!(found = ngGet_Vec_Info("noise1.inoise_spectrum")) || found->v_length != count || !count)
        return;
    memcpy(values + count, found->v_realdata, (size_t)count * sizeof(double));
    answer(self, SRN_OK, values, 2 * count);
    _exit(0);
}

// ngspice runs the first .spiceinit that it finds, here or in the user's home. An empty one here
// leaves the deck alone to decide the result.
static bool start_ngspice(server *self) {
    g_autofree char *folder = g_dir_make_tmp("srn-spice-XXXXXX", NULL);
    if (!folder || chdir(folder) != 0 || !g_file_set_contents(".spiceinit", "*\n", -1, NULL))
        return false;
    g_unsetenv("SPICE_USERINIT_DIR");
    ngSpice_Init(on_text, NULL, on_exit_asked, on_point, on_vectors, NULL, self);
    ngSpice_Init_Sync(on_source, NULL, NULL, NULL, self);
    g_string_truncate(self->complaints, 0);
    return unlink(".spiceinit") == 0 && chdir("/") == 0 && rmdir(folder) == 0;
}

int main(void) {
    server self = {.from_srn = fdopen(PROTOCOL_DESCRIPTOR, "r"),
                   .to_srn = fdopen(PROTOCOL_DESCRIPTOR, "w"),
                   .complaints = g_string_new(NULL)};
    if (!self.from_srn || !self.to_srn) {
        fputs("srn-spice is run by srn.\n", stderr);
        return SRN_BAD_INPUT;
    }
    const spice_request *request = &self.request;
    receive(&self, &self.request, sizeof self.request);
    char *deck = g_malloc0(request->deck_size + 1);
    receive(&self, deck, request->deck_size);
    self.drive = g_new0(double, request->copies);
    self.output = g_new0(double, request->copies);
    self.output_vector = g_new0(int, request->copies);
    if (!start_ngspice(&self)) {
        g_string_printf(self.complaints, "  no temporary folder: %s\n", g_strerror(errno));
        answer(&self, SRN_SYSTEM_FAILED, NULL, 0);
    }
    command("set num_threads=1");
    command("set rndseed=1");
    command("setseed 1");
    if (*request->behaviour)
        command("set ngbehavior=%s", request->behaviour);
    if (ngSpice_Circ(g_strsplit(deck, "\n", -1)) != 0)
        fail(&self);
    if (request->analysis == SPICE_NOISE) {
        analyse_noise(&self);
    } else {
        command("save none"); // so that memory does not grow with time
        command("tran %.17e %.17e 0 %.17e", request->hold, request->hold * 1e9,
                request->longest_step);
    }
    fail(&self);
}
