#include "data/cell.h"

#include <csv.h>
#include <math.h>
#include <string.h>

static void keep_cell(void *text, size_t length, void *cells) {
    g_ptr_array_add(cells, g_strstrip(g_strndup(length ? text : "", length)));
}

static void keep_filled_cell(void *text, size_t length, void *cells) {
    if (length > 0)
        keep_cell(text, length, cells);
}

GPtrArray *cells_of(const char *line, char delimiter) {
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *spaced = delimiter == ' ' ? g_strdelimit(g_strdup(line), "\t", ' ') : NULL;
    void (*keep)(void *, size_t, void *) = spaced ? keep_filled_cell : keep_cell;
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_parse(&parser, spaced ? spaced : line, strlen(line), keep, NULL, cells);
    csv_fini(&parser, keep, NULL, cells);
    csv_free(&parser);
    while (cells->len > 0 && !*cell_at(cells, (int)cells->len - 1))
        g_ptr_array_remove_index(cells, cells->len - 1);
    return cells;
}

const char *cell_at(const GPtrArray *cells, int column) {
    return column >= 0 && column < (int)cells->len ? cells->pdata[column] : "";
}

static size_t group_mark_length(const char *text, char mark) {
    const char *const marks[] = {mark == '.' ? "," : ".", " ", "'", "\u00A0", "\u202F"};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (g_str_has_prefix(text, marks[i]))
            return strlen(marks[i]);
    return 0;
}

bool cell_number(const char *cell, char mark, double *value) {
    char plain[400], *out = plain;
    if (strlen(cell) >= sizeof plain)
        return false;
    if (g_str_has_prefix(cell, "\u2212")) {
        *out++ = '-';
        cell += strlen("\u2212");
    } else if (*cell == '-' || *cell == '+') {
        *out++ = *cell++;
    }
    size_t digits = strspn(cell, G_CSET_DIGITS), gap;
    const bool may_group = digits >= 1 && digits <= 3 && *cell != '0';
    for (;; digits = 3, cell += gap) {
        memcpy(out, cell, digits);
        out += digits;
        cell += digits;
        gap = *cell && may_group ? group_mark_length(cell, mark) : 0;
        if (!gap || strspn(cell + gap, G_CSET_DIGITS) != 3)
            break;
    }
    for (; *cell; cell++) {
        if (*cell != mark && !strchr(G_CSET_DIGITS "eE+-", *cell))
            return false;
        *out++ = (char)(*cell == mark ? '.' : *cell);
    }
    *out = '\0';
    char *end;
    *value = g_ascii_strtod(plain, &end);
    return end != plain && *end == '\0' && isfinite(*value);
}

static bool is_missing(const char *cell) {
    static const char *const words[] = {"nan",  "na",   "n/a", "n.a.",   "#n/a",
                                        "null", "none", "nil", "inf",    "infinity",
                                        "?",    "",     "-",   "missing"};
    const char *unsigned_cell = cell + (*cell == '-' || *cell == '+');
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strcasecmp(unsigned_cell, words[i]) == 0)
            return true;
    // A spreadsheet's errors, such as #DIV/0! and #NAME?.
    const size_t code = strspn(cell, G_CSET_A_2_Z "#/0");
    return *cell == '#' && code >= 3 &&
           (strcmp(cell + code, "!") == 0 || strcmp(cell + code, "?") == 0);
}

cell_kind cell_kind_of(const char *cell) {
    double value;
    if (!*cell)
        return CELL_EMPTY;
    if (cell_number(cell, '.', &value) || cell_number(cell, ',', &value))
        return CELL_NUMBER;
    if (is_missing(cell))
        return CELL_MISSING;
    int digits = 0, letters = 0;
    for (const char *c = cell; *c; c++) {
        digits += g_ascii_isdigit(*c);
        letters += g_ascii_isalpha(*c);
    }
    return digits > letters && (digits >= 4 || !g_ascii_isalpha(*cell)) ? CELL_STAMP : CELL_WORD;
}

size_t comment_marker(const char *line) {
    const size_t indent = strspn(line, " \t");
    const char *start = line + indent;
    const size_t marker = g_str_has_prefix(start, "//") ? 2 : strspn(start, "#%*!");
    if (marker == 0)
        return 0;
    g_autofree char *first_cell = g_strndup(start, strcspn(start, ",;\t "));
    return is_missing(first_cell) ? 0 : indent + marker;
}
