// Numbers with the units of a data sheet, such as 20nV/rtHz.
#ifndef SRN_SIM_SETTINGS_QUANTITY_H
#define SRN_SIM_SETTINGS_QUANTITY_H

#include <stdbool.h>

// Which units a setting takes, and so what a bare number means.
typedef enum {
    AS_NUMBER,
    AS_RATIO,
    AS_LEVEL,   // a fraction of full scale, or volts
    AS_NOISE,   // the same, or a density
    AS_FLICKER, // the same as a level, or a corner frequency
    AS_VOLTS,
    AS_HERTZ,
    AS_SECONDS,
    AS_SLEW,
    AS_DRIFT,
    AS_BITS,
    AS_LSB,
} dimension;

// The units that only other settings can turn into a bare number.
typedef enum { BARE, IN_VOLTS, IN_DENSITY, IN_CORNER } measure;

typedef struct {
    double value;
    measure unit;
} quantity;

bool quantity_parse(const char *text, dimension kind, quantity *result);

// Text that parses back to the same. Free it with g_free.
char *quantity_text(quantity given);

// The units, to follow a range in a message; "" for a plain number.
const char *dimension_units(dimension kind);

// The factor of an SI prefix, which may be empty; or 0.
double prefix_factor(const char *prefix);

// Rounded to that many significant digits.
double to_digits(double value, int digits);

// Of amplitudes.
double ratio_of_decibels(double decibels);

// Three digits with an SI prefix, such as 12.5mV. Free it with g_free.
char *engineering_text(double value, const char *unit);

// The shortest text that reads back as exactly `value`. Free it with g_free.
char *exact_text(double value);

#endif
