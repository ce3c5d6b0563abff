/* The journal's migrations, and what is taken out of its notes. */
#include "release/identities.h"
#include "release/journal.h"
#include "suite.h"

#include <stdlib.h>

static const char *const versions[] = {
    "CREATE TABLE notes (note TEXT)",
    "ALTER TABLE notes ADD COLUMN author TEXT DEFAULT 'officer'",
    "DELETE FROM notes; not SQL",
};

static int ask(struct database *database, const char *sql)
{
    sqlite3_stmt *query = database_prepare(database, sql);
    int answer = database_step(database, query) ? sqlite3_column_int(query, 0) : -1;
    sqlite3_finalize(query);
    return answer;
}

static void migrations_run_once_each_and_all_or_none(void)
{
    struct database database = {0};
    struct findings findings = {0};
    database_check(&database, sqlite3_open(":memory:", &database.handle));
    CU_ASSERT_TRUE(journal_migrate(&database, versions, 1));
    database_execute(&database, "INSERT INTO notes VALUES ('kept')");
    CU_ASSERT_TRUE(journal_migrate(&database, versions, 2));
    CU_ASSERT_TRUE(journal_migrate(&database, versions, 2));
    CU_ASSERT_FALSE(journal_migrate(&database, versions, 1));
    CU_ASSERT_PTR_NULL(database.failure);

    struct database failing = database;
    CU_ASSERT_FALSE(journal_migrate(&failing, versions, 3));
    CU_ASSERT_PTR_NOT_NULL(failing.failure);
    free(failing.failure);
    database_execute(&database, "ROLLBACK"); /* as closing it would */
    EXPECT_NUMBER(ask(&database, "PRAGMA user_version"), 2);
    EXPECT_NUMBER(ask(&database, "SELECT count(*) FROM notes WHERE author = 'officer'"), 1);
    CU_ASSERT_TRUE(database_close(&database, "memory", &findings));
}

static void hidden_names_leave_notes_in_any_spelling(void)
{
    static const char *const notes[][2] = {
        {"Günther Falk-Ried asked", "[…] asked"},
        {"(FALK RIED, Guenther)", "([…])"},
        {"lettre d’Anne Roy.", "lettre d’[…]."},
        {"Anne Roy's game against Anne Royer", "[…]'s game against Anne Royer"},
        {" Roy, round 2 ", " Roy, round 2 "},
        {"", ""},
    };
    struct identities identities = {0};
    texts_add(&identities.hidden_names, "Günther Falk-Ried");
    texts_add(&identities.hidden_names, "Anne Roy");
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        struct buffer note = {0};
        EXPECT_NUMBER(identities_redact(&identities, notes[i][0], &note),
                      strcmp(notes[i][0], notes[i][1]) != 0);
        EXPECT_TEXT(buffer_text(&note), notes[i][1]);
        buffer_release(&note);
    }
    identities_release(&identities);
}

SUITE(journal, TEST(migrations_run_once_each_and_all_or_none),
      TEST(hidden_names_leave_notes_in_any_spelling));
