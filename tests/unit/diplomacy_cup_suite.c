/* The web cup: a game's score, a player's total, penalties, the final and the ranking. */
#include "diplomacy_trial.h"

#define NEGO_D "n1,negotiation,diplomania"
#define NEGO_C "n2,negotiation,conspiracy"
#define BLITZ_D "b1,blitz,diplomania"
#define BLITZ_C "b2,blitz,conspiracy"
#define FINAL "f,final,diplomania"
#define CLASSIFICATION "c,classification,conspiracy"

static void expect_scores(const char *settings, const char *seats, const char *scores)
{
    struct trial trial;
    cup_start(&trial, settings);
    cup_games(&trial, cup_board(&trial, NEGO_D, seats), NULL);
    EXPECT_TEXT(cup_select(&trial, "games", "score", ""), scores);
    trial_end(&trial);
}

static void namur_gives_the_four_worked_boards(void)
{
    expect_scores("", "1,9 2,7 3,7 4,4 5,4 6,3", "60.00 30.50 30.50 15.00 15.00 13.00 1.00");
    expect_scores("", "1,6 2,6 3,6 4,4 5,4 6,4 7,4", "38.67 38.67 38.67 15.00 15.00 15.00 15.00");
    expect_scores("", "1,17 2,17", "56.00 56.00 2.40 2.40 2.40 2.40 2.40");
    expect_scores("", "1,18 2,7 3,5 4,4", "85.00 0.00 0.00 0.00 0.00 0.00 0.00");
}

static void neutral_centres_may_remain(void)
{
    expect_scores("", "1,1 2,1 3,1 4,1 5,1 6,1 7,1", "14.43 14.43 14.43 14.43 14.43 14.43 14.43");
}

static void the_scale_is_a_setting(void)
{
    expect_scores("rules: {scoring: {places: [38, 14, 7], centre_points: []}}", "1,9 2,7 3,7 4,4",
                  "47.00 17.50 17.50 4.00 0.00 0.00 0.00");
    expect_scores("amendments: [{season: 2025, rules: {scoring: {solo: 73}}}]", "1,20",
                  "73.00 0.00 0.00 0.00 0.00 0.00 0.00");
}

static void the_worked_total_is_123_49(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_games(&trial, cup_board(&trial, NEGO_D, "1,9,,3 2,7"),
              cup_board(&trial, NEGO_C, "2,9 1,4 3,4"), cup_board(&trial, BLITZ_D, "2,9 1,5"),
              cup_board(&trial, BLITZ_C, "2,9 3,8 4,7 1,3"), cup_board(&trial, FINAL, "2,9 1,7"),
              NULL);
    EXPECT_TEXT(cup_select(&trial, "games", "score,weight", "player=1"),
                "60.00,100 25.50,20 31.00,50 13.00,10 34.00,100");
    EXPECT_TEXT(trial_select(&trial, "standings", "round1,penalty,finalist,score", "player=1"),
                "81.90,4.00,yes,123.49");
    trial_end(&trial);
}

static void a_second_blitz_on_one_platform_is_dropped(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_games(&trial, cup_board(&trial, BLITZ_D, "1,9"),
              cup_board(&trial, "b3,blitz,diplomania", "1,6 2,6"),
              cup_board(&trial, BLITZ_C, "2,9 3,8 4,7 1,4"), NULL);
    EXPECT_TEXT(cup_select(&trial, "games", "score,weight", "player=1"),
                "60.00,50 45.00, 15.00,10");
    EXPECT_TEXT(trial_select(&trial, "standings", "score", "player=1"), "31.50");
    trial_end(&trial);
}

static void a_replacement_takes_the_score_and_the_bonus(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_games(&trial, cup_board(&trial, NEGO_D, "1,9"), cup_board(&trial, CLASSIFICATION, "2,18"),
              cup_board(&trial, FINAL, "1,9,yes+2,9 3,7"), NULL);
    EXPECT_TEXT(cup_select(&trial, "standings", "score,finalist", "player=1"), "60.00,");
    /* His classification game is the one kept, and he still wins the final. */
    EXPECT_TEXT(trial_select(&trial, "standings", "rank,score,finalist", "player=2"),
                "1,93.50,yes");
    EXPECT_TEXT(trial_select(&trial, "games", "score,weight", "player=2"), "85.00,100 60.00,");
    trial_end(&trial);
}

static void incidents_follow_each_platforms_scale(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_games(&trial, cup_board(&trial, NEGO_D, "1,7,,1 2,6,,2 3,5,,3 4,4,,4 5,3,,5 6,2,,6"),
              cup_board(&trial, NEGO_C, "1,7,,1 2,6,,2 3,5,,3 4,4,,4"), NULL);
    EXPECT_TEXT(cup_select(&trial, "games", "penalty,replaced", "game=n1"),
                ", 2, 4, 9, 14, 14,yes ,");
    EXPECT_TEXT(trial_select(&trial, "games", "penalty,replaced", "game=n2"),
                ", 1, 2, 2,yes , , ,");
    /* His exclusion from Conspiracy leaves his finished game on Diplomania its 15. */
    EXPECT_TEXT(trial_select(&trial, "standings", "round1,penalty,score", "player=4"),
                "15.00,11.00,4.00");
    trial_end(&trial);
}

static void a_dropped_games_penalty_stands(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_games(&trial, cup_board(&trial, BLITZ_D, "1,9"),
              cup_board(&trial, "b3,blitz,diplomania", "2,6 1,1,,2"), NULL);
    cup_penalties(&trial, "1,3\n1,5");
    EXPECT_TEXT(cup_select(&trial, "standings", "penalty,score", "player=1"), "10.00,20.00");
    trial_end(&trial);
}

