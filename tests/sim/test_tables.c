// Tables beyond one column: their times, their parts, and matrices.
#include "assertions.h"
#include "data/dataset.h"
#include "data/matrix.h"
#include "scratch.h"

TestSuite(tables, .fini = remove_scratch);

typedef void time_printer(GString *text, int row);

// Row `missing`, from 0, is left out.
static bool load_timed(time_printer *print, int missing, srn_error *error) {
    g_autoptr(GString) text = g_string_new("time,v\n");
    for (int row = 0; row < 400; row++) {
        if (row == missing)
            continue;
        print(text, row);
        g_string_append_printf(text, ",%.6f\n", sin(row));
    }
    g_autofree char *path = scratch_file("timed.csv", text->str);
    settings all = settings_default();
    all.data = path;
    all.column = "v";
    dataset data;
    const bool is_loaded = dataset_load(&all, &data, error);
    g_free(data.sample);
    return is_loaded;
}

static void seconds(GString *text, int row) {
    g_string_append_printf(text, "%.4e", -1e-4 + row / 3e5);
}

static void months(GString *text, int row) {
    g_string_append_printf(text, "%d-%02d", 1990 + row / 12, 1 + row % 12);
}

static void minutes(GString *text, int row) {
    g_string_append_printf(text, "2024/02/29 %02d:%02d", row / 60, row % 60);
}

static void working_days(GString *text, int row) {
    g_string_append_printf(text, "%d", 45000 + row + row / 5 * 2);
}

static void coarsely_rounded(GString *text, int row) {
    g_string_append_printf(text, "%.1f", row * 0.13);
}

static void adaptive(GString *text, int row) {
    g_string_append_printf(text, "%.9e", 1e-6 * (row + 2.9 * sin(row / 3.0)));
}

static void newest_first(GString *text, int row) {
    months(text, 500 - row);
}

Test(tables, a_missing_row_is_refused_on_its_line) {
    time_printer *const printers[] = {seconds, months, minutes};
    srn_error error;
    for (size_t p = 0; p < G_N_ELEMENTS(printers); p++) {
        assert_ok(load_timed(printers[p], -1, &error));
        assert_refused(load_timed(printers[p], 30, &error), "line 32: the time");
    }
}

Test(tables, calendars_and_rounding_pass_where_uneven_or_reversed_times_do_not) {
    srn_error error;
    assert_ok(load_timed(working_days, -1, &error));
    assert_ok(load_timed(coarsely_rounded, -1, &error));
    assert_refused(load_timed(adaptive, -1, &error), "uneven step");
    assert_refused(load_timed(newest_first, -1, &error), "oldest first");
}

Test(tables, a_mistyped_first_sample_is_no_heading) {
    g_autofree char *path =
        scratch_file("t.csv", "date,u\n2020-01-01,ca. 0.7\n2020-01-02,0.1\n2020-01-03,0.4\n");
    srn_error error;
    assert_refused(series_read(path, NULL, DECIMAL_AUTO, &error), "line 2");
}

// With each padding, the end of a part falls on another byte of a row, its CR and LF among them.
Test(tables, parts_give_every_row_once_with_its_line) {
    enum { ROWS = 250000 };
    for (int padding = 0; padding < 5; padding++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "v%*s\r\n", padding, "");
        for (int row = 0; row < ROWS; row++)
            g_string_append_printf(text, "%d,%d\r\n", row * 7 % 10, row % 9 + 1);
        g_autofree char *path = scratch_file("long.csv", text->str);
        srn_error error;
        g_autoptr(table) file = table_open_in_parts(path, "v", DECIMAL_COMMA, &error);
        assert_ok(file);
        int row = 0, parts = 0, wrong = 0;
        for (; file->file->count > 0; parts++) {
            g_autoptr(series) part = table_column(file, 0, &error);
            assert_ok(part && table_advance(file, part, &error));
            for (int i = 0; i < part->count; i++, row++)
                wrong += part->line[i] != row + 2 ||
                         lrint(10 * part->value[i]) != row * 7 % 10 * 10 + row % 9 + 1;
        }
        cr_assert(row == ROWS && parts > 1 && wrong == 0, "%d rows, %d wrong", row, wrong);
    }
}

// Alone, 1,250 could be a whole number.
Test(tables, a_later_part_keeps_the_decimal_mark_of_the_first) {
    g_autoptr(GString) text = g_string_new("k;v\n1;0,5\n");
    while (text->len < 3 << 19)
        g_string_append(text, "1;1,250\n");
    g_autofree char *path = scratch_file("long.csv", text->str);
    srn_error error;
    g_autoptr(table) file = table_open_in_parts(path, "v", DECIMAL_AUTO, &error);
    g_autoptr(series) first = file ? table_column(file, 1, &error) : NULL;
    assert_ok(first && table_advance(file, first, &error));
    g_autoptr(series) second = table_column(file, 1, &error);
    assert_ok(second);
    cr_assert_eq(second->value[0], 1.25);
}

static bool read_matrix(const char *text, matrix *result, srn_error *error) {
    g_autofree char *path = scratch_file("matrix.txt", text);
    return matrix_read(path, DECIMAL_AUTO, result, error);
}

Test(tables, every_way_of_saving_a_matrix_gives_its_values) {
    static const double values[] = {0, -0.25, 1.5, 2, 0, 0.125};
    static const char *const texts[] = {
        "# W\n0.000000000000000000e+00 -2.5e-01 1.5e+00\n2.0e+00 0.0e+00 1.25e-01\n",
        "0,-0.25,1.5\r\n2,0,0.125\r\n",
        "   0.0000000e+00  -2.5000000e-01   1.5000000e+00\n   2.0   0.0   1.2500000e-01\n",
        "0;-0,25;1,5\n2;0;0,125\n",
        ",0,1,2\n0,0.0,-0.25,1.5\n1,2.0,0.0,0.125\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,-0.25,1.5\n\"2\",2,0,0.125\n",
        "0\t2\n-0.25\t0\n1.5\t0.125\n",
    };
    for (size_t t = 0; t < G_N_ELEMENTS(texts); t++) {
        matrix read;
        srn_error error;
        assert_ok(read_matrix(texts[t], &read, &error));
        cr_assert(matrix_shape_as(&read, 2, 3), "%d by %d:\n%s", read.rows, read.columns, texts[t]);
        cr_assert_arr_eq(read.value, values, sizeof values, "%s", texts[t]);
        g_free(read.value);
    }
}

Test(tables, a_damaged_matrix_is_refused_on_its_line) {
    matrix read;
    srn_error error;
    assert_refused(read_matrix("1,2.5,3\n4,,6\n7,8,9\n1,1,1\n", &read, &error), "line 2");
    assert_refused(read_matrix("1 2 3\n4 NaN 6\n7 8 9\n1 1 1\n", &read, &error), "line 2");
    assert_refused(read_matrix("1 two 3\n4 5 6\n7 8 9\n1 1 1\n", &read, &error), "line 1");
}
