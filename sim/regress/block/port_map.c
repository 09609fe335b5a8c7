#include "regress/block/port_map.h"

#include "settings/arguments.h"

static const char *const COMMON_ROLES[] = {"clock",    "reset",     "reset_n",  "in_valid",
                                           "in_ready", "out_valid", "out_ready"};

typedef struct {
    const settings *all;
    const block_kind *kind;
    const protocol_port *ports;
    int count;
    bool *is_used;
    port_map *map;
    srn_error *error;
} mapping;

static bool is_setting(const block_role *role) {
    return role->kind == ROLE_CONSTANT || role->kind == ROLE_COUNT;
}

static bool check_names(const mapping *self, const char *section, const name_list *given,
                        bool of_ports) {
    const char *known[MOST_ROLES + G_N_ELEMENTS(COMMON_ROLES) + 1] = {NULL};
    int count = 0;
    for (const block_role *role = self->kind->roles; role->name; role++)
        if (of_ports || is_setting(role))
            known[count++] = role->name;
    for (size_t i = 0; of_ports && i < G_N_ELEMENTS(COMMON_ROLES); i++)
        known[count++] = COMMON_ROLES[i];
    for (int i = 0; i < given->count; i++)
        if (!g_strv_contains(known, given->item[i].name))
            return srn_fail(self->error, SRN_BAD_INPUT,
                            "the %s block has no %s.%s; the nearest is %s", self->kind->name,
                            section, given->item[i].name,
                            nearest_spelling(given->item[i].name, known));
    return true;
}

static bool find_port(const mapping *self, const char *role, const char *name, bool is_input,
                      int *port) {
    g_autofree const char **names = g_new0(const char *, self->count + 2);
    names[0] = "none";
    for (*port = 0; *port < self->count; ++*port) {
        if (strcmp(names[*port] = self->ports[*port].name, name) != 0)
            continue;
        self->is_used[*port] = true;
        return self->ports[*port].is_input == is_input ||
               srn_fail(self->error, SRN_BAD_INPUT, "ports.%s must be an %s, and %s is not", role,
                        is_input ? "input" : "output", name);
    }
    return srn_fail(
        self->error, SRN_BAD_INPUT,
        "ports.%s is '%s', but the design has no such port of at most 64 bits; the nearest is %s",
        role, name, nearest_spelling(name, names));
}

static bool map_port(const mapping *self, const char *role, bool is_input, int *port) {
    const char *name = names_value(&self->all->rtl.ports, role);
    *port = PROTOCOL_NONE;
    return !name || find_port(self, role, name, is_input, port);
}

static int add_input(protocol_wiring *wiring, int port, role_kind kind) {
    wiring->input[wiring->inputs] = (protocol_input){port, kind == ROLE_STROBE, kind == ROLE_WORD};
    return wiring->inputs++;
}

// An output is PORT, or PORT @ VALID_PORT, or PORT @ LATENCY.
static bool map_output(const mapping *self, const char *role, int out_valid, mapped_role *mapped) {
    const char *text = names_value(&self->all->rtl.ports, role);
    if (!text)
        return true;
    g_auto(GStrv) parts = g_strsplit(text, "@", 2);
    protocol_output output = {.valid = out_valid, .latency = self->all->regress.block.latency};
    if (!find_port(self, role, parts[0] ? g_strstrip(parts[0]) : "", false, &output.port))
        return false;
    guint64 latency;
    if (parts[1] && g_ascii_string_to_unsigned(g_strstrip(parts[1]), 10, 0, 1000, &latency, NULL))
        output = (protocol_output){output.port, PROTOCOL_NONE, (int)latency};
    else if (parts[1] && !find_port(self, role, parts[1], false, &output.valid))
        return false;
    if (output.valid == PROTOCOL_NONE && output.latency == AUTO)
        return srn_fail(self->error, SRN_BAD_INPUT,
                        "ports.%s needs ports.out_valid or block.latency", role);

    protocol_wiring *wiring = &self->map->wiring;
    for (int i = 0; i < wiring->outputs; i++)
        if (wiring->output[i].port == output.port)
            return srn_fail(self->error, SRN_BAD_INPUT,
                            "ports.%s names a port that has another role", role);
    mapped->port = output.port;
    mapped->column = wiring->outputs;
    wiring->output[wiring->outputs++] = output;
    return true;
}

