#include "study/schema.h"

#include <glib.h>

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN); // of a stored readout

// clang-format off
#define COMMON_TABLES(version) \
    "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID) "; PRAGMA user_version = " #version ";" \
    "CREATE TABLE study (name TEXT NOT NULL, identity TEXT NOT NULL, description TEXT NOT NULL," \
    " defaults TEXT NOT NULL, shard INTEGER NOT NULL, shards INTEGER NOT NULL," \
    " by_cell INTEGER NOT NULL);" \
    "CREATE TABLE cells (cell INTEGER PRIMARY KEY, place TEXT NOT NULL, identity TEXT NOT NULL," \
    " settings TEXT, tuning TEXT);" \
    "CREATE TABLE trials (cell INTEGER NOT NULL REFERENCES cells, seed INTEGER NOT NULL,"

#define COUNT_COLUMNS \
    " drive_saturations INTEGER NOT NULL, node_saturations INTEGER NOT NULL," \
    " readout_saturations INTEGER NOT NULL, analogue_saturations INTEGER NOT NULL," \
    " rtl_compared INTEGER NOT NULL, rtl_cycles INTEGER NOT NULL, rtl_steps INTEGER NOT NULL," \
    " digest BLOB NOT NULL,"

#define COUNTS \
    " drive_saturations, node_saturations, readout_saturations, analogue_saturations," \
    " rtl_compared, rtl_cycles, rtl_steps, digest,"

const store_schema SCHEMAS[] = {
    {1,
     COMMON_TABLES(1)
     " mse REAL NOT NULL, nmse REAL NOT NULL, last_nse REAL NOT NULL, capacity REAL,"
     " diverged INTEGER NOT NULL, no_better_than_mean INTEGER NOT NULL," COUNT_COLUMNS
     " refusal TEXT, version TEXT NOT NULL, readout BLOB, PRIMARY KEY (cell, seed));",
     "INSERT OR REPLACE INTO trials VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
     "SELECT cell, seed, mse, nmse, last_nse, capacity, diverged, no_better_than_mean," COUNTS
     " refusal, version, readout FROM trials"},
    {2,
     COMMON_TABLES(2)
     " accuracy REAL NOT NULL, detection REAL, false_alarm REAL," COUNT_COLUMNS
     " version TEXT NOT NULL, model BLOB NOT NULL REFERENCES models, PRIMARY KEY (cell, seed));"
     "CREATE TABLE models (digest BLOB PRIMARY KEY, file BLOB NOT NULL);",
     "INSERT OR REPLACE INTO trials VALUES (?1,?2,?3,?4,?5,?9,?10,?11,?12,?13,?14,?15,?16,?18,?19)",
     "SELECT cell, seed, accuracy, detection, false_alarm, NULL, 0, 0," COUNTS
     " NULL, version, model FROM trials"},
};
// clang-format on
