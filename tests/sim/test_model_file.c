#include "assertions.h"
#include "digits/model_file.h"

static lstm_model *small_model(void) {
    lstm_model *model = model_new((srn_lstm_shape){3, 2, 2, 7}, true);
    model_draw(model, 1);
    model->data = g_strdup("a \"set\"");
    model->training = g_strdup("--seed 1");
    model->peak[PEAK_LOGIT] = 3;
    return model;
}

static bool are_equal(const lstm_model *a, const lstm_model *b) {
    return memcmp(&a->shape, &b->shape, sizeof a->shape) == 0 &&
           a->has_empty_class == b->has_empty_class &&
           memcmp((const char *)a->peak, (const char *)b->peak, sizeof a->peak) == 0 &&
           memcmp((const char *)a->weight, (const char *)b->weight,
                  sizeof(float) * tensor_start(a->shape, TENSOR_COUNT)) == 0;
}

Test(model_file, a_model_comes_back_whole) {
    srn_error error;
    g_autoptr(lstm_model) model = small_model();
    g_autoptr(GBytes) file = model_encode(model);
    g_autoptr(lstm_model) back = model_decode(file, "m", &error);
    assert_ok(back);
    cr_assert(are_equal(model, back));
    cr_assert_str_eq(back->data, model->data);
}

// Only the two descriptions may change unnoticed.
Test(model_file, no_cut_and_no_changed_bit_gives_another_model) {
    g_autoptr(lstm_model) model = small_model();
    g_autoptr(GBytes) file = model_encode(model);
    const size_t size = g_bytes_get_size(file);
    for (size_t bit = 0; bit < 8 * size; bit++) {
        srn_error error;
        char *bytes = g_memdup2(g_bytes_get_data(file, NULL), size);
        bytes[bit / 8] = (char)(bytes[bit / 8] ^ 1 << bit % 8);
        g_autoptr(GBytes) changed = g_bytes_new_take(bytes, size),
                          cut = g_bytes_new_from_bytes(file, 0, bit / 8);
        g_autoptr(lstm_model) back = model_decode(changed, "my model", &error);
        if (back ? !are_equal(model, back) : !g_str_has_prefix(error.message, "my model "))
            cr_assert_fail("bit %zu", bit);
        if (bit % 8 == 0 &&
            (model_decode(cut, "my model", &error) || error.status != SRN_BAD_INPUT))
            cr_assert_fail("cut at %zu", bit / 8);
    }
}

Test(model_file, a_weight_that_is_no_number_is_refused) {
    srn_error error;
    g_autoptr(lstm_model) model = small_model();
    model->weight[5] = NAN;
    g_autoptr(GBytes) file = model_encode(model);
    assert_refused(model_decode(file, "m", &error), "not finite");
}
