#include "data/layout.h"

#include <string.h>

// Lines from the second half of the file, where titles and headers have ended.
enum { SAMPLE_LINES = 200 };
typedef struct {
    const char *line[SAMPLE_LINES];
    int count;
} sample;

bool layout_skips(const char *line) {
    return !line[strspn(line, " \t,;|")] || comment_marker(line);
}

static sample sample_of(const text_file *file) {
    int rows = 0;
    for (int i = 0; i < file->count; i++)
        rows += !layout_skips(file->lines[i]);
    sample body = {.count = 0};
    for (int i = 0, row = 0; i < file->count && body.count < SAMPLE_LINES; i++)
        if (!layout_skips(file->lines[i]) && row++ >= rows / 2)
            body.line[body.count++] = file->lines[i];
    return body;
}

static bool mostly_holds(const sample *body, char delimiter) {
    int holding = 0;
    for (int i = 0; i < body->count; i++) {
        bool quoted = false;
        const char *c = body->line[i];
        for (; *c && (quoted || *c != delimiter); c++)
            quoted ^= *c == '"';
        holding += *c != '\0';
    }
    return 2 * holding > body->count;
}

// The line just above the first that starts like a number, or NULL.
static const char *line_above_numbers(const text_file *file) {
    const char *above = NULL;
    for (int i = 0; i < file->count; i++) {
        if (layout_skips(file->lines[i]))
            continue;
        g_autoptr(GPtrArray) cells = cells_of(file->lines[i], ' ');
        if (cell_kind_of(cell_at(cells, (int)cells->len - 1)) == CELL_NUMBER &&
            cell_kind_of(cell_at(cells, 0)) != CELL_WORD)
            break;
        above = file->lines[i];
    }
    return above;
}

// What the lines say of a comma between digits: 3,14 is one number or two.
typedef struct {
    bool could_be_decimal; // every comma stands inside a number
    bool must_be_decimal;  // as a delimiter it would leave ragged rows, or digits such as 05
    bool counts_rows;      // the part before it is 1, 2, 3, or any such steady count
} comma_evidence;

static comma_evidence weigh_commas(const sample *body) {
    comma_evidence evidence = {.could_be_decimal = true, .counts_rows = body->count > 2};
    double previous = 0, stride = 0, value;
    for (int i = 0; i < body->count; i++) {
        const char *line = body->line[i];
        g_autoptr(GPtrArray) cells = cells_of(line, ' ');
        int commas = 0;
        for (int c = 0; c < (int)cells->len; c++) {
            const char *comma = strchr(cell_at(cells, c), ',');
            commas += comma != NULL;
            if (comma && (!cell_number(cell_at(cells, c), ',', &value) || !comma[1] ||
                          strchr(cell_at(cells, c), '.')))
                evidence.could_be_decimal = false;
            if (comma && comma[1] == '0' && g_ascii_isdigit(comma[2]))
                evidence.must_be_decimal = true;
        }
        evidence.must_be_decimal |= commas != 1;
        value = g_ascii_strtod(line, NULL);
        stride = i == 1 ? value - previous : stride;
        evidence.counts_rows &= i == 0 || (stride > 0 && value - previous == stride);
        evidence.counts_rows &= cells->len == 1;
        previous = value;
    }
    return evidence;
}

static bool find_delimiter(const text_file *file, const sample *body, decimal_choice decimal,
                           char *delimiter, srn_error *error) {
    for (const char *candidate = ";|\t"; (*delimiter = *candidate); candidate++)
        if (mostly_holds(body, *candidate))
            return true;
    *delimiter = ' ';
    if (!mostly_holds(body, ','))
        return true;
    const comma_evidence comma = weigh_commas(body);
    const char *header = line_above_numbers(file);
    if (!comma.could_be_decimal || decimal == DECIMAL_POINT) {
        *delimiter = ',';
    } else if (decimal == DECIMAL_AUTO && !comma.must_be_decimal) {
        g_autoptr(GPtrArray) names = cells_of(header ? header : "", ',');
        if (!comma.counts_rows && names->len != 2)
            return srn_fail(
                error, SRN_BAD_INPUT,
                "the comma in '%.60s' could be a decimal mark or part two columns; give "
                "--set data.decimal=comma or --set data.decimal=point",
                body->line[0]);
        *delimiter = ',';
    }
    return true;
}

