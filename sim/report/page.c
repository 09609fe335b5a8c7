#include "report/page.h"

#include <math.h>

#include "experiment/multiplications.h"
#include "report/figure/drawing.h"
#include "report/files.h"
#include "report/study_text.h"
#include "settings/arguments.h"
#include "study/place.h"

// The CSV has the rest.
enum { MOST_ROWS = 500 };

static const char STYLE[] =
    "body{font:16px/1.45 system-ui,sans-serif;color:#1a1a1a;background:#fff;max-width:76rem;"
    "margin:2rem auto;padding:0 1rem}"
    "h2{margin-top:3rem;border-bottom:1px solid #ccc}p{max-width:52rem}figure{margin:2rem 0}"
    ".plots{display:grid;gap:.5rem;grid-template-columns:repeat(auto-fit,minmax(min(30rem,100%),"
    "1fr))}"
    ".plots "
    "img{width:100%;max-width:52rem}.wide{overflow-x:auto}summary{cursor:pointer;color:#0072b2}"
    "table{border-collapse:collapse;font-size:14px;font-variant-numeric:tabular-nums;margin:.5rem "
    "0}"
    "td,th{padding:.15rem .6rem;border-bottom:1px solid "
    "#e4e4e4;text-align:right;white-space:nowrap}"
    ".text{text-align:left}code,pre{font-size:13px}"
    "pre{background:#f4f4f4;padding:.5rem;overflow-x:auto}"
    ".warning{background:#fff3cd;border-left:4px solid #d55e00;padding:.5rem}";

// Every text among the arguments is escaped.
G_GNUC_PRINTF(2, 3) static void put(FILE *page, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, values);
    va_end(values);
    g_autofree char *valid = g_utf8_make_valid(markup, -1);
    fputs(valid, page);
}

void page_start(FILE *page, const GPtrArray *paths) {
    fprintf(page,
            "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
            "<title>srn report</title><style>%s</style></head><body>\n<h1>srn report</h1>\n",
            STYLE);
    for (guint p = 0; paths->len > 1 && p < paths->len; p++) {
        g_autofree char *id = g_uri_escape_string(paths->pdata[p], NULL, false);
        put(page, "%s<a href=\"#%s\">%s</a>", p ? " | " : "", id, (const char *)paths->pdata[p]);
    }
}

void page_end(FILE *page) {
    fputs("</body></html>\n", page);
}

static void put_estimate(FILE *page, estimate value) {
    put(page, isnan(value.value) ? "<td></td>" : "<td>%.3g</td>", value.value);
    put(page, isnan(value.low) ? "<td></td>" : "<td>%.3g to %.3g</td>", value.low, value.high);
}

static bool can_diverge(const store *results) {
    return results->datapath == DATAPATH_RESERVOIR;
}

static void start_row(FILE *page, const store *results, const cell_result *own) {
    g_autofree char *where = place_text(own->place);
    put(page, "<tr><td>%d</td><td class=\"text\">%s</td><td>%d</td>", own->cell, where,
        own->result.trials);
    if (can_diverge(results))
        put(page, "<td>%d</td>", own->result.diverged);
}

static void start_table(FILE *page, const store *results) {
    fputs(
        "<div class=\"wide\"><table><tr><th>Cell</th><th class=\"text\">Place</th><th>Trials</th>",
        page);
    fputs(can_diverge(results) ? "<th>Diverged</th>" : "", page);
}

static void end_table(FILE *page, guint rows) {
    fputs("</table></div>\n", page);
    if (rows > MOST_ROWS)
        put(page, "<p>These are the first %d of %u cells. The CSV has them all.</p>\n", MOST_ROWS,
            rows);
}

static bool put_numbers(FILE *page, const drawing *self, srn_error *error) {
    const bool has_cost = figure_kind_of(self->figure) == FIGURE_COST;
    fputs("<details><summary>The numbers, and each cell's own command</summary>\n", page);
    start_table(page, self->results);
    put(page, "<th>%s</th><th>%s</th>", self->value_name,
        figure_statistic_of(self->figure) == SHOW_SPREAD ? "One deviation" : "95% interval");
    fputs(has_cost ? "<th>Paper's multiplications</th><th>Datapath's</th>" : "", page);
    fputs("<th class=\"text\">Command</th></tr>\n", page);
    for (guint m = 0; m < MIN(self->marks->len, MOST_ROWS); m++) {
        const mark *own = &g_array_index(self->marks, mark, m);
        experiment setup;
        if (!store_read_cell(self->results, own->own->cell, &setup, error))
            return false;
        start_row(page, self->results, own->own);
        put_estimate(page, own->value);
        if (has_cost)
            put(page, "<td>%ld</td><td>%ld</td>", paper_multiplications(&setup.settings),
                datapath_multiplications(&setup.settings));
        g_autofree char *command = cell_command(&setup);
        put(page, "<td class=\"text\"><code>%s</code></td></tr>\n", command);
    }
    end_table(page, self->marks->len);
    fputs("</details>\n", page);
    return true;
}

