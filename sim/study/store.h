// A study's results in an SQLite file. docs/formats.md gives its tables.
#ifndef SRN_SIM_STUDY_STORE_H
#define SRN_SIM_STUDY_STORE_H

#include <sqlite3.h>

#include "study/study.h"

enum { MAX_SHARDS = 100000 };

// Share `index`, from 0, of `count`.
typedef struct {
    int index, count;
} shard;

typedef struct {
    char *path;
    bool is_temporary;
    sqlite3 *database;
    sqlite3_stmt *add_trial; // if it is open to write

    // NULL and 0 in a store that is still empty.
    char *name;
    datapath_choice datapath;
    json_t *identity, *description, *defaults;
    shard share;
    int seed, trials, cells;
    bool is_by_cell; // shards take whole cells, so that none repeats a search
} store;

// No other process can use a store that is open to write. One that does not exist is then made.
// With no path, it lasts only until it is closed.
store *store_open(const char *path, bool to_write, srn_error *error);
void store_close(store *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(store, store_close)

// Enters the study in an empty store, or checks that it is the one that the store holds and takes
// its new description.
bool store_adopt(store *self, const study *plan, json_t *identity, shard share, srn_error *error);

// Takes all that a shard holds, or nothing. An empty store takes its study too.
bool store_absorb(store *self, store *part, srn_error *error);

// Whether the store's shard has trial `t`, from 0, of a cell; and how many it has in all.
bool store_owns(const store *self, int cell, int t);
long store_owned_trials(const store *self);

// The stores that the operands name. A folder stands for its shards, or for its other stores.
GPtrArray *stores_named(const settings *all, bool wants_shards, srn_error *error);
// A store's file name. Free it with g_free.
char *store_file_name(const char *study_name, shard share);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

// Says what SQLite's latest failure means for the user, and returns false.
bool store_fail(const store *self, srn_error *error);
bool store_damaged(const store *self, const char *what, srn_error *error);

// Binds a value for each letter of `types`: i an int, I an int64, d a double, s a text, j JSON, and
// b a pointer and an int's worth of bytes. A NULL statement gives NULL.
sqlite3_stmt *store_query(const store *self, const char *sql, const char *types, ...);
sqlite3_stmt *store_bind(sqlite3_stmt *statement, const char *types, ...);
// Runs and finalises a statement that gives no rows.
bool store_run(const store *self, sqlite3_stmt *statement, srn_error *error);
// A column of JSON, which must be an object; or NULL.
json_t *store_json(sqlite3_stmt *row, int column);

#endif
