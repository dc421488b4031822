/* What one seat believes or, for seat NONE, an onlooker. It mirrors game/ai/beliefs.py and its imports. */

static const double USUAL_LIE_RATE = 0.4;

static Beliefs *beliefs_of(Game *g, int me) { return me == NONE ? &g->public : &g->beliefs[me]; }

static Cards matching(const Game *g, int rank) { return of_rank(rank) | (g->deck > FIRST_WILD ? WILDS : 0); }

static void locate(const Game *g, Beliefs *m, Cards cards, int place) {
    EACH_CARD(card, cards) {
        EACH(other, g->seats + 2) m->odds[other][card] = 0;
        m->odds[place][card] = 1;
    }
}

static void doubt(const Game *g, Beliefs *m, int seat, int rank, double factor) {
    EACH_CARD(card, of_rank(rank)) {
        double scale = 1 / (1 - m->odds[seat][card] * (1 - factor));
        m->odds[seat][card] *= factor;
        EACH(place, g->seats + 2) m->odds[place][card] *= scale;
    }
}

static double share_of(const Game *g, const Beliefs *m, int me, int place) {
    return place == me ? 0 : m->sizes[place] / most(1, g->deck - (me == NONE ? 0 : m->sizes[me]));
}

static void init_beliefs(Game *g, int me) {
    Beliefs *m = beliefs_of(g, me);
    memset(m->sizes, 0, sizeof m->sizes);
    memset(m->odds, 0, sizeof m->odds);
    EACH(seat, g->seats) m->sizes[seat] = count(g->hands[seat]);
    m->sizes[g->seats + 1] = g->undealt;
    memset(m->seen, 0, sizeof m->seen);
    EACH(place, g->seats + 2) EACH(card, g->deck) m->odds[place][card] = share_of(g, m, me, place);
    if (me == NONE) m->memory = 1;
    else locate(g, m, g->hands[me], me);
}

static double lie_rate(const Tally *t) { return (t->lies + 4 * USUAL_LIE_RATE) / (t->lies + t->truths + 4); }
static double call_rate(const Tally *t) { return (t->calls + 1) / (t->chances + 5); }
static double big_call_rate(const Tally *t) { return (t->big_calls + 3 * call_rate(t)) / (t->big_chances + 3); }
static double wrong_call_rate(const Tally *t) { return (t->wrong_calls + 1) / (t->calls + 3); }

static double rate_within(const Tally *t, int inside, double lies, double truths) {
    if (!inside) lies = t->lies - lies, truths = t->truths - truths;
    return (lies + 3 * lie_rate(t)) / (lies + truths + 3);
}

static double lie_rate_by_lead(const Tally *t, const Play *p) {
    return rate_within(t, p->due == NONE, t->lead_lies, t->lead_truths);
}

static double lie_rate_by_size(const Tally *t, const Play *p) {
    return rate_within(t, p->claimed > 1, t->big_lies, t->big_truths);
}

#define PLAYS_LIKE(m, play) (m)->seen[(play)->seat][(play)->due == NONE][(int)least((play)->claimed, 4) - 1]

static void note_play(Beliefs *m, const Play *play, int lie) {
    PLAYS_LIKE(m, play)[lie] += 1;
    Tally *t = &m->tallies[play->seat];
    *(lie ? &t->lies : &t->truths) += 1;
    *(lie ? &t->lead_lies : &t->lead_truths) += play->due == NONE;
    *(lie ? &t->big_lies : &t->big_truths) += play->claimed > 1;
}

/* The chance that a seat holds exactly 0 to 7 cards that are true for a rank. */
static void weigh_holding(const Game *g, const Beliefs *m, int seat, int rank, double *holding) {
    EACH(i, 8) holding[i] = !i;
    EACH_CARD(card, matching(g, rank)) {
        double chance = m->odds[seat][card];
        for (int i = 7; i > 0; i--) holding[i] = holding[i] * (1 - chance) + holding[i - 1] * chance;
        holding[0] *= 1 - chance;
    }
}

static double lie_odds(const Game *g, const double *holding, int claimed, int leading, double rate) {
    static const double lie_sizes[] = {0.5, 0.3, 0.12, 0.05, 0.03};
    double truth = claimed < 8 ? holding[claimed] : 0;
    for (int i = claimed + 1; i < 8; i++) truth += 0.25 * holding[i];
    double urge = leading ? 0.25 : 0.2 + holding[0] * (g->game == PSYCHO ? 0.3 : 0.8);
    double lie = lie_sizes[claimed > 5 ? 4 : claimed - 1] * urge * 1.5 * rate / (1 - rate);
    return lie / (lie + truth);
}

static void estimate_claim(const Game *g, Beliefs *m, const Play *play, double rate) {
    double holding[8];
    weigh_holding(g, m, play->seat, play->rank, holding);
    m->top_could = 0;
    for (int i = play->claimed; i < 8; i++) m->top_could += holding[i];
    m->top_exact = play->claimed < 8 ? holding[play->claimed] : 0;
    m->top_none = holding[0];
    m->top_lie = lie_odds(g, holding, play->claimed, play->due == NONE, rate);
}

static void follow_play(const Game *g, Beliefs *m, const Play *play, double lie_rate) {
    memcpy(m->before_top, m->odds, (g->seats + 2) * sizeof m->odds[0]);
    estimate_claim(g, m, play, lie_rate);
    double *hand = m->odds[play->seat], *pile = m->odds[g->seats], expected = 1e-9, lie = m->top_lie;
    EACH_CARD(card, matching(g, play->rank)) expected += hand[card];
    EACH_CARD(card, matching(g, play->rank)) {
        double went = (1 - lie) * least(1, hand[card] * play->claimed / expected);
        EACH(place, g->seats + 2) m->odds[place][card] *= 1 - went;
        pile[card] += went;
    }
    double strays = play->landed - (1 - lie) * least(play->landed, play->claimed);
    double share = least(1, strays / most(1, m->sizes[play->seat]));
    EACH(card, CARDS) {
        pile[card] += hand[card] * share;
        hand[card] *= 1 - share;
    }
    doubt(g, m, play->seat, play->rank, 0.5);
}

