#include "settings/quantity.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "srn/srn.h"

#define ONLY(kind) (1U << (kind))
enum {
    LEVELS = ONLY(AS_LEVEL) | ONLY(AS_NOISE) | ONLY(AS_FLICKER),
    RATIOS = LEVELS | ONLY(AS_RATIO),
};

// `per` of the unit make a bare 1.
static const struct {
    const char *name;
    unsigned dimensions;
    measure unit;
    bool takes_prefix;
    double per;
} UNITS[] = {
    {"", ~0U, BARE, false, 1},
    {"%", RATIOS, BARE, false, 100},
    {"ppm", RATIOS, BARE, false, 1e6},
    {"V", LEVELS, IN_VOLTS, true, 1},
    {"V", ONLY(AS_VOLTS), BARE, true, 1},
    {"V/rtHz", ONLY(AS_NOISE), IN_DENSITY, true, 1},
    {"V/sqrt(Hz)", ONLY(AS_NOISE), IN_DENSITY, true, 1},
    {"V/√Hz", ONLY(AS_NOISE), IN_DENSITY, true, 1},
    {"Hz", ONLY(AS_FLICKER), IN_CORNER, true, 1},
    {"Hz", ONLY(AS_HERTZ), BARE, true, 1},
    {"S/s", ONLY(AS_HERTZ), BARE, true, 1},
    {"SPS", ONLY(AS_HERTZ), BARE, true, 1},
    {"s", ONLY(AS_SECONDS), BARE, true, 1},
    {"h", ONLY(AS_SECONDS), BARE, false, 1 / 3600.0},
    {"V/s", ONLY(AS_SLEW), BARE, true, 1},
    {"V/ms", ONLY(AS_SLEW), BARE, true, 1e-3},
    {"V/us", ONLY(AS_SLEW), BARE, true, 1e-6},
    {"V/µs", ONLY(AS_SLEW), BARE, true, 1e-6},
    {"%/s", ONLY(AS_DRIFT), BARE, false, 100},
    {"%/h", ONLY(AS_DRIFT), BARE, false, 100 * 3600},
    {"ppm/h", ONLY(AS_DRIFT), BARE, false, 1e6 * 3600},
    {"bits", ONLY(AS_BITS), BARE, false, 1},
    {"LSB", ONLY(AS_LSB), BARE, false, 1},
};

// The first of each power is the one that is printed.
static const struct {
    const char *name;
    double factor;
} PREFIXES[] = {{"f", 1e-15}, {"p", 1e-12}, {"n", 1e-9}, {"u", 1e-6}, {"µ", 1e-6},
                {"μ", 1e-6},  {"m", 1e-3},  {"", 1},     {"k", 1e3},  {"K", 1e3},
                {"M", 1e6},   {"Meg", 1e6}, {"G", 1e9},  {"T", 1e12}};

double prefix_factor(const char *prefix) {
    for (size_t p = 0; p < G_N_ELEMENTS(PREFIXES); p++)
        if (strcmp(PREFIXES[p].name, prefix) == 0)
            return PREFIXES[p].factor;
    return 0;
}

double to_digits(double value, int digits) {
    g_autofree char *text = g_strdup_printf("%.*g", digits, value);
    return g_ascii_strtod(text, NULL);
}

// exp(2a) = (1 + tanh a) / (1 - tanh a), squared four times. The digests of trials with noisy
// training data depend on its last bits.
double ratio_of_decibels(double decibels) {
    double a = decibels * G_LN10 / (20 * 32);
    srn_real_tanh(1, &a, &a);
    double ratio = (1 + a) / (1 - a);
    for (int squaring = 0; squaring < 4; squaring++)
        ratio *= ratio;
    return ratio;
}

// 15 digits undo the rounding of a factor such as 1e-6, which no double holds.
static double tidied(double value) {
    return to_digits(value, 15);
}

bool quantity_parse(const char *text, dimension kind, quantity *result) {
    char *end;
    const double number = g_ascii_strtod(text, &end) + 0; // + 0 turns -0 into 0
    const char *suffix = end + strspn(end, " ");
    if (end == text || !isfinite(number))
        return false;
    if (ONLY(kind) & RATIOS && strcmp(suffix, "dB") == 0) {
        *result = (quantity){to_digits(ratio_of_decibels(number), 12), BARE};
        return true;
    }
    for (size_t u = 0; u < G_N_ELEMENTS(UNITS); u++) {
        if (!(UNITS[u].dimensions & ONLY(kind)) || !g_str_has_suffix(suffix, UNITS[u].name))
            continue;
        g_autofree char *prefix = g_strndup(suffix, strlen(suffix) - strlen(UNITS[u].name));
        const double factor = prefix_factor(prefix) / UNITS[u].per;
        if (factor == 0 || (*prefix && !UNITS[u].takes_prefix))
            continue;
        *result = (quantity){factor == 1 ? number : tidied(number * factor), UNITS[u].unit};
        return true;
    }
    return false;
}

char *exact_text(double value) {
    char *text = NULL;
    for (int digits = 15; digits <= 17; digits++) {
        g_free(text);
        text = g_strdup_printf("%.*g", digits, value);
        if (g_ascii_strtod(text, NULL) == value)
            break;
    }
    return text;
}

char *quantity_text(quantity given) {
    static const char *const names[] = {"", "V", "V/rtHz", "Hz"};
    g_autofree char *number = exact_text(given.value);
    return g_strconcat(number, names[given.unit], NULL);
}

const char *dimension_units(dimension kind) {
    static const char *const units[] = {
        [AS_NUMBER] = "",
        [AS_RATIO] = ", or in %, ppm or dB",
        [AS_LEVEL] = ", or in %, ppm, dB or V",
        [AS_NOISE] = ", or in %, ppm, dB, V or V/rtHz",
        [AS_FLICKER] = ", or in %, ppm, dB or V, or a corner in Hz",
        [AS_VOLTS] = " V",
        [AS_HERTZ] = " Hz",
        [AS_SECONDS] = " s, or in h",
        [AS_SLEW] = " V/s, or in V/us",
        [AS_DRIFT] = " a second, or in %/s, %/h or ppm/h",
        [AS_BITS] = " bits",
        [AS_LSB] = " LSB",
    };
    return units[kind];
}

char *engineering_text(double value, const char *unit) {
    size_t chosen = 0;
    for (size_t p = 1; p < G_N_ELEMENTS(PREFIXES); p++)
        if (PREFIXES[p].factor > PREFIXES[chosen].factor &&
            (value == 0 ? 1 : fabs(value)) >= 0.9995 * PREFIXES[p].factor)
            chosen = p;
    return g_strdup_printf("%.3g%s%s", value / PREFIXES[chosen].factor, PREFIXES[chosen].name,
                           unit);
}
