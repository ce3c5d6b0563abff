#include "release/identities.h"

#include "formats/sqlite.h"
#include "model/names.h"

#include <stdlib.h>

void identities_init(struct identities *identities, const struct roster *roster,
                     const struct texts *texts)
{
    *identities = (struct identities){0};
    TABLE_EACH (const struct person *, person, &roster->people) {
        if (person->merged_into != NONE)
            idmap_put(&identities->survivors, person->id, (size_t)person->merged_into);
        if (person->hidden == YES) {
            idmap_put(&identities->hidden, person->id, 0);
            texts_add(&identities->hidden_names, texts_get(texts, person->name));
        }
    }
}

void identities_release(struct identities *identities)
{
    idmap_release(&identities->survivors);
    idmap_release(&identities->hidden);
    texts_release(&identities->hidden_names);
}

void identities_recall_names(struct identities *identities, const char *path)
{
    if (!identities->hidden.count)
        return;
    struct database database;
    struct findings ignored = {0};
    database_open(&database, path, SQLITE_OPEN_READONLY);
    sqlite3_stmt *query =
        database_prepare(&database, "SELECT player, name FROM players WHERE name NOT NULL");
    while (database_step(&database, query))
        if (identities_hide(identities, sqlite3_column_int(query, 0)))
            texts_add(&identities->hidden_names, (const char *)sqlite3_column_text(query, 1));
    sqlite3_finalize(query);
    database_close(&database, path, &ignored);
    findings_release(&ignored);
}

/* The length of the space or punctuation that `text` starts with; 0 in a word or at the end. */
static size_t separator_length(const char *text)
{
    static const char *const wide[] = {"’", "‘", "“", "”",      "«",     "»",
                                       "–", "—", "…", "\u00A0", "\u202F"};
    for (size_t i = 0; i < COUNT_OF(wide); i++)
        if (strncmp(text, wide[i], strlen(wide[i])) == 0)
            return strlen(wide[i]);
    return *text && strchr(" \t\r\n,;:.!?/\\&+=#*_-()[]<>\"'", *text);
}

static const char *skip_word(const char *text)
{
    while (*text && !separator_length(text))
        text++;
    return text;
}

static const char *skip_separators(const char *text)
{
    while (separator_length(text))
        text += separator_length(text);
    return text;
}

/* The end of the longest hidden name that starts with the word at `start`, or NULL. */
static const char *find_name(const struct texts *names, const char *start)
{
    enum { MOST_WORDS = 8 };
    struct buffer run = {0};
    const char *found = NULL;
    const char *end = start;
    for (int words = 0; words < MOST_WORDS && *skip_separators(end); words++) {
        end = skip_word(skip_separators(end));
        run.length = 0;
        buffer_add(&run, start, (size_t)(end - start));
        for (size_t i = 0; i < names->count; i++)
            if (names_compare(buffer_text(&run), texts_get(names, (cell)i)) == NAMES_SAME)
                found = end;
    }
    buffer_release(&run);
    return found;
}

bool identities_redact(const struct identities *identities, const char *text, struct buffer *out)
{
    /* Few names share a word with the text, and only those are worth the search. */
    struct texts suspects = {0};
    for (size_t i = 0; *text && i < identities->hidden_names.count; i++) {
        const char *name = texts_get(&identities->hidden_names, (cell)i);
        if (names_compare(text, name) != NAMES_APART)
            texts_add(&suspects, name);
    }
    bool redacted = false;
    while (*text) {
        const char *word = skip_separators(text);
        const char *name_end = find_name(&suspects, word);
        const char *end = name_end ? name_end : skip_word(word);
        buffer_add(out, text, (size_t)((name_end ? word : end) - text));
        buffer_add_text(out, name_end ? "[…]" : "");
        redacted |= name_end != NULL;
        text = end;
    }
    texts_release(&suspects);
    return redacted;
}
