/* Annex 4: the field of a pool and its order. */
#include "suite.h"
#include "trial.h"

static void start_with(struct trial *trial, const char *games)
{
    trial_start(trial, "");
    trial_tournament(trial, "t", "", games);
    trial_run(trial, 20251231);
}

static void level_scores_go_by_the_opponents_scores(void)
{
    struct trial trial;
    start_with(&trial, "1,1,2,a,90,20\n1,3,4,a,95,15\n2,1,3,b,20,90\n2,2,4,a,90,20\n"
                       "1,5,6,a,90,20\n2,5,6,b,20,90");
    EXPECT_TEXT(trial_select(&trial, "standings", "player,opponents_score,tie_break", "score=110"),
                "1,295, 5,220,opponents 6,220,id 2,145,opponents");
    trial_end(&trial);
}

static void two_level_players_go_by_their_meeting(void)
{
    struct trial trial;
    start_with(&trial, "1,1,2,b,20,90\n1,3,4,draw,40,40\n2,1,3,a,90,20\n2,2,4,b,20,90\n"
                       "3,1,4,draw,40,40\n3,2,3,draw,40,40");
    EXPECT_TEXT(trial_select(&trial, "standings", "rank,player,tie_break", "score=150"),
                "2,2, 3,1,meeting");
    trial_end(&trial);
}

static void three_level_players_skip_the_meeting_for_the_lower_rating_then_id(void)
{
    struct trial trial;
    trial_start(&trial, "opening_date: 2024-12-31");
    trial_register(&trial, "1,Un,FR,,,1001");
    trial_tournament(&trial, "t", "format: 900", "1,2,1,a,90,20\n2,3,2,a,90,20\n3,1,3,a,90,20");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "standings", "rank,player,tie_break", ""),
                "1,2, 2,3,id 3,1,rating");
    trial_end(&trial);
}

static void penalties_lower_the_score_but_not_the_opponents_scores(void)
{
    struct trial trial;
    start_with(&trial, "1,1,2,a,90,20");
    trial_file(&trial, "results/t/penalties.csv", "player,points\n1,50\n1,30\n");
    trial_run(&trial, 20251231);
    EXPECT_TEXT(trial_select(&trial, "standings", "player,score,opponents_score,penalty", ""),
                "2,20,90, 1,10,20,80");
    CU_ASSERT_FALSE(trial_warned(&trial, "large-penalty"));
    trial_file(&trial, "results/t/penalties.csv", "player,points\n1,101\n");
    trial_run(&trial, 20251231);
    CU_ASSERT(trial_warned(&trial, "large-penalty"));
    trial_end(&trial);
}

static void the_odd_player_and_whoever_only_forfeits_count_only_as_opponents(void)
{
    struct trial trial;
    start_with(&trial, "1,1,99,b,20,90\n1,2,3,forfeit-b\n2,1,2,a,90,20\n2,3,99,forfeit-a");
    EXPECT_TEXT(trial_select(&trial, "standings", "player,score,opponents_score", ""),
                "1,110,272 2,101,110");
    EXPECT_TEXT(trial_select(&trial, "tournaments", "players", ""), "2");
    EXPECT_TEXT(trial_select(&trial, "ratings", "player", ""), "1 2");
    trial_end(&trial);
}

static void a_forfeit_scores_10_only_before_a_round_in_which_he_takes_part(void)
{
    struct trial trial;
    start_with(&trial, "1,1,2,forfeit-b\n2,2,\n2,1,3,a,90,20\n3,1,2,forfeit-b\n4,2,3,void");
    EXPECT_TEXT(trial_select(&trial, "games", "score_b", "result=forfeit-b"), "10 0");
    trial_end(&trial);
}

static void each_pool_is_ranked_by_itself_with_its_own_odd_player(void)
{
    struct trial trial;
    start_with(&trial, "1,3,99,a,90,20,,B\n1,1,99,a,81,29,,A\n2,1,2,a,90,20,,A");
    EXPECT_TEXT(trial_select(&trial, "standings", "pool,rank,player,opponents_score", ""),
                "A,1,1,49 A,2,2,171 B,1,3,20");
    trial_end(&trial);
}

SUITE(standings, TEST(level_scores_go_by_the_opponents_scores),
      TEST(two_level_players_go_by_their_meeting),
      TEST(three_level_players_skip_the_meeting_for_the_lower_rating_then_id),
      TEST(penalties_lower_the_score_but_not_the_opponents_scores),
      TEST(the_odd_player_and_whoever_only_forfeits_count_only_as_opponents),
      TEST(a_forfeit_scores_10_only_before_a_round_in_which_he_takes_part),
      TEST(each_pool_is_ranked_by_itself_with_its_own_odd_player));
