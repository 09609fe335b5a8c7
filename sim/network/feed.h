// A user's table, a part at a time, as the channels of a trained network.
#ifndef SRN_SIM_NETWORK_FEED_H
#define SRN_SIM_NETWORK_FEED_H

#include "data/times.h"
#include "experiment/trained.h"

typedef struct {
    table *file;
    const channel *channels;
    int columns[MAX_TASK_COLUMNS];
    int width;              // the drivers, and the targets if the table has them
    const char *label_name; // of a first column of times; else NULL
    bool checks_times;
    time_check times;
    long skipped; // blank and comment lines among the rows
    int last_line;

    series *rows;  // the latest part, in the network's units; NULL at the end
    double *given; // the same in the user's
} feed;

// The columns are those of the training, unless `asked` names others. `self` starts as zeros, and
// is to be cleared also after a failure.
bool feed_open(feed *self, const trained_network *trained, const settings *asked, srn_error *error);
bool feed_next(feed *self, srn_error *error);
void feed_clear(feed *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(feed, feed_clear)

#endif
