/* The plain rules that limit a master's choices. It mirrors game/ai/common_sense.py. */

static int must_call(const Game *g) {
    const Play *top = top_of(g);
    if (!top || top->seat == g->actor) return 0;
    if (top->landed - top->claimed >= 2 || top->claimed > count(matching(g, top->rank))) return 1;
    if (top->due == NONE && top->claimed_before + top->claimed >= TOO_MANY_CLAIMED) return 1;
    int after_me = g->beliefs[g->actor].sizes[left_of(g, g->actor)];
    return looks_wrong(top) && ranks_in(g->hands[g->actor]) > 3 && after_me > 3;
}

static int repeats_caught_lie(const Game *g, int move) {
    const Play *caught = &g->caught[g->actor];
    if (!caught->claimed || caught->rank != g->focus || !SHAPES[move].junk) return 0;
    int true_cards = least(SHAPES[move].true_cards, held(g, g->actor, g->focus));
    return g->due == NONE || true_cards + SHAPES[move].junk - SHAPES[move].hidden == caught->claimed;
}

static int is_foolish(const Game *g, int move) {
    int pointless = move == JOKER ? !g->plays : move == BLUFF_1 && count(g->hands[g->actor]) == 1;
    return pointless || repeats_caught_lie(g, move);
}

static void list_choices(const Game *g, uint8_t *open) {
    list_candidates(g, open);
    if (is_rogue(g, g->actor) || g->question == JUNK) return;
    if (g->question == LEAD) {
        const Play *caught = &g->caught[g->actor];
        if (caught->claimed && !held(g, g->actor, caught->rank)) open[ALL_MOVES + caught->rank] = 0;
    } else if (must_call(g)) {
        EACH(move, MOVES) open[move] = move == CALL;
    } else {
        int sensible = 0;
        EACH(move, MOVES) sensible += open[move] && !is_foolish(g, move);
        if (sensible) EACH(move, MOVES) open[move] &= !is_foolish(g, move);
    }
}
