#include "circuit/spice.h"

#include <math.h>
#include <stdio.h>

#include "circuit/spice_protocol.h"
#include "rtl/child.h"
#include "rtl/installation.h"

struct spice {
    child_process child;
    const char *path;
    int copies;
    GArray *values; // of the latest answer
};

static bool await_answer(spice *self, srn_error *error) {
    static gint has_warned;
    spice_answer head;
    if (!child_receive(&self->child, &head, sizeof head, error))
        return false;
    g_autofree char *text = g_malloc0(head.text_size + 1);
    g_array_set_size(self->values, head.values);
    if (!child_receive(&self->child, self->values->data, head.values * sizeof(double), error) ||
        !child_receive(&self->child, text, head.text_size, error))
        return false;
    if (head.status != SRN_OK)
        return srn_fail(error, head.status, "ngspice cannot %s %s:\n%s",
                        head.status == SRN_BAD_INPUT ? "read" : "simulate", self->path,
                        g_strchomp(text));
    for (guint i = 0; i < head.values; i++)
        if (!isfinite(g_array_index(self->values, double, i)))
            return srn_fail(error, SRN_SYSTEM_FAILED, "ngspice gives no finite answer for %s\n%s",
                            self->path, g_strchomp(text));
    if (*text && g_atomic_int_compare_and_exchange(&has_warned, 0, 1))
        fprintf(stderr, "srn: ngspice says of %s:\n%s", self->path, text);
    return true;
}

static GString *deck_of(const spice_job *job, const char *source) {
    GString *deck = netlist_start_deck(job->circuit);
    for (int copy = 0; copy < job->copies; copy++) {
        const srn_continuous_node node = srn_continuous_of_neuron(job->nominal, job->chip, copy);
        g_string_append_printf(deck, "v" SPICE_DRIVE "%d " SPICE_DRIVE "%d 0 %s\n", copy, copy,
                               source);
        g_autofree char *parameters = netlist_parameters(job->circuit, job->all, &node);
        g_string_append_printf(deck,
                               "x" SPICE_COPY "%d " SPICE_DRIVE "%d " SPICE_OUTPUT "%d %s%s\n",
                               copy, copy, copy, netlist_name(job->circuit), parameters);
    }
    return g_string_append(deck, ".end");
}

static spice *start(const spice_job *job, spice_analysis analysis, srn_error *error) {
    static const char *const behaviours[] = {"", "psa", "ltpsa", "hsa"};
    const double rate = job->all->analogue.sample_rate;
    // ngspice 39 crashes if an external source also has a DC value.
    g_autoptr(GString) deck = deck_of(job, analysis == SPICE_NOISE ? "dc 0 ac 1" : "external");
    spice_request request = {.analysis = analysis,
                             .copies = job->copies,
                             .hold = job->hold / rate,
                             .longest_step = job->hold / rate / job->steps,
                             .low = rate / 2e5,
                             .high = rate / 2,
                             .deck_size = deck->len};
    g_strlcpy(request.behaviour, behaviours[job->all->external.dialect], sizeof request.behaviour);
    g_autofree char *program = installed_path("libexec/srn/srn-spice");
    g_autoptr(spice) self = g_new(spice, 1);
    *self = (spice){.child.name = "ngspice",
                    .path = job->circuit->path,
                    .copies = job->copies,
                    .values = g_array_new(FALSE, FALSE, sizeof(double))};
    if (child_start(&self->child, program, -1, error) &&
        child_send(&self->child, &request, sizeof request, error) &&
        child_send(&self->child, deck->str, deck->len, error) && await_answer(self, error))
        return g_steal_pointer(&self);
    return NULL;
}

spice *spice_start(const spice_job *job, srn_error *error) {
    return start(job, SPICE_TRANSIENT, error);
}

void spice_free(spice *self) {
    child_end(&self->child, NULL);
    g_array_unref(self->values);
    g_free(self);
}

bool spice_hold(spice *self, const double *drive, double *output, srn_error *error) {
    const size_t size = (size_t)self->copies * sizeof(double);
    if (!child_send(&self->child, drive, size, error) || !await_answer(self, error))
        return false;
    memcpy(output, self->values->data, size);
    return true;
}

double *spice_noise(const spice_job *job, int *count, srn_error *error) {
    g_autoptr(spice) self = start(job, SPICE_NOISE, error);
    if (!self)
        return NULL;
    *count = (int)self->values->len / 2;
    return g_array_steal(self->values, NULL);
}
