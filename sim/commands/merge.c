// srn merge: the shards of a study, as one store.
#include "commands/commands.h"
#include "report/files.h"
#include "report/study_text.h"
#include "study/identity.h"

typedef struct {
    const char *path;
    char *name;
    json_t *identity; // with the number of shards
    int index, count;
    long stored, owned;
} shard_file;

static void shard_file_clear(void *item) {
    json_decref(((shard_file *)item)->identity);
    g_free(((shard_file *)item)->name);
}

static bool survey(const char *path, GArray *files, srn_error *error) {
    g_autoptr(store) part = store_open(path, false, error);
    const long stored = part ? store_count_trials(part, error) : -1;
    if (stored < 0)
        return false;
    const shard_file own = {path,
                            g_strdup(part->name),
                            json_pack("{si}", "shards", part->share.count),
                            part->share.index,
                            part->share.count,
                            stored,
                            store_owned_trials(part)};
    json_object_update(own.identity, part->identity);
    g_array_append_vals(files, &own, 1);
    return true;
}

// The study that most of the files belong to.
static const shard_file *commonest(const GArray *files) {
    g_autoptr(GHashTable) votes = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    const shard_file *best = &g_array_index(files, shard_file, 0);
    for (guint f = 0, most = 0; f < files->len; f++) {
        char *text = json_dumps(g_array_index(files, shard_file, f).identity, 0);
        const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(votes, text)) + 1;
        g_hash_table_insert(votes, text, GUINT_TO_POINTER(count));
        best = count > most ? &g_array_index(files, shard_file, f) : best;
        most = MAX(most, count);
    }
    return best;
}

// As Slurm's --array takes them.
static void append_missing(GString *faults, const shard_file *const *of_index, int count) {
    bool is_first = true;
    for (int first = 0, last; first < count; first = last + 1) {
        for (last = first; !of_index[first] && last + 1 < count && !of_index[last + 1];)
            last++;
        if (of_index[first])
            continue;
        g_string_append_printf(faults, last > first ? "%s%d-%d" : "%s%d",
                               is_first ? "  missing: shard " : ",", first, last);
        is_first = false;
    }
    if (!is_first)
        g_string_append_printf(faults, " of %d\n", count);
}

static bool check_complete(const GArray *files, const shard_file *usual, srn_error *error) {
    g_autoptr(GString) faults = g_string_new(NULL);
    g_autofree const shard_file **of_index = g_new0(const shard_file *, usual->count);
    for (guint f = 0; f < files->len; f++) {
        const shard_file *own = &g_array_index(files, shard_file, f);
        g_autofree char *difference = identity_difference(own->identity, usual->identity);
        if (difference)
            g_string_append_printf(faults, "  foreign: %s is not of the study in %s: %s\n",
                                   own->path, usual->path, difference);
        else if (of_index[own->index])
            g_string_append_printf(faults, "  repeated: shard %d is both %s and %s\n", own->index,
                                   of_index[own->index]->path, own->path);
        else if ((of_index[own->index] = own)->stored != own->owned)
            g_string_append_printf(faults, "  unfinished: shard %d, %s, has %ld of %ld trials\n",
                                   own->index, own->path, own->stored, own->owned);
    }
    append_missing(faults, of_index, usual->count);
    if (faults->len == 0)
        return true;
    // There can be more than a message holds.
    fprintf(stderr, "srn: these shards do not make one study:\n%s", faults->str);
    return srn_fail(error, SRN_BAD_INPUT, "nothing was merged");
}

static bool join(const settings *all, const GArray *files, store *whole, srn_error *error) {
    for (guint f = 0; f < files->len; f++) {
        g_autoptr(store) part = store_open(g_array_index(files, shard_file, f).path, false, error);
        if (!part || !store_check_tuning(whole, part, error) || !store_absorb(whole, part, error))
            return false;
    }
    g_autoptr(GArray) cells = store_summarise(whole, error);
    return cells && study_show(whole, cells, all->json, error);
}

bool command_merge(settings *all, srn_error *error) {
    g_autoptr(GPtrArray) paths = stores_named(all, true, error);
    if (!paths)
        return false;
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(shard_file));
    g_array_set_clear_func(files, shard_file_clear);
    for (guint p = 0; p < paths->len; p++)
        if (!survey(paths->pdata[p], files, error))
            return false;
    const shard_file *usual = commonest(files);
    if (!check_complete(files, usual, error))
        return false;
    if (usual->count == 1)
        return srn_fail(error, SRN_BAD_INPUT, "%s is a whole store, and no shard", usual->path);
    g_autofree char *folder = all->out ? g_strdup(all->out) : g_path_get_dirname(usual->path);
    g_autofree char *name = store_file_name(usual->name, (shard){0, 1});
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(store) whole = folder_make(folder, error) ? store_open(path, true, error) : NULL;
    return whole && join(all, files, whole, error);
}
