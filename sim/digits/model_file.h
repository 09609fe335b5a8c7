// A model as a safetensors file. docs/formats.md gives its layout.
#ifndef SRN_SIM_DIGITS_MODEL_FILE_H
#define SRN_SIM_DIGITS_MODEL_FILE_H

#include "digits/model.h"

GBytes *model_encode(const lstm_model *model);

// `name` is what a message calls the bytes.
lstm_model *model_decode(GBytes *bytes, const char *name, srn_error *error);

lstm_model *model_read(const char *path, srn_error *error);

// The name of the file that a model of this SHA-256 is saved in. Free it with g_free.
char *model_file_name(const uint8_t *digest);

#endif
