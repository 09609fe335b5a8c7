#include "study/place.h"

// With no symbol, the value speaks for itself.
static const struct axis_name {
    const char *key, *symbol, *unit, *label;
} NAMES[] = {
    {"case", NULL, "", "case"},
    {"network.node", NULL, "", "node"},
    {"run.engine", NULL, "", "engine"},
    {"data.mode", NULL, "", "mode"},
    {"data.task", NULL, "", "task"},
    {"network.neurons", "N", "", "neurons"},
    {"network.connectivity", "connectivity", "", "connectivity"},
    {"analogue.output_full_scale", "full scale", "", "full scale of the outputs"},
    {"sr.noise", "D", "", "the node's own noise, D"},
    {"format.width", "width", "", "bits of a state"},
    {"data.train_snr", "SNR", " dB", "SNR of the training data, dB"},
    {"analogue.output_additive", "noise", "", "output noise"},
    {"analogue.adc_bits", "ADC bits", "", "bits of the ADC"},
    {"digits.contrast", "contrast", "", "contrast"},
    {"digits.level", "level", "", "noise level"},
    {"digits.noise", NULL, "", "noise"},
    {"digits.schedule", NULL, "", "schedule"},
    {"digits.front", NULL, "", "front end"},
    {"lstm.steps", "steps", "", "steps for which an image is shown"},
    {"lstm.training", NULL, "", "training"},
    {"lstm.width", "width", "", "bits of a word"},
};

static struct axis_name name_of(const char *key) {
    for (size_t n = 0; n < G_N_ELEMENTS(NAMES); n++)
        if (strcmp(NAMES[n].key, key) == 0)
            return NAMES[n];
    return (struct axis_name){key, key, "", key};
}

const char *axis_label(const char *key) {
    return name_of(key).label;
}

char *place_text(json_t *place) {
    GString *text = g_string_new(NULL);
    const char *key;
    json_t *item;
    json_object_foreach(place, key, item) {
        const struct axis_name name = name_of(key);
        const char *value = json_is_string(item) ? json_string_value(item) : "";
        g_string_append(text, text->len ? ", " : "");
        if (name.symbol)
            g_string_append_printf(text, "%s = ", name.symbol);
        g_string_append_printf(text, "%s%s", value, g_ascii_isalpha(*value) ? "" : name.unit);
    }
    return g_string_free(text, FALSE);
}

bool place_blame(long cell, json_t *place, const srn_error *cause, srn_error *error) {
    g_autofree char *where = place_text(place);
    return srn_fail(error, cause->status, "cell %ld%s%s%s: %s", cell, *where ? " (" : "", where,
                    *where ? ")" : "", cause->message);
}
