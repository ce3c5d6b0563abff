/* Most choices need no search: they are the plan's own, or one exchange away from it. */
#include "swiss/swiss.h"

#include "base/memory.h"

#include <stdlib.h>

void swiss_init(struct swiss *swiss, int count)
{
    size_t size = (size_t)count;
    *swiss = (struct swiss){
        .count = count,
        .bars = memory_zeroed(size * size, sizeof *swiss->bars),
        .opponent = memory_zeroed(size, sizeof *swiss->opponent),
        .plan = memory_zeroed(size, sizeof *swiss->plan),
    };
    for (int i = 0; i < count; i++)
        swiss->opponent[i] = SWISS_NOBODY;
}

void swiss_release(struct swiss *swiss)
{
    free(swiss->bars);
    free(swiss->opponent);
    free(swiss->plan);
}

void swiss_bar(struct swiss *swiss, int a, int b, int level)
{
    swiss->bars[a * swiss->count + b] |= (uint8_t)(1U << level);
    swiss->bars[b * swiss->count + a] |= (uint8_t)(1U << level);
    swiss->has_plan = false;
}

int swiss_bar_level(const struct swiss *swiss, int a, int b)
{
    int level = -1;
    for (unsigned bits = swiss->bars[a * swiss->count + b]; bits; bits >>= 1)
        level++;
    return level;
}

/* One pair at a level costs more than a whole round at the levels below. */
static int64_t cost_of(const struct swiss *swiss, int a, int b)
{
    unsigned bits = swiss->bars[a * swiss->count + b];
    if (a == b || bits >> SWISS_NEVER)
        return MATCHING_NO_EDGE;
    int64_t cost = 0;
    for (int64_t weight = 1; bits; bits >>= 1, weight *= swiss->count / 2 + 1)
        cost += (bits & 1) * weight;
    return cost;
}

/* One player's order of preference: by player, his place in it, or the field's size. */
struct wishes {
    int chooser;
    int *places;
};

/* The pairs' costs among the waiting. The wishes only part pairings of equal cost. */
static int64_t *weigh(const struct swiss *swiss, const int *waiting, int count,
                      const struct wishes *wishes)
{
    int64_t *costs = memory_resize(NULL, (size_t)count * (size_t)count, sizeof *costs);
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < count; k++) {
            int64_t cost = cost_of(swiss, waiting[i], waiting[k]);
            if (wishes && cost != MATCHING_NO_EDGE) {
                cost *= swiss->count + 1;
                if (waiting[i] == wishes->chooser || waiting[k] == wishes->chooser)
                    cost += wishes->places[waiting[i] + waiting[k] - wishes->chooser];
            }
            costs[i * count + k] = cost;
        }
    }
    return costs;
}

static bool make_plan(struct swiss *swiss, const struct wishes *wishes, int *plights)
{
    int *waiting = memory_zeroed((size_t)swiss->count, sizeof *waiting);
    int *answer = memory_zeroed((size_t)swiss->count, sizeof *answer);
    int count = 0;
    /* The chooser's pairs are the only dear ones, so the search is shortest if he comes last. */
    for (int i = 0; i < swiss->count; i++)
        if (swiss->opponent[i] == SWISS_NOBODY && !(wishes && i == wishes->chooser))
            waiting[count++] = i;
    if (wishes)
        waiting[count++] = wishes->chooser;
    int64_t *costs = weigh(swiss, waiting, count, wishes);
    swiss->has_plan = matching_solve(count, costs, answer);
    swiss->cost = 0;
    for (int i = 0; i < count && swiss->has_plan; i++) {
        swiss->plan[waiting[i]] = waiting[answer[i]];
        if (i < answer[i])
            swiss->cost += cost_of(swiss, waiting[i], waiting[answer[i]]);
    }
    for (int i = 0; i < count && !swiss->has_plan && plights; i++)
        plights[waiting[i]] = answer[i];
    free(costs);
    free(answer);
    free(waiting);
    return swiss->has_plan;
}

bool swiss_is_possible(struct swiss *swiss, int *plights)
{
    for (int i = 0; i < swiss->count && plights; i++)
        plights[i] = MATCHING_CLEAR;
    return swiss->has_plan || make_plan(swiss, NULL, plights);
}

void swiss_seat(struct swiss *swiss, int a, int b)
{
    swiss->opponent[a] = b;
    swiss->opponent[b] = a;
    swiss->has_plan &= swiss->plan[a] == b;
    if (swiss->has_plan)
        swiss->cost -= cost_of(swiss, a, b);
}

/* Puts a and b together in the plan, and their partners together, if that costs no more. */
static bool exchange(struct swiss *swiss, int a, int b)
{
    int *plan = swiss->plan;
    int c = plan[a];
    int d = plan[b];
    if (c == b)
        return true;
    if (cost_of(swiss, c, d) == MATCHING_NO_EDGE ||
        cost_of(swiss, a, b) + cost_of(swiss, c, d) > cost_of(swiss, a, c) + cost_of(swiss, b, d))
        return false;
    plan[a] = b;
    plan[b] = a;
    plan[c] = d;
    plan[d] = c;
    return true;
}

int swiss_choose(struct swiss *swiss, int chooser, const int *candidates, int count)
{
    if (swiss->opponent[chooser] != SWISS_NOBODY || !swiss_is_possible(swiss, NULL))
        return SWISS_NOBODY;
    struct wishes wishes = {chooser, memory_zeroed((size_t)swiss->count, sizeof(int))};
    for (int i = 0; i < swiss->count; i++)
        wishes.places[i] = swiss->count;
    int first = SWISS_NOBODY;
    for (int i = 0, place = 0; i < count; i++) {
        int other = candidates[i];
        int64_t cost = cost_of(swiss, chooser, other);
        if (swiss->opponent[other] != SWISS_NOBODY || cost == MATCHING_NO_EDGE ||
            cost > swiss->cost || wishes.places[other] < swiss->count)
            continue;
        first = place ? first : other;
        wishes.places[other] = place++;
    }
    if (first != SWISS_NOBODY && !exchange(swiss, chooser, first))
        make_plan(swiss, &wishes, NULL);
    if (wishes.places[swiss->plan[chooser]] < swiss->count)
        swiss_seat(swiss, chooser, swiss->plan[chooser]);
    free(wishes.places);
    return swiss->opponent[chooser];
}
