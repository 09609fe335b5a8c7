#include "circuit/cards.h"

#include <string.h>

#include "io/text_file.h"

enum { MOST_BYTES = 64 << 20, MOST_DEPTH = 16, MOST_FILES = 4096 };

static const char *const KEPT[] = {".subckt", ".ends",    ".model", ".param", ".func",   ".global",
                                   ".option", ".options", ".opt",   ".temp",  ".ic",     ".nodeset",
                                   ".if",     ".elseif",  ".else",  ".endif", ".params", NULL};
static const char *const DROPPED[] = {
    ".tran", ".ac",      ".dc",    ".op",   ".noise", ".disto",    ".pz",      ".sens",
    ".tf",   ".pss",     ".sp",    ".four", ".print", ".plot",     ".save",    ".probe",
    ".meas", ".measure", ".width", ".step", ".title", ".backanno", ".csparam", NULL};

typedef struct {
    GPtrArray *cards;
    int files, depth;
    size_t bytes;
} reading;

char **card_words(const char *card) {
    g_autofree char *lower = g_ascii_strdown(card, -1);
    g_autoptr(GString) spaced = g_string_new(lower);
    g_string_replace(spaced, "=", " = ", 0);
    char **words = g_strsplit_set(spaced->str, " \t(),", -1), **kept = words;
    for (char **word = words; *word; word++) {
        if (**word)
            *kept++ = *word;
        else
            g_free(*word);
    }
    *kept = NULL;
    return words;
}

static bool is_comment(const char *line) {
    return !*line || strchr("*;$#", *line) || g_str_has_prefix(line, "//");
}

static void cut_comment(char *line) {
    static const char *const markers[] = {";", " $ ", "\t$ ", " //"};
    for (size_t m = 0; m < G_N_ELEMENTS(markers); m++) {
        char *comment = strstr(line, markers[m]);
        if (comment)
            *comment = '\0';
    }
    g_strchomp(line);
}

// The card that starts at *line, which moves on to its last line.
static char *joined_card(const text_file *file, int *line) {
    cut_comment(file->lines[*line]);
    GString *card = g_string_new(file->lines[*line]);
    for (int next = *line + 1; next < file->count; next++) {
        char *text = g_strstrip(file->lines[next]);
        const bool is_promised = g_str_has_suffix(card->str, "\\\\");
        if (is_comment(text))
            continue;
        if (*text != '+' && !is_promised)
            break;
        cut_comment(text);
        g_string_truncate(card, card->len - (is_promised ? 2 : 0));
        g_string_append_printf(card, " %s", text + (*text == '+'));
        *line = next;
    }
    return g_string_free(card, FALSE);
}

static bool read_file(reading *self, const char *path, const char *section, srn_error *error);

// The arguments of .include or .lib: a name, which may be quoted, and what follows it.
static char *first_argument(const char *card, const char **rest) {
    const char *name = card + strcspn(card, " \t");
    name += strspn(name, " \t");
    const bool is_quoted = *name == '"' || *name == '\'';
    const size_t length = is_quoted ? strcspn(name + 1, (char[]){*name, 0}) : strcspn(name, " \t");
    *rest = name + is_quoted + length;
    *rest += strspn(*rest, "\"' \t");
    return g_strndup(name + is_quoted, length);
}

static bool read_named(reading *self, const char *from, const char *name, const char *section,
                       srn_error *error) {
    g_autofree char *folder = g_path_get_dirname(from);
    g_autofree char *path =
        g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL);
    self->depth++;
    const bool read = read_file(self, path, *section ? section : NULL, error);
    self->depth--;
    return read;
}

// ngspice turns some cards into comments by their first letter, and runs a comment that starts *#.
static bool take_card(reading *self, const char *path, const char *card, const char *keyword,
                      srn_error *error) {
    if (g_str_has_prefix(keyword, ".inc") || strcmp(keyword, ".lib") == 0) {
        const char *section;
        g_autofree char *name = first_argument(card, &section);
        return read_named(self, path, name, keyword[1] == 'l' ? section : "", error);
    }
    if (g_strv_contains(DROPPED, keyword))
        return true;
    if (!g_strv_contains(KEPT, keyword) && (!g_ascii_isalpha(*card) || card[1] == '#'))
        return srn_fail(error, SRN_BAD_INPUT, "'%.60s' is no element, and no card that srn takes",
                        card);
    g_ptr_array_add(self->cards, g_strdup(card));
    return true;
}

// Whether a .lib card opens a section, and does not name a file.
static bool opens_section(const text_file *file, int line, char **words) {
    if (strcmp(words[0], ".lib") != 0 || !words[1] || words[2])
        return false;
    while (++line < file->count)
        if (g_ascii_strncasecmp(g_strchug(file->lines[line]), ".endl", 5) == 0)
            return strpbrk(words[1], "./\"'") == NULL;
    return false;
}

static bool read_cards(reading *self, const char *path, const text_file *file, const char *section,
                       srn_error *error) {
    bool in_control = false, is_wanted = !section, found = !section;
    for (int line = 0; line < file->count; line++) {
        const char *text = g_strstrip(file->lines[line]);
        const bool is_title = self->depth == 0 && line == 0 && *text != '.';
        if (is_comment(text) || is_title)
            continue;
        if (in_control || g_ascii_strncasecmp(text, ".control", 8) == 0) {
            in_control = g_ascii_strncasecmp(text, ".endc", 5) != 0;
            continue;
        }
        const int first = line;
        g_autofree char *card = joined_card(file, &line);
        g_auto(GStrv) words = card_words(card);
        const char *keyword = words[0] ? words[0] : "";
        srn_error cause;
        if (strcmp(keyword, ".end") == 0)
            break;
        if (words[0] && opens_section(file, line, words))
            found |= is_wanted = section && g_ascii_strcasecmp(words[1], section) == 0;
        else if (strcmp(keyword, ".endl") == 0)
            is_wanted = !section;
        else if (is_wanted && !take_card(self, path, card, keyword, &cause))
            return srn_fail(error, SRN_BAD_INPUT, "%s, line %d: %s", path, first + 1,
                            cause.message);
    }
    if (in_control)
        return srn_fail(error, SRN_BAD_INPUT, "%s has a .control with no .endc", path);
    return found || srn_fail(error, SRN_BAD_INPUT, "%s has no section '%.60s'", path, section);
}

static bool read_file(reading *self, const char *path, const char *section, srn_error *error) {
    if (self->depth > MOST_DEPTH || ++self->files > MOST_FILES || self->bytes > MOST_BYTES)
        return srn_fail(error, SRN_BAD_INPUT,
                        "the included files are over a limit: %d deep, %d in all, or %d MiB",
                        MOST_DEPTH, MOST_FILES, MOST_BYTES >> 20);
    g_autoptr(text_file) file = text_file_read(path, MOST_BYTES, error);
    if (!file)
        return false;
    self->bytes += file->used;
    return read_cards(self, path, file, section, error);
}

GPtrArray *cards_read(const char *path, srn_error *error) {
    reading self = {.cards = g_ptr_array_new_with_free_func(g_free)};
    if (!read_file(&self, path, NULL, error))
        g_clear_pointer(&self.cards, g_ptr_array_unref);
    return self.cards;
}
