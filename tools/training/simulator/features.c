/* The network's inputs, in the order of game/ai/feature_table.py. It mirrors game/ai/features.py, and
   tests/ai/test_simulator.py compares the two feature by feature. */

typedef struct {  /* the acting seat's estimates of each place, computed once for a decision */
    double expected[PLACES][RANKS], lone[SEATS][RANKS], outline[SEATS][9], in_hands[CARDS];
} Estimates;

typedef struct { double ranks, contested, fours; } Groups;

#define PUT(...) do { \
    const double values_[] = {__VA_ARGS__}; \
    EACH(i_, (int)(sizeof values_ / sizeof *values_)) *out++ = values_[i_]; \
} while (0)

static int distance(const Game *g, int from, int to) { return to >= from ? to - from : to - from + g->seats; }
static double count_of(const double *suits) { return suits[0] + suits[1] + suits[2] + suits[3]; }
static double none_of(const double *suits) { return (1 - suits[0]) * (1 - suits[1]) * (1 - suits[2]) * (1 - suits[3]); }

static double expected_ranks(const double *odds) {
    double ranks = RANKS;
    EACH(rank, RANKS) ranks -= none_of(odds + 4 * rank);
    return ranks;
}

static double known(const double *odds) {
    double cards = 0;
    EACH(card, CARDS) cards += odds[card] * odds[card];
    return cards;
}

/* The groups that a seat holds now or, `with_pile`, would hold if it picked up. */
static Groups groups_of(const Game *g, const Estimates *p, int seat, int with_pile) {
    const double *hand = g->beliefs[g->actor].odds[seat], *pile = g->beliefs[g->actor].odds[g->seats];
    Groups groups = {0};
    EACH(rank, RANKS) {
        double none = 1, all = 1, no_other = 1, nobody = 1;
        for (int card = 4 * rank; card < 4 * rank + 4; card++) {
            double own = hand[card] + with_pile * pile[card], others = p->in_hands[card] - hand[card];
            none *= 1 - own, all *= own, no_other *= 1 - others, nobody *= 1 - others - own;
        }
        groups.ranks += 1 - none, groups.contested += 1 - none - no_other + nobody, groups.fours += all;
    }
    return groups;
}

static float *put_groups_with_pile(const Game *g, const Estimates *p, int seat, float *out) {
    Groups groups = groups_of(g, p, seat, 1);
    PUT(groups.ranks / 6, groups.contested / 6, 2 / (groups.contested + 1), groups.fours / 2);
    return out;
}

static double weight_of_hands(const double *weights, int cards, int size) {
    double by_size[5] = {1};
    EACH(card, cards) for (int i = 4; i > 0; i--) by_size[i] += by_size[i - 1] * weights[card];
    return by_size[size];
}

static void weigh_lone_rank(const double *odds, int size, double *lone) {
    memset(lone, 0, RANKS * sizeof *lone);
    if (size < 1 || size > 4) return;
    double weights[CARDS];
    EACH(card, CARDS) weights[card] = odds[card] / (1.001 - odds[card]);
    double any_hand = weight_of_hands(weights, CARDS, size) + 1e-12;
    EACH(rank, RANKS) lone[rank] = weight_of_hands(weights + 4 * rank, 4, size) / any_hand;
}

static void estimate_places(const Game *g, const Beliefs *m, Estimates *p) {
    EACH(place, g->seats + 2) EACH(rank, RANKS) p->expected[place][rank] = count_of(&m->odds[place][4 * rank]);
    memset(p->in_hands, 0, sizeof p->in_hands);
    EACH(seat, g->seats) EACH(card, CARDS) p->in_hands[card] += m->odds[seat][card];
    EACH(seat, g->seats) {
        if (seat == g->actor) continue;
        Groups groups = groups_of(g, p, seat, 0);
        double size = most(1, m->sizes[seat]), ranks = groups.ranks, largest = 0;
        double *out = p->outline[seat];
        EACH(rank, RANKS) largest = most(largest, p->expected[seat][rank]);
        PUT(size / 13, 2 / (size + 1), ranks / 6, 2 / (ranks + 1));
        PUT(least(1, largest / size), least(1, known(m->odds[seat]) / size));
        PUT(groups.contested / 6, 2 / (groups.contested + 1), groups.fours / 2);
        weigh_lone_rank(m->odds[seat], m->sizes[seat], p->lone[seat]);
    }
}

