// The full drive steers the output to each of many starts. From there one drive is held for a few
// ticks, and each tick gives a slope. A smooth curve through those is that drive's row.
#include "circuit/sounding.h"

#include <lapacke.h>
#include <math.h>

#include "io/progress.h"

enum { LINES = SOUNDED_STATES, STARTS = 25, BURST = 8, TICKS_ACROSS = 32, MOST_TICKS = 40000 };

typedef struct {
    spice *circuit;
    double output;
} bench;

static bool tick(bench *self, double drive, srn_error *error) {
    return spice_hold(self->circuit, &drive, &self->output, error);
}

typedef struct {
    srn_grid states;
    double rising_drive; // the full drive, with the sign that raises the output
    double fastest;      // in volts a sample
} reach;

// Until the output has passed a rail, or has all but stopped.
static bool run_to_end(bench *self, double drive, double hold, reach *found, srn_error *error) {
    const double rails = fabs(drive);
    double fastest = 0;
    for (int n = 0; n < MOST_TICKS; n++) {
        const double before = self->output;
        if (!tick(self, drive, error))
            return false;
        const double speed = fabs(self->output - before) / hold;
        fastest = fmax(fastest, speed);
        if (n * hold > 1 && speed <= 1e-4 * fastest)
            break;
        if (fabs(self->output) > rails && fabs(self->output) > fabs(before) && n > 0)
            break;
    }
    found->fastest = fmax(found->fastest, fastest);
    return true;
}

static bool find_reach(spice_job job, reach *found, srn_error *error) {
    const double rails = job.all->analogue.rails;
    job.hold = 1.0 / 32;
    job.steps = 1;
    g_autoptr(spice) circuit = spice_start(&job, error);
    bench self = {circuit, 0};
    double end[3];
    *found = (reach){0};
    for (int leg = 0; leg < 3; leg++) {
        if (!circuit || !run_to_end(&self, leg == 1 ? -rails : rails, job.hold, found, error))
            return false;
        end[leg] = fmax(fmin(self.output, rails), -rails);
        found->fastest = leg == 0 ? 0 : found->fastest; // the first leg starts from no known output
    }
    found->states = (srn_grid){LINES, fmin(end[1], end[2]), fmax(end[1], end[2])};
    found->rising_drive = end[2] > end[1] ? rails : -rails;
    return found->states.high - found->states.low > 1e-6 * rails ||
           srn_fail(error, SRN_BAD_INPUT,
                    "%s: within the rails, the output is %.6g V for a drive of both +%g and -%g V",
                    job.circuit->path, end[1], rails, rails);
}

static bool steer(bench *self, const reach *span, double target, srn_error *error) {
    const double direction = target > self->output ? 1 : -1;
    for (int n = 0; n < MOST_TICKS && (target - self->output) * direction > 0; n++)
        if (!tick(self, direction * span->rising_drive, error))
            return false;
    return true;
}

// The normal equations for a broken line's values at the states.
typedef struct {
    double gram[LINES][LINES], moment[LINES];
    int count;
} line_fit;

static void add_terms(line_fit *fit, int first, int count, const double *factor, double value) {
    for (int i = 0; i < count; i++) {
        fit->moment[first + i] += factor[i] * value;
        for (int j = 0; j < count; j++)
            fit->gram[first + i][first + j] += factor[i] * factor[j];
    }
}

// A circuit may stop dead at the end of its reach. The table does that by itself.
static void add_slope(line_fit *fit, srn_grid states, double from, double to, double seconds) {
    const double margin = 0.005 * (states.high - states.low);
    if (fmin(from, to) < states.low + margin || fmax(from, to) > states.high - margin)
        return;
    const double place = ((from + to) / 2 - states.low) / (states.high - states.low) * (LINES - 1);
    const double part = place - floor(place);
    add_terms(fit, (int)place, 2, (double[]){1 - part, part}, (to - from) / seconds);
    fit->count++;
}

// A cost on third differences bridges the gaps, and carries the curve out to the ends.
static bool solve(line_fit *fit, double *row) {
    for (int first = 0; first + 3 < LINES; first++)
        add_terms(fit, first, 4, (double[]){1, -3, 3, -1}, 0);
    const double *knot = fit->moment;
    if (fit->count < STARTS || LAPACKE_dposv(LAPACK_COL_MAJOR, 'U', LINES, 1, fit->gram[0], LINES,
                                             fit->moment, LINES) != 0)
        return false;
    // The best broken line has its knots outside a bend, by a twelfth of their second difference.
    for (int i = 0; i < LINES; i++) {
        const int middle = CLAMP(i, 1, LINES - 2);
        row[i] = knot[i] + (knot[middle - 1] - 2 * knot[middle] + knot[middle + 1]) / 12;
    }
    return true;
}

static bool sound_row(bench *self, const spice_job *job, const reach *span, double drive,
                      double *row, srn_error *error) {
    const double margin = 0.01 * (span->states.high - span->states.low);
    const srn_grid starts = {STARTS, span->states.low + margin, span->states.high - margin};
    g_autofree line_fit *fit = g_new0(line_fit, 1);
    for (int start = 0; start < STARTS; start++) {
        if (!steer(self, span, grid_value(starts, start), error))
            return false;
        for (int n = 0; n < BURST; n++) {
            const double before = self->output;
            if (!tick(self, drive, error))
                return false;
            if (n > 0) // in the first, the circuit's faster poles still remember the steering
                add_slope(fit, span->states, before, self->output,
                          job->hold / job->all->analogue.sample_rate);
        }
    }
    return solve(fit, row) ||
           srn_fail(
               error, SRN_BAD_INPUT,
               "%s: the output follows the drive too fast for its slope to be measured; a node "
               "needs a time constant of at least 1/100 of a sample",
               job->circuit->path);
}

bool sounding_take(spice_job job, sounding *result, srn_error *error) {
    reach span;
    if (!find_reach(job, &span, error))
        return false;
    const double rails = job.all->analogue.rails;
    job.hold = (span.states.high - span.states.low) / (TICKS_ACROSS * span.fastest);
    job.steps = 2;
    g_autoptr(spice) circuit = spice_start(&job, error);
    bench self = {circuit, 0};
    if (!circuit || !tick(&self, 0, error))
        return false;
    for (int line = 0; line < LINES; line++)
        result->state[line] = grid_value(span.states, line);
    g_auto(progress) bar = progress_start("drives", SOUNDED_DRIVES);
    for (int line = 0; line < SOUNDED_DRIVES; line++, progress_advance(&bar)) {
        result->drive[line] = grid_value((srn_grid){SOUNDED_DRIVES, -rails, rails}, line);
        if (!sound_row(&self, &job, &span, result->drive[line], result->slope[line], error))
            return false;
    }
    return true;
}
