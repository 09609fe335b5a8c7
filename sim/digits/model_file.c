// Eight bytes give the length of a JSON header, and the tensors follow it.
#include "digits/model_file.h"
#include "io/text_file.h"

#include <math.h>

#include "settings/as_json.h"

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

static const char FORMAT[] = "srn lstm", VERSION[] = "1";
static const char *const TENSOR_NAMES[] = {"drive", "recurrent", "bias", "readout", "readout_bias"};
enum { MOST_BYTES = 1 << 24 };

static json_t *json_of_tensor(long start, int rows, int columns, bool is_matrix) {
    const json_int_t size = sizeof(float);
    return json_pack("{ss so s[II]}", "dtype", "F32", "shape",
                     json_pack(is_matrix ? "[ii]" : "[i]", rows, columns), "data_offsets",
                     start * size, (start + (long)rows * columns) * size);
}

// The tensors as srn lays them out, and then the peaks.
static json_t *layout_of(srn_lstm_shape shape) {
    json_t *layout = json_object();
    for (tensor which = 0; which < TENSOR_COUNT; which++)
        json_object_set_new(layout, TENSOR_NAMES[which],
                            json_of_tensor(tensor_start(shape, which), tensor_rows(shape, which),
                                           tensor_columns(shape, which),
                                           which != TENSOR_BIAS && which != TENSOR_READOUT_BIAS));
    json_object_set_new(layout, "peaks",
                        json_of_tensor(tensor_start(shape, TENSOR_COUNT), PEAK_COUNT, 1, false));
    return layout;
}

static size_t weight_bytes(srn_lstm_shape shape) {
    return (size_t)tensor_start(shape, TENSOR_COUNT) * sizeof(float);
}

// Of all that decides a result.
static char *checksum_of(const lstm_model *model) {
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(hash, (const guchar *)model->weight, (gssize)weight_bytes(model->shape));
    g_checksum_update(hash, (const guchar *)model->peak, sizeof model->peak);
    g_checksum_update(hash, (const guchar[]){(guchar)model->shape.steps, model->has_empty_class},
                      2);
    return g_strdup(g_checksum_get_string(hash));
}

GBytes *model_encode(const lstm_model *model) {
    g_autofree char *checksum = checksum_of(model);
    g_autoptr(json_t) header =
        json_pack("{s{ss ss so ss so so ss}}", "__metadata__", "format", FORMAT, "version", VERSION,
                  "steps", json_sprintf("%d", model->shape.steps), "empty_class",
                  model->has_empty_class ? "yes" : "no", "data", json_of_text(model->data),
                  "training", json_of_text(model->training), "sha256", checksum);
    json_object_update_new(header, layout_of(model->shape));
    g_autofree char *text = json_dumps(header, JSON_COMPACT);
    const uint64_t length = (strlen(text) + 7) / 8 * 8;
    GString *file = g_string_new_len((const char *)&length, sizeof length);
    g_string_append_printf(file, "%-*s", (int)length, text);
    g_string_append_len(file, (const char *)model->weight, (gssize)weight_bytes(model->shape));
    g_string_append_len(file, (const char *)model->peak, sizeof model->peak);
    return g_string_free_to_bytes(file);
}

static lstm_model *model_of_header(json_t *header, srn_error *error) {
    json_t *about = json_object_get(header, "__metadata__");
    srn_lstm_shape shape;
    int gates;
    const char *steps, *empty_class, *data, *training;
    json_error_t fault;
    if (json_unpack_ex(about, &fault, 0, "{ss ss ss ss}", "steps", &steps, "empty_class",
                       &empty_class, "data", &data, "training", &training) != 0 ||
        json_unpack_ex(header, &fault, 0, "{s{s[ii]} s{s[ii]}}", "drive", "shape", &gates,
                       &shape.pixels, "readout", "shape", &shape.classes, &shape.units) != 0) {
        srn_fail(error, SRN_BAD_INPUT, "in its header: %s", fault.text);
        return NULL;
    }
    shape.steps = (int)MIN(g_ascii_strtoull(steps, NULL, 10), G_MAXINT);
    if (!srn_lstm_shape_check(shape, error))
        return NULL;
    g_autoptr(json_t) layout = layout_of(shape);
    const char *name;
    json_t *wanted;
    json_object_foreach(layout, name, wanted) {
        if (!json_equal(wanted, json_object_get(header, name))) {
            srn_fail(error, SRN_BAD_INPUT,
                     "its tensor %s is missing, or has the wrong type, shape or place", name);
            return NULL;
        }
    }
    lstm_model *model = model_new(shape, strcmp(empty_class, "yes") == 0);
    model->data = g_strdup(data);
    model->training = g_strdup(training);
    return model;
}

