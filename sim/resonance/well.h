// Theory for dx/dt = alpha x - beta x^3 + A cos(2 pi f t) + sqrt(2 Q) white(t), whose potential is
// U = beta x^4 / 4 - alpha x^2 / 2. Both constants are above 0.
#ifndef SRN_SIM_RESONANCE_WELL_H
#define SRN_SIM_RESONANCE_WELL_H

typedef struct {
    double alpha, beta, intensity;
} well;

// The minima are at plus and minus this.
double well_minimum(well self);

// Where U is `rise` times Q above its minimum, on the outer side.
double well_reach(well self, double rise);

// Two-state theory, for a weak and slow tone: the line's power over the one-sided noise density.
double well_snr(well self, double amplitude);

// The rest are exact with no tone, by quadrature.

// From one minimum to the other.
double well_passage_time(well self);
double well_mean_square(well self);

// exp(-(U - its minimum) / Q), and its integral.
double well_weight(well self, double x);
double well_total_weight(well self);

#endif
