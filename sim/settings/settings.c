#include "settings/settings.h"

#include <math.h>

#include "settings/table.h"

settings settings_default(void) {
    settings all = {0};
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++)
        if (!setting_parse(row, row->key, row->initial, &all, NULL))
            g_error("the default of %s is out of its own range", row->key);
    return all;
}

bool settings_given(const settings *all, const void *field) {
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if ((const char *)all + SETTINGS[i].offset == field)
            return all->given[i];
    return false;
}

static double *level_in(srn_tap_noise *noise, int source) {
    double *levels[SOURCES_PER_TAP] = {&noise->additive, &noise->additive_correlated,
                                       &noise->multiplicative, &noise->multiplicative_correlated};
    return levels[source % SOURCES_PER_TAP];
}

double settings_level(const settings *all, int source) {
    srn_tap_noise noise = all->tap[source / SOURCES_PER_TAP];
    return *level_in(&noise, source);
}

void settings_set_level(settings *all, int source, double level) {
    *level_in(&all->tap[source / SOURCES_PER_TAP], source) = level;
}

double settings_total_noise(const settings *all) {
    double sum = 0;
    for (int source = 0; source < SOURCE_COUNT; source++)
        sum += settings_level(all, source) * settings_level(all, source);
    return sqrt(sum);
}
