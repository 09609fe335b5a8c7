// Settings as lines of a file for --config.
#ifndef SRN_SIM_TUNING_INI_TEXT_H
#define SRN_SIM_TUNING_INI_TEXT_H

#include "settings/settings.h"

// The hyperparameters that are set.
void ini_append_tuned(GString *text, const settings *all);

// The other settings that were given and that srn run takes, but for maps and those of [run].
void ini_append_given(GString *text, const settings *all);

#endif