static float *put_rival(const Game *g, const Estimates *p, int seat, float *out) {
    const Beliefs *m = &g->beliefs[g->actor];
    const Tally *t = &m->tallies[seat];
    int due = above(g->focus, g->step * distance(g, g->turn, seat));
    double coming = p->expected[seat][due], share = least(1, coming / most(1, m->sizes[seat])), lone = 0;
    EACH(i, 9) *out++ = p->outline[seat][i];
    EACH(rank, RANKS) lone += p->lone[seat][rank];
    if (g->question == LEAD) out += 4;
    else PUT(p->expected[seat][g->focus] / 2, coming / 2, share, p->lone[seat][due]);
    PUT(lone, g->jokers[seat], g->passed[seat], 2 * lie_rate(t) - 1, 3 * call_rate(t), 2 * wrong_call_rate(t));
    return out;
}

static float *put_impression(const Impression *seen, float *out) {
    static const double usual_calls[] = {0.3, 0.1, 0.2};
    PUT((seen->claimed - 2 * seen->plays) / (seen->plays + 2), 4 * seen->slips / (seen->plays + 3));
    PUT(3 * seen->surprise / (seen->turned_over + 2));
    EACH(i, 3) PUT(4 * (seen->calls[i] - usual_calls[i] * seen->chances[i]) / (seen->chances[i] + 1.5));
    PUT(3 * seen->dumps / (seen->plays + 2));
    return out;
}

static float *put_hand(const Game *g, const Estimates *p, float *out) {
    int me = g->actor, groups[5] = {0};
    EACH(rank, RANKS) groups[held(g, me, rank)]++;
    double size = count(g->hands[me]), ranks = RANKS - groups[0];
    PUT(size / 13, 2 / (size + 1), ranks / 6, 2 / (ranks + 1), ranks == 1, ranks == 2, ranks == 3);
    PUT(groups[1] / 4.0, groups[2] / 3.0, groups[3] / 2.0, groups[4] / 2.0, count(g->hands[me] & WILDS));
    PUT(count(g->hands[me] & g->turned) / size, g->jokers[me], 2 * lie_rate(&g->beliefs[me].tallies[me]) - 1);
    PUT(least(1, known(g->public.odds[me]) / size), expected_ranks(g->public.odds[me]) / 6);
    const Impression *given = &g->impressions[me];
    PUT(3 * given->surprise / (given->turned_over + 2), 2 * given->turned_over / (given->plays + 2));
    double contested = groups_of(g, p, me, 0).contested;
    PUT(contested / 6, 2 / (contested + 1));
    return out;
}

static float *put_pile(const Game *g, const Estimates *p, int shortest, float *out) {
    const Beliefs *m = &g->beliefs[g->actor];
    double size = m->sizes[g->seats], fresh = 0, mine = 0, dumped = 0;
    EACH(rank, RANKS) if (!held(g, g->actor, rank)) fresh += least(1, p->expected[g->seats][rank]);
    EACH(i, g->plays) if (g->pile[i].seat == g->actor) mine += count(g->pile[i].cards);
    EACH(i, g->plays) if (g->pile[i].seat == shortest && is_dump(&g->pile[i])) dumped = 1;
    PUT(size / 12, size / (size + 3), fresh / 4, mine / 6, g->plays == 1, g->aside / 26.0, g->joker_stack / 2.0);
    PUT(g->passes / (g->seats - 1.0), g->passes == g->seats - 1, g->plays && top_of(g)->seat == g->actor, dumped);
    return put_groups_with_pile(g, p, g->actor, out);
}