static void see_play(Game *g, int me, const Play *play) {
    Beliefs *m = beliefs_of(g, me);
    int moved = play->landed + play->slipped;
    if (play->seat == me) {
        locate(g, m, play->cards, g->seats);
        moved = count(play->cards);
    } else {
        const Tally *t = &m->tallies[play->seat];
        follow_play(g, m, play, (lie_rate_by_lead(t, play) + lie_rate_by_size(t, play)) / 2);
    }
    m->sizes[play->seat] -= moved;
    m->sizes[g->seats] += moved;
    if (!g->hands[play->seat]) return;  /* a call on last cards is free, so it shows no habit */
    EACH(seat, g->seats) {
        if (!may_call(g, seat, play->seat)) continue;
        m->tallies[seat].chances += 1;
        m->tallies[seat].big_chances += play->claimed > 1;
    }
}

static void public_sees_play(Game *g, const Play *play) {
    Beliefs *m = &g->public;
    Play seen = *play;
    if (play->landed > play->claimed && play->landed - play->claimed <= 2) seen.landed = play->claimed;  /* the others might have missed it */
    follow_play(g, m, &seen, USUAL_LIE_RATE);
    m->sizes[play->seat] -= seen.landed;
    m->sizes[g->seats] += seen.landed;
    double lie = m->top_lie, kinds[] = {lie * lie, (1 - lie) * (1 - lie), lie * least(1, m->sizes[g->seats] / 12.0)};
    memcpy(g->top_kinds, kinds, sizeof kinds);
    Impression *own = &g->impressions[play->seat];
    own->plays += 1, own->claimed += least(play->claimed, 5), own->slips += looks_wrong(play);
    own->dumps += is_dump(play);
    if (!g->hands[play->seat]) return;
    EACH(seat, g->seats) if (may_call(g, seat, play->seat)) EACH(i, 3) g->impressions[seat].chances[i] += kinds[i];
}

static void see_call(Game *g, int me, int caller) {
    Beliefs *m = beliefs_of(g, me);
    const Play *top = top_of(g);
    if (top->seat != me) {
        memcpy(m->odds, m->before_top, (g->seats + 2) * sizeof m->odds[0]);
        doubt(g, m, top->seat, top->rank, 0.5);
    }
    locate(g, m, top->cards, g->seats);
    if (me == NONE) {
        g->impressions[top->seat].turned_over += 1;
        g->impressions[top->seat].surprise += is_lie(top) - m->top_lie;
        if (g->hands[top->seat]) EACH(i, 3) g->impressions[caller].calls[i] += g->top_kinds[i];
        return;
    }
    note_play(m, top, is_lie(top));
    if (!g->hands[top->seat]) return;
    m->tallies[caller].calls += 1;
    m->tallies[caller].big_calls += top->claimed > 1;
    m->tallies[caller].wrong_calls += !is_lie(top);
}

/* Learn from a pick-up. The taker sees which covered plays were lies; everyone sees who miscounted. */
static void learn_from_pickup(Game *g, int me, int taker) {
    const Play *top = top_of(g);
    int slipped[SEATS], hidden = top->seat != me && top->slipped;
    EACH(seat, g->seats) hidden |= slipped[seat] = seat == me ? 0 : g->slipped[seat];
    EACH(i, g->plays - 1) {
        const Play *play = &g->pile[i];
        if (!hidden && me == taker) note_play(&g->beliefs[me], play, is_lie(play));
        else if (play->seat != top->seat && slipped[play->seat]-- > 0) note_play(&g->beliefs[me], play, 1);
    }
}

static void fade_and_normalise(const Game *g, Beliefs *m, int me) {
    double totals[CARDS] = {0};
    EACH(place, g->seats + 2) {
        double *odds = m->odds[place], sum = 0, certain = 0;
        if (place != me && place != g->seats) {
            if (m->memory < 1) {
                double faded = (1 - m->memory) * share_of(g, m, me, place);
                EACH(card, g->deck) odds[card] = (odds[card] * m->memory + faded) * (1 - m->odds[me][card]);
            }
            EACH(card, CARDS) sum += odds[card], certain += odds[card] > 0.987;
            double scale = most(m->sizes[place] - certain, 0.02) / most(sum - certain, 0.02);
            EACH(card, CARDS) odds[card] *= scale;
        }
        EACH(card, CARDS) totals[card] += odds[card];
    }
    EACH(card, CARDS) totals[card] = totals[card] > 0 ? 1 / totals[card] : 1;
    EACH(place, g->seats + 2) EACH(card, CARDS) m->odds[place][card] *= totals[card];
}

static void see_pile_go(Game *g, int me, int place, Cards cards) {
    Beliefs *m = beliefs_of(g, me);
    double *pile = m->odds[g->seats];
    if (place < g->seats && me != NONE) learn_from_pickup(g, me, place);
    if (place != me) EACH(card, CARDS) m->odds[place][card] += pile[card];
    memset(pile, 0, sizeof m->odds[0]);
    if (place == me) locate(g, m, cards, me);
    EACH(seat, g->seats) m->sizes[seat] = count(g->hands[seat]);
    m->sizes[g->seats] = 0;
    m->sizes[g->seats + 1] = g->aside + g->undealt;
    fade_and_normalise(g, m, me);
}
