#include "report/digits.h"

#include <math.h>

#include "report/figure/drawing.h"
#include "report/json.h"
#include "settings/arguments.h"
#include "study/place.h"

static void print_share(int width, double value) {
    if (isnan(value))
        printf("%*s", width, "-");
    else
        printf("%*.4f", width, value);
}

void print_shares(const summary *result) {
    print_share(8, result->shares[SHARE_ACCURACY].value);
    print_share(11, result->accuracy_deviation);
    print_share(11, result->shares[SHARE_DETECTION].value);
    print_share(14, result->shares[SHARE_FALSE_ALARM].value);
}

static const char LEVEL[] = "digits.level";

static void print_curve(const mark_group *curve, bool has_levels) {
    const mark *first = &g_array_index(curve->marks, mark, 0), *best = first;
    for (const mark *own = first; own < first + curve->marks->len; own++)
        best = own->value.value > best->value.value ? own : best;
    const bool is_curve = curve->marks->len > 1;
    if (has_levels) {
        print_share(8, is_curve ? first->value.value : NAN);
        printf("  %10s  ", is_curve ? mark_at(best, LEVEL) : "-");
    }
    print_shares(&best->own->result);
    g_autofree char *where = is_curve ? g_strdup(curve->name) : place_text(first->own->place);
    printf("  %s\n", where);
}

void digits_print(const store *results, const GArray *cells) {
    g_autoptr(GArray) marks = g_array_new(false, false, sizeof(mark));
    for (guint c = 0; c < cells->len; c++) {
        const cell_result *own = &g_array_index(cells, cell_result, c);
        g_array_append_vals(marks, &(mark){own, own->result.shares[SHARE_ACCURACY]}, 1);
    }
    g_autoptr(GPtrArray) curves = marks_group(marks, (const char *[]){LEVEL, NULL}, NULL);
    const char *title = json_text_at(results->description, "title");
    const bool has_levels = curves->len < marks->len;
    printf("%s\n", title ? title : results->name);
    if (has_levels) {
        const json_t *levels =
            json_object_get(json_object_get(results->description, "axes"), LEVEL);
        g_autofree char *first =
            g_strconcat("At ", json_object_iter_key(json_object_iter((json_t *)levels)), NULL);
        printf("%8s  Best level  ", first);
    }
    puts(SHARES_HEADING);
    for (guint c = 0; c < curves->len; c++)
        print_curve(curves->pdata[c], has_levels);
    putchar('\n');
}

json_t *json_of_point(const experiment *setup, const summary *result) {
    const settings *all = &setup->settings;
    json_t *point = json_pack("{sf ss sf}", "contrast", all->digits.contrast, "noise",
                              KIND_NAMES[all->digits.kind], "level", all->digits.level);
    for (int kind = 0; kind < SHARE_COUNT; kind++) {
        g_autofree char *interval = g_strconcat(SHARE_NAMES[kind], "_ci", NULL);
        json_object_set_new(point, SHARE_NAMES[kind], json_of_number(result->shares[kind].value));
        json_object_set_new(point, interval, json_of_interval(result->shares[kind]));
    }
    json_object_update_new(point, json_pack("{so so ss si si si ss so}", "accuracy_sd",
                                            json_of_number(result->accuracy_deviation), "data",
                                            json_of_text(setup->tuning), "engine",
                                            ENGINE_NAMES[all->engine], "width", all->lstm.width,
                                            "seed", all->seed, "trials", all->trials, "digest",
                                            result->digest, "saturations",
                                            json_of_saturations(&result->totals.saturations)));
    if (all->engine == ENGINE_RTL)
        json_object_set_new(point, "rtl", json_of_lockstep(&result->totals));
    return point;
}

char *digits_command(const settings *all) {
    settings own = *all;
    g_autofree char *contrast = exact_text(all->digits.contrast),
                    *level = exact_text(all->digits.level);
    own.study.contrasts = contrast;
    own.study.levels = level;
    own.study.kinds = KIND_NAMES[all->digits.kind];
    void *const listed[] = {&own.digits.contrast, &own.digits.level, &own.digits.kind};
    for (size_t i = 0; i < G_N_ELEMENTS(listed); i++)
        settings_forget(&own, listed[i]);
    g_autofree char *arguments = arguments_text(FOR_DIGITS, &own);
    return g_strconcat("srn digits", arguments, NULL);
}
