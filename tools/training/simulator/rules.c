/* The rules. They mirror game/engine, and ask the seats in the same order as game/arena/series.py. */

enum { LOG_PLAY, LOG_PASS, LOG_CALL, LOG_JOKER, LOG_STEAL, LOG_SHOW, LOG_WIDTH = 6 };

static void record(Game *g, int kind, int seat, Cards cards, int number, int claimed, int shown) {
    if (!g->log) return;
    int64_t entry[LOG_WIDTH] = {kind, seat, cards, number, claimed, shown};
    memcpy(g->log + LOG_WIDTH * g->logged++, entry, sizeof entry);
}

static void shuffle(Game *g, int *items, int length) {
    for (int i = length - 1; i > 0; i--) {
        int j = below(g, i + 1), item = items[i];
        items[i] = items[j];
        items[j] = item;
    }
}

static void reset_pile(Game *g) {
    g->plays = g->passes = g->unasked = g->shown = 0;
    memset(g->passed, 0, sizeof g->passed);
    memset(g->slipped, 0, sizeof g->slipped);
    if (g->game != CLASSIC) g->due = NONE;
}

static void deal(Game *g) {
    int deck[CARDS], first = below(g, g->seats);
    EACH(card, g->deck) deck[card] = card;
    shuffle(g, deck, g->deck);
    memset(g->hands, 0, sizeof g->hands);
    memset(g->jokers, 0, sizeof g->jokers);
    memset(g->faked, 0, sizeof g->faked);
    memset(g->claimed, 0, sizeof g->claimed);
    memset(g->caught, 0, sizeof g->caught);
    EACH(i, g->deck - g->undealt) g->hands[(first + i) % g->seats] |= 1ULL << deck[i];
    g->step = g->game != PSYCHO;
    g->due = RANKS - 1;
    g->turn = g->game == PSYCHO ? below(g, g->seats) : first;
    g->joker_stack = g->game == STOCKHOLM ? 2 : 0;
    g->turned = g->aside = g->moves = 0;
    g->winner = g->caught_lead = NONE;
    reset_pile(g);
    memset(g->impressions, 0, sizeof g->impressions);
    EACH_VIEWER(me, g) init_beliefs(g, me);
}

static Cards pile_cards(const Game *g) {
    Cards cards = 0;
    EACH(i, g->plays) cards |= g->pile[i].cards;
    return cards;
}

/* Move the pile to a seat, or aside if `place` is seats + 1. */
static void clear_pile(Game *g, int place) {
    Cards cards = pile_cards(g);
    if (place < g->seats) g->hands[place] |= cards;
    else g->aside += count(cards);
    EACH_VIEWER(me, g) see_pile_go(g, me, place, cards);
    reset_pile(g);
}

static void award_joker(Game *g, int winner, int loser) {
    int victim = g->jokers[loser] ? loser : NONE, holders = 0;
    if (victim == NONE && g->joker_stack) {
        g->joker_stack--, g->jokers[winner]++;
        return;
    }
    if (victim == NONE) EACH(seat, g->seats) {
        if (seat == winner || !g->jokers[seat]) continue;
        if (!holders++ || count(g->hands[seat]) < count(g->hands[victim])) victim = seat;
    }
    if (holders > 1) record(g, LOG_STEAL, winner, 0, victim, 0, 0);
    if (victim != NONE) g->jokers[victim]--, g->jokers[winner]++;
}

/* A seat that picks up the pile may hold again whatever was claimed in it. */
static void forget_claims(Game *g, int taker) {
    int *claimed = g->claimed[taker];
    EACH(i, g->plays) {
        const Play *play = &g->pile[i];
        claimed[play->rank] = play->seat == taker ? most(0, claimed[play->rank] - play->claimed) : 0;
    }
}

static void call(Game *g, int caller) {
    record(g, LOG_CALL, caller, 0, 0, 0, 0);
    const Play top = *top_of(g);
    int lie = is_lie(&top), winner = lie ? caller : top.seat, loser = lie ? top.seat : caller;
    g->turned |= top.cards;
    EACH_VIEWER(me, g) see_call(g, me, caller);
    if (!lie && !g->hands[top.seat]) {
        g->winner = top.seat;
        return;
    }
    if (lie) g->caught[top.seat] = top;
    if (lie && top.due == NONE) g->caught_lead = top.seat;
    forget_claims(g, loser);
    clear_pile(g, loser);
    if (g->game == STOCKHOLM) award_joker(g, winner, loser);
    g->turn = g->game == PSYCHO ? winner : left_of(g, g->game == STOCKHOLM ? caller : top.seat);
}

static void play(Game *g, int seat, Cards cards, int rank, int claimed) {
    int real = count(cards), extra = real - claimed;
    g->hands[seat] &= ~cards;
    int out = !g->hands[seat], shown = out || extra < 1 || extra > 2 || below(g, 3) < extra;
    record(g, LOG_PLAY, seat, cards, rank, claimed, shown);
    g->slipped[seat] += shown ? 0 : extra;
    Play *top = &g->pile[g->plays++];
    *top = (Play){cards, seat, rank, claimed, g->due, shown ? real : claimed, out ? g->slipped[seat] : 0, g->passed[seat]};
    top->claimed_before = g->claimed[seat][rank], top->after_show = count(g->shown & of_rank(rank));
    g->claimed[seat][rank] += claimed;
    g->caught[seat].claimed = g->shown = 0;
    if (out) g->slipped[seat] = 0;
    EACH(me, g->seats) see_play(g, me, top);
    public_sees_play(g, top);
    g->due = above(rank, g->step);
    g->turn = left_of(g, seat);
    g->passes = g->unasked = 0;
    g->passed[seat] = 0;
    g->moves++;
    if (out) {
        call(g, g->game == STOCKHOLM ? g->turn : (seat + 1 + below(g, g->seats - 1)) % g->seats);
    } else if (g->game != STOCKHOLM) {
        EACH(other, g->seats) if (other != seat && other != g->turn) g->watchers[g->unasked++] = other;
        shuffle(g, g->watchers, g->unasked);
    }
}

static void pass(Game *g, int seat) {
    record(g, LOG_PASS, seat, 0, 0, 0, 0);
    EACH_VIEWER(me, g) if (me != seat) doubt(g, beliefs_of(g, me), seat, g->due, 0.4);
    g->passed[seat] = 1;
    g->shown = 0;
    g->turn = left_of(g, seat);
    g->moves++;
    if (++g->passes == g->seats) {
        g->turn = top_of(g)->seat;
        clear_pile(g, g->seats + 1);
    }
}

static void show(Game *g, int seat, Cards cards) {
    record(g, LOG_SHOW, seat, cards, 0, 0, 0);
    EACH_VIEWER(me, g) locate(g, beliefs_of(g, me), cards, seat);
    g->turned |= g->shown = cards;
}

static void spend_joker(Game *g, int seat) {
    record(g, LOG_JOKER, seat, 0, 0, 0, 0);
    clear_pile(g, g->seats + 1);
    g->jokers[seat]--, g->joker_stack++;
    g->turn = left_of(g, seat);
}
