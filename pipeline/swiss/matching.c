/*
 * A primal-dual search that grows one alternating tree at a time. A node is a vertex, or a blossom:
 * an odd ring of nodes. Only outermost nodes know their match, and a ring is matched when it is
 * opened, so that an augmentation never has to look inside one.
 */
#include "swiss/matching.h"

#include "base/memory.h"

#include <stdlib.h>

enum { NOBODY = -1 };
enum label { FREE, EVEN, ODD };

/* Two vertices, seen from a node that holds the first. */
struct edge {
    int in, out;
};

struct node {
    enum label label;
    struct edge matched;
    struct edge reached; /* of an odd node: toward the root */
    int next;            /* in the ring that holds it, or among the spare nodes */
    struct edge link;    /* to that next node */
    int first;           /* of a blossom's own ring */
    int64_t dual;        /* of a blossom */
    int64_t visit;
};

struct vertex {
    int top;      /* its outermost node */
    int nearest;  /* the even vertex of another node to which it has the least slack */
    int64_t dual; /* its own, and those of the blossoms around it */
};

struct search {
    int count;
    const int64_t *costs;
    struct vertex *vertices;
    struct node *nodes; /* the vertices, then as many blossoms */
    int spare;
    int *queue; /* even vertices */
    int queued, scanned;
    int64_t visits;
};

static struct edge flip(struct edge edge)
{
    return (struct edge){edge.out, edge.in};
}

static int top(const struct search *search, int vertex)
{
    return search->vertices[vertex].top;
}

static struct node *top_node(const struct search *search, int vertex)
{
    return &search->nodes[top(search, vertex)];
}

static bool are_joined(const struct search *search, int a, int b)
{
    return search->costs[a * search->count + b] != MATCHING_NO_EDGE &&
           top(search, a) != top(search, b);
}

/* Costs count double, so that half the slack between two even vertices is whole. */
static int64_t slack(const struct search *search, int a, int b)
{
    return 2 * search->costs[a * search->count + b] - search->vertices[a].dual -
           search->vertices[b].dual;
}

/* Puts a node's vertices under `outermost`, and in the queue if they have just become even. */
static void claim(struct search *search, int node, int outermost, bool enqueue)
{
    if (node < search->count) {
        search->vertices[node].top = outermost;
        if (enqueue)
            search->queue[search->queued++] = node;
        return;
    }
    int child = search->nodes[node].first;
    do {
        claim(search, child, outermost, enqueue);
        child = search->nodes[child].next;
    } while (child != search->nodes[node].first);
}

static void make_even(struct search *search, int node)
{
    search->nodes[node].label = EVEN;
    claim(search, node, node, true);
}

static void make_odd(struct search *search, int node, struct edge reached)
{
    search->nodes[node].label = ODD;
    search->nodes[node].reached = reached;
}

static struct edge edge_up(const struct node *node)
{
    return node->label == ODD ? node->reached : node->matched;
}

static int parent(const struct search *search, int node)
{
    int vertex = edge_up(&search->nodes[node]).out;
    return vertex == NOBODY ? NOBODY : top(search, vertex);
}

static void augment(struct search *search, struct edge edge)
{
    for (;;) {
        top_node(search, edge.out)->matched = flip(edge);
        struct node *even = top_node(search, edge.in);
        int former = even->matched.out;
        even->matched = edge;
        if (former == NOBODY)
            return;
        edge = flip(top_node(search, former)->reached);
    }
}

static int common_ancestor(struct search *search, int a, int b)
{
    search->visits++;
    for (; a != NOBODY; a = parent(search, a))
        search->nodes[a].visit = search->visits;
    while (search->nodes[b].visit != search->visits)
        b = parent(search, b);
    return b;
}

static void chain(struct search *search, struct edge link)
{
    top_node(search, link.in)->link = link;
    top_node(search, link.in)->next = top(search, link.out);
}

/* Makes a blossom of the ring that an edge between two even nodes closes. */
static void shrink(struct search *search, struct edge edge)
{
    struct node *nodes = search->nodes;
    int base = common_ancestor(search, top(search, edge.in), top(search, edge.out));
    for (int node = top(search, edge.out); node != base; node = parent(search, node))
        chain(search, edge_up(&nodes[node]));
    for (int node = top(search, edge.in); node != base; node = parent(search, node))
        chain(search, flip(edge_up(&nodes[node])));
    chain(search, edge);

    int blossom = search->spare;
    search->spare = nodes[blossom].next;
    nodes[blossom] = (struct node){.label = EVEN, .matched = nodes[base].matched, .first = base};
    int child = base;
    do {
        claim(search, child, blossom, nodes[child].label == ODD);
        child = nodes[child].next;
    } while (child != base);
}

/* Undoes a matched blossom and matches its ring. Returns the node that keeps the outer match. */
static int open_blossom(struct search *search, int blossom)
{
    struct node *nodes = search->nodes;
    int child = nodes[blossom].first;
    do {
        claim(search, child, child, false);
        nodes[child].label = FREE;
        child = nodes[child].next;
    } while (child != nodes[blossom].first);

    int base = top(search, nodes[blossom].matched.in);
    nodes[base].matched = nodes[blossom].matched;
    for (child = nodes[base].next; child != base; child = nodes[nodes[child].next].next) {
        nodes[child].matched = nodes[child].link;
        nodes[nodes[child].next].matched = flip(nodes[child].link);
    }
    nodes[blossom].next = search->spare;
    search->spare = blossom;
    return base;
}

