#include "rate/rate.h"

#include <stdlib.h>

enum { REMEMBERED_LEAD = 1024, CHANGE_BIAS = 16384 };

/* The state from which a player's game is rated. */
struct footing {
    cell rating, games;
    cell tournament; /* at whose start it was taken */
};

struct rater {
    const struct elo_rules *rules;
    cell odd_player;
    struct table *ratings;
    struct idmap row_of;
    struct footing *footings; /* by row, when games are rated from the tournament's start */
    size_t footing_capacity;
    /* elo_change() by band, outcome and lead, plus CHANGE_BIAS; 0 until it is first needed. */
    uint16_t changes[3][3][2 * REMEMBERED_LEAD];
};

static void reset_footing(struct rater *rater, size_t row)
{
    if (rater->rules->basis != BASIS_TOURNAMENT)
        return;
    rater->footings =
        memory_grow(rater->footings, &rater->footing_capacity, row + 1, sizeof *rater->footings);
    rater->footings[row].tournament = NONE;
}

/* The player's row, which is added if he is not in the ratings yet. */
static inline size_t enter(struct rater *rater, cell player)
{
    size_t row = idmap_get(&rater->row_of, player);
    if (row != IDMAP_ABSENT)
        return row;
    row = rater->ratings->count;
    *(struct rating *)table_add_unset(rater->ratings) =
        (struct rating){player, rater->rules->initial, .last_played = NONE};
    idmap_put(&rater->row_of, player, row);
    reset_footing(rater, row);
    return row;
}

static struct rating *rating_at(const struct rater *rater, size_t row)
{
    return (struct rating *)rater->ratings->rows + row;
}

static inline struct footing footing_of(struct rater *rater, size_t row, cell tournament)
{
    if (row == IDMAP_ABSENT)
        return (struct footing){rater->rules->odd_player_rating, 0, tournament};
    const struct rating *rating = rating_at(rater, row);
    struct footing now = {rating->rating, rating->games, tournament};
    if (!rater->footings)
        return now;
    if (rater->footings[row].tournament != tournament)
        rater->footings[row] = now;
    return rater->footings[row];
}

static inline cell change_of(struct rater *rater, enum elo_band band, cell lead,
                             enum outcome outcome)
{
    cell k = elo_k(rater->rules, band);
    if (lead < -REMEMBERED_LEAD || lead >= REMEMBERED_LEAD)
        return elo_change(rater->rules, k, lead, outcome).change;
    uint16_t *known = &rater->changes[band][outcome][lead + REMEMBERED_LEAD];
    if (!*known)
        *known = (uint16_t)(elo_change(rater->rules, k, lead, outcome).change + CHANGE_BIAS);
    return *known - CHANGE_BIAS;
}

/* Side a's outcome, or NONE if the game is not rated. */
static cell outcome_of(const struct elo_rules *rules, cell verdict)
{
    static const cell outcomes[] = {
        [VERDICT_A] = OUTCOME_WIN,           [VERDICT_DRAW] = OUTCOME_DRAW,
        [VERDICT_B] = OUTCOME_LOSS,          [VERDICT_A_UNPLAYED] = OUTCOME_WIN,
        [VERDICT_B_UNPLAYED] = OUTCOME_LOSS,
    };
    if (verdict == NONE || (verdict >= VERDICT_A_UNPLAYED && rules->rate_forfeits != YES))
        return NONE;
    return outcomes[verdict];
}

