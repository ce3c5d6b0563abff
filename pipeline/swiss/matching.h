/* The cheapest perfect matching of a general graph, by Edmonds' method of blossoms. */
#ifndef PALMARES_SWISS_MATCHING_H
#define PALMARES_SWISS_MATCHING_H

#include <stdbool.h>
#include <stdint.h>

enum { MATCHING_NO_EDGE = -1 };

/* Why there is no perfect matching: the stranded vertices form groups of odd size, whose only
 * neighbours outside are the sought ones, and there is one more group than sought vertices. */
enum matching_plight { MATCHING_CLEAR, MATCHING_STRANDED, MATCHING_SOUGHT };

/*
 * `costs` is a symmetric `count` by `count` matrix of values below 2^48, or MATCHING_NO_EDGE.
 * Gives each vertex its mate in `answer`; or returns false, and gives each its plight there.
 */
bool matching_solve(int count, const int64_t *costs, int *answer);

#endif
