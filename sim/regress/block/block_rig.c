#include "regress/block/block_rig.h"

#include <inttypes.h>

block_rig block_begin(rig *owner) {
    const settings *all = owner->context->all;
    block_rig self = {.rig = owner,
                      .kind = block_kind_of(all->regress.block.kind),
                      .rows = g_array_new(false, true, sizeof(srn_word)),
                      .results = g_array_new(false, false, sizeof(srn_word))};
    const GByteArray *ports = owner->session->payload;
    if (port_map_make(all, (const void *)ports->data, (int)(ports->len / sizeof(protocol_port)),
                      &self.map, &owner->error))
        rig_request(owner, PROTOCOL_WIRING, HEAD(self.map.wiring), NO_PART);
    return self;
}

void block_clear(block_rig *self) {
    g_array_unref(self->rows);
    g_array_unref(self->results);
}

void block_require(block_rig *self, int role) {
    const block_role *named = &self->kind->roles[role];
    if (!rig_failed(self->rig) && !block_has(self, role) && !self->map.role[role].is_known)
        srn_fail(&self->rig->error, SRN_BAD_INPUT, "this %s block needs ports.%s%s%s",
                 self->kind->name, named->name, named->kind <= ROLE_COUNT ? " or constants." : "",
                 named->kind <= ROLE_COUNT ? named->name : "");
}

void block_limit_bits(block_rig *self, int role, int most) {
    if (!rig_failed(self->rig) && block_bits(self, role) > most)
        srn_fail(&self->rig->error, SRN_BAD_INPUT,
                 "ports.%s has %d bits; the model takes at most %d", self->kind->roles[role].name,
                 block_bits(self, role), most);
}

srn_format block_format(block_rig *self, int state_bits) {
    const settings *all = self->rig->context->all;
    srn_format format = srn_format_default(state_bits);
    format.weight_bits = format.constant_bits = SRN_MAX_COEFFICIENT_BITS;
    format.rounding = all->format.rounding;
    if (rig_failed(self->rig))
        return format;
    if (state_bits < SRN_MIN_STATE_BITS || state_bits > SRN_MAX_STATE_BITS)
        srn_fail(&self->rig->error, SRN_BAD_INPUT,
                 "the block's words have %d bits; the model takes from %d to %d", state_bits,
                 SRN_MIN_STATE_BITS, SRN_MAX_STATE_BITS);
    else
        settings_place_point(all, &format, &self->rig->error);
    return format;
}

void block_default(block_rig *self, int role, int64_t value) {
    mapped_role *mapped = &self->map.role[role];
    if (!mapped->is_known)
        mapped->low = mapped->high = value;
    mapped->is_known = true;
}

int64_t block_choose(block_rig *self, int role, int64_t wanted) {
    const mapped_role *mapped = &self->map.role[role];
    const bool has_other_sign =
        (wanted < 0 && mapped->low >= 0) || (wanted > 0 && mapped->high <= 0);
    return self->value[role] = CLAMP(has_other_sign ? -wanted : wanted, mapped->low, mapped->high);
}

int32_t block_choose_word(block_rig *self, int role, network_temper temper, int bits) {
    const mapped_role *mapped = &self->map.role[role];
    const int range_bits = 1 + (int)g_bit_storage((gulong)MAX(mapped->high, ~mapped->low));
    return (int32_t)block_choose(
        self, role, random_word(self->rig->random, temper, CLAMP(bits, 2, range_bits)));
}

void block_restart(block_rig *self) {
    protocol_level levels[MOST_ROLES];
    size_t count = 0;
    for (int role = 0; self->kind->roles[role].name; role++)
        if (self->kind->roles[role].kind <= ROLE_COUNT && block_has(self, role))
            levels[count++] = (protocol_level){self->map.role[role].port, self->value[role]};
    rig_request(self->rig, PROTOCOL_RESTART, NO_PART,
                (request_part){levels, count * sizeof *levels});
    self->rig->which->networks++;
}

static guint row_width(const block_rig *self) {
    return (guint)self->map.wiring.inputs + 1;
}

