// Rows of settings/table.c.
{"study.tuning", NULL, FOR_SWEEP, CHOICE(study.tuning, NAMES("usual", "search")), "usual",
 "where hyperparameters that are not given come from: as in run, or a search for each cell"},
{"study.quick", "quick", FOR_SWEEP, FLAG(study.is_quick), "no",
 "run the study at the size of its [quick] section"},
{"study.shard", "shard", FOR_SWEEP, TEXT(study.shard, "I/N"), "",
 "run only share I, from 0, of N, into a store of its own"},
{"study.cell", "cell", FOR_REPLAY, WHOLE(study.cell, 1, 1000000), "all",
 "the cell whose trials are replayed"},
