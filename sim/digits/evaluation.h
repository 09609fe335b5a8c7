// A model on the test images, on any engine.
#ifndef SRN_SIM_DIGITS_EVALUATION_H
#define SRN_SIM_DIGITS_EVALUATION_H

#include "digits/scene.h"
#include "experiment/score.h"

// The test images for a model. Refuses one that does not fit them.
bool test_images_for(const settings *all, const lstm_model *model, image_list *images,
                     srn_error *error);

// Whether two cells of one model are faster together, as they share its words and its noise.
bool evaluate_together(const settings *a, const settings *b);

// Gives a result for each of `count` settings that go together.
bool model_evaluate(const lstm_model *model, const settings *const *cells, int count, uint32_t seed,
                    trial_result *results, srn_error *error);

#endif
