// Results of the LSTM, as text and as JSON.
#ifndef SRN_SIM_REPORT_DIGITS_H
#define SRN_SIM_REPORT_DIGITS_H

#include "study/records.h"

// The columns that print_shares fills.
#define SHARES_HEADING "Accuracy  Deviation  Detection  False alarms"
void print_shares(const summary *result);

// A line for each curve over the level: its first point, and its best.
void digits_print(const store *results, const GArray *cells);

json_t *json_of_point(const experiment *setup, const summary *result);

// The srn digits that gives a cell's trials. Free it with g_free.
char *digits_command(const settings *all);

#endif