/* A and B are 1 and 2, and so on. The bonus is off to reach the example's round totals. */
static void the_worked_ranking_puts_the_finals_leaders_first(void)
{
    struct trial trial;
    cup_start(&trial, "rules: {cup: {final_bonus: 0}}");
    cup_games(&trial, cup_board(&trial, FINAL, "1,17 2,17"), cup_board(&trial, NEGO_D, "1,18"),
              cup_board(&trial, NEGO_C, "2,18"),
              cup_board(&trial, "n3,negotiation,diplomania", "3,18"),
              cup_board(&trial, CLASSIFICATION, "3,18 4,1 5,1"), NULL);
    cup_penalties(&trial, "1,31\n2,21\n3,20\n4,2\n101,9\n102,9\n103,9\n104,9\n105,9");
    EXPECT_TEXT(cup_select(&trial, "standings", "rank,player,score", ""),
                "1,2,120.00 2,1,110.00 3,3,150.00 4,4,0.00 4,5,0.00 4,101,0.00 4,102,0.00 "
                "4,103,0.00 4,104,0.00 4,105,0.00 4,106,0.00");
    trial_end(&trial);
}

static void a_winner_on_0_is_still_first(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_games(&trial, cup_board(&trial, FINAL, "1,18"), NULL);
    cup_penalties(&trial, "1,200");
    EXPECT_TEXT(cup_select(&trial, "standings", "rank", ""), "1 2 2 2 2 2 2");
    trial_end(&trial);
}

static void a_leading_power_that_nobody_holds_reserves_no_place(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_games(&trial, cup_board(&trial, FINAL, "1,9,yes 2,7"), cup_board(&trial, NEGO_D, "3,9"),
              NULL);
    EXPECT_TEXT(cup_select(&trial, "standings", "player", "rank=1"), "3");
    trial_end(&trial);
}

/* A hundredth of 39 and a hundredth of 38 2/3 both show as 0.39. */
static void totals_are_compared_before_rounding(void)
{
    struct trial trial;
    cup_start(&trial, "rules: {cup: {blitz: [1]}}");
    cup_games(&trial, cup_board(&trial, BLITZ_D, "1,6 3,6 4,6"),
              cup_board(&trial, BLITZ_C, "11,12 2,12 12,0 13,0 14,0 15,0 16,0"),
              cup_board(&trial, "b3,blitz,conspiracy", "21,13 5,12"), NULL);
    EXPECT_TEXT(cup_select(&trial, "standings", "rank,score", "player=5"), "4,0.39");
    EXPECT_TEXT(trial_select(&trial, "standings", "rank,score", "player=1"), "5,0.39");
    trial_end(&trial);
}

static void without_a_final_the_table_says_who_qualifies(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_games(&trial, cup_board(&trial, NEGO_D, "1,8 2,7 3,6 4,5 5,4 6,3 7,1"),
              cup_board(&trial, NEGO_C, "8,8 9,7 10,6 11,5 12,4 13,3 14,1"), NULL);
    EXPECT_TEXT(cup_select(&trial, "standings", "rank,qualified", ""),
                "1,yes 1,yes 3,yes 3,yes 5,yes 5,yes 7,tied 7,tied 9, 9, 11, 11, 13, 13,");
    EXPECT_TEXT(trial_select(&trial, "standings", "provisional,points", "player=1"), "yes,");
    cup_penalties(&trial, "11,1");
    EXPECT_TEXT(cup_select(&trial, "standings", "qualified", "player=4"), "yes");
    EXPECT_TEXT(trial_select(&trial, "standings", "qualified", "player=11"), "");
    trial_end(&trial);
}

static void the_gate_passes_pseudonyms_only_in_a_cups_rows(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_register(&trial, "1,,later,2025-01-01\n1,,latest,2025-06-01\n2,,,2025-01-01\n"
                         "201,Masqué,secret,,,yes\n202,,,,3\n203,,,,,yes");
    cup_games(&trial, cup_board(&trial, NEGO_D, "1,8 2,7 202,6 201,5 203,4 99,3 7,1"), NULL);
    cup_over_the_board(&trial, "open", "class: other", "1,1\n2,2");
    EXPECT_TEXT(cup_select(&trial, "standings", "player,pseudonym", ""),
                "1, 2, 1,later 2,pseudo2 3,pseudo3 , , 99,pseudo99 7,pseudo7");
    EXPECT_TEXT(trial_select(&trial, "games", "pseudonym", "centres=5"), "");
    size_t pseudonym = schema_find(trial.view.roster.people.schema, "pseudonym")->offset;
    TABLE_EACH (const struct person *, person, &trial.view.roster.people)
        EXPECT_NUMBER(cell_get(person, pseudonym), NONE);
    trial_end(&trial);
}

SUITE(diplomacy_cup, TEST(namur_gives_the_four_worked_boards), TEST(neutral_centres_may_remain),
      TEST(the_scale_is_a_setting), TEST(the_worked_total_is_123_49),
      TEST(a_second_blitz_on_one_platform_is_dropped),
      TEST(a_replacement_takes_the_score_and_the_bonus),
      TEST(incidents_follow_each_platforms_scale), TEST(a_dropped_games_penalty_stands),
      TEST(the_worked_ranking_puts_the_finals_leaders_first), TEST(a_winner_on_0_is_still_first),
      TEST(a_leading_power_that_nobody_holds_reserves_no_place),
      TEST(totals_are_compared_before_rounding), TEST(without_a_final_the_table_says_who_qualifies),
      TEST(the_gate_passes_pseudonyms_only_in_a_cups_rows));
