#include "srn/elementary.h"

#include <math.h>

static const double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;

// 2^k exp(r), with |r| <= ln(2) / 2
double srn_exp(double value) {
    value = fmax(fmin(value, 1000), -1000);
    const double k = rint(value / M_LN2), r = (value - k * LN2_HIGH) - k * LN2_LOW;
    double sum = 1;
    for (int term = 14; term > 0; term--)
        sum = 1 + sum * r / term;
    return ldexp(sum, (int)k);
}

// k ln(2) + 2 atanh((m - 1) / (m + 1)), with m within a factor of sqrt(2) of 1
double srn_log(double value) {
    int k;
    frexp(value * M_SQRT1_2, &k);
    const double m = ldexp(value, -k), z = (m - 1) / (m + 1);
    double sum = 0;
    for (int power = 23; power > 0; power -= 2)
        sum = 1.0 / power + sum * z * z;
    return k * LN2_HIGH + (2 * z * sum + k * LN2_LOW);
}

// sin(a), with |a| <= pi / 2
double srn_cos_turns(double turns) {
    const double a = 2 * M_PI * (0.25 - fabs(turns - rint(turns)));
    double sum = 1;
    for (int power = 23; power > 1; power -= 2)
        sum = 1 - sum * a * a / (power * (power - 1));
    return a * sum;
}
