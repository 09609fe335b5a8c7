#include "regress/rig.h"

#include "rtl/core_session.h"

rig rig_begin(const regress_context *context, regress_case *which, const char *harness) {
    which->networks = 0;
    memset(which->size, 0, sizeof which->size);
    return (rig){.context = context,
                 .which = which,
                 .harness = harness,
                 .random = g_rand_new_with_seed(which->seed),
                 .digest = g_checksum_new(G_CHECKSUM_SHA256),
                 .accesses = accesses_new()};
}

void rig_clear(rig *self) {
    g_rand_free(self->random);
    g_checksum_free(self->digest);
    g_array_unref(self->accesses);
    g_clear_pointer(&self->drawn, random_network_destroy);
    srn_analogue_destroy(self->analogue);
    g_free(self->lstm);
    srn_lstm_analogue_destroy(self->circuit);
}

bool rig_next_round(rig *self, int rounds) {
    const int only = self->which->limit[SIZE_ROUND];
    self->round = only != AUTO && self->round == 0 ? only : self->round + 1;
    if (rig_failed(self) || self->round > rounds || (only != AUTO && self->round != only))
        return false;
    memset(self->which->size, 0, sizeof self->which->size);
    self->which->size[SIZE_ROUND] = self->round;
    g_rand_set_seed_array(self->random, (guint32[]){self->which->seed, (guint32)self->round}, 2);
    return true;
}

int rig_size(rig *self, case_size size, int wanted) {
    const int limit = self->which->limit[size],
              allowed = limit == AUTO ? wanted : MIN(wanted, limit);
    if (!rig_failed(self))
        self->which->size[size] = MAX(self->which->size[size], allowed);
    return allowed;
}

int rig_between(rig *self, int least, int most) {
    return g_rand_int_range(self->random, least, most + 1);
}

int rig_any_size(rig *self, int least, int most) {
    const int span = most - least, bits = rig_between(self, 0, (int)g_bit_storage((gulong)span));
    return least + rig_between(self, 0, MIN(span, (1 << bits) - 1));
}

bool rig_one_in(rig *self, int odds) {
    return rig_between(self, 1, odds) == 1;
}

bool rig_is_exact(const rig *self) {
    return self->context->all->rtl.tolerance == 0;
}

const void *rig_request(rig *self, protocol_kind kind, request_part head, request_part list) {
    if (rig_failed(self) || !harness_request(self->session, kind, head, list, &self->error))
        return NULL;
    const GByteArray *payload = self->session->payload;
    if (self->which->test->flags & TEST_IN_BASELINE)
        g_checksum_update(self->digest, payload->data, payload->len);
    return payload->data;
}