static bool find_columns(const sample *body, table_layout *layout, srn_error *error) {
    g_autofree int(*tally)[CELL_KINDS] = g_malloc0(MAX_COLUMNS * sizeof *tally);
    for (int i = 0; i < body->count; i++) {
        g_autoptr(GPtrArray) cells = cells_of(body->line[i], layout->delimiter);
        if (cells->len > MAX_COLUMNS)
            return srn_fail(
                error, SRN_BAD_INPUT,
                "a line has %u cells, over the limit of %d; a series runs down a column",
                cells->len, MAX_COLUMNS);
        for (int c = 0; c < (int)cells->len; c++)
            tally[c][cell_kind_of(cell_at(cells, c))]++;
    }
    layout->columns = 0;
    for (int c = 0; c < MAX_COLUMNS; c++) {
        int filled = 0;
        layout->kind[c] = CELL_NUMBER;
        for (cell_kind kind = CELL_MISSING; kind < CELL_KINDS; kind++) {
            filled += tally[c][kind];
            if (kind > CELL_NUMBER && tally[c][kind] > tally[c][layout->kind[c]])
                layout->kind[c] = kind;
        }
        // A few stray cells make no column of numbers: their lines are refused as too long.
        if (filled == 0 || (layout->kind[c] == CELL_NUMBER && 2 * filled <= body->count))
            layout->kind[c] = CELL_EMPTY;
        else
            layout->columns = c + 1;
    }
    return true;
}

// A title or a header has a word where the rows have a number or a date.
static bool is_heading(const char *line, const table_layout *layout) {
    g_autoptr(GPtrArray) cells = cells_of(line, layout->delimiter);
    bool numbers_columns = cells->len > 1 && !*cell_at(cells, 0); // as pandas does: ,0,1
    for (int c = 0; c < (int)cells->len; c++) {
        const cell_kind usual = c < layout->columns ? layout->kind[c] : CELL_NUMBER;
        if (cell_kind_of(cell_at(cells, c)) == CELL_WORD &&
            (usual == CELL_NUMBER || usual == CELL_STAMP || cells->len == 1))
            return true;
        g_autofree char *index = g_strdup_printf("%d", c - 1);
        numbers_columns &= c == 0 || strcmp(cell_at(cells, c), index) == 0;
    }
    return numbers_columns && layout->kind[0] != CELL_EMPTY;
}

// The cells of a line above the data, which may be a header in a comment.
static GPtrArray *names_on(const text_file *file, int index, const table_layout *layout) {
    const char *line = file->lines[index] + comment_marker(file->lines[index]);
    if (layout->columns <= 1 && layout->delimiter == ' ')
        return cells_of(line, '\t');
    return cells_of(line, layout->delimiter);
}

char *layout_heading(const text_file *file, const table_layout *layout, int column) {
    GString *heading = g_string_new(NULL);
    for (int i = layout->first_row - 1, taken = 0; i >= 0 && taken < 2; i--) {
        g_autoptr(GPtrArray) names = names_on(file, i, layout);
        // Where spaces part the cells, a unit in brackets belongs to the name before it.
        for (int c = (int)names->len - 1; layout->delimiter == ' ' && c > 0; c--) {
            if (!strchr("([", *cell_at(names, c)) || (int)names->len == layout->columns)
                continue;
            g_autofree char *name = names->pdata[c - 1];
            names->pdata[c - 1] = g_strconcat(name, cell_at(names, c), NULL);
            g_ptr_array_remove_index(names, (guint)c);
        }
        if ((int)names->len != layout->columns)
            continue;
        g_string_append_printf(heading, " %s ", cell_at(names, column));
        taken++;
    }
    return g_string_free(heading, FALSE);
}

// The lowest line above the data that has a cell for each column, or NULL.
static GPtrArray *header_of(const text_file *file, const table_layout *layout) {
    GPtrArray *names = NULL;
    for (int i = layout->first_row - 1; i >= 0 && !names; i--)
        if ((int)(names = names_on(file, i, layout))->len != layout->columns)
            g_clear_pointer(&names, g_ptr_array_unref);
    return names;
}

const char *layout_name(const text_file *file, const table_layout *layout, int column) {
    g_autoptr(GPtrArray) names = header_of(file, layout);
    return names && *cell_at(names, column) ? g_intern_string(cell_at(names, column)) : NULL;
}

static char *list_columns(const text_file *file, const table_layout *layout) {
    g_autoptr(GPtrArray) names = header_of(file, layout);
    GString *list = g_string_new(NULL);
    for (int c = 0; c < layout->columns && list->len < 400; c++) {
        if (layout->kind[c] != CELL_NUMBER)
            continue;
        g_string_append_printf(list, "%s%d", list->len ? ", " : "", c + 1);
        if (names && *cell_at(names, c))
            g_string_append_printf(list, " (%.60s)", cell_at(names, c));
    }
    return g_string_free(list, FALSE);
}

// The number of columns with that name, on the lowest line above the data that has any.
static int find_name(const text_file *file, const char *name,
                     int (*differ)(const char *, const char *), const table_layout *layout,
                     int *column) {
    int matches = 0;
    for (int i = layout->first_row - 1; i >= 0 && matches == 0; i--) {
        g_autoptr(GPtrArray) names = names_on(file, i, layout);
        if (layout->delimiter == ' ' && (int)names->len != layout->columns)
            continue;
        for (int c = 0; c < MIN((int)names->len, layout->columns); c++)
            if (!differ(cell_at(names, c), name) && matches++ == 0)
                *column = c;
    }
    return matches;
}

