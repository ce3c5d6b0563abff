#include "rulebooks/adg/slip.h"

cell adg_verdict(cell result)
{
    static const cell verdicts[] = {
        [ADG_WIN_A] = VERDICT_A,
        [ADG_WIN_B] = VERDICT_B,
        [ADG_DRAW] = VERDICT_DRAW,
        [ADG_MUTUAL] = VERDICT_DRAW,
        [ADG_ABANDON_A] = VERDICT_B,
        [ADG_ABANDON_B] = VERDICT_A,
        [ADG_FORFEIT_A] = VERDICT_B_UNPLAYED,
        [ADG_FORFEIT_B] = VERDICT_A_UNPLAYED,
        [ADG_BYE] = NONE,
        [ADG_VOID] = NONE,
    };
    return result == NONE ? NONE : verdicts[result];
}

/* The winner's side, or -1. */
static int winner_of(cell result)
{
    cell verdict = adg_verdict(result);
    if (verdict == VERDICT_A || verdict == VERDICT_A_UNPLAYED)
        return 0;
    return verdict == VERDICT_B || verdict == VERDICT_B_UNPLAYED ? 1 : -1;
}

static bool has_losses(const struct adg_slip *slip, int side)
{
    return slip->losses[side] != NONE && slip->size[side] != NONE;
}

static bool is_demoralised(const struct adg_slip *slip, int side)
{
    return has_losses(slip, side) && slip->losses[side] >= slip->size[side];
}

static cell steps(const struct adg_slip *slip, int side, cell percent)
{
    return 100 * slip->losses[side] / (percent * slip->size[side]);
}

/* The most steps that an army can lose and still stand. */
static cell most_steps(cell percent)
{
    return 99 / percent;
}

static cell draw_score(const struct adg_scoring_rules *rules, cell suffered, cell inflicted)
{
    return rules->draw + rules->draw_inflicted * inflicted - rules->draw_suffered * suffered;
}

static cell result_of_losses(const struct adg_slip *slip)
{
    if (is_demoralised(slip, 0))
        return is_demoralised(slip, 1) ? ADG_MUTUAL : ADG_WIN_B;
    return is_demoralised(slip, 1) ? ADG_WIN_A : ADG_DRAW;
}

/* Whether the losses that are given, on one side or both, allow a fought result. */
static bool losses_allow(const struct adg_slip *slip, cell result)
{
    int winner = winner_of(result);
    bool abandoned = result == ADG_ABANDON_A || result == ADG_ABANDON_B;
    for (int side = 0; side < 2; side++) {
        bool beaten = result == ADG_MUTUAL || winner == 1 - side;
        if (has_losses(slip, side) && is_demoralised(slip, side) != beaten &&
            !(abandoned && beaten))
            return false;
    }
    return true;
}

/* Fills the scores of a fought result. Returns false if the losses that it needs are missing. */
static bool score_losses(const struct adg_scoring_rules *rules, const struct adg_slip *slip,
                         cell result, cell score[2])
{
    int winner = winner_of(result);
    bool abandoned = result == ADG_ABANDON_A || result == ADG_ABANDON_B;
    if (abandoned ? !has_losses(slip, winner == 1) : !has_losses(slip, 0) || !has_losses(slip, 1))
        return false;
    if (winner >= 0) {
        cell suffered = steps(slip, winner, rules->win_step);
        score[winner] = rules->win - suffered;
        score[1 - winner] = rules->loss + suffered;
        return true;
    }
    for (int side = 0; side < 2; side++)
        score[side] = result == ADG_MUTUAL ? rules->mutual
                                           : draw_score(rules, steps(slip, side, rules->draw_step),
                                                        steps(slip, 1 - side, rules->draw_step));
    return true;
}

static bool can_give(const struct adg_scoring_rules *rules, cell result, const cell score[2])
{
    int winner = winner_of(result);
    if (winner >= 0) {
        cell suffered = rules->win - score[winner];
        return suffered >= 0 && suffered <= most_steps(rules->win_step) &&
               score[1 - winner] == rules->loss + suffered;
    }
    if (result == ADG_MUTUAL)
        return score[0] == rules->mutual && score[1] == rules->mutual;
    cell most = most_steps(rules->draw_step);
    for (cell a = 0; a <= most; a++)
        for (cell b = 0; b <= most; b++)
            if (draw_score(rules, a, b) == score[0] && draw_score(rules, b, a) == score[1])
                return true;
    return false;
}