/* Opens an odd blossom, and keeps in the tree the side of its ring that is of even length. */
static void expand(struct search *search, int blossom)
{
    struct node *nodes = search->nodes;
    struct edge reached = nodes[blossom].reached;
    int base = open_blossom(search, blossom);
    int entry = top(search, reached.in);
    bool from_base = true;
    for (int node = base; node != entry; node = nodes[node].next)
        from_base = !from_base;

    for (int node = from_base ? base : entry; node != (from_base ? entry : base);) {
        int even = nodes[node].next;
        make_even(search, even);
        if (from_base)
            make_odd(search, node, nodes[node].link);
        else
            make_odd(search, nodes[even].next, flip(nodes[even].link));
        node = nodes[even].next;
    }
    make_odd(search, entry, reached);
}

/* Takes an edge without slack from an even vertex. Returns whether the root is now matched. */
static bool follow(struct search *search, struct edge edge)
{
    const struct node *far = top_node(search, edge.out);
    if (far->label == EVEN) {
        shrink(search, edge);
    } else if (far->label == FREE && far->matched.out == NOBODY) {
        augment(search, edge);
        return true;
    } else if (far->label == FREE) {
        make_odd(search, top(search, edge.out), flip(edge));
        make_even(search, top(search, far->matched.out));
    }
    return false;
}

static void consider(struct search *search, int even, int vertex)
{
    int *nearest = &search->vertices[vertex].nearest;
    if (*nearest == NOBODY || slack(search, even, vertex) < slack(search, vertex, *nearest))
        *nearest = even;
}

static bool scan(struct search *search, int even)
{
    for (int vertex = 0; vertex < search->count; vertex++) {
        if (!are_joined(search, even, vertex))
            continue;
        consider(search, even, vertex);
        if (slack(search, even, vertex) == 0 && follow(search, (struct edge){even, vertex}))
            return true;
    }
    return false;
}

/* A vertex's nearest may since have been drawn into its own blossom. */
static int nearest_outside(struct search *search, int vertex)
{
    int *nearest = &search->vertices[vertex].nearest;
    if (*nearest == NOBODY || top(search, *nearest) != top(search, vertex))
        return *nearest;
    *nearest = NOBODY;
    for (int i = 0; i < search->queued; i++)
        if (are_joined(search, vertex, search->queue[i]))
            consider(search, search->queue[i], vertex);
    return *nearest;
}

/* How far the duals can move, until an edge loses its slack or an odd blossom its dual. */
struct event {
    int64_t step;
    struct edge edge;
    int blossom;
};

static struct event next_event(struct search *search)
{
    struct event event = {INT64_MAX, {NOBODY, NOBODY}, NOBODY};
    for (int vertex = 0; vertex < search->count; vertex++) {
        const struct node *node = top_node(search, vertex);
        if (node->label == ODD) {
            if (top(search, vertex) >= search->count && node->dual < event.step)
                event = (struct event){.step = node->dual, .blossom = top(search, vertex)};
            continue;
        }
        int even = nearest_outside(search, vertex);
        if (even == NOBODY)
            continue;
        int64_t step = slack(search, vertex, even) / (node->label == EVEN ? 2 : 1);
        if (step < event.step)
            event = (struct event){step, {even, vertex}, NOBODY};
    }
    return event;
}

static void move_duals(struct search *search, int64_t step)
{
    search->visits++;
    for (int vertex = 0; vertex < search->count; vertex++) {
        struct node *node = top_node(search, vertex);
        int64_t change = node->label == EVEN ? step : node->label == ODD ? -step : 0;
        search->vertices[vertex].dual += change;
        if (node->visit != search->visits)
            node->dual += change;
        node->visit = search->visits;
    }
}

static bool match_root(struct search *search, int root)
{
    for (int vertex = 0; vertex < search->count; vertex++) {
        top_node(search, vertex)->label = FREE;
        search->vertices[vertex].nearest = NOBODY;
    }
    search->queued = search->scanned = 0;
    make_even(search, root);
    for (;;) {
        while (search->scanned < search->queued)
            if (scan(search, search->queue[search->scanned++]))
                return true;
        struct event event = next_event(search);
        if (event.step == INT64_MAX)
            return false;
        move_duals(search, event.step);
        if (event.blossom != NOBODY)
            expand(search, event.blossom);
        else if (follow(search, event.edge))
            return true;
    }
}

static int read_answer(struct search *search, int vertex, bool matched)
{
    static const enum matching_plight plights[] = {
        [FREE] = MATCHING_CLEAR, [EVEN] = MATCHING_STRANDED, [ODD] = MATCHING_SOUGHT};
    if (!matched)
        return (int)plights[top_node(search, vertex)->label];
    while (top(search, vertex) != vertex)
        open_blossom(search, top(search, vertex));
    return search->nodes[vertex].matched.out;
}

bool matching_solve(int count, const int64_t *costs, int *answer)
{
    struct search search = {
        .count = count,
        .costs = costs,
        .vertices = memory_zeroed((size_t)count, sizeof *search.vertices),
        .nodes = memory_zeroed(2 * (size_t)count, sizeof *search.nodes),
        .spare = count,
        .queue = memory_zeroed((size_t)count, sizeof *search.queue),
    };
    for (int i = 0; i < count; i++) {
        search.vertices[i].top = i;
        search.nodes[i].matched = (struct edge){NOBODY, NOBODY};
        search.nodes[count + i].next = count + i + 1;
    }
    bool matched = true;
    for (int vertex = 0; vertex < count && matched; vertex++)
        if (top_node(&search, vertex)->matched.out == NOBODY)
            matched = match_root(&search, vertex);
    for (int vertex = 0; vertex < count; vertex++)
        answer[vertex] = read_answer(&search, vertex, matched);
    free(search.vertices);
    free(search.nodes);
    free(search.queue);
    return matched;
}
