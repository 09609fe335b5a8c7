#include "circuit/netlist.h"

#include "circuit/cards.h"

// The words of a .subckt or X card ahead of its parameters.
static int plain_words(char *const *words) {
    int count = 0;
    while (words[count] && strcmp(words[count], "params:") != 0 &&
           g_strcmp0(words[count + 1], "=") != 0)
        count++;
    return count;
}

// The headers of the outermost subcircuits, and the names of those that others are built from.
static void survey(const GPtrArray *cards, GPtrArray *headers, GHashTable *parts) {
    int depth = 0;
    for (guint i = 0; i < cards->len; i++) {
        g_auto(GStrv) words = card_words(cards->pdata[i]);
        const int count = plain_words(words);
        if (depth > 0 && *words[0] == 'x' && count > 1)
            g_hash_table_add(parts, g_strdup(words[count - 1]));
        depth -= strcmp(words[0], ".ends") == 0;
        if (strcmp(words[0], ".subckt") == 0 && depth++ == 0 && count > 1)
            g_ptr_array_add(headers, g_steal_pointer(&words));
    }
}

static bool choose_subcircuit(netlist *self, const char *wanted, srn_error *error) {
    enum { NAME = 1, WITH_TWO_PORTS = 4 };
    g_autoptr(GPtrArray) headers = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    survey(self->cards, headers, parts);
    char **chosen = NULL;
    int candidates = 0;
    for (guint i = 0; i < headers->len; i++) {
        char **header = headers->pdata[i];
        const int ports = plain_words(header) - 2;
        if (names->len < 400)
            g_string_append_printf(names, "%s%.60s (%d port%s)", i ? ", " : "", header[NAME], ports,
                                   ports == 1 ? "" : "s");
        if (plain_words(header) == WITH_TWO_PORTS &&
            (wanted ? g_ascii_strcasecmp(header[NAME], wanted) == 0
                    : !g_hash_table_contains(parts, header[NAME]))) {
            chosen = header;
            candidates++;
        }
    }
    if (candidates == 1)
        self->header = g_strdupv(chosen);
    else
        srn_fail(error, SRN_BAD_INPUT,
                 "%s must have one .subckt %.60s%swith two ports, the drive and the output; "
                 "it has %s%s",
                 self->path, wanted ? wanted : "", wanted ? " " : "",
                 headers->len ? names->str : "none",
                 candidates && !wanted ? ". Name one by external.subcircuit" : "");
    return self->header != NULL;
}

bool netlist_takes(const netlist *self, const char *parameter) {
    for (char **word = self->header; *word; word++)
        if (g_ascii_strcasecmp(*word, parameter) == 0 && g_strcmp0(word[1], "=") == 0)
            return true;
    return false;
}

static bool check_parameters(const netlist *self, const name_list *given, srn_error *error) {
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-.";
    for (int i = 0; i < given->count; i++) {
        const char *name = given->item[i].name, *value = given->item[i].value;
        char *suffix;
        g_ascii_strtod(value, &suffix);
        if (!netlist_takes(self, name))
            return srn_fail(error, SRN_BAD_INPUT, "the subcircuit %.60s has no parameter '%.60s'",
                            netlist_name(self), name);
        if (suffix == value || value[strspn(value, plain)])
            return srn_fail(error, SRN_BAD_INPUT,
                            "circuit.%s is '%.60s'; it must be a number as SPICE writes them, such "
                            "as 10meg",
                            name, value);
    }
    return true;
}

netlist *netlist_read(const char *path, const external_settings *own, srn_error *error) {
    g_autoptr(netlist) self = g_new0(netlist, 1);
    self->path = g_strdup(path);
    if ((self->cards = cards_read(path, error)) &&
        choose_subcircuit(self, own->subcircuit, error) &&
        check_parameters(self, &own->parameters, error))
        return g_steal_pointer(&self);
    return NULL;
}

void netlist_free(netlist *self) {
    g_free(self->path);
    g_clear_pointer(&self->cards, g_ptr_array_unref);
    g_strfreev(self->header);
    g_free(self);
}

GString *netlist_start_deck(const netlist *self) {
    // Ahead of the user's cards, so that theirs win. The trapezoid rule would ring after each step
    // of the drive.
    GString *deck = g_string_new("srn\n.options reltol=1e-5 method=gear\n");
    for (guint i = 0; i < self->cards->len; i++)
        g_string_append_printf(deck, "%s\n", (const char *)self->cards->pdata[i]);
    return deck;
}

static bool is_given(const name_list *given, const char *name) {
    for (int i = 0; i < given->count; i++)
        if (g_ascii_strcasecmp(given->item[i].name, name) == 0)
            return true;
    return false;
}

char *netlist_parameters(const netlist *self, const settings *all,
                         const srn_continuous_node *node) {
    const bool is_sr = node->kind == SRN_CONTINUOUS_SR, is_scaled = netlist_takes(self, "tau");
    const struct {
        const char *name;
        double value;
        bool applies;
    } constants[] = {{"tau", node->tau / all->analogue.sample_rate, true},
                     {"rails", all->analogue.rails, true},
                     {"alpha", node->alpha, is_sr},
                     {"beta", node->beta, is_sr},
                     {"gain", node->gain, !is_sr},
                     {"swing", node->swing, !is_sr},
                     {"lift", node->lift, !is_sr}};
    const name_list *given = &all->external.parameters;
    GString *text = g_string_new(NULL);
    for (size_t c = 0; is_scaled && c < G_N_ELEMENTS(constants); c++)
        if (constants[c].applies && netlist_takes(self, constants[c].name) &&
            !is_given(given, constants[c].name))
            g_string_append_printf(text, " %s=%.9g", constants[c].name, constants[c].value);
    for (int i = 0; i < given->count; i++)
        g_string_append_printf(text, " %s=%s", given->item[i].name, given->item[i].value);
    return g_string_free(text, FALSE);
}
