// The store's few ways of calling SQLite.
#include <stdarg.h>

#include "study/store.h"

bool store_damaged(const store *self, const char *what, srn_error *error) {
    return srn_fail(error, SRN_BAD_INPUT, "%s is damaged: %s", self->path, what);
}

bool store_fail(const store *self, srn_error *error) {
    const char *message = sqlite3_errmsg(self->database);
    switch (sqlite3_errcode(self->database) & 0xff) {
    case SQLITE_BUSY:
        return srn_fail(error, SRN_SYSTEM_FAILED, "%s is in use by another process", self->path);
    case SQLITE_NOTADB:
        return srn_fail(error, SRN_BAD_INPUT, "%s is no store of srn", self->path);
    case SQLITE_CANTOPEN:
        return srn_fail(error, SRN_BAD_INPUT, "cannot open %s: %s", self->path,
                        g_strerror(sqlite3_system_errno(self->database)));
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return srn_fail(
            error, SRN_SYSTEM_FAILED,
            "%s: %s. What was stored is safe: make room, and run the same command again",
            self->path, message);
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        return store_damaged(self, message, error);
    default:
        return srn_fail(error, SRN_SYSTEM_FAILED, "%s: %s", self->path, message);
    }
}

static void bind_all(sqlite3_stmt *statement, const char *types, va_list values) {
    for (int place = 1; statement && *types; types++, place++) {
        if (*types == 'i') {
            sqlite3_bind_int(statement, place, va_arg(values, int));
        } else if (*types == 'I') {
            sqlite3_bind_int64(statement, place, va_arg(values, int64_t));
        } else if (*types == 'd') {
            sqlite3_bind_double(statement, place, va_arg(values, double));
        } else if (*types == 's') {
            sqlite3_bind_text(statement, place, va_arg(values, const char *), -1, SQLITE_STATIC);
        } else if (*types == 'j') {
            sqlite3_bind_text(statement, place, json_dumps(va_arg(values, json_t *), 0), -1, free);
        } else {
            const void *bytes = va_arg(values, const void *);
            sqlite3_bind_blob(statement, place, bytes, va_arg(values, int), SQLITE_STATIC);
        }
    }
}

sqlite3_stmt *store_bind(sqlite3_stmt *statement, const char *types, ...) {
    va_list values;
    va_start(values, types);
    bind_all(statement, types, values);
    va_end(values);
    return statement;
}

sqlite3_stmt *store_query(const store *self, const char *sql, const char *types, ...) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(self->database, sql, -1, &statement, NULL);
    va_list values;
    va_start(values, types);
    bind_all(statement, types, values);
    va_end(values);
    return statement;
}

bool store_run(const store *self, sqlite3_stmt *statement, srn_error *error) {
    const bool ran =
        (statement && sqlite3_step(statement) == SQLITE_DONE) || store_fail(self, error);
    sqlite3_finalize(statement);
    return ran;
}

json_t *store_json(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    g_autoptr(json_t) object = text ? json_loads(text, 0, NULL) : NULL;
    return json_is_object(object) ? g_steal_pointer(&object) : NULL;
}
