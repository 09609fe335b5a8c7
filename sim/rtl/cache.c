#include "rtl/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "rtl/toolchain.h"

static char *folder_of(const char *requested) {
    if (!requested)
        requested = g_getenv("SRN_CACHE");
    if (requested && *requested)
        return g_canonicalize_filename(requested, NULL);
    return g_canonicalize_filename("srn", g_get_user_cache_dir());
}

static bool fail_on_file(const char *action, const char *path, srn_error *error) {
    return srn_fail(error, SRN_SYSTEM_FAILED,
                    "cannot %s %s: %s (--cache or SRN_CACHE moves the cache)", action, path,
                    g_strerror(errno));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static bool remove_tree(const char *path, srn_error *error) {
    return nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT ||
           fail_on_file("remove", path, error);
}

char *cache_open(const char *requested, srn_error *error) {
    g_autofree char *folder = folder_of(requested);
    if (g_mkdir_with_parents(folder, 0777) != 0 || access(folder, W_OK) != 0) {
        fail_on_file("write in", folder, error);
        return NULL;
    }
    return g_steal_pointer(&folder);
}

static bool compile(const char *workshop, const recipe *sources, srn_status blame,
                    srn_error *error) {
    char *arguments[] = {"/bin/sh", "compile.sh", (char *)sources->part, (char *)sources->folder,
                         NULL};
    g_autofree char *output = toolchain_run(workshop, arguments, sources->part, blame, error);
    return output != NULL;
}

// Without the sync, a power cut could leave the name on a file that was never written.
static bool publish(const char *workshop, const char *path, srn_error *error) {
    g_autofree char *product = g_build_filename(workshop, "product", NULL);
    const int file = open(product, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return fail_on_file("open", product, error);
    const bool published =
        (fsync(file) == 0 && rename(product, path) == 0) || fail_on_file("write", path, error);
    close(file);
    return published;
}

static bool make(const char *path, const recipe *sources, srn_status blame, srn_error *error) {
    g_autofree char *workshop = g_strconcat(path, ".partial", NULL);
    // A build that was killed leaves its workshop behind.
    const bool made = remove_tree(workshop, error) && recipe_write(sources, workshop, error) &&
                      compile(workshop, sources, blame, error) && publish(workshop, path, error);
    remove_tree(workshop, NULL);
    return made;
}

// flock holds between threads too, as each opens the file anew, and ends with its process.
static bool wait_for_lock(int lock, const char *path, srn_error *error) {
    while (flock(lock, LOCK_EX) != 0)
        if (errno != EINTR)
            return fail_on_file("lock", path, error);
    return true;
}

bool cache_ensure(const char *cache, const char *key, const recipe *sources, srn_status blame,
                  srn_error *error) {
    g_autofree char *path = g_build_filename(cache, key, NULL);
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    const int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0)
        return fail_on_file("write", lock_path, error);
    const bool present =
        wait_for_lock(lock, lock_path, error) &&
        (g_file_test(path, G_FILE_TEST_IS_REGULAR) || make(path, sources, blame, error));
    close(lock);
    return present;
}