static srn_word *latest_row(const block_rig *self) {
    return &g_array_index(self->rows, srn_word, self->rows->len - row_width(self));
}

static void forget_run(block_rig *self) {
    if (self->has_run)
        g_array_set_size(self->rows, 0);
    self->has_run = false;
}

void block_add_row(block_rig *self, bool yields) {
    forget_run(self);
    g_array_set_size(self->rows, self->rows->len + row_width(self));
    latest_row(self)[row_width(self) - 1] = yields;
    if (self->map.valid_column != PROTOCOL_NONE)
        latest_row(self)[self->map.valid_column] = 1;
}

void block_put(block_rig *self, int role, srn_word word) {
    if (block_has(self, role))
        latest_row(self)[self->map.role[role].column] = word;
}

static void send_rows(block_rig *self, protocol_rows head) {
    forget_run(self);
    const void *results = rig_request(self->rig, PROTOCOL_ROWS, HEAD(head), list_of(self->rows));
    self->has_run = true;
    self->count = (int)head.results;
    self->expected = 0;
    g_array_set_size(self->results, 0);
    if (results)
        g_array_append_vals(self->results, results, head.results * (guint)self->map.wiring.outputs);
}

void block_run(block_rig *self, int results) {
    send_rows(self, (protocol_rows){.results = (uint32_t)results});
}

void block_interrupt(block_rig *self) {
    send_rows(self, (protocol_rows){.abandoned = true});
    if (self->map.wiring.reset == PROTOCOL_NONE)
        self->rig->skipped = "the block has no reset";
}

const srn_word *block_seen(const block_rig *self, int role) {
    if (!block_has(self, role) || rig_failed(self->rig))
        return NULL;
    return &g_array_index(self->results, srn_word, self->map.role[role].column * self->count);
}

static const srn_word *row_that_yields(const block_rig *self, int64_t result) {
    for (guint first = 0; first < self->rows->len; first += row_width(self)) {
        const srn_word *row = &g_array_index(self->rows, srn_word, first);
        if (row[row_width(self) - 1] && result-- == 0)
            return row;
    }
    return NULL;
}

static void append_inputs(block_rig *self, int64_t result) {
    const srn_word *row = row_that_yields(self, result);
    g_autoptr(GString) given = g_string_new(NULL), held = g_string_new(NULL);
    for (int role = 0; self->kind->roles[role].name; role++) {
        const block_role *named = &self->kind->roles[role];
        if (named->kind <= ROLE_COUNT && self->map.role[role].is_known)
            g_string_append_printf(held, "%s %s %" PRId64, held->len ? "," : "\n  with  ",
                                   named->name, self->value[role]);
        else if (row && block_has(self, role) &&
                 (named->kind == ROLE_WORD || named->kind == ROLE_FIELD))
            g_string_append_printf(given, "%s %s %" PRId64, given->len ? "," : "\n  from  ",
                                   named->name, row[self->map.role[role].column]);
    }
    g_strlcat(self->rig->error.message, g_string_append(given, held->str)->str,
              sizeof self->rig->error.message);
}

void block_expect(block_rig *self, int role, const srn_word *words, expected_format format) {
    if (!block_seen(self, role))
        return;
    const uint64_t tolerance = (uint64_t)self->rig->context->all->rtl.tolerance
                               << format.finer_bits;
    protocol_expectation head = {.output = self->map.role[role].column,
                                 .bits = format.bits,
                                 .fraction_bits = format.fraction_bits,
                                 .tolerance = format.is_unchecked ? UINT64_MAX : tolerance,
                                 .finer_bits = format.finer_bits,
                                 .is_last = ++self->expected == self->map.wiring.outputs};
    g_strlcpy(head.stage, self->kind->roles[role].name, sizeof head.stage);
    rig_request(self->rig, PROTOCOL_EXPECT, HEAD(head),
                (request_part){words, (size_t)self->count * sizeof *words});
    if (rig_failed(self->rig) && self->rig->session->wrong_index >= 0)
        append_inputs(self, self->rig->session->wrong_index);
}
