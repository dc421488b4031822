/* The candidate moves that a policy chooses from. It mirrors game/ai/candidates.py. */

static const struct { int true_cards, junk, hidden; } SHAPES[ALL_MOVES] = {
    LISTED_SHAPES, [BLUFF_5] = {0, 5, 0}, [PAD_4] = {ALL, 4, 0}, [SNEAK_3] = {ALL, 3, 3}, [HALF_TRUTH] = {1, 1, 0},
    [TRUTH_3] = {3, 0, 0}, [OVERCOUNT] = {ALL, 0, -1},
};

static Cards lowest(Cards cards, int wanted) {
    Cards rest = cards;
    while (wanted-- > 0 && rest) rest &= rest - 1;
    return cards & ~rest;
}

/* In how many of its own turns a rank falls due, if nothing breaks the sequence; 13 if it never does. */
static int turns_until(const Game *g, int rank) {
    static const int inverse[] = {0, 1, 7, 9, 10, 8, 11, 2, 5};  /* the inverse of each number of seats, modulo 13 */
    return g->step && rank != g->focus ? (rank - g->focus + RANKS) * inverse[g->seats] % RANKS : RANKS;
}

/* The other ranks in the hand, starting with the best to get rid of. */
static int spare_ranks(const Game *g, int *ranks) {
    int keys[RANKS], length = 0;
    EACH(rank, RANKS) {
        if (rank == g->focus || !held(g, g->actor, rank)) continue;
        int turns = turns_until(g, rank), key = (turns <= 2) * 1000 + held(g, g->actor, rank) * 100 - turns;
        if (g->game == CLASSIC) key = -turns;
        int at = length++;
        for (; at > 0 && keys[at - 1] > key; at--) keys[at] = keys[at - 1], ranks[at] = ranks[at - 1];
        keys[at] = key, ranks[at] = rank;
    }
    return length;
}

static Cards dumped(const Game *g) {
    int ranks[RANKS], length = spare_ranks(g, ranks);
    return length < 2 ? 0 : g->hands[g->actor] & ~WILDS & ~of_rank(ranks[length - 1]);
}

static int can_dump(const Game *g) { return g->question == TURN && g->game != CLASSIC && count(dumped(g)) > 4; }

static int longest_rank(Cards cards) {
    int longest = 0;
    EACH(rank, RANKS) if (count(cards & of_rank(rank)) > count(cards & of_rank(longest))) longest = rank;
    return longest;
}

static int can_skip(const Game *g) { return g->game == STOCKHOLM && (g->skips || g->due == NONE); }

/* Play all but the longest ranks. An aimed dump claims whatever makes the longest fall due on the next turn. */
static void dump_all_but(Game *g, int kept, int aimed, int most_claimed) {
    Cards cards = g->hands[g->actor] & ~WILDS;
    int aim = above(longest_rank(cards), RANKS - g->seats);
    EACH(i, kept) cards &= ~of_rank(longest_rank(cards));
    play(g, g->actor, cards, aimed && can_skip(g) ? aim : g->focus, least(most_claimed, count(cards)));
}

/* A leap plays the longest rank and claims it truly, whatever is due. */
static int can_leap(const Game *g) { return g->due != NONE && can_skip(g) && ranks_in(g->hands[g->actor]) > 1; }

static void leap(Game *g) {
    int rank = longest_rank(g->hands[g->actor]);
    play(g, g->actor, g->hands[g->actor] & of_rank(rank), rank, held(g, g->actor, rank));
}

static int can_make(const Game *g, int move, int most_claimed) {
    int size = count(g->hands[g->actor]), true_cards = held(g, g->actor, g->focus), wanted = SHAPES[move].true_cards;
    int junk = count(g->hands[g->actor] & ~WILDS) - true_cards, may_pass = g->game == PSYCHO && g->plays;
    int real = (wanted == ALL ? true_cards : wanted) + SHAPES[move].junk;
    return (wanted == ALL ? true_cards > 0 : !wanted || true_cards > wanted) && SHAPES[move].junk <= junk &&
           (real < size || (size == 1 && !may_pass)) && (!SHAPES[move].hidden || g->miscounts) &&
           real - SHAPES[move].hidden <= most_claimed;
}

static void list_rogue_moves(const Game *g, uint8_t *open) {
    int ranks = g->game == CLASSIC ? 0 : ranks_in(g->hands[g->actor]);
    open[ANY_DUMP] = ranks > 1, open[AIMED_DUMP] = ranks > 1 && can_skip(g), open[DUMP_BUT_TWO] = ranks > 2;
    open[MISCOUNTED_DUMP] = ranks > 1 && g->miscounts;
    open[LEAP] = open[ANY_SKIP] = can_leap(g) && g->focus == g->due;
    open[SHOW] = g->game == PSYCHO && !g->shown && held(g, g->actor, g->focus);
    for (int move = BLUFF_5; move < ALL_MOVES; move++) open[move] = can_make(g, move, g->game == CLASSIC ? 4 : CARDS);
}

