// The [figure] sections of a study, as JSON objects for its report. docs/studies.md gives the keys.
#ifndef SRN_SIM_STUDY_FIGURE_H
#define SRN_SIM_STUDY_FIGURE_H

#include "settings/as_json.h"
#include "settings/ini_file.h"

typedef enum {
    FIGURE_CURVES,
    FIGURE_MAP,
    FIGURE_COST,
    FIGURE_PREDICTION,
    FIGURE_TRANSFER,
    FIGURE_EXAMPLES
} figure_kind;
typedef enum {
    SHOW_GEOMEAN,
    SHOW_MEAN,
    SHOW_MEDIAN,
    SHOW_SPREAD,
    SHOW_NMSE,
    SHOW_LAST_NRMSE,
    SHOW_CAPACITY,
    SHOW_DIVERGED,
    SHOW_ACCURACY, // from here on, a share_kind of the LSTM
    SHOW_DETECTION,
    SHOW_FALSE_ALARM
} figure_statistic;

json_t *figure_new(const char *title, int line);
bool figure_take(json_t *figure, const ini_line *line, srn_error *error);

// Checks each figure against the study's axes, and fills in its defaults. A study with no figure
// gets the usual ones. `only` and `against` become objects of key, then value. If options
// have narrowed the grid, a figure that no longer fits it is dropped.
bool figures_settle(json_t *description, datapath_choice datapath, bool is_narrowed,
                    const char *path, srn_error *error);

figure_kind figure_kind_of(const json_t *figure);
figure_statistic figure_statistic_of(const json_t *figure);

// Adds a line to the text at a key.
void description_append(json_t *object, const char *key, const char *text);

#endif
