// What srn wordlength found.
#ifndef SRN_SIM_REPORT_WORDLENGTH_H
#define SRN_SIM_REPORT_WORDLENGTH_H

#include "wordlength/words.h"

typedef struct {
    const word_search *search;
    experiment design;           // with the words that were found
    const trial_result *results; // of fresh seeds
    summary result;
    int replays;
    harness_totals lockstep;
} wordlength_report;

void wordlength_print(const wordlength_report *self);
void wordlength_print_json(const wordlength_report *self);

// wordlength.ini, wordlength.csv and wordlength.svg.
bool wordlength_write(const wordlength_report *self, srn_error *error);

#endif