static float *put_rival_holdings(const Game *g, float *out) {
    const Beliefs *m = &g->beliefs[g->actor];
    double holding[8], nobody_has[] = {1, 1, 1};
    int next = left_of(g, g->actor);
    EACH(seat, g->seats) {
        if (seat == g->actor) continue;
        weigh_holding(g, m, seat, g->focus, holding);
        if (seat == next) PUT(holding[0], holding[1], holding[2], holding[3] + holding[4]);
        double fewer = 0;
        EACH(i, 3) nobody_has[i] *= fewer += holding[i];
    }
    weigh_holding(g, m, next, above(g->focus, g->step), holding);
    PUT(holding[0], nobody_has[0], nobody_has[1], nobody_has[2]);
    return out;
}

static float *put_public_odds(const Game *g, float *out) {
    double holding[8];
    weigh_holding(g, &g->public, g->actor, g->focus, holding);
    PUT(holding[0]);
    for (int size = 1; size <= 4; size++) PUT(2 * lie_odds(g, holding, size, g->due == NONE, USUAL_LIE_RATE) - 1);
    return out;
}

static float *put_focus(const Game *g, const Estimates *p, float *out) {
    if (g->question == LEAD) return out + FOCUS_FEATURES;
    int me = g->actor, rank = g->focus, have = held(g, me, rank), stride = g->step * g->seats;
    Cards turned = g->turned & of_rank(rank);
    PUT(have == 0, have == 1, have == 2, have == 3, have == 4);
    PUT(p->expected[g->seats][rank] / 2, p->expected[g->seats + 1][rank] / 2);
    PUT(count(turned & g->hands[me]) / 2.0, count(turned & ~g->hands[me]) / 2.0);
    for (int turns = 1; turns <= 3; turns++) PUT(held(g, me, above(rank, turns * stride)) > 0);
    int coming = held(g, me, above(rank, stride)) * g->step, later = held(g, me, above(rank, 2 * stride)) * g->step;
    int surplus = count(g->hands[me]) - have - coming;
    PUT(coming / 2.0, later / 2.0, surplus == 0, surplus == 1, surplus == 2, surplus == 3, 2.0 / (surplus + 1));
    PUT(surplus == later, surplus == later + 1, surplus == later + 2, 2.0 / (surplus - later + 1));
    out = put_public_odds(g, put_rival_holdings(g, out));
    PUT(least(2, g->claimed[me][rank] / 4.0), g->shown != 0);
    return out;
}

static float *put_top(const Game *g, const Estimates *p, float *out) {
    const Play *top = top_of(g);
    if (!top || top->seat == g->actor) return out + TOP_FEATURES;
    const Beliefs *m = &g->beliefs[g->actor];
    const Tally *t = &m->tallies[top->seat];
    int claimed = top->claimed, wrong = looks_wrong(top);
    double lie = wrong ? 1 : m->top_lie, could = wrong ? 0 : m->top_could, seen = t->lies + t->truths;
    PUT(claimed == 1, claimed == 2, claimed == 3, least(top->landed, 12) / 4, top->due == NONE);
    PUT(2 * lie - 1, could, log(could + 1e-3) / 4, could == 0, wrong ? 0 : m->top_exact, m->top_none);
    PUT(2 * lie_rate_by_lead(t, top) - 1, 2 * lie_rate_by_size(t, top) - 1, seen / (seen + 8));
    PUT(held(g, g->actor, top->rank) / 2.0, distance(g, top->seat, g->actor) / (double)g->seats);
    PUT(2 * g->public.top_lie - 1, is_dump(top), top->due != NONE && top->due != top->rank, top->landed != claimed);
    double excess = held(g, g->actor, top->rank) + claimed_in_pile(g, top->rank) - 4;
    double truths = PLAYS_LIKE(m, top)[0], lies = PLAYS_LIKE(m, top)[1];
    PUT(top->had_passed, g->plays > 1 && top[-1].seat == g->actor, least(1, excess / 3));
    PUT(2 * lies / (lies + truths + 1), 2 * truths / (lies + truths + 1));
    PUT(least(2, top->claimed_before / 4.0), top->after_show >= claimed, held(g, g->actor, top->rank) + claimed == 4);
    out = put_groups_with_pile(g, p, top->seat, out);
    return put_impression(&g->impressions[top->seat], put_rival(g, p, top->seat, out));
}

