/* A decision as the network sees it: game/ai/features.py. */

typedef double ByRank[PLACES][RANKS];

#define PUT(...) do { \
    const double values_[] = {__VA_ARGS__}; \
    EACH(i_, (int)(sizeof values_ / sizeof *values_)) *out++ = values_[i_]; \
} while (0)

static void expect(const Game *g, const Mind *m, ByRank expected) {
    EACH(place, g->seats + 2) EACH(rank, RANKS) {
        const double *odds = &m->odds[place][4 * rank];
        expected[place][rank] = odds[0] + odds[1] + odds[2] + odds[3];
    }
}

static int distance(const Game *g, int from, int to) { return (to - from + g->seats) % g->seats; }

static float *put_rival(const Game *g, ByRank expected, int seat, float *out) {
    const Mind *m = &g->minds[g->actor];
    const Tally *t = &m->tallies[seat];
    double size = most(1, m->sizes[seat]), ranks = 0, largest = 0, known = 0, lead = g->stage == LEAD;
    EACH(rank, RANKS) {
        const double *odds = &m->odds[seat][4 * rank];
        ranks += 1 - (1 - odds[0]) * (1 - odds[1]) * (1 - odds[2]) * (1 - odds[3]);
        largest = most(largest, expected[seat][rank]);
    }
    EACH(card, CARDS) known += m->odds[seat][card] * m->odds[seat][card];
    double coming = (1 - lead) * expected[seat][above(g->focus, g->step * distance(g, g->turn, seat))];
    PUT(size / 13, 2 / (size + 1), ranks / 6, 2 / (ranks + 1), least(1, largest / size), least(1, known / size));
    PUT((1 - lead) * expected[seat][g->focus] / 2, coming / 2, least(1, coming / size), g->jokers[seat], g->passed[seat]);
    PUT(2 * lie_rate(t) - 1, 3 * call_rate(t), 2 * wrong_call_rate(t));
    return out;
}

static float *put_hand(const Game *g, float *out) {
    int me = g->actor, groups[5] = {0};
    EACH(rank, RANKS) groups[held(g, me, rank)]++;
    double size = count(g->hands[me]), ranks = RANKS - groups[0];
    PUT(size / 13, 2 / (size + 1), ranks / 6, 2 / (ranks + 1), ranks == 1, ranks == 2, ranks == 3);
    PUT(groups[1] / 4.0, groups[2] / 3.0, groups[3] / 2.0, groups[4] / 2.0, count(g->hands[me] & WILDS));
    PUT(count(g->hands[me] & g->turned) / size, g->jokers[me], 2 * lie_rate(&g->minds[me].tallies[me]) - 1);
    return out;
}

static float *put_pile(const Game *g, ByRank expected, float *out) {
    const Mind *m = &g->minds[g->actor];
    double size = m->sizes[g->seats], fresh = 0, mine = 0;
    EACH(rank, RANKS) if (!held(g, g->actor, rank)) fresh += least(1, expected[g->seats][rank]);
    EACH(i, g->plays) if (g->pile[i].seat == g->actor) mine += count(g->pile[i].cards);
    PUT(size / 12, size / (size + 3), fresh / 4, mine / 6, g->plays == 1, g->aside / 26.0, g->joker_stack / 2.0);
    PUT(g->passes / (g->seats - 1.0), g->passes == g->seats - 1, g->plays && top_of(g)->seat == g->actor);
    return out;
}

static float *put_focus(const Game *g, ByRank expected, float *out) {
    if (g->stage == LEAD) return out + 28;
    int me = g->actor, rank = g->focus, have = held(g, me, rank), stride = g->step * g->seats;
    Cards turned = g->turned & of_rank(rank);
    PUT(have == 0, have == 1, have == 2, have == 3, have == 4);
    PUT(expected[g->seats][rank] / 2, expected[g->seats + 1][rank] / 2);
    PUT(count(turned & g->hands[me]) / 2.0, count(turned & ~g->hands[me]) / 2.0);
    for (int turns = 1; turns <= 3; turns++) PUT(held(g, me, above(rank, turns * stride)) > 0);
    int coming = held(g, me, above(rank, stride)) * g->step, later = held(g, me, above(rank, 2 * stride)) * g->step;
    int surplus = count(g->hands[me]) - have - coming;
    PUT(coming / 2.0, later / 2.0, surplus == 0, surplus == 1, surplus == 2, surplus == 3, 2.0 / (surplus + 1));
    PUT(surplus == later, surplus == later + 1, surplus == later + 2, 2.0 / (surplus - later + 1));
    double same[8], due[8];
    weigh_holding(g, &g->minds[me], left_of(g, me), rank, same);
    weigh_holding(g, &g->minds[me], left_of(g, me), above(rank, g->step), due);
    PUT(same[0], same[1], same[2], same[3] + same[4], due[0]);
    return out;
}

