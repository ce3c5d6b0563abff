/* The Tour de France: a place's points, the discounts and the season tables. */
#include "diplomacy_trial.h"
#include "rulebooks/diplomacy/tour.h"

#include <math.h>

static struct diplomacy_tour_rules published_rules(void)
{
    struct trial trial;
    cup_start(&trial, "");
    trial_run(&trial, END_OF_2025);
    struct diplomacy_tour_rules rules =
        diplomacy_rules_of(&trial.work.settings, 2025)->championship;
    trial_end(&trial);
    return rules;
}

static void places_among_21_earn_the_worked_points(void)
{
    const struct diplomacy_tour_rules rules = published_rules();
    static const cell cases[][3] = {{1, 1, 1021000}, {2, 1, 891251},  {3, 1, 794328},
                                    {11, 1, 316228}, {21, 1, 100000}, {2, 2, 842790},
                                    {1, 2, 956125}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        EXPECT_NUMBER(llround(1000 * tour_points(&rules, cases[i][0], cases[i][1], 21)),
                      cases[i][2]);
}

static void half_a_hundredth_is_rounded_up(void)
{
    EXPECT_NUMBER(tour_hundredths(1.005), 101);
    EXPECT_NUMBER(tour_hundredths(1.004999), 100);
}

#define RESULT(class, value)                                                                       \
    {                                                                                              \
        .points = (value), .category = DIPLOMACY_##class                                           \
    }

static void one_more_tournament_never_costs_points(void)
{
    const struct diplomacy_tour_rules rules = published_rules();
    struct tour_result costly[] = {RESULT(WEB, 1000), RESULT(OTHER, 300), RESULT(OTHER, 200)};
    EXPECT_NUMBER(tour_hundredths(tour_total(&rules, costly, 3)), 110000);
    EXPECT_NUMBER(costly[2].weight, 0);
    struct tour_result plain[] = {RESULT(OTHER, 900), RESULT(OTHER, 600), RESULT(WEB, 500)};
    EXPECT_NUMBER(tour_hundredths(tour_total(&rules, plain, 3)), 158000);
    EXPECT_NUMBER(plain[2].weight, 40);
}

static void majors_are_whole_and_others_weigh_less_and_less(void)
{
    const struct diplomacy_tour_rules rules = published_rules();
    struct tour_result results[] = {
        RESULT(OTHER, 1000), RESULT(OTHER, 900), RESULT(MAJOR, 850),
        RESULT(OTHER, 800),  RESULT(OTHER, 700), RESULT(OTHER, 600),
        RESULT(OTHER, 500),  RESULT(MAJOR, 100), RESULT(WEB, 100),
    };
    static const cell weights[] = {100, 80, 100, 40, 20, 10, 10, 100, 10};
    EXPECT_NUMBER(tour_hundredths(tour_total(&rules, results, COUNT_OF(results))), 325000);
    for (size_t i = 0; i < COUNT_OF(results); i++)
        EXPECT_NUMBER(results[i].weight, weights[i]);
}

static void a_season_needs_two_results_and_closes_on_its_last_day(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_over_the_board(&trial, "a", "class: major\nseason: 2025-2026", "1,1\n2,2\n3,3");
    cup_over_the_board(&trial, "b", "class: major\nseason: 2025-2026", "2,1\n1,2\n4,3");
    cup_over_the_board(&trial, "c", "class: major", "1,1\n3,2");
    trial_run(&trial, 20261230);
    EXPECT_TEXT(
        trial_select(&trial, "championship", "season,rank,player,points,results,champion", ""),
        "2025-2026,1,1,1319.23,2, 2025-2026,1,2,1319.23,2,");
    trial_run(&trial, 20261231);
    EXPECT_TEXT(trial_select(&trial, "championship", "champion", ""), "yes yes");
    trial_end(&trial);
}

static void a_provisional_cup_or_a_refused_tournament_is_no_result(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_over_the_board(&trial, "open", "class: other", "1,1\n2,2");
    cup_games(&trial, cup_board(&trial, "g,blitz,diplomania", "1,9"), NULL);
    EXPECT_TEXT(cup_select(&trial, "championship", "player", ""), "");
    cup_games(&trial, cup_board(&trial, "g,final,diplomania", "1,9"), NULL);
    EXPECT_TEXT(cup_select(&trial, "championship", "season,player,points", ""), "2025,1,1807.60");
    trial_file(&trial, "decisions.csv", "tournament,status\nopen,unranked\n");
    EXPECT_TEXT(cup_select(&trial, "championship", "player", ""), "");
    trial_end(&trial);
}

static void an_exclusion_only_hides(void)
{
    struct trial trial;
    cup_start(&trial, "");
    cup_over_the_board(&trial, "a", "class: major", "1,1\n2,2");
    cup_over_the_board(&trial, "b", "class: other", "1,1\n2,2");
    trial_file(&trial, "sanctions.csv", "player,date,level\n1,2024-01-01,exclusion\n");
    EXPECT_TEXT(cup_select(&trial, "championship", "rank,player,points,champion", ""),
                "1,,2004.00,yes 2,2,200.00,");
    trial_end(&trial);
}

static void an_amendment_goes_by_the_year_in_which_a_tour_closes(void)
{
    struct trial trial;
    cup_start(&trial, "amendments: [{season: 2026, rules: {championship: {first: 500}}}]");
    cup_over_the_board(&trial, "a", "class: major", "1,1\n2,2");
    cup_over_the_board(&trial, "b", "class: major\nseason: 2025-2026", "1,1\n2,2");
    EXPECT_TEXT(cup_select(&trial, "standings", "points", "player=1"), "1002.00 502.00");
    trial_end(&trial);
}

SUITE(diplomacy_tour, TEST(places_among_21_earn_the_worked_points),
      TEST(half_a_hundredth_is_rounded_up), TEST(one_more_tournament_never_costs_points),
      TEST(majors_are_whole_and_others_weigh_less_and_less),
      TEST(a_season_needs_two_results_and_closes_on_its_last_day),
      TEST(a_provisional_cup_or_a_refused_tournament_is_no_result), TEST(an_exclusion_only_hides),
      TEST(an_amendment_goes_by_the_year_in_which_a_tour_closes));