static void rate_game(struct rater *rater, const struct game *game, cell date, struct table *ledger)
{
    cell outcome_a = outcome_of(rater->rules, game->verdict);
    if (outcome_a == NONE)
        return;
    const cell players[2] = {game->player_a, game->player_b};
    size_t rows[2];
    struct footing footings[2];
    cell before[2];
    for (int side = 0; side < 2; side++) {
        bool is_odd = players[side] == rater->odd_player;
        rows[side] = is_odd ? IDMAP_ABSENT : enter(rater, players[side]);
        footings[side] = footing_of(rater, rows[side], game->tournament);
        before[side] = is_odd ? footings[side].rating : rating_at(rater, rows[side])->rating;
    }
    for (int side = 0; side < 2; side++) {
        if (rows[side] == IDMAP_ABSENT)
            continue;
        cell outcome = side == 0 ? outcome_a : OUTCOME_WIN - outcome_a;
        cell lead = footings[side].rating - footings[1 - side].rating;
        enum elo_band band = elo_band(rater->rules, footings[side].rating, footings[side].games);
        cell change = change_of(rater, band, lead, (enum outcome)outcome);
        struct rating *rating = rating_at(rater, rows[side]);
        rating->rating += change;
        rating->games++;
        rating->wins += outcome == OUTCOME_WIN;
        rating->draws += outcome == OUTCOME_DRAW;
        rating->losses += outcome == OUTCOME_LOSS;
        *(struct movement *)table_add_unset(ledger) = (struct movement){
            .date = date,
            .player = players[side],
            .kind = MOVEMENT_GAME,
            .tournament = game->tournament,
            .round = game->round,
            .opponent = players[1 - side],
            .outcome = outcome,
            .before = before[side],
            .opponent_before = before[1 - side],
            .k = elo_k(rater->rules, band),
            .change = change,
            .after = rating->rating,
            .lead = lead,
            .games = footings[side].games,
        };
    }
}

static void take_entries(struct rater *rater, const struct tournament *tournament,
                         const struct table *entries, struct table *starts)
{
    bool admitted = tournament->status >= STATUS_RATED && rater->rules->initial != NONE;
    TABLE_EACH (const struct standing *, entry, entries) {
        size_t row =
            admitted ? enter(rater, entry->player) : idmap_get(&rater->row_of, entry->player);
        cell rating = row == IDMAP_ABSENT ? rater->rules->initial : rating_at(rater, row)->rating;
        *(struct start *)table_add_unset(starts) =
            (struct start){tournament->id, entry->player, rating};
        if (admitted)
            rating_at(rater, row)->last_played = tournament->end;
    }
}

static void open_ratings(struct rater *rater, const struct table *openings)
{
    TABLE_EACH (const struct rating *, opening, openings) {
        struct rating *rating = rating_at(rater, enter(rater, opening->player));
        rating->rating = opening->rating;
        rating->games = opening->games;
    }
}

static void rate_tournaments(struct rater *rater, struct work *work, int season)
{
    bool keeps_ratings = rules_keep_ratings(settings_rules(&work->settings, season));
    cell opening = work->settings.federation.opening_date;
    bool opens = keeps_ratings && opening != NONE && date_year(opening) == season;
    struct table tournaments = tournaments_of_season(&work->tournaments, season);
    struct table entries = work_season_rows(work, &work->entries, season);
    struct table games = work_season_rows(work, &work->games, season);
    size_t next_entry = 0;
    size_t next_game = 0;
    TABLE_EACH (const struct tournament *, tournament, &tournaments) {
        if (opens && tournament->end > opening) {
            open_ratings(rater, &work->openings);
            opens = false;
        }
        struct table field = table_take_run(&entries, &next_entry,
                                            offsetof(struct standing, tournament), tournament->id);
        struct table played =
            table_take_run(&games, &next_game, offsetof(struct game, tournament), tournament->id);
        take_entries(rater, tournament, &field, &work->starts);
        if (keeps_ratings && settings_rate_games(&work->settings, tournament))
            TABLE_EACH (const struct game *, game, &played)
                rate_game(rater, game, tournament->end, &work->ledger);
    }
    if (opens)
        open_ratings(rater, &work->openings);
}

void rate(struct work *work, int season, struct table *ratings)
{
    struct rater *rater = memory_zeroed(1, sizeof *rater);
    rater->rules = &settings_rules(&work->settings, season)->elo;
    rater->odd_player = settings_odd_player(&work->settings);
    rater->ratings = ratings;
    rater->row_of = table_map(ratings, offsetof(struct rating, player));
    size_t known = ratings->count;
    for (size_t row = 0; row < known; row++)
        reset_footing(rater, row);
    /* Room for every season at once, so that these large tables never move. */
    if (!work->starts.count) {
        table_reserve(&work->ledger, 2 * work->games.count + work->entries.count);
        table_reserve(&work->starts, work->entries.count);
    }

    rate_tournaments(rater, work, season);
    if (ratings->count > known)
        table_sort_by(ratings, offsetof(struct rating, player));
    idmap_release(&rater->row_of);
    free(rater->footings);
    free(rater);
}