static bool take_tensors(lstm_model *model, const char *bytes, size_t size, const char *checksum,
                         srn_error *error) {
    const size_t weights = weight_bytes(model->shape), wanted = weights + sizeof model->peak;
    if (size != wanted)
        return srn_fail(error, SRN_BAD_INPUT, "it is %s: its tensors have %zu bytes, not %zu",
                        size < wanted ? "truncated" : "too long", size, wanted);
    memcpy(model->weight, bytes, weights);
    memcpy(model->peak, bytes + weights, sizeof model->peak);
    g_autofree char *own = checksum_of(model);
    if (g_strcmp0(own, checksum) != 0)
        return srn_fail(error, SRN_BAD_INPUT, "its contents do not match its SHA-256");
    bool is_finite = true;
    for (size_t w = 0; w < weights / sizeof(float); w++)
        is_finite &= isfinite(model->weight[w]) && isfinite(model->peak[w % PEAK_COUNT]);
    return (is_finite && model->shape.classes > model->has_empty_class) ||
           srn_fail(error, SRN_BAD_INPUT, "it has a value that is not finite, or no class");
}

lstm_model *model_decode(GBytes *bytes, const char *name, srn_error *error) {
    size_t size;
    const char *start = g_bytes_get_data(bytes, &size);
    uint64_t length;
    if (size <= sizeof length || start[sizeof length] != '{') {
        srn_fail(error, SRN_BAD_INPUT, "%s is no model of srn digits: it is %s", name,
                 size ? "no safetensors file" : "empty");
        return NULL;
    }
    memcpy(&length, start, sizeof length);
    start += sizeof length;
    size -= sizeof length;
    json_error_t fault;
    g_autoptr(json_t) header = json_loadb(start, MIN(length, size), 0, &fault);
    const json_t *about = json_object_get(header, "__metadata__");
    const char *version = json_text_at(about, "version");
    srn_error cause;
    g_autoptr(lstm_model) model = NULL;
    if (length > size)
        srn_fail(error, SRN_BAD_INPUT, "%s is damaged: it ends within its header", name);
    else if (!header)
        srn_fail(error, SRN_BAD_INPUT, "%s is damaged: in its header, %s", name, fault.text);
    else if (g_strcmp0(json_text_at(about, "format"), FORMAT) != 0 || !version)
        srn_fail(error, SRN_BAD_INPUT, "%s is no model of srn digits: its metadata does not say so",
                 name);
    else if (strcmp(version, VERSION) != 0)
        srn_fail(error, SRN_BAD_INPUT,
                 "%s has version %.20s of the format, and this srn reads version %s", name, version,
                 VERSION);
    else if ((model = model_of_header(header, &cause)) &&
             take_tensors(model, start + length, size - length, json_text_at(about, "sha256"),
                          &cause))
        return g_steal_pointer(&model);
    else
        srn_fail(error, SRN_BAD_INPUT, "%s is damaged: %s", name, cause.message);
    return NULL;
}

lstm_model *model_read(const char *path, srn_error *error) {
    if (!check_file_size(path, MOST_BYTES, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &cause);
    if (!file) {
        srn_fail(error, SRN_BAD_INPUT, "--model: %s", cause->message);
        return NULL;
    }
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    return model_decode(bytes, path, error);
}

char *model_file_name(const uint8_t *digest) {
    return g_strdup_printf("lstm-%02x%02x%02x%02x%02x%02x.safetensors", digest[0], digest[1],
                           digest[2], digest[3], digest[4], digest[5]);
}
