/* Tables of seven, against brute force and against designs whose best is known. */
#include "rulebooks/diplomacy/seating.h"
#include "suite.h"

#include <limits.h>

enum { SEVEN = DIPLOMACY_POWERS, MOST = 84 };

struct cup {
    int count;
    uint8_t met[MOST * MOST], held[MOST * SEVEN];
    int seats[MOST];
};

static struct seating_repeats count_repeats(const struct cup *cup, const int *seats)
{
    struct seating_repeats repeats = {0};
    for (int seat = 0; seat < cup->count; seat++) {
        repeats.powers += cup->held[seats[seat] * SEVEN + seat % SEVEN];
        for (int other = seat - seat % SEVEN; other < seat; other++)
            repeats.opponents += cup->met[seats[seat] * cup->count + seats[other]];
    }
    return repeats;
}

static void play(struct cup *cup)
{
    for (int seat = 0; seat < cup->count; seat++) {
        int player = cup->seats[seat];
        cup->held[player * SEVEN + seat % SEVEN]++;
        for (int i = 0, other = seat - seat % SEVEN; i < SEVEN; i++, other++)
            if (other != seat)
                cup->met[player * cup->count + cup->seats[other]]++;
    }
}

/* Checks that each player has one seat, and that the repeats told are those of the seats. */
static struct seating_repeats seat_next(struct cup *cup, int seed)
{
    struct lots lots = lots_start(seed, "test");
    struct seating_history history = {cup->count, cup->met, cup->held};
    struct seating_repeats told = seating_solve(&history, &lots, cup->seats);
    bool is_seated[MOST] = {0};
    for (int seat = 0; seat < cup->count; seat++) {
        CU_ASSERT(!is_seated[cup->seats[seat]]);
        is_seated[cup->seats[seat]] = true;
    }
    EXPECT_NUMBER(told.opponents, count_repeats(cup, cup->seats).opponents);
    EXPECT_NUMBER(told.powers, count_repeats(cup, cup->seats).powers);
    return told;
}

/* Tries every way of giving the table's players, from the nth on, the powers not `taken`. */
static int fewest_powers(const struct cup *cup, const int *table, int nth, int taken)
{
    int fewest = nth == SEVEN ? 0 : INT_MAX;
    for (int power = 0; power < SEVEN && fewest > 0; power++) {
        if (taken >> power & 1)
            continue;
        int repeats = cup->held[table[nth] * SEVEN + power] +
                      fewest_powers(cup, table, nth + 1, taken | 1 << power);
        fewest = repeats < fewest ? repeats : fewest;
    }
    return fewest;
}

static struct seating_repeats best_of_two_tables(const struct cup *cup)
{
    struct seating_repeats best = {INT_MAX, INT_MAX};
    for (unsigned chosen = 1; chosen < 1U << 2 * SEVEN; chosen += 2) {
        if (__builtin_popcount(chosen) != SEVEN)
            continue;
        int seats[MOST] = {0};
        int next[2] = {0, SEVEN};
        for (int player = 0; player < 2 * SEVEN; player++)
            seats[next[chosen >> player & 1]++] = player;
        int opponents = count_repeats(cup, seats).opponents;
        if (opponents > best.opponents)
            continue;
        int powers = fewest_powers(cup, seats, 0, 0) + fewest_powers(cup, seats + SEVEN, 0, 0);
        if (opponents < best.opponents || powers < best.powers)
            best = (struct seating_repeats){opponents, powers};
    }
    return best;
}

static void two_tables_are_the_best_of_all(void)
{
    int with_repeated_powers = 0;
    for (int seed = 1; seed <= 8; seed++) {
        struct cup cup = {.count = 2 * SEVEN};
        struct lots lots = lots_start(seed, "history");
        for (int seat = 0; seat < cup.count; seat++)
            cup.seats[seat] = seat;
        for (int game = 0; game < 2 * seed; game++) {
            lots_shuffle(&lots, cup.seats, cup.count);
            play(&cup);
        }
        struct seating_repeats best = best_of_two_tables(&cup);
        struct seating_repeats found = seat_next(&cup, seed);
        EXPECT_NUMBER(found.opponents, best.opponents);
        EXPECT_NUMBER(found.powers, best.powers);
        with_repeated_powers += best.powers > 0;
    }
    CU_ASSERT(with_repeated_powers > 0);
}

/* Seven table mates spread over three tables as 3, 2 and 2: five pairs meet again. */
static void a_second_game_of_21_repeats_only_what_it_must(void)
{
    struct cup cup = {.count = 3 * SEVEN};
    seat_next(&cup, 1);
    play(&cup);
    EXPECT_NUMBER(seat_next(&cup, 2).opponents, 3 * 5);
}

static void expect_no_repeat(int players, int games)
{
    struct cup cup = {.count = players};
    for (int game = 0; game < games; game++) {
        struct seating_repeats repeats = seat_next(&cup, game);
        EXPECT_NUMBER(repeats.opponents + repeats.powers, 0);
        play(&cup);
    }
}

static void large_fields_repeat_nothing(void)
{
    expect_no_repeat(49, 3);
    expect_no_repeat(84, 5);
}

static void one_table_goes_through_all_the_powers(void)
{
    struct cup cup = {.count = SEVEN};
    for (int game = 0; game <= SEVEN; game++) {
        EXPECT_NUMBER(seat_next(&cup, game).powers, game < SEVEN ? 0 : SEVEN);
        play(&cup);
    }
}

SUITE(diplomacy_seating, TEST(two_tables_are_the_best_of_all),
      TEST(a_second_game_of_21_repeats_only_what_it_must), TEST(large_fields_repeat_nothing),
      TEST(one_table_goes_through_all_the_powers));