static cell result_of_scores(const struct adg_scoring_rules *rules, const cell score[2])
{
    static const cell candidates[] = {ADG_WIN_A, ADG_WIN_B, ADG_MUTUAL, ADG_DRAW};
    for (size_t i = 0; i < COUNT_OF(candidates); i++)
        if (can_give(rules, candidates[i], score))
            return candidates[i];
    return NONE;
}

/* For results whose scores are fixed: those that the slip gives instead are kept. */
static struct adg_reading read_fixed(const struct adg_slip *slip, cell result, cell a, cell b)
{
    struct adg_reading reading = {.result = result, .score = {a, b}};
    for (int side = 0; side < 2; side++) {
        if (slip->score[side] == NONE || reading.score[side] == NONE)
            continue;
        reading.off_scale |= slip->score[side] != reading.score[side];
        reading.score[side] = slip->score[side];
    }
    return reading;
}

static struct adg_reading faulty(enum adg_fault fault, cell result)
{
    return (struct adg_reading){.fault = fault, .result = result};
}

static struct adg_reading read_fought(const struct adg_scoring_rules *rules,
                                      const struct adg_slip *slip)
{
    bool has_scores = slip->score[0] != NONE && slip->score[1] != NONE;
    struct adg_reading reading = {.result = slip->result};
    if (reading.result == NONE && has_losses(slip, 0) && has_losses(slip, 1))
        reading.result = result_of_losses(slip);
    else if (reading.result == NONE && has_scores)
        reading.result = result_of_scores(rules, slip->score);
    if (reading.result == NONE)
        return faulty(has_scores ? ADG_IMPOSSIBLE_SCORES : ADG_NO_FIGURES, NONE);
    if (!losses_allow(slip, reading.result))
        return faulty(ADG_AGAINST_LOSSES, result_of_losses(slip));

    if (score_losses(rules, slip, reading.result, reading.score)) {
        for (int side = 0; side < 2; side++)
            if (slip->score[side] != NONE && slip->score[side] != reading.score[side])
                reading.fault = ADG_OTHER_SCORES;
        return reading;
    }
    if (reading.result == ADG_MUTUAL)
        return read_fixed(slip, ADG_MUTUAL, rules->mutual, rules->mutual);
    if (!has_scores)
        return faulty(ADG_NO_FIGURES, reading.result);
    memcpy(reading.score, slip->score, sizeof reading.score);
    reading.off_scale = !can_give(rules, reading.result, slip->score);
    return reading;
}

static struct adg_reading read_unfought(const struct adg_scoring_rules *rules,
                                        const struct adg_slip *slip, bool absent_returns)
{
    bool alone = slip->player[1] == NONE;
    bool has_fighting = slip->losses[0] > 0 || slip->losses[1] > 0;
    cell absent_score = absent_returns ? rules->forfeit_loss : rules->forfeit_final;
    if (slip->result == ADG_VOID)
        return (struct adg_reading){.result = ADG_VOID, .score = {0, alone ? NONE : 0}};
    if (alone && (cell_or(slip->result, ADG_BYE) != ADG_BYE || has_fighting || slip->score[1] > 0 ||
                  slip->name[1] != NONE))
        return faulty(ADG_NO_OPPONENT, slip->result);
    if (alone)
        return read_fixed(slip, ADG_BYE, rules->bye, NONE);
    if (slip->result == ADG_BYE)
        return faulty(ADG_BYE_WITH_OPPONENT, ADG_BYE);
    if (has_fighting)
        return faulty(ADG_AGAINST_LOSSES, result_of_losses(slip));
    if (slip->result == ADG_FORFEIT_B)
        return read_fixed(slip, ADG_FORFEIT_B, rules->forfeit_win, absent_score);
    return read_fixed(slip, ADG_FORFEIT_A, absent_score, rules->forfeit_win);
}

struct adg_reading adg_read_slip(const struct adg_scoring_rules *rules, const struct adg_slip *slip,
                                 bool absent_returns)
{
    bool fought = slip->player[1] != NONE && (slip->result == NONE || adg_is_fought(slip->result));
    struct adg_reading reading =
        fought ? read_fought(rules, slip) : read_unfought(rules, slip, absent_returns);
    int winner = winner_of(reading.result);
    if (reading.off_scale && winner >= 0 && reading.score[winner] < reading.score[1 - winner])
        reading.fault = ADG_WINNER_BELOW;
    return reading;
}
