/* The rulebook's file, and what overrides it. */
#include "charter.h"
#include "suite.h"

static void amendments_apply_from_their_season_on_top_of_earlier_ones(void)
{
    struct trial trial;
    trial_start(&trial, "amendments:\n"
                        "  - {season: 2028, rules: {elo: {k: {novice: 40}}}}\n"
                        "  - {season: 2027, rules: {elo: {k: {novice: 45, expert: 10}}}}\n"
                        "rules: {elo: {k: {standard: 25}, inactivity: [{above: 900, loses: 5}]}}");
    trial_run(&trial, 20251231);
    const struct settings *settings = &trial.work.settings;
    EXPECT_NUMBER(settings_rules(settings, 2026)->elo.k.novice, 50);
    EXPECT_NUMBER(settings_rules(settings, 2027)->elo.k.novice, 45);
    const struct elo_rules *later = &settings_rules(settings, 2030)->elo;
    EXPECT_NUMBER(later->k.novice, 40);
    EXPECT_NUMBER(later->k.expert, 10);
    EXPECT_NUMBER(later->k.standard, 25);
    EXPECT_NUMBER(elo_inactivity_loss(later, 1500), 5);
    trial_end(&trial);
}

static void a_rulebook_file_gives_only_what_differs(void)
{
    struct trial trial;
    trial_start(&trial, "rulebook: ours.yaml\nrules: {scoring: {bye: 70}}");
    trial_file(&trial, "ours.yaml",
               "scoring: {bye: 60, mutual: 55}\n"
               "findings: {few-players: {effect: unranked}}");
    trial_tournament(&trial, "t", "", "1,1,2,mutual\n1,3,\n1,4,5,forfeit-b");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "games", "score_a", ""), "55 70 81");
    EXPECT_TEXT(trial_select(&trial, "tournaments", "status", ""), "unranked");
    trial_end(&trial);
}

static void each_faulty_setting_is_reported_once_at_its_line(void)
{
    static const char *const cases[][2] = {
        {"rules:\n  ello:\n    scale: 400\n    initial: 1", "federation.yaml:3 unknown-key"},
        {"rules:\n  elo:\n    scale: 0", "federation.yaml:4 bad-value"},
        {"rules:\n  elo:\n    scale:", "federation.yaml:4 bad-value"},
        {"rules:\n  elo:\n    no_gain_lead:", ""},
        {"rules:\n  elo: 3", "federation.yaml:3 bad-value"},
        {"rules:\n  elo:\n    scale: [1, 2]", "federation.yaml:4 bad-value"},
        {"rules:\n  elo:\n    inactivity:\n      - above: 5", "federation.yaml:5 bad-value"},
        {"rules: {championship: {worlds_factor: 1.234}}", "federation.yaml:2 bad-value"},
        {"amendments:\n  - season: 2027", "federation.yaml:3 bad-value"},
        {"amendments:\n  - {season: 2027, rules: {scoring: {odd_player: 9}}}",
         "federation.yaml:3 bad-value"},
        {"rulebook: chess", "federation.yaml:2 unknown-rulebook"},
        {"name: Encore", "federation.yaml:2 duplicate-key"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial trial;
        trial_start(&trial, cases[i][0]);
        trial_run(&trial, 20251231);
        EXPECT_TEXT(trial_errors(&trial), cases[i][1]);
        trial_end(&trial);
    }
}

static void an_unknown_key_suggests_the_nearest(void)
{
    static const char *const cases[][2] = {
        {"rules: {elo: {roundng: down}}", "rounding"},
        {"rules: {findings: {few_players: {least: 6}}}", "few-players"},
        {"ammendments: []", "amendments"},
        {"baseurl: x", "base_url"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial trial;
        trial_start(&trial, cases[i][0]);
        trial_run(&trial, 20251231);
        EXPECT_NUMBER((int64_t)trial.findings.count, 1);
        if (trial.findings.count)
            EXPECT_TEXT(trial.findings.items[0].message.arguments[1], cases[i][1]);
        trial_end(&trial);
    }
}

SUITE(settings, TEST(amendments_apply_from_their_season_on_top_of_earlier_ones),
      TEST(a_rulebook_file_gives_only_what_differs),
      TEST(each_faulty_setting_is_reported_once_at_its_line),
      TEST(an_unknown_key_suggests_the_nearest));