// As an image, an SVG can run no script, and its ids cannot clash with another's.
static bool put_plots(FILE *page, const drawing *self, const char *folder, const char *stem,
                      srn_error *error) {
    fputs("<div class=\"plots\">\n", page);
    for (guint p = 0; p < self->svgs->len; p++) {
        const char *svg = self->svgs->pdata[p];
        g_autofree char *code = g_base64_encode((const guchar *)svg, strlen(svg));
        g_autofree char *name = g_strdup_printf("%s-%u.svg", stem, p + 1);
        put(page, "<img alt=\"%s, plot %u\" src=\"data:image/svg+xml;base64,", self->value_name,
            p + 1);
        fprintf(page, "%s\">\n", code);
        if (!file_write(folder, name, svg, error))
            return false;
    }
    fputs("</div>\n", page);
    return true;
}

static const char *text_or(const json_t *object, const char *key, const char *otherwise) {
    return json_text_at(object, key) ? json_text_at(object, key) : otherwise;
}

static bool put_figure(FILE *page, drawing *self, const char *folder, const char *stem,
                       srn_error *error) {
    put(page, "<figure><h3>%s</h3>\n", text_or(self->figure, "title", ""));
    if (!drawing_make(self, error) || !put_plots(page, self, folder, stem, error))
        return false;
    g_autoptr(GString) report = g_string_new(self->results->is_temporary ? "" : "srn report");
    if (!self->results->is_temporary)
        arguments_append(report, self->results->path);
    put(page, "<figcaption><p>%s%s</p>\n<pre>%s\n%s</pre>\n", text_or(self->figure, "note", ""),
        self->remarks->str, text_or(self->results->description, "command", ""), report->str);
    const bool is_put = put_numbers(page, self, error);
    fputs("</figcaption></figure>\n", page);
    return is_put;
}

static void put_cells(FILE *page, const store *results, const GArray *cells) {
    fputs("<details><summary>All cells</summary>\n", page);
    start_table(page, results);
    fputs(can_diverge(results)
              ? "<th>No better than the mean</th><th>MSE, geometric mean</th><th>95% interval</th>"
                "<th>Mean</th><th>95% interval</th><th>Median</th><th>95% interval</th></tr>\n"
              : "<th>Accuracy</th><th>95% interval</th><th>Detection</th><th>95% interval</th>"
                "<th>False alarms</th><th>95% interval</th></tr>\n",
          page);
    for (guint c = 0; c < MIN(cells->len, MOST_ROWS); c++) {
        const cell_result *own = &g_array_index(cells, cell_result, c);
        start_row(page, results, own);
        for (int kind = 0; !can_diverge(results) && kind < SHARE_COUNT; kind++)
            put_estimate(page, own->result.shares[kind]);
        if (can_diverge(results) && has_result(own)) {
            put(page, "<td>%d</td>", own->result.no_better_than_mean);
            put_estimate(page, own->result.mse.geomean);
            put_estimate(page, own->result.mse.mean);
            put_estimate(page, own->result.mse.median);
        }
        if (own->refused)
            put(page, "<td class=\"text\" colspan=\"7\">%d refused: %s</td>", own->refused,
                own->refusal);
        fputs("</tr>\n", page);
    }
    end_table(page, cells->len);
    fputs("</details>\n", page);
}

static void put_heading(FILE *page, const store *results, const GArray *cells) {
    const long stored = trials_in(cells), planned = (long)results->cells * results->trials;
    long diverged = 0, refused = 0;
    for (guint c = 0; c < cells->len; c++) {
        diverged += g_array_index(cells, cell_result, c).result.diverged;
        refused += g_array_index(cells, cell_result, c).refused;
    }
    put(page, "<h2 id=\"%s\">%s</h2>\n<p>%s</p>\n",
        results->is_temporary ? results->name : results->path,
        text_or(results->description, "title", results->name),
        text_or(results->description, "about", ""));
    put(page, "<p>Cells: %d. Trials in each: %d, from seed %d. Run by srn %s. ", results->cells,
        results->trials, results->seed, text_or(results->identity, "srn", "?"));
    g_autofree char *images = can_diverge(results) ? NULL : images_named(results);
    if (images)
        put(page,
            "Images: %s. The detection rate is the share of the other images, and the false alarms "
            "that of the black ones, which a model did not call empty.</p>\n",
            images);
    else
        put(page,
            "Diverged: %ld of %ld. A trial has diverged if its output saturated or its MSE was "
            "above 1. "
            "It enters every statistic as 1, and is never dropped.</p>\n",
            diverged, stored);
    if (stored < planned)
        put(page, "<p class=\"warning\">This store has only %ld of the study's %ld trials.</p>\n",
            stored, planned);
    if (refused > 0)
        put(page,
            "<p class=\"warning\">The words could not hold %ld trials. They count as diverged, and "
            "a "
            "cell with no other is left out of the figures.</p>\n",
            refused);
}

bool page_add_study(FILE *page, const store *results, const GArray *cells, const char *folder,
                    const char *name, srn_error *error) {
    put_heading(page, results, cells);
    size_t f;
    json_t *figure;
    json_array_foreach(json_object_get(results->description, "figures"), f, figure) {
        g_autofree char *stem = g_strdup_printf("%s-%zu", name, f + 1);
        g_auto(drawing) own = {.results = results, .cells = cells, .figure = figure};
        if (!put_figure(page, &own, folder, stem, error))
            return false;
    }
    put_cells(page, results, cells);
    return true;
}