// A port's whole range, unless a constant narrows it. A constant may take a signed port as
// unsigned.
static bool map_range(const mapping *self, const block_role *role, mapped_role *mapped) {
    const bool is_signed = role->kind == ROLE_CONSTANT, has_port = mapped->port != PROTOCOL_NONE;
    const int bits = has_port ? MIN(mapped->bits, 32) : 32;
    const int64_t least = is_signed ? srn_saturate(INT64_MIN, bits) : 0;
    const int64_t most = MIN(is_signed ? INT32_MAX : role->most, srn_saturate(INT64_MAX, bits + 1));
    const char *text = names_value(&self->all->regress.block.constants, role->name);
    mapped->is_known = has_port || text;
    mapped->low = least;
    mapped->high = is_signed ? -least - 1 : most;
    if (!text)
        return true;
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    if (!ends[0] || !whole_from_text(g_strstrip(ends[0]), &mapped->low) ||
        !whole_from_text(g_strstrip(ends[1] ? ends[1] : ends[0]), &mapped->high) ||
        mapped->low < least || mapped->low > mapped->high || mapped->high > most)
        return srn_fail(self->error, SRN_BAD_INPUT,
                        "constants.%s is '%s'; it must be a whole number, or a range LOW..HIGH, "
                        "from %jd to %jd",
                        role->name, text, (intmax_t)least, (intmax_t)most);
    return has_port || mapped->low == mapped->high ||
           srn_fail(self->error, SRN_BAD_INPUT, "constants.%s is a range, which needs ports.%s",
                    role->name, role->name);
}

static bool map_role(const mapping *self, const block_role *role, int out_valid,
                     mapped_role *mapped) {
    mapped->port = PROTOCOL_NONE;
    if (!(role->kind == ROLE_OUTPUT ? map_output(self, role->name, out_valid, mapped)
                                    : map_port(self, role->name, true, &mapped->port)))
        return false;
    mapped->bits = mapped->port == PROTOCOL_NONE ? 0 : self->ports[mapped->port].bits;
    if (is_setting(role))
        return map_range(self, role, mapped);
    if (role->kind != ROLE_OUTPUT && mapped->port != PROTOCOL_NONE)
        mapped->column = add_input(&self->map->wiring, mapped->port, role->kind);
    return true;
}

static bool check_whole(const mapping *self, int in_valid) {
    const protocol_wiring *wiring = &self->map->wiring;
    if (self->map->role[ROLE_RESULT].port == PROTOCOL_NONE)
        return srn_fail(self->error, SRN_BAD_INPUT, "the %s block needs ports.result",
                        self->kind->name);
    if (wiring->out_ready != PROTOCOL_NONE && wiring->output[0].valid == PROTOCOL_NONE)
        return srn_fail(self->error, SRN_BAD_INPUT, "ports.out_ready needs ports.out_valid");
    if (wiring->in_ready != PROTOCOL_NONE && in_valid == PROTOCOL_NONE)
        return srn_fail(self->error, SRN_BAD_INPUT, "ports.in_ready needs ports.in_valid");
    for (int port = 0; port < self->count; port++) {
        const char *name = self->ports[port].name;
        if (self->ports[port].is_input && !self->is_used[port] &&
            !names_value(&self->all->rtl.ties, name))
            return srn_fail(self->error, SRN_BAD_INPUT,
                            "the input %s has no role in [ports], and no level in [ties]", name);
    }
    return true;
}

bool port_map_make(const settings *all, const protocol_port *ports, int count, port_map *map,
                   srn_error *error) {
    g_autofree bool *is_used = g_new0(bool, count + 1);
    const mapping self = {all,  block_kind_of(all->regress.block.kind), ports, count, is_used, map,
                          error};
    protocol_wiring *wiring = &map->wiring;
    *map = (port_map){.wiring = {.reset_is_high = names_value(&all->rtl.ports, "reset") != NULL,
                                 .interval = all->regress.block.interval}};
    int in_valid, out_valid;
    if (!check_names(&self, "ports", &all->rtl.ports, true) ||
        !check_names(&self, "constants", &all->regress.block.constants, false) ||
        !map_port(&self, "clock", true, &wiring->clock) ||
        !map_port(&self, wiring->reset_is_high ? "reset" : "reset_n", true, &wiring->reset) ||
        !map_port(&self, "in_valid", true, &in_valid) ||
        !map_port(&self, "in_ready", false, &wiring->in_ready) ||
        !map_port(&self, "out_valid", false, &out_valid) ||
        !map_port(&self, "out_ready", true, &wiring->out_ready))
        return false;
    map->valid_column =
        in_valid == PROTOCOL_NONE ? PROTOCOL_NONE : add_input(wiring, in_valid, ROLE_STROBE);
    for (int role = 0; self.kind->roles[role].name; role++)
        if (!map_role(&self, &self.kind->roles[role], out_valid, &map->role[role]))
            return false;
    wiring->endless = wiring->inputs == 0;
    return check_whole(&self, in_valid);
}
