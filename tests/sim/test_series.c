#include "assertions.h"
#include "data/series.h"
#include "scratch.h"

TestSuite(series, .fini = remove_scratch);

typedef struct {
    const char *text, *column, *message;
    decimal_choice decimal;
} sample_table;

static series *read_table(const sample_table *given, srn_error *error) {
    g_autofree char *path = scratch_file("table.csv", given->text);
    return series_read(path, given->column, given->decimal, error);
}

Test(series, every_way_of_saving_one_column_gives_its_values) {
    static const double values[] = {1.5, -2.25, 1234.5, 0.5};
    static const sample_table tables[] = {
        {.text = "1.5\n-2.25\n1234.5\n.5"},
        {.text = "\xEF\xBB\xBFvolts\r\n+1.5\r\n-2.25e0\r\n1.2345E+03\r\n0.5\r\n\r\n"},
        {.text = "1.5\r\u22122.25\r1\u00A0234.5\r0.5\r"},
        {.text = "# a probe\n\n 1.5\n-2.25\n% paused\n1234.5\n0.5\n"},
        {.text = "t,v\n0,1.5\n1,-2.25\n2,\"1,234.5\"\n3,0.5\n"},
        {.text = ",0\n0,1.5\n1,-2.25\n2,1234.5\n3,0.5\n"},
        {.text = "Run 7;\n;\nt;v\n0,1;1,5\n0,2;-2,25\n0,3;1.234,5\n0,4;0,5\n;\n"},
        {.text = "day\tv\n2024-01-01\t1.5\n2024-01-02\t-2.25\n2024-01-03\t1234.5\n2024-01-04\t.5"},
        {.text = "1,5\n-2,25\n1234,5\n0,5\n", .decimal = DECIMAL_COMMA},
        {.text = "a,V(out),c\n9,1.5,1\n3,-2.25,1\n4,1234.5,\n1,0.5,2\n", .column = "v(out)"},
        {.text = "# a  b  c\n9  1.5 1\n3 -2.25 1\n4 1234.5 7\n1  0.5 2\n", .column = "b"},
        {.text = "Model,X\nChannel 1,0.25\n0,1.5\n1,-2.25\n2,1234.5\n3,0.5\n"},
        {.text = "1.5|9\n-2.25|3\n1234.5|4\n0.5|1\n", .column = "1"},
    };
    for (const sample_table *given = tables; given < tables + G_N_ELEMENTS(tables); given++) {
        srn_error error;
        g_autoptr(series) data = read_table(given, &error);
        cr_assert(data, "%s\n%s", given->text, error.message);
        cr_assert_eq(data->count, 4, "%s", given->text);
        cr_assert_arr_eq(data->value, values, sizeof values, "%s", given->text);
    }
}

Test(series, a_faulty_or_ambiguous_table_is_refused_with_the_cause) {
    static const sample_table tables[] = {
        {.text = "", .message = "no data"},
        {.text = "t,v\nca. 0.1,1.5\n0.2,2.5\n0.3,0.5\n0.4,3.5\n", .message = "line 2"},
        {.text = "t,v\n1,\n2,\n3,\n4,\n5,\n6,\n7,\n8,\n", .message = "as times do"},
        {.text = "1\n2\nNaN\n4\n", .message = "line 3: 'NaN'"},
        {.text = "1\n2\n3\n1e999\n5\n6\n", .message = "line 4"},
        {.text = "t,v\n0,1.5\n1,\n2,3.5\n3,4.5\n4,1.5\n", .message = "line 3: column 2 has a gap"},
        {.text = "t,v\n0,1.5\n1,2.5\n2,3.5\n3,1.5\n4,1.5\nTotal,7.5\n",
         .column = "v",
         .message = "line 7"},
        {.text = "a,b\n3,1.5\n1,2.5\n9,3.5\n2,0.5\n", .message = "1 (a), 2 (b)"},
        {.text = "a,b\n3,1.5\n1,2.5\n", .column = "c", .message = "'c' does not exist"},
        {.text = "a,a\n3,1.5\n1,2.5\n", .column = "a", .message = "the name of another"},
        {.text = "3,14\n2,71\n9,81\n1,41\n", .message = "data.decimal"},
        {.text = "t;v\n1;1,234\n2;2,345\n3;3,456\n", .message = "1234 or 1.234"},
        {.text = "t;v\n1;1.5\n2;2,5\n3;3,5\n", .message = "line 3"},
    };
    for (const sample_table *given = tables; given < tables + G_N_ELEMENTS(tables); given++) {
        srn_error error;
        assert_refused(read_table(given, &error), given->message);
        assert_contains(error.message, "table.csv");
    }
}

Test(series, times_in_the_last_column_are_never_taken_for_the_series) {
    srn_error error;
    g_autoptr(series) data = read_table(
        &(sample_table){.text = "v,t\n5,1\n2,2\n7,3\n1,4\n8,5\n3,6\n9,7\n4,8\n"}, &error);
    cr_assert(data, "%s", error.message);
    cr_assert_eq(data->column, 1);
    const sample_table both_rise = {.text = "v,t\n1,1\n2,2\n4,3\n5,4\n9,5\n11,6\n17,7\n18,8\n"};
    assert_refused(read_table(&both_rise, &error), "give --column");
}

Test(series, random_bytes_give_values_or_a_refusal) {
    static const char alphabet[] = "0123456789012345\n\n\n\n\r,,;.\t -e\"#a\xE2";
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int accepted = 0;
    for (int repeat = 0; repeat < 1000; repeat++) {
        char text[40] = "";
        for (int length = g_rand_int_range(random, 1, sizeof text); length-- > 0;)
            text[length] = alphabet[g_rand_int_range(random, 0, sizeof alphabet - 1)];
        srn_error error;
        g_autoptr(series) data = read_table(&(sample_table){.text = text}, &error);
        cr_assert(data ? data->count > 0 : error.status == SRN_BAD_INPUT);
        for (int n = 0; data && n < data->count; n++)
            cr_assert(isfinite(data->value[n]));
        accepted += data != NULL;
    }
    cr_assert_gt(accepted, 20);
}
