// srn sweep: the trials of a study, into a store from which it can resume.
#include "study/sweep.h"
#include "commands/commands.h"
#include "experiment/error_limit.h"
#include "report/files.h"
#include "report/study_text.h"
#include "settings/arguments.h"
#include "study/identity.h"
#include "study/place.h"

static bool read_shard(const char *text, shard *share, srn_error *error) {
    g_auto(GStrv) parts = g_strsplit(text ? text : "0/1", "/", 2);
    guint64 index, count;
    if (!parts[0] || !parts[1] ||
        !g_ascii_string_to_unsigned(parts[1], 10, 1, MAX_SHARDS, &count, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 0, count - 1, &index, NULL))
        return srn_fail(
            error, SRN_BAD_INPUT,
            "--shard is '%.100s'; it must be I/N, with I from 0 to N - 1 and N up to %d", text,
            MAX_SHARDS);
    *share = (shard){(int)index, (int)count};
    return true;
}

// A shard has too few trials of a cell to be held to a limit.
static bool judge(const study *plan, const store *results, const GArray *cells, srn_error *error) {
    for (guint c = 0; c < cells->len; c++) {
        const cell_result *own = &g_array_index(cells, cell_result, c);
        settings all;
        srn_error cause;
        json_decref(study_cell(plan, own->cell, &all));
        if (own->refused > 0 && has_result(own))
            fprintf(stderr, "srn: cell %d: %d trials were refused, and count as diverged: %s\n",
                    own->cell, own->refused, own->refusal);
        if (own->refused > 0 && !has_result(own))
            srn_fail(&cause, SRN_BAD_INPUT, "every trial was refused: %s", own->refusal);
        else if (results->share.count > 1 || error_limit_check(&all, &own->result, &cause))
            continue;
        return place_blame(own->cell, own->place, &cause, error);
    }
    return true;
}

static bool report(const study *plan, const store *results, srn_error *error) {
    g_autoptr(GArray) cells = store_summarise(results, error);
    if (!cells || !study_show(results, cells, plan->base.json, error))
        return false;
    g_autoptr(GString) next = g_string_new(results->share.count > 1 ? "merge" : "report");
    arguments_append(next, results->share.count > 1 ? plan->base.out : results->path);
    fprintf(stderr, "srn: next: srn %s\n", next->str);
    return judge(plan, results, cells, error);
}

static bool run(study *plan, srn_error *error) {
    settings *all = &plan->base;
    shard share = {0};
    all->out = all->out ? all->out : "srn-results";
    if (!read_shard(all->study.shard, &share, error) || !folder_check(all->out, error))
        return false;
    g_autoptr(json_t) identity = study_identity(plan, error);
    if (!identity || !folder_make(all->out, error))
        return false;
    g_autofree char *name = store_file_name(plan->name, share);
    g_autofree char *path = g_build_filename(all->out, name, NULL);
    g_autoptr(store) results = store_open(path, true, error);
    if (!results || !store_adopt(results, plan, identity, share, error))
        return false;
    const long stored = store_count_trials(results, error);
    const long missing = store_owned_trials(results) - stored;
    if (stored > 0)
        fprintf(stderr, "srn: %s already has %ld trials; %ld are left\n", path, stored, missing);
    return stored >= 0 && sweep_run(plan, results, missing, error) && report(plan, results, error);
}

bool command_sweep(settings *all, srn_error *error) {
    if (all->operand_count != 1) {
        g_auto(GStrv) shipped = shipped_studies();
        g_autofree char *names = g_strjoinv(", ", shipped);
        return srn_fail(error, SRN_BAD_INPUT, "give one study: a file, or one of %s", names);
    }
    g_autoptr(study) plan = study_read(FOR_SWEEP, all->operands[0], all, error);
    return plan && run(plan, error);
}
