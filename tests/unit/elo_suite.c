/* Annex 5: the arithmetic of the ratings. */
#include "charter.h"
#include "suite.h"

#include <math.h>

static void the_charters_novice_gains_35_and_his_opponent_8(void)
{
    struct elo_rules rules = charter_rules().common.elo;
    EXPECT_NUMBER(lround(100 * elo_expected(&rules, -200)), 28);
    EXPECT_NUMBER(lround(100 * elo_expected(&rules, 200)), 72);
    EXPECT_NUMBER(elo_change(&rules, 50, -200, OUTCOME_WIN).change, 35);
    EXPECT_NUMBER(elo_change(&rules, 30, 200, OUTCOME_WIN).change, 8);
}

static void each_rounding_treats_gains_and_losses_its_own_way(void)
{
    struct elo_rules rules = charter_rules().common.elo; /* +35.76 and -21.46 */
    EXPECT_NUMBER(elo_change(&rules, 30, 200, OUTCOME_LOSS).change, -21);
    rules.rounding = ROUND_DOWN;
    EXPECT_NUMBER(elo_change(&rules, 50, -200, OUTCOME_WIN).change, 35);
    EXPECT_NUMBER(elo_change(&rules, 30, 200, OUTCOME_LOSS).change, -22);
    rules.rounding = ROUND_NEAREST;
    EXPECT_NUMBER(elo_change(&rules, 50, -200, OUTCOME_WIN).change, 36);
    EXPECT_NUMBER(elo_change(&rules, 30, 200, OUTCOME_LOSS).change, -21);
    EXPECT_NUMBER(elo_change(&rules, 15, 0, OUTCOME_WIN).change, 8);
    EXPECT_NUMBER(elo_change(&rules, 15, 0, OUTCOME_LOSS).change, -8);
}

static void a_change_that_is_exactly_whole_is_not_cut(void)
{
    struct elo_rules rules = charter_rules().common.elo;
    EXPECT_NUMBER(elo_change(&rules, 50, 0, OUTCOME_WIN).change, 25);
    EXPECT_NUMBER(elo_change(&rules, 50, 0, OUTCOME_DRAW).change, 0);
    for (int elevenths = 1; elevenths <= 90; elevenths++) {
        EXPECT_NUMBER(elo_change(&rules, 11 * elevenths, -500, OUTCOME_WIN).change, 10 * elevenths);
        EXPECT_NUMBER(elo_change(&rules, 11 * elevenths, -500, OUTCOME_LOSS).change, -elevenths);
    }
    EXPECT_NUMBER(elo_change(&rules, 50, -90000, OUTCOME_WIN).change, 49);
}

static void a_lead_of_500_cannot_gain_but_can_lose(void)
{
    struct elo_rules rules = charter_rules().common.elo;
    EXPECT_NUMBER(elo_change(&rules, 50, 499, OUTCOME_WIN).change, 4);
    EXPECT_NUMBER(elo_change(&rules, 50, 500, OUTCOME_WIN).change, 0);
    CU_ASSERT(elo_change(&rules, 50, 500, OUTCOME_WIN).withheld);
    EXPECT_NUMBER(elo_change(&rules, 50, 500, OUTCOME_DRAW).change, -20);
    EXPECT_NUMBER(elo_change(&rules, 50, 500, OUTCOME_LOSS).change, -45);
}

static void k_is_50_then_30_and_15_past_10_games_from_1400(void)
{
    struct elo_rules rules = charter_rules().common.elo;
    EXPECT_NUMBER(elo_k(&rules, elo_band(&rules, 1500, 9)), 50);
    EXPECT_NUMBER(elo_k(&rules, elo_band(&rules, 1500, 10)), 30);
    EXPECT_NUMBER(elo_k(&rules, elo_band(&rules, 1399, 11)), 30);
    EXPECT_NUMBER(elo_k(&rules, elo_band(&rules, 1400, 11)), 15);
}

static void inactivity_costs_100_above_1300_and_50_above_1100(void)
{
    struct elo_rules rules = charter_rules().common.elo;
    EXPECT_NUMBER(elo_inactivity_loss(&rules, 1301), 100);
    EXPECT_NUMBER(elo_inactivity_loss(&rules, 1300), 50);
    EXPECT_NUMBER(elo_inactivity_loss(&rules, 1101), 50);
    EXPECT_NUMBER(elo_inactivity_loss(&rules, 1100), 0);
}

static void titles_go_by_rating_and_the_highest_three_by_games_too(void)
{
    static const struct {
        cell rating, games;
        const char *title;
    } cases[] = {
        {-5, 0, "Intendant"},       {699, 0, "Intendant"},      {700, 0, "Milicien"},
        {799, 0, "Milicien"},       {800, 0, "Réserviste"},     {899, 0, "Réserviste"},
        {900, 0, "Soldat"},         {1099, 0, "Soldat"},        {1100, 0, "Chevalier"},
        {1199, 0, "Chevalier"},     {1200, 0, "Champion"},      {1299, 99, "Champion"},
        {1300, 9, "Sénéchal"},      {1300, 10, "Maître"},       {1399, 99, "Maître"},
        {1400, 19, "Maître"},       {1400, 20, "Grand Maître"}, {1499, 99, "Grand Maître"},
        {1500, 29, "Grand Maître"}, {1500, 30, "Stratège"},     {1600, 9, "Sénéchal"},
        {1600, 10, "Maître"},
    };
    struct trial trial;
    trial_start(&trial, "");
    trial_run(&trial, 20251231);
    const struct elo_rules *rules = &settings_rules(&trial.work.settings, 2025)->elo;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct elo_title *title = elo_title(rules, cases[i].rating, cases[i].games);
        EXPECT_TEXT(texts_get(&trial.work.texts, title->name), cases[i].title);
    }
    trial_end(&trial);
}

SUITE(elo, TEST(the_charters_novice_gains_35_and_his_opponent_8),
      TEST(each_rounding_treats_gains_and_losses_its_own_way),
      TEST(a_change_that_is_exactly_whole_is_not_cut), TEST(a_lead_of_500_cannot_gain_but_can_lose),
      TEST(k_is_50_then_30_and_15_past_10_games_from_1400),
      TEST(inactivity_costs_100_above_1300_and_50_above_1100),
      TEST(titles_go_by_rating_and_the_highest_three_by_games_too));
