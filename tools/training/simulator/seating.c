/* Who sits at a table for its next game. tools/training/native.py describes the lineups. */

static void apply_setup(Game *g) {
    const Setup *setup = &g->setup;
    g->seats = setup->seats, g->deck = setup->wilds ? CARDS : FIRST_WILD;
    g->skips = g->game == STOCKHOLM && setup->skips, g->miscounts = g->game == STOCKHOLM && setup->miscounts;
    g->undealt = setup->cards ? g->deck - g->seats * setup->cards : 0;
}

static int player_at(int lineup, int seat, int intruder) {
    if (!seat || lineup == SELVES) return LEARNER;
    if (lineup == PAST_SELVES) return PAST_SELF;
    if (lineup == GUESTS) return GUEST;
    if (lineup == MIXED_STYLES || lineup == ONE_STYLE || lineup == BRED_STYLE) return SCRIPTED;
    if (seat != intruder) return LEARNER;
    if (lineup == ONE_GUEST || lineup == HANDOVER) return GUEST;
    return lineup == ONE_EXPLOITER ? EXPLOITER : lineup == ONE_TRICK ? TRICKSTER : SCRIPTED;
}

static void take_seats(Game *g) {
    int lineup = g->setup.lineup, intruder = 1 + below(g, g->seats - 1), varied = g->setup.varied;
    int quirky = varied && uniform(g) < 0.5;  /* adds random biases to a past self's moves, as characters have */
    int trial = lineup == BRED_STYLE && uniform(g) < 0.5;
    Style shared = lineup == BRED_STYLE ? g->rivals[below(g, RIVALS)].style : draw_style(g);
    g->rogues = (varied && lineup == SELVES && uniform(g) < 0.3) << intruder;
    g->trick = lineup == ONE_TRICK ? &g->tricks[below(g, TRICKS)] : NULL;
    EACH(seat, g->seats) {
        int player = g->players[seat] = player_at(lineup, seat, intruder);
        g->rogues |= (player == EXPLOITER || player == GUEST) << seat;
        g->on_trial[seat] = trial && seat ? &g->rivals[below(g, RIVALS)] : NULL;
        if (g->on_trial[seat]) g->styles[seat] = g->on_trial[seat]->style;
        else g->styles[seat] = lineup == MIXED_STYLES ? draw_style(g) : shared;
        EACH(move, MOVES) g->quirks[seat][move] = player == PAST_SELF && quirky ? between(g, -3, 3) : 0;
        g->beliefs[seat].memory = player == SCRIPTED ? g->styles[seat].memory : 1;
        memset(g->beliefs[seat].tallies, 0, sizeof g->beliefs[seat].tallies);
    }
    /* Seats that often call at random punish a bluffer. They seldom win, so breeding would never find them. */
    if (g->game == PSYCHO && !trial && uniform(g) < 0.25) {
        double hunch = between(g, 0.3, 1.3);
        EACH(seat, g->seats) if (seat == intruder || uniform(g) < 0.4) g->styles[seat].hunch = hunch;
    }
}

/* Whims take the game to positions that the network's own play never reaches, and it must play on from there. */
static void draw_whims(Game *g) {
    int seat = g->rogues ? __builtin_ctz(g->rogues) : below(g, g->seats);
    double share = g->setup.lineup == SELVES ? (g->rogues || g->seats == 2 ? 0.8 : 0.25) : 0;
    int whimsical = g->setup.varied && uniform(g) < share;
    EACH(i, WHIMS) {
        int move = !i && uniform(g) < 0.5 ? CALL : below(g, ALL_MOVES);
        int until = uniform(g) < 0.5 ? 4 + below(g, 60) : 100;
        g->whims[i] = (Whim){whimsical ? seat : NONE, move, until, 2 + below(g, 7), between(g, 0.3, 1.8)};
    }
}

static void hand_over(Game *g) {
    if (g->moves >= g->handover && g->players[g->actor] == GUEST) g->players[g->actor] = LEARNER, g->rogues = 0;
}

static void new_game(Game *g) {
    /* A few tables stay for a run of games. Copies of the learner remember the others, as opponents remember people. */
    EACH(me, g->seats) EACH(seat, g->seats) if (g->players[seat] == LEARNER) g->beliefs[me].tallies[seat] = (Tally){0};
    if (--g->games_left < 1) {
        g->games_left = g->setup.varied && g->setup.lineup != HANDOVER && uniform(g) < 0.03 ? 2 + below(g, 18) : 1;
        take_seats(g);
    }
    g->handover = g->setup.lineup == HANDOVER ? 4 + below(g, 10 * g->seats + 10) : MOST_MOVES;
    draw_whims(g);
    deal(g);
    next_decision(g);
}
