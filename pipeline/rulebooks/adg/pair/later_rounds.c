/* The rounds after the first (annex 2.4). Players go by their place in the standings. */
#include "rulebooks/adg/pair/draw.h"

#include <stdlib.h>

/* Players in some order. It has room for the field three times over. */
struct line {
    int *players;
    int count;
};

static struct line line_make(const struct adg_draw *draw)
{
    return (struct line){memory_zeroed(3 * (size_t)draw->round.count, sizeof(int)), 0};
}

/* Adds the players of `from` at the places from `first` to before `end`. */
static void line_add(struct line *line, const struct line *from, int first, int end)
{
    for (int place = first; place < end && place < from->count; place++)
        line->players[line->count++] = from->players[place];
}

enum { EITHER_GROUP = -1 };

/* Those who are not seated yet, by rank. The caller frees its players. */
static struct line waiting(const struct adg_draw *draw, int side)
{
    struct line line = line_make(draw);
    for (int i = 0; i < adg_draw_count(draw); i++)
        if (pair_round_is_free(&draw->round, i) && (side == EITHER_GROUP || draw->sides[i] == side))
            line.players[line.count++] = i;
    return line;
}

static int size_of_table_a(const struct adg_draw *draw, int players)
{
    int size = 1;
    for (cell round = draw->number; round <= draw->rounds && size < players; round++)
        size *= 2;
    return size < players ? size : players;
}

/*
 * A player who is barred from his ideal opponent takes the next one down. One whose ideal opponent
 * was taken from him takes the best of the second half who is left, so that a single bar exchanges
 * two opponents and does not shift the whole table.
 */
static void pair_table_a(struct adg_draw *draw)
{
    struct pair_round *round = &draw->round;
    struct line field = waiting(draw, EITHER_GROUP);
    struct line wishes = line_make(draw);
    int half = size_of_table_a(draw, field.count) / 2;
    for (int place = 0; place < half; place++) {
        int player = field.players[place];
        int ideal = field.players[half + place];
        bool is_barred = swiss_bar_level(&round->swiss, player, ideal) >= 0;
        wishes.count = 0;
        line_add(&wishes, &field, half + place, is_barred ? 2 * half : half + place + 1);
        line_add(&wishes, &field, half, field.count);
        line_add(&wishes, &field, place + 1, half);
        pair_round_choose(round, player, ideal, wishes.players, wishes.count);
    }
    free(wishes.players);
    free(field.players);
}

static void pair_inside_groups(struct adg_draw *draw)
{
    for (int side = 0; side < 2; side++) {
        struct line group = waiting(draw, side);
        pair_round_classic(&draw->round, group.players, group.count);
        free(group.players);
    }
}

/* Each group's first meets the other's second; the better of the two chooses first. */
static void merge_groups(struct adg_draw *draw)
{
    struct line groups[] = {waiting(draw, 0), waiting(draw, 1)};
    struct line wishes = line_make(draw);
    int first = groups[1].players[0] < groups[0].players[0];
    for (int turn = 0; turn < 2 && groups[0].count > 1 && groups[1].count > 1; turn++) {
        const struct line *own = &groups[first ^ turn];
        const struct line *other = &groups[first ^ turn ^ 1];
        wishes.count = 0;
        line_add(&wishes, other, 1, other->count);
        line_add(&wishes, own, 1, own->count);
        line_add(&wishes, other, 0, 1);
        pair_round_choose(&draw->round, own->players[0], other->players[1], wishes.players,
                          wishes.count);
    }
    free(wishes.players);
    free(groups[0].players);
    free(groups[1].players);
}

enum stage { CLASSIC, TWO_TABLES, INSIDE_GROUPS, MERGING };

static enum stage stage_of(const struct adg_draw *draw)
{
    if (draw->system == ADG_CLASSIC || draw->number == draw->rounds)
        return CLASSIC;
    if (draw->system == ADG_ADAPTED)
        return TWO_TABLES;
    return draw->number == draw->rounds - 1 ? MERGING : INSIDE_GROUPS;
}

static void note_stage(struct adg_draw *draw, enum stage stage)
{
    struct pair_section *section = draw->round.section;
    int size = size_of_table_a(draw, adg_draw_count(draw) & ~1);
    if (stage == CLASSIC)
        pair_note(draw->pairing, section, "pair.classic");
    else if (stage == TWO_TABLES)
        pair_note(draw->pairing, section, "pair.adapted %d %d", size, size / 2 + 1);
    else if (stage == INSIDE_GROUPS)
        pair_note(draw->pairing, section, "pair.groups");
    else
        pair_note(draw->pairing, section, "pair.merge");
}

void adg_pair_later_round(struct adg_draw *draw)
{
    enum stage stage = stage_of(draw);
    note_stage(draw, stage);
    if (stage == INSIDE_GROUPS || stage == MERGING) {
        adg_split_field(draw);
        adg_note_groups(draw);
    }
    if (stage == INSIDE_GROUPS)
        adg_bar_across_groups(draw);
    if (draw->number == draw->rounds)
        adg_seat_free_games(draw);
    if (!pair_round_is_possible(&draw->round))
        return;
    pair_round_seat_filler(&draw->round);
    if (stage == TWO_TABLES)
        pair_table_a(draw);
    else if (stage == INSIDE_GROUPS)
        pair_inside_groups(draw);
    else if (stage == MERGING)
        merge_groups(draw);
    pair_round_classic(&draw->round, NULL, 0);
}