bool layout_find(const text_file *file, const table_layout *layout, const char *name, int *column,
                 srn_error *error) {
    guint64 number;
    int matches = 1;
    if (g_ascii_string_to_unsigned(name, 10, 1, (guint64)layout->columns, &number, NULL))
        *column = (int)number - 1;
    else if (!(matches = find_name(file, name, strcmp, layout, column)))
        matches = find_name(file, name, g_ascii_strcasecmp, layout, column);
    if (matches == 1 && layout->kind[*column] == CELL_NUMBER)
        return true;
    g_autofree char *list = list_columns(file, layout);
    const char *fault = matches == 0   ? "does not exist"
                        : matches == 1 ? "does not hold numbers"
                                       : "has the name of another";
    return srn_fail(error, SRN_BAD_INPUT, "column '%.100s' %s; the columns of numbers are %s", name,
                    fault, list);
}

typedef enum { WANDERS, RISES, RISES_EVENLY } trend;

// Times are often printed with few digits, so their steps may differ by a fifth.
static trend trend_of(const sample *body, const table_layout *layout, int column) {
    double previous = 0, value, least = G_MAXDOUBLE, most = 0;
    for (int i = 0; i < body->count; i++, previous = value) {
        g_autoptr(GPtrArray) cells = cells_of(body->line[i], layout->delimiter);
        const char *cell = cell_at(cells, column);
        if (!cell_number(cell, strchr(cell, ',') ? ',' : '.', &value) ||
            (i > 0 && value <= previous))
            return WANDERS;
        least = i > 0 ? MIN(least, value - previous) : least;
        most = i > 0 ? MAX(most, value - previous) : most;
    }
    return body->count > 3 && most < 1.2 * least ? RISES_EVENLY : RISES;
}

// The series is the one column of numbers that does not hold the times.
static bool guess_column(const sample *body, int numeric, int first, int last, const char *list,
                         table_layout *layout, srn_error *error) {
    const trend of_first = trend_of(body, layout, first), of_last = trend_of(body, layout, last);
    const bool times_first = of_first != WANDERS, times_last = of_last == RISES_EVENLY;
    layout->chosen = times_first ? last : first;
    if (numeric == 1)
        return of_first != RISES_EVENLY ||
               srn_fail(error, SRN_BAD_INPUT,
                        "the only column of numbers, %s, rises in even steps as times do; give "
                        "--column if it is the series",
                        list);
    return (numeric == 2 && times_first != times_last) ||
           srn_fail(error, SRN_BAD_INPUT, "give --column: the columns of numbers are %s", list);
}

static bool choose_column(const text_file *file, const sample *body, const char *column,
                          table_layout *layout, srn_error *error) {
    int numeric = 0, first = 0, last = 0;
    for (int c = 0; c < layout->columns; c++) {
        if (layout->kind[c] == CELL_NUMBER) {
            first = numeric++ ? first : c;
            last = c;
        }
    }
    if (numeric == 0)
        return srn_fail(error, SRN_BAD_INPUT, "no column holds plain numbers; a line reads '%.60s'",
                        body->line[0]);
    g_autofree char *list = list_columns(file, layout);
    if (!column)
        return guess_column(body, numeric, first, last, list, layout, error);

    layout->chosen = first;
    return !*column || layout_find(file, layout, column, &layout->chosen, error);
}

// As "ca. 0.1" does.
static bool ends_in_number(const char *cell) {
    const char *last_word = strrchr(cell, ' ');
    return last_word && strpbrk(last_word, ".,") && cell_kind_of(last_word + 1) == CELL_NUMBER;
}

// A row with a mistyped cell must not pass for a heading and lose its sample.
static bool is_damaged_row(const char *line, const table_layout *layout) {
    g_autoptr(GPtrArray) cells = cells_of(line, layout->delimiter);
    if (layout_skips(line) || (int)cells->len != layout->columns)
        return false;
    const char *own = cell_at(cells, layout->chosen), *other = cell_at(cells, layout->chosen == 0);
    const bool is_dated = layout->kind[0] == CELL_STAMP && cell_kind_of(other) == CELL_STAMP;
    return (is_dated || cell_kind_of(own) == CELL_NUMBER || ends_in_number(own)) &&
           (g_unichar_isdigit(g_utf8_get_char_validated(other, -1)) || ends_in_number(other));
}

bool layout_recognise(const text_file *file, const char *column, decimal_choice decimal,
                      table_layout *layout, srn_error *error) {
    const sample body = sample_of(file);
    if (body.count == 0)
        return srn_fail(error, SRN_BAD_INPUT, "it holds no data");
    if (!find_delimiter(file, &body, decimal, &layout->delimiter, error) ||
        !find_columns(&body, layout, error))
        return false;
    int row = 0;
    while (row < file->count &&
           (layout_skips(file->lines[row]) || is_heading(file->lines[row], layout)))
        row++;
    layout->first_row = row;
    if (!choose_column(file, &body, column, layout, error))
        return false;
    while (layout->first_row > 0 && is_damaged_row(file->lines[layout->first_row - 1], layout))
        layout->first_row--;
    return true;
}
