#include "resonance/well.h"

#include <glib.h>
#include <math.h>

enum { PANELS = 20000 };
static const double FARTHEST_RISE = 40;

double well_minimum(well self) {
    return sqrt(self.alpha / self.beta);
}

// U - its minimum = beta (x^2 - alpha / beta)^2 / 4
double well_reach(well self, double rise) {
    return sqrt(self.alpha / self.beta + sqrt(4 * rise * self.intensity / self.beta));
}

double well_weight(well self, double x) {
    const double excess = x * x - self.alpha / self.beta;
    return exp(-self.beta * excess * excess / (4 * self.intensity));
}

// (A x_min / Q)^2 r / 4, with Kramers' rate r
double well_snr(well self, double amplitude) {
    const double rate = self.alpha / (G_SQRT2 * G_PI) * well_weight(self, 0);
    return pow(amplitude * well_minimum(self) / self.intensity, 2) * rate / 4;
}

// Of x^power times the weight, by the midpoint rule.
static double integral(well self, double low, double high, int power) {
    const double width = (high - low) / PANELS;
    double sum = 0;
    for (int panel = 0; panel < PANELS; panel++) {
        const double x = low + (panel + 0.5) * width;
        sum += pow(x, power) * well_weight(self, x);
    }
    return sum * width;
}

double well_total_weight(well self) {
    return 2 * integral(self, 0, well_reach(self, FARTHEST_RISE), 0);
}

double well_mean_square(well self) {
    return 2 * integral(self, 0, well_reach(self, FARTHEST_RISE), 2) / well_total_weight(self);
}

// The integral from minimum to minimum of (the weight below y) / (Q weight(y)). By symmetry, the
// weights below y and below -y add up to the total.
double well_passage_time(well self) {
    const double width = well_minimum(self) / PANELS;
    double sum = 0;
    for (int panel = 0; panel < PANELS; panel++)
        sum += 1 / well_weight(self, (panel + 0.5) * width);
    return well_total_weight(self) * sum * width / self.intensity;
}