static void put_ranks(const Game *g, const Estimates *p, int shortest, float *out) {
    const Beliefs *m = &g->beliefs[g->actor];
    int me = g->actor, n = g->seats, next = left_of(g, me), last = (me + n - 1) % n;
    EACH(rank, RANKS) {
        int have = held(g, me, rank), turns = g->question == JUNK ? turns_until(g, rank) : RANKS;
        double largest = 0, in_hands = 0, danger = 0, goes_out = 0, reputed = count_of(&g->public.odds[me][4 * rank]);
        for (int away = 1, seat = next; away < n; away++, seat = left_of(g, seat)) {
            int due = above(rank, g->step * away);
            largest = most(largest, p->expected[seat][rank]);
            in_hands += p->expected[seat][rank];
            danger = most(danger, p->expected[seat][due] / most(1, m->sizes[seat]));
            goes_out = most(goes_out, p->lone[seat][due]);
        }
        Cards turned = g->turned & of_rank(rank);
        PUT(have == 1, have == 2, have == 3, have == 4, largest / 2, least(1, danger));
        PUT((p->expected[n][rank] + p->expected[n + 1][rank]) / 2, p->expected[next][rank] / 2);
        PUT(least(1, p->expected[next][above(rank, g->step)]));
        PUT(least(1, p->expected[last][above(rank, g->step * (n - 1))]));
        PUT(count(turned & g->hands[me]) / 2.0, count(turned & ~g->hands[me]) / 2.0);
        PUT(held(g, me, above(rank, g->step * n)) > 0, held(g, me, above(rank, 2 * g->step * n)) > 0);
        PUT(1.0 / turns, turns == 1, reputed / 2, reputed / 2 * !have, goes_out, largest / 2 * (have > 0));
        PUT(least(1, in_hands) * (have > 0), none_of(&m->odds[next][4 * rank]));
        PUT(least(2, g->claimed[me][rank] / 4.0), none_of(&m->odds[shortest][4 * rank]));
    }
}

static void describe(const Game *g, float *out, float *by_rank) {
    const Beliefs *m = &g->beliefs[g->actor];
    int me = g->actor, n = g->seats, next = left_of(g, me), shortest = next;
    double calls = 0, big_calls = 0, chances = m->tallies[next].chances;
    Impression pooled = {0};
    Estimates p;
    estimate_places(g, m, &p);
    for (int seat = next; seat != me; seat = left_of(g, seat)) {
        EACH(i, (int)(sizeof pooled / sizeof(double))) ((double *)&pooled)[i] += ((double *)&g->impressions[seat])[i];
        if (m->sizes[seat] < m->sizes[shortest]) shortest = seat;
        if (!may_call(g, seat, me)) continue;
        calls = most(calls, call_rate(&m->tallies[seat]));
        big_calls = most(big_calls, big_call_rate(&m->tallies[seat]));
    }
    memset(out, 0, FEATURES * sizeof *out);
    PUT(g->question == WATCH, g->question == TURN, g->question == LEAD, g->question == JUNK, g->due == NONE);
    PUT(SHAPES[g->move].junk / 2.0, SHAPES[g->move].true_cards > 0, n / 4.0 - 1, n == 2, n == 3);
    PUT(g->deck > FIRST_WILD, g->miscounts, 3 * calls, 3 * big_calls, chances / (chances + 10));
    PUT(distance(g, me, shortest) / (double)n, distance(g, g->turn, me) / (double)n, g->undealt / 26.0);
    out = put_top(g, &p, put_focus(g, &p, put_pile(g, &p, shortest, put_hand(g, &p, out))));
    const int rivals[] = {next, n > 2 ? left_of(g, next) : next, (me + n - 1) % n, shortest};
    EACH(i, 4) out = put_rival(g, &p, rivals[i], out);
    out = put_impression(&g->impressions[next], out);
    out = put_impression(&pooled, put_impression(&g->impressions[shortest], out));
    PUT(pooled.plays / (pooled.plays + 12));
    if (g->question == LEAD || g->question == JUNK) put_ranks(g, &p, shortest, by_rank);
}

