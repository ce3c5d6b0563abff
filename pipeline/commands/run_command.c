/* The nightly job. Most nights it stops at the fingerprint of its inputs. */
#include "base/embedded.h"
#include "base/stopwatch.h"
#include "commands/holding.h"
#include "commands/releasing.h"
#include "commands/stages.h"
#include "ingest/ingest.h"
#include "release/manifest.h"
#include "release/memo.h"
#include "validate/validate.h"

#include <unistd.h>

struct night {
    struct releasing releasing;
    const char *federation;
    bool skips_invalid;
    struct memo last, next;
    struct fingerprint inputs;
    struct findings found; /* in the data, old warnings included */
};

static void take_fingerprint(struct night *night, const struct memo *memo)
{
    static const char *const folders[] = {"results", "site", NULL};
    fingerprint_release(&night->inputs);
    fingerprint_add_folder(&night->inputs, night->federation, folders);
    fingerprint_add_files(&night->inputs, night->federation, &memo->named);
}

/* All that decides whether there is work, but the date. False if it cannot be known. */
static bool digest_state(struct night *night, struct digest *state)
{
    const struct journal_entry *last = journal_last(&night->releasing.journal);
    if (!last || !fingerprint_program(state))
        return false;
    digest_mix(state, night->inputs.whole);
    digest_mix(state, manifest_glance(night->releasing.outlet.current));
    digest_mix_number(state, (uint64_t)last->release);
    digest_mix_text(state, texts_get(&night->releasing.work.texts, last->digest));
    return true;
}

static bool is_quiet(struct night *night)
{
    const struct memo *memo = &night->last;
    cell as_of = night->releasing.status.as_of;
    struct digest state;
    return !invocation_option(night->releasing.invocation, "full") && as_of >= memo->from &&
           as_of < memo->until && (!memo->held_back || night->skips_invalid) &&
           digest_state(night, &state) && digest_equals(state, memo->state);
}

static bool is_built_in(struct night *night, const char *path)
{
    return embedded_find(path) &&
           access(arena_format(&night->inputs.arena, "%s/%s", night->federation, path), F_OK) != 0;
}

/* A file at the top of the federation's folder is in the fingerprint already. */
static void name_input(struct night *night, cell path)
{
    const char *text = texts_get(&night->releasing.work.texts, path);
    if (strchr(text, '/') && !is_built_in(night, text))
        texts_add(&night->next.named, text);
}

/* Whether the files are still those that were fingerprinted before ingest read them. */
static bool inputs_held_still(struct night *night)
{
    const struct work *work = &night->releasing.work;
    const struct federation *federation = &work->settings.federation;
    TABLE_EACH (const struct setting_line *, line, &work->setting_lines)
        name_input(night, line->file);
    for (cell i = 0; i < federation->profiles.count; i++)
        name_input(night, federation->profiles.items[i]);
    struct digest before = night->inputs.whole;
    take_fingerprint(night, &night->next);
    return digest_equals(before, night->inputs.whole);
}

static bool compute(struct night *night)
{
    struct releasing *releasing = &night->releasing;
    struct work *work = &releasing->work;
    cell as_of = releasing->status.as_of;
    struct stopwatch stopwatch = stopwatch_start();
    releasing_announce(releasing, "read");
    if (!ingest(work, night->federation, &night->found))
        return false;
    bool held_still = inputs_held_still(night);
    stopwatch_lap(&stopwatch, "ingest");
    if (night->skips_invalid)
        night->next.held_back = holding_validate(work, as_of, &releasing->before, &night->found);
    else
        validate(work, as_of, &night->found);
    stopwatch_lap(&stopwatch, "validate");
    if (night->found.errors)
        return false;
    night->next.from = as_of;
    night->next.until = held_still ? work->calendar.next : as_of;
    work_drop_submitted(work);
    releasing_announce(releasing, "rate");
    stages_rank(work, &night->found);
    return !night->found.errors;
}

/* Errors always, and warnings once. */
static void tell_findings(struct night *night)
{
    struct run_status *status = &night->releasing.status;
    struct findings *told = &night->releasing.invocation->findings;
    status->warnings = night->found.count - night->found.errors;
    status->held_back = night->next.held_back;
    findings_sort(&night->found);
    status->new_warnings = memo_sift_findings(&night->next, &night->last, &night->found, told);
}

static void work_through(struct night *night)
{
    struct releasing *releasing = &night->releasing;
    if (!releasing_recall(releasing))
        return;
    bool is_sound = compute(night);
    tell_findings(night);
    if (!is_sound || !releasing_publish(releasing, &night->inputs, &night->found))
        return;
    if (!digest_state(night, &night->next.state))
        night->next.until = night->next.from;
    memo_save(&night->next, &releasing->outlet);
}

static void run(struct invocation *invocation)
{
    struct night night = {
        .federation = invocation->operands[0],
        .skips_invalid = invocation_option(invocation, "skip-invalid") != NULL,
    };
    if (releasing_begin(&night.releasing, invocation, night.federation)) {
        struct stopwatch stopwatch = stopwatch_start();
        memo_load(&night.last, &night.releasing.outlet);
        take_fingerprint(&night, &night.last);
        bool has_work = !is_quiet(&night);
        stopwatch_lap(&stopwatch, "fingerprint");
        night.releasing.status.warnings = night.last.warned.count;
        night.releasing.status.held_back = night.last.held_back;
        if (has_work)
            work_through(&night);
    }
    findings_release(&night.found);
    fingerprint_release(&night.inputs);
    memo_release(&night.next);
    memo_release(&night.last);
    releasing_end(&night.releasing);
}

const struct command run_command = {
    "run", {RELEASING_OPTIONS, VALUE_OPTION("as-of"), SWITCH_OPTION("skip-invalid")}, 1, 1, run};
