// Elementary functions by IEEE arithmetic alone, so that every machine gets the same bits. Each is
// within a few units in the last place.
#ifndef SRN_ELEMENTARY_H
#define SRN_ELEMENTARY_H

double srn_exp(double value);
// `value` is finite and above 0.
double srn_log(double value);
// cos(2 pi turns), with an absolute error of that size.
double srn_cos_turns(double turns);

static inline double srn_sin_turns(double turns) {
    return srn_cos_turns(turns - 0.25);
}

#endif
