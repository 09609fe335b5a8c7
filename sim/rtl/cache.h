// A folder of compiled parts, each named by its recipe's key. Any number of threads and processes
// may share it.
#ifndef SRN_SIM_CACHE_H
#define SRN_SIM_CACHE_H

#include "rtl/recipe.h"

// Makes the folder `requested`, else $SRN_CACHE, else the user's default, and returns its absolute
// path. Free it with g_free.
char *cache_open(const char *requested, srn_error *error);

// Makes the file `key` in the cache from its recipe, unless it is there. The file appears whole or
// not at all. A compile error carries the compiler's message, and has the status `blame`.
bool cache_ensure(const char *cache, const char *key, const recipe *sources, srn_status blame,
                  srn_error *error);

#endif
