#include "assertions.h"
#include "data/random.h"
#include "resonance/line.h"
#include "resonance/well.h"

// The figures are from an independent quadrature of the full double integral.
Test(well, theory_has_the_known_values) {
    static const double known[][3] = {{0.05, 729.67, 0.9368},
                                      {0.1, 66.27, 0.8714},
                                      {0.125, 41.03, 0.8521},
                                      {0.25, 14.28, 0.8327}};
    for (size_t k = 0; k < G_N_ELEMENTS(known); k++) {
        const well unit = {1, 1, known[k][0]};
        assert_near(well_passage_time(unit), known[k][1], 0.006);
        assert_near(well_mean_square(unit), known[k][2], 6e-5);
        // With x twice as large and time three times as fast.
        const well scaled = {3, 3 / 4.0, 3 * 4 * known[k][0]};
        assert_near(3 * well_passage_time(scaled), known[k][1], 0.006);
        assert_near(well_mean_square(scaled) / 4, known[k][2], 6e-5);
        assert_near(well_snr(scaled, 3 * 2 * 0.1) / (3 * well_snr(unit, 0.1)), 1, 1e-12);
    }
    assert_near(10 * log10(well_snr((well){1, 1, 0.125}, 0.1)), -23.1, 0.05);
}

// x' = k x + (1 - k) (A cos + white): the filter changes the line and its noise alike.
Test(well, a_line_s_snr_is_unbiased_on_a_sloping_floor_and_its_interval_covers) {
    enum { COUNT = 1024, RECORDS = 24, RUNS = 100 };
    const double interval = 3, frequency = 1 / (31.7 * interval), amplitude = 0.2, kept = 0.9;
    const double truth = 10 * log10(amplitude * amplitude / 2 / (2 * interval));
    random_source source = random_start(1, DRAW_SERIES);
    static double samples[COUNT][RECORDS];
    double bias = 0;
    int covered = 0;
    for (int run = 0; run < RUNS; run++) {
        for (int n = 0; n < COUNT; n++)
            for (int r = 0; r < RECORDS; r++)
                samples[n][r] = (n ? kept * samples[n - 1][r] : 0) +
                                (1 - kept) * (amplitude * cos(2 * G_PI * frequency * interval * n) +
                                              random_normal(&source));
        const estimate snr = line_snr_db((double *)samples, COUNT, RECORDS, interval, frequency);
        bias += (snr.value - truth) / RUNS;
        covered += snr.low < truth && truth < snr.high;
    }
    assert_near(bias, 0, 0.2);
    assert_near(covered, 95, 7);
}
