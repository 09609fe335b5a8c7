// A folder of labelled images, for training and for test.
#ifndef SRN_SIM_DIGITS_IMAGE_SET_H
#define SRN_SIM_DIGITS_IMAGE_SET_H

#include "data/idx.h"
#include "settings/settings.h"

typedef enum { PART_TEST, PART_TRAINING, PART_COUNT } set_part;

typedef struct {
    const char *folder;
    const char *name;     // of a well-known set; else the folder's
    const char *identity; // a sum of each file that was read
    int rows, columns;
    int labels; // one more than the largest
    idx_array images[PART_COUNT], label[PART_COUNT];
} image_set;

// The set that the settings name, without its training part if they name a model. It is read once,
// and kept until the program ends. Any thread may call this.
const image_set *image_set_of(const settings *all, srn_error *error);

// The first images of a part, and then black ones: as many as an average label has.
typedef struct {
    const uint8_t *pixels, *labels;
    int pixels_each;
    int count, black; // all of them; and those at the end
    int empty_class;
} image_list;

// `labels` is how many the model has, besides its empty class. `most` may be AUTO.
image_list image_list_of(const image_set *set, set_part part, int labels, bool has_black, int most);

static inline int image_label(const image_list *list, int image) {
    return image < list->count - list->black ? list->labels[image] : list->empty_class;
}

enum { IMAGE_BATCH = 16 };

// The pixels of up to IMAGE_BATCH consecutive images, which are all black or all not.
srn_images images_at(const image_list *list, int first);

#endif
