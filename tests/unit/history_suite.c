/* Annex 5 over time: the order of rating, seasons, openings, and the rulings' settings. */
#include "suite.h"
#include "trial.h"

static void tournaments_are_rated_by_end_then_start_then_id(void)
{
    struct trial trial;
    trial_start(&trial, "");
    trial_tournament(&trial, "a", "start: 2025-03-01\nend: 2025-03-17", "1,1,2,a,90,20");
    trial_tournament(&trial, "b", "start: 2025-03-16", "1,1,2,a,90,20");
    trial_tournament(&trial, "C", "start: 2025-03-16", "1,1,2,a,90,20");
    trial_tournament(&trial, "d", "start: 2025-03-15\nend: 2025-03-16", "1,1,2,a,90,20");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "ledger", "tournament,after", "player=1"),
                "d,1025 C,1047 b,1066 a,1083");
    trial_run(&trial, 20250316);
    EXPECT_TEXT(trial_select(&trial, "tournaments", "tournament", ""), "d C b");
    CU_ASSERT(trial_warned(&trial, "later-tournament"));
    trial_end(&trial);
}

static void games_are_rated_one_by_one_or_from_the_tournaments_start(void)
{
    static const char games[] = "2,1,3,a,90,20\n1,1,2,a,90,20";
    struct trial trial;
    trial_start(&trial, "amendments: [{season: 2026, rules: {elo: {basis: tournament}}}]");
    trial_tournament(&trial, "t", "", games);
    trial_run(&trial, 20261230);
    EXPECT_TEXT(trial_select(&trial, "ledger", "before,change", "player=1"), "1000,25 1025,23");
    trial_tournament(&trial, "t", "start: 2026-03-15", games);
    trial_run(&trial, 20261230);
    EXPECT_TEXT(trial_select(&trial, "ledger", "before,change", "player=1"), "1000,25 1025,25");
    trial_end(&trial);
}

static void forfeits_are_rated_only_on_request_and_byes_never(void)
{
    struct trial trial;
    trial_start(&trial, "");
    trial_tournament(&trial, "t", "", "1,1,2,forfeit-b\n1,3,\n1,4,5,void");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "ratings", "player,rating,games", ""), "1,1000,0 3,1000,0");
    trial_file(&trial, "federation.yaml", "name: Essai\nrules: {elo: {rate_forfeits: yes}}");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "ratings", "player,rating,last_played", ""),
                "1,1025,2025-03-15 3,1000,2025-03-15 2,975,");
    trial_end(&trial);
}

static void the_odd_player_stays_on_1000(void)
{
    struct trial trial;
    trial_start(&trial, "");
    trial_tournament(&trial, "t", "", "1,1,99,a,90,20\n2,99,2,b,20,90");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "ledger", "player,opponent,opponent_before,change", ""),
                "1,99,1000,25 2,99,1000,25");
    trial_end(&trial);
}

static void the_penalty_falls_on_31_december_and_lowers_the_next_games_start(void)
{
    struct trial trial;
    trial_start(&trial, "opening_date: 2022-12-31");
    trial_register(&trial, "1,Un,FR,,,1350,40");
    trial_tournament(&trial, "t", "start: 2024-12-31\nend: 2025-01-01", "1,1,2,mutual");
    trial_run(&trial, 20231230);
    EXPECT_TEXT(trial_select(&trial, "ratings", "rating", ""), "1350");
    trial_run(&trial, 20231231);
    EXPECT_TEXT(trial_select(&trial, "ratings", "rating", ""), "1250");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "ledger", "date,kind,before,change", "player=1"),
                "2023-12-31,inactivity,1350,-100 2024-12-31,inactivity,1250,-50 "
                "2025-01-01,game,1200,-6");
    trial_end(&trial);
}

static void an_unranked_tournament_is_no_activity(void)
{
    struct trial trial;
    trial_start(&trial, "opening_date: 2024-12-31");
    trial_register(&trial, "1,Un,FR,,,1200");
    trial_tournament(&trial, "t", "scenario: unapproved", "1,1,2,a,90,20");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "ratings", "player,rating,last_played", ""), "1,1150,");
    trial_end(&trial);
}

static void nothing_is_rated_up_to_the_opening_date(void)
{
    struct trial trial;
    trial_start(&trial, "opening_date: 2025-06-30");
    trial_register(&trial, "1,Un,FR,,,1400,11");
    trial_tournament(&trial, "before", "start: 2025-06-30", "1,1,2,a,90,20");
    trial_tournament(&trial, "after", "start: 2025-07-01", "1,1,3,a,90,20");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "ratings", "player,rating,games,wins", ""),
                "1,1402,12,1 2,1000,0,0 3,994,1,0");
    trial_run(&trial, 20250630);
    EXPECT_TEXT(trial_select(&trial, "ratings", "player,rating", ""), "1,1400 2,1000");
    trial_run(&trial, 20250629);
    EXPECT_TEXT(trial_errors(&trial), "federation.yaml:2 before-opening");
    trial_end(&trial);
}

static void equal_ratings_share_a_rank_and_ranks_close_up_over_the_hidden(void)
{
    struct trial trial;
    trial_start(&trial, "opening_date: 2025-01-01");
    trial_register(&trial, "1,A,,,,900\n2,B,,,,1000\n3,C,,,,1000\n4,D,,,,1050\n5,,,,,1020,,,yes");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "ratings", "rank,player", ""), "1,4 2,2 2,3 4,1");
    trial_end(&trial);
}

SUITE(history, TEST(tournaments_are_rated_by_end_then_start_then_id),
      TEST(games_are_rated_one_by_one_or_from_the_tournaments_start),
      TEST(forfeits_are_rated_only_on_request_and_byes_never), TEST(the_odd_player_stays_on_1000),
      TEST(the_penalty_falls_on_31_december_and_lowers_the_next_games_start),
      TEST(an_unranked_tournament_is_no_activity), TEST(nothing_is_rated_up_to_the_opening_date),
      TEST(equal_ratings_share_a_rank_and_ranks_close_up_over_the_hidden));