static void list_candidates(const Game *g, uint8_t *open) {
    int me = g->actor;
    memset(open, 0, CHOICES);
    if (g->question == LEAD || g->question == JUNK) {
        EACH(rank, RANKS) open[ALL_MOVES + rank] = g->question == LEAD ? rank != g->due : rank != g->focus && held(g, me, rank);
        return;
    }
    open[CALL] = g->plays && top_of(g)->seat != me;
    open[WAIT] = g->question == WATCH || (g->game == PSYCHO && g->plays);
    if (g->question == WATCH) return;
    int size = count(g->hands[me]), true_cards = held(g, me, g->focus);
    for (int move = TRUTH; move < DUMP; move++) open[move] = can_make(g, move, 4);
    open[JOKER] = g->jokers[me] > 0;
    open[DUMP] = (g->game != STOCKHOLM || g->beliefs[me].sizes[(me + 2) % g->seats] <= 3) && can_dump(g);
    open[SKIP] = g->skips && g->due == g->focus && !true_cards && held(g, me, above(g->focus, 1)) &&
                 held(g, me, above(g->focus, 1)) < size;
    open[WILD] = !true_cards && (g->hands[me] & WILDS);
    if (is_rogue(g, me)) list_rogue_moves(g, open);
}

static void play_shape(Game *g, int first_junk) {
    Cards hand = g->hands[g->actor], junk = 0;
    int ranks[RANKS], length = spare_ranks(g, ranks), wanted = SHAPES[g->move].junk;
    if (first_junk != NONE) junk = lowest(hand & of_rank(first_junk), wanted);
    EACH(i, length) junk |= lowest(hand & ~junk & of_rank(ranks[i]), wanted - count(junk));
    Cards cards = lowest(hand & of_rank(g->focus), SHAPES[g->move].true_cards) | junk;
    play(g, g->actor, cards, g->focus, count(cards) - SHAPES[g->move].hidden);
}

/* Find the next decision. A whole hand that can be played truthfully is played with no decision. */
static void next_decision(Game *g) {
    if (g->winner != NONE) return;
    g->move = WAIT;
    g->actor = g->unasked ? g->watchers[--g->unasked] : g->turn;
    g->question = g->actor != g->turn ? WATCH : g->due == NONE ? LEAD : TURN;
    g->focus = g->due == NONE ? 0 : g->due;
    Cards hand = g->hands[g->actor], plain = hand & ~WILDS;
    int rank = g->due != NONE ? g->due : plain ? __builtin_ctzll(plain) / 4 : RANKS - 1;
    if (g->question != WATCH && !(plain & ~of_rank(rank))) play(g, g->actor, hand, rank, count(hand));
}

static void choose(Game *g, int choice) {
    int me = g->actor, ranks[RANKS], skipped = above(g->focus, 1);
    Cards hand = g->hands[me];
    if (g->question == LEAD) {
        g->focus = choice - ALL_MOVES, g->question = TURN;
        return;
    }
    if (choice == ANY_SKIP) {
        g->question = LEAD;
        return;
    }
    if (choice == SHOW) return show(g, me, hand & of_rank(g->focus));
    if (g->question == JUNK) play_shape(g, choice - ALL_MOVES);
    else if (choice == CALL) call(g, me);
    else if (choice == JOKER) spend_joker(g, me);
    else if (choice == DUMP) play(g, me, dumped(g), g->focus, count(dumped(g)));
    else if (choice == SKIP) play(g, me, hand & of_rank(skipped), skipped, held(g, me, skipped));
    else if (choice == LEAP) leap(g);
    else if (choice == ANY_DUMP || choice == AIMED_DUMP) dump_all_but(g, 1, choice == AIMED_DUMP, CARDS);
    else if (choice == DUMP_BUT_TWO) dump_all_but(g, 2, 0, CARDS);
    else if (choice == MISCOUNTED_DUMP) dump_all_but(g, 1, 1, 1);
    else if (choice == WILD) play(g, me, lowest(hand & WILDS, 1), g->focus, 1);
    else if (choice != WAIT) {
        g->move = choice;
        if (SHAPES[choice].junk && spare_ranks(g, ranks) > 1) {
            g->question = JUNK;
            return;
        }
        play_shape(g, NONE);
    } else if (g->question == TURN) pass(g, me);
    next_decision(g);
}
