/* Players that follow a scripted trick. The traits are listed in tools/training/tricks.py.
   They are not limited to the network's list of moves, and only `calls_odds_above` needs any counting of cards. */

enum { NEVER_DUMPS, DUMPS_ON_A_LEAD, DUMPS_WHEN_SAFE, DUMPS_WHEN_STUCK, ALWAYS_DUMPS };

static int trick_calls(Game *g, const Trick *t) {
    const Beliefs *m = &g->beliefs[g->actor];
    const Play *top = top_of(g);
    int me = g->actor, have = held(g, me, top->rank), theirs = m->sizes[top->seat], pile = m->sizes[g->seats];
    int buried = 0, covered = 0, total = have + claimed_in_pile(g, top->rank);
    EACH(i, g->plays) if (g->pile[i].seat == me) covered = 1, buried += count(g->pile[i].cards & of_rank(top->rank));
    int stuck = g->question == TURN && !held(g, me, g->focus);
    if (stuck && t->calls_when_waiting && ranks_in(g->hands[me]) == 1 && !g->jokers[me]) return 1;
    if (pile > t->calls_piles_up_to || (g->question == WATCH && !t->calls_out_of_turn)) return 0;
    int for_gain = (t->calls_when_covered && covered) || (t->calls_to_complete && have && total == 4);
    return (t->calls_disproved && have + buried + top->claimed > 4) || total > t->calls_overclaimed_above ||
           (t->calls_slips && looks_wrong(top)) || (t->calls_passers && top->had_passed) ||
           theirs <= t->calls_hands_up_to || m->top_lie > t->calls_odds_above || top->claimed >= t->calls_claims_from ||
           (for_gain && theirs >= t->spares_hands_below) || (stuck && pile <= t->calls_when_stuck_on_piles_up_to) ||
           uniform(g) < t->calls_at_random;
}

/* Choose cards to lie with, of ranks other than the focus: from the shortest groups, or those that fall due last. */
static Cards trick_junk(const Game *g, const Trick *t, int wanted) {
    Cards spare = g->hands[g->actor] & ~WILDS & ~of_rank(g->focus), junk = 0;
    while (spare && count(junk) < wanted) {
        int worst = NONE, least_use = 0;
        EACH(rank, RANKS) {
            int size = count(spare & of_rank(rank)), turns = turns_until(g, rank);
            int use = t->junks_last_due ? size - 5 * turns : 20 * size - turns;
            if (size && (worst == NONE || use < least_use)) worst = rank, least_use = use;
        }
        junk |= lowest(spare & of_rank(worst), wanted - count(junk));
        spare &= ~of_rank(worst);
    }
    return junk;
}

static int would_fake(const Game *g, const Trick *t, int rank) {
    int fresh = t->fakes_again || !(g->faked[g->actor] >> rank & 1), have = held(g, g->actor, rank);
    int junk = count(g->hands[g->actor] & ~WILDS) - have;
    return fresh && have >= t->fakes_groups_from && junk >= (t->fake_size ? t->fake_size : have);
}

static int trick_lead(Game *g, const Trick *t, int may_lie) {
    int best = NONE;
    double best_score = -INFINITY;
    EACH(rank, RANKS) {
        int have = held(g, g->actor, rank);
        double score = (t->leads_shortest ? -have : have) + uniform(g) / 2;
        if (!have) score += may_lie && t->leads_unheld ? 10 : -100;
        else if (may_lie && would_fake(g, t, rank)) score += 20 + 2 * have;
        if (score > best_score) best = rank, best_score = score;
    }
    return best;
}

static int trick_dumps(Game *g, const Trick *t) {
    int me = g->actor, size = count(g->hands[me]), safe = g->beliefs[me].sizes[(me + 2) % g->seats] <= 3;
    int moment[] = {0, g->due == NONE, safe, g->due != NONE && !held(g, me, g->due), 1};
    int allowed = g->game != CLASSIC && size <= t->dumps_hands_up_to && g->beliefs[me].sizes[g->seats] <= t->dumps_on_piles_up_to;
    if (!allowed || !moment[(int)t->dumps] || ranks_in(g->hands[me]) <= t->dump_keeps) return 0;
    dump_all_but(g, t->dump_keeps, t->dump_is_aimed, CARDS);
    return 1;
}

static void trick_moves(Game *g, const Trick *t) {
    int me = g->actor, size = count(g->hands[me]), pile = g->beliefs[me].sizes[g->seats];
    int may_pass = g->game == PSYCHO && g->plays, may_lie = pile <= t->lies_on_piles_up_to && size > t->honest_from_hands_of;
    if (g->question == LEAD) g->focus = trick_lead(g, t, may_lie);
    if (trick_dumps(g, t)) return;
    int have = held(g, me, g->focus), true_cards = have && t->dribbles ? 1 : have, junk = 0;
    if (may_lie && have && (g->due == NONE || t->fakes_when_following) && would_fake(g, t, g->focus)) {
        g->faked[me] |= 1 << g->focus;
        true_cards = 0, junk = t->fake_size ? t->fake_size : have;
    } else if (have) {
        if (may_pass && (!t->follows || (top_of(g)->seat == me && !t->follows_itself))) return pass(g, me);
        junk = may_lie ? most(0, least(t->pads, t->pads_to - true_cards)) : 0;
    } else {
        if (g->jokers[me] && (pile >= t->jokers_on_piles_from || ranks_in(g->hands[me]) == 1)) return spend_joker(g, me);
        if (may_pass && (!may_lie || !t->bluffs || size <= t->bluffs)) return pass(g, me);
        if (t->leaps && can_leap(g)) return leap(g);
        junk = may_lie ? most(1, t->bluffs) : 1;
    }
    int hidden = g->miscounts && may_lie ? t->sneaks : 0;
    int room = (g->game == CLASSIC ? least(4, size - 1) : size - 1) - true_cards;  /* a lie with last cards is called */
    Cards cards = lowest(g->hands[me] & of_rank(g->focus), true_cards) | trick_junk(g, t, least(room, junk + hidden));
    if (!cards) cards = lowest(g->hands[me], 1);
    play(g, me, cards, g->focus, most(most(1, true_cards), least(count(cards), true_cards + junk)));
}

static void follow_trick(Game *g) {
    const Trick *t = g->trick;
    if (g->plays && top_of(g)->seat != g->actor && trick_calls(g, t)) call(g, g->actor);
    else if (g->question != WATCH) trick_moves(g, t);
    next_decision(g);
}