static double few_contested(const Game *g, int seat, Cards more) {
    Cards others = 0, own = (g->hands[seat] | more) & ~WILDS;
    int contested = 0;
    EACH(other, g->seats) if (other != seat) others |= g->hands[other];
    EACH(rank, RANKS) contested += (own & of_rank(rank)) && (others & of_rank(rank));
    return 2.0 / (contested + 1);
}

/* Facts that the seat cannot know. Only the critic gets them, which steadies training; the policy never does.
   The first, whether the top play is a lie, is also an auxiliary target that the network learns to predict. */
static void describe_secrets(const Game *g, float *out) {
    const Play *top = top_of(g);
    int me = g->actor, n = g->seats, next = left_of(g, me), stride = g->step * n, focused = g->question != LEAD;
    double fewest = RANKS, sum = 0, scripted = 0, tricksters = 0, goes_out = 0, fewest_lies = CARDS, most_held = 0;
    double safest = 0;
    for (int seat = next; seat != me; seat = left_of(g, seat)) {
        int due = above(g->focus, g->step * distance(g, g->turn, seat));
        Cards left = g->hands[seat] & ~WILDS & ~of_rank(due);
        fewest = least(fewest, ranks_in(g->hands[seat]));
        fewest_lies = least(fewest_lies, count(left & ~of_rank(above(due, stride))));
        most_held = most(most_held, held(g, seat, g->focus));
        sum += ranks_in(g->hands[seat]);
        scripted += g->players[seat] == SCRIPTED;
        tricksters += g->players[seat] == TRICKSTER;
        goes_out = most(goes_out, !left);
        safest = most(safest, few_contested(g, seat, 0));
    }
    PUT(top && is_lie(top), fewest / 6, 2 / (fewest + 1), fewest <= 1, sum / (n - 1) / 6, scripted / (n - 1));
    PUT(2.0 / (ranks_in(g->hands[next]) + 1), 2.0 / (ranks_in(g->hands[(me + 2) % n]) + 1));
    PUT(2.0 / (ranks_in(g->hands[(me + n - 1) % n]) + 1), top ? 2.0 / (ranks_in(g->hands[top->seat]) + 1) : 0);
    PUT(ranks_in(g->hands[me] | pile_cards(g)) / 6.0, top ? ranks_in(g->hands[top->seat] | pile_cards(g)) / 6.0 : 0);
    PUT(focused * goes_out, focused * 2 / (fewest_lies + 1), focused * most_held / 2);
    PUT(focused && held(g, next, above(g->focus, g->step)), focused * held(g, next, g->focus) / 2.0);
    const Style *style = &g->styles[next];
    double follows = g->players[next] == SCRIPTED;
    PUT(follows, g->players[next] == PAST_SELF, g->moves / (double)MOST_MOVES);
    PUT(follows * (least(1.3, style->call_bar) - 0.8));
    PUT(follows * style->stuck_relief, follows * style->hunch, follows * (style->calls_hands_up_to < CARDS));
    PUT(tricksters, is_rogue(g, me), g->setup.lineup == ONE_EXPLOITER || g->setup.lineup == ONE_GUEST, 1.0 / n);
    PUT(safest, few_contested(g, me, 0), few_contested(g, me, pile_cards(g)));
    PUT(top ? few_contested(g, top->seat, 0) : 0, top ? few_contested(g, top->seat, pile_cards(g)) : 0);
}