static float *put_top(const Game *g, ByRank expected, float *out) {
    const Play *top = top_of(g);
    if (!top || top->seat == g->actor) return out + 30;
    const Mind *m = &g->minds[g->actor];
    const Tally *t = &m->tallies[top->seat];
    int claimed = top->claimed, wrong = looks_wrong(top);
    double lie = wrong ? 1 : m->top_lie, could = wrong ? 0 : m->top_could, seen = t->lies + t->truths;
    PUT(claimed == 1, claimed == 2, claimed == 3, least(top->landed, 12) / 4, top->due == NONE);
    PUT(2 * lie - 1, could, log(could + 1e-3) / 4, could == 0, wrong ? 0 : m->top_exact, m->top_none);
    PUT(2 * lie_rate_by_lead(t, top) - 1, 2 * lie_rate_by_size(t, top) - 1, seen / (seen + 8));
    PUT(held(g, g->actor, top->rank) / 2.0, distance(g, top->seat, g->actor) / (double)g->seats);
    return put_rival(g, expected, top->seat, out);
}

static void put_ranks(const Game *g, ByRank expected, float *out) {
    const Mind *m = &g->minds[g->actor];
    int me = g->actor, n = g->seats, next = left_of(g, me), last = (me + n - 1) % n;
    EACH(rank, RANKS) {
        int have = held(g, me, rank), turns = g->stage == JUNK ? turns_until(g, rank) : RANKS;
        double largest = 0, danger = 0;
        for (int away = 1; away < n; away++) {
            int seat = (me + away) % n;
            largest = most(largest, expected[seat][rank]);
            danger = most(danger, expected[seat][above(rank, g->step * away)] / most(1, m->sizes[seat]));
        }
        Cards turned = g->turned & of_rank(rank);
        PUT(have == 1, have == 2, have == 3, have == 4, largest / 2, least(1, danger));
        PUT((expected[n][rank] + expected[n + 1][rank]) / 2, expected[next][rank] / 2);
        PUT(least(1, expected[next][above(rank, g->step)]), least(1, expected[last][above(rank, g->step * (n - 1))]));
        PUT(count(turned & g->hands[me]) / 2.0, count(turned & ~g->hands[me]) / 2.0);
        PUT(held(g, me, above(rank, g->step * n)) > 0, held(g, me, above(rank, 2 * g->step * n)) > 0);
        PUT(1.0 / turns, turns == 1);
    }
}

static void describe(const Game *g, float *out, float *by_rank) {
    const Mind *m = &g->minds[g->actor];
    int me = g->actor, n = g->seats, shortest = left_of(g, me);
    double calls = 0, big_calls = 0, chances = m->tallies[shortest].chances;
    ByRank expected;
    expect(g, m, expected);
    for (int away = 1; away < n; away++) {
        int seat = (me + away) % n;
        if (m->sizes[seat] < m->sizes[shortest]) shortest = seat;
        if (away > 1 && g->game == STOCKHOLM) continue;
        calls = most(calls, call_rate(&m->tallies[seat]));
        big_calls = most(big_calls, big_call_rate(&m->tallies[seat]));
    }
    memset(out, 0, FEATURES * sizeof *out);
    PUT(g->stage == WATCH, g->stage == TURN, g->stage == LEAD, g->stage == JUNK, g->due == NONE);
    PUT(SHAPES[g->move].junk / 2.0, SHAPES[g->move].true_cards > 0, n / 4.0 - 1, n == 2, n == 3);
    PUT(g->deck > FIRST_WILD, g->miscounts, 3 * calls, 3 * big_calls, chances / (chances + 10));
    PUT(distance(g, me, shortest) / (double)n, distance(g, g->turn, me) / (double)n);
    out = put_top(g, expected, put_focus(g, expected, put_pile(g, expected, put_hand(g, out))));
    const int rivals[] = {left_of(g, me), (me + (n > 2 ? 2 : 1)) % n, (me + n - 1) % n, shortest};
    EACH(i, 4) out = put_rival(g, expected, rivals[i], out);
    if (g->stage == LEAD || g->stage == JUNK) put_ranks(g, expected, by_rank);
}

static double ranks_in(Cards cards) {
    return count((cards | cards >> 1 | cards >> 2 | cards >> 3) & 0x1111111111111ULL);
}

/* What the seat cannot know. Only the critic is told, which steadies training; the policy never is. */
static void describe_secrets(const Game *g, float *out) {
    const Play *top = top_of(g);
    int me = g->actor, n = g->seats, next = left_of(g, me);
    double fewest = RANKS, sum = 0, scripted = 0, goes_out = 0;
    for (int away = 1; away < n; away++) {
        int seat = (me + away) % n, due = above(g->focus, g->step * distance(g, g->turn, seat));
        fewest = least(fewest, ranks_in(g->hands[seat]));
        sum += ranks_in(g->hands[seat]);
        scripted += g->players[seat] == SCRIPTED;
        goes_out = most(goes_out, g->stage != LEAD && !(g->hands[seat] & ~WILDS & ~of_rank(due)));
    }
    PUT(top && is_lie(top), fewest / 6, 2 / (fewest + 1), fewest <= 1, sum / (n - 1) / 6, scripted / (n - 1), goes_out);
    PUT(2 / (ranks_in(g->hands[next]) + 1), 2 / (ranks_in(g->hands[(me + 2) % n]) + 1));
    PUT(2 / (ranks_in(g->hands[(me + n - 1) % n]) + 1), top ? 2 / (ranks_in(g->hands[top->seat]) + 1) : 0);
    PUT(ranks_in(g->hands[me] | pile_cards(g)) / 6, top ? ranks_in(g->hands[top->seat] | pile_cards(g)) / 6 : 0);
    PUT(held(g, next, above(g->focus, g->step)) > 0, g->players[next] == SCRIPTED, g->moves / (double)MOST_MOVES);
}
