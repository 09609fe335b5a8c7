// A folder of compiled parts, each named by its recipe's key. Any number of threads and processes
// may share it.
#ifndef SRN_SIM_CACHE_H
#define SRN_SIM_CACHE_H

#include "rtl/recipe.h"

// The absolute path of `requested`, else of $SRN_CACHE, else of the user's default. Free it with
// g_free.
char *cache_folder(const char *requested);

// Makes the file `key` in the cache from its recipe, unless it is there. The file appears whole or
// not at all. A compile error carries the compiler's message, and has the status `blame`.
bool cache_ensure(const char *cache, const char *key, const recipe *sources, srn_status blame,
                  srn_error *error);

#endif
