/* Scripted players with habits drawn by chance, so that the learner meets more than its own way of playing. */

enum { RIVALS = 96 };

static double between(Game *g, double low, double high) { return low + (high - low) * uniform(g); }

static Style draw_style(Game *g) {
    static const double usual[MOVES] = {
        [WAIT] = 0.5, [JOKER] = 0.5, [TRUTH] = 3.5, [TRUTH_1] = -1, [TRUTH_2] = -2, [BLUFF_1] = 0, [BLUFF_2] = -0.5,
        [BLUFF_3] = -2, [BLUFF_4] = -4, [PAD_1] = 1, [PAD_2] = -1, [PAD_3] = -3, [SNEAK_1] = 1, [SNEAK_2] = -2,
        [SNEAK_PAD] = -2, [SNEAK_BLUFF_1] = -1, [SNEAK_BLUFF_2] = -3, [DUMP] = -6, [SKIP] = -3, [WILD] = -1,
    };
    Style style = {
        .call_bar = uniform(g) < 0.15 ? 2 : between(g, 0.35, 1.1),
        .bar_per_pile = between(g, -0.2, 0.6),
        .bar_out_of_turn = between(g, -0.1, 0.4),
        .stuck_relief = between(g, 0, 1.3),
        .hunch = uniform(g) < 0.85 ? 0 : pow(uniform(g), 3),
        .memory = uniform(g) < 0.8 ? 1 : between(g, 0.4, 1),
        .lead_cunning = between(g, -0.5, 1.5),
        .bar_per_card = between(g, -0.15, 0.15),
        .bold_lead = between(g, -2, 3),
        .attention = uniform(g) < 0.8 ? 1 : between(g, 0.3, 1),
        .bar_for_short_hand = between(g, -0.8, 0.3),
        .fear_of_pile = between(g, -1, 4),
        .calls_hands_up_to = uniform(g) < 0.9 ? CARDS : below(g, 8),
        .dumps_on_lead = uniform(g) < 0.06,
        .dumps_when_safe = uniform(g) < 0.3,
    };
    double oddness = between(g, 0.5, 4), rigidity = between(g, 0.8, 3), honesty = between(g, -1.5, 3);
    EACH(move, MOVES) {
        double scruple = SHAPES[move].junk ? honesty : 0;
        style.taste[move] = rigidity * (usual[move] - scruple + between(g, -oddness, oddness));
    }
    return style;
}

/* A style that wins less than average is replaced by a mutation of another. Styles are selected for their own wins.
   If selected for the learner's losses, they gang up on it with calls that no real player would make. */
static void score_rival(Game *g, int seat) {
    Rival *rival = g->on_trial[seat];
    rival->games += 1;
    rival->lead += (g->winner == seat) - 1.0 / g->seats;
    if (rival->games < 80) return;
    double lead = 0, games = 0;
    EACH(i, RIVALS) lead += g->rivals[i].lead, games += g->rivals[i].games;
    if (rival->lead / rival->games > lead / games) {
        rival->games /= 2, rival->lead /= 2;
        return;
    }
    Style child = g->rivals[below(g, RIVALS)].style, stranger = draw_style(g);
    double *traits = (double *)&child, *strange = (double *)&stranger;
    EACH(i, (int)(sizeof child / sizeof *traits)) if (uniform(g) < 0.2) traits[i] = strange[i];
    *rival = (Rival){child, 0, 0};
}

static int scripted_call(Game *g, const Style *style) {
    const Beliefs *m = &g->beliefs[g->actor];
    const Play *top = top_of(g);
    if (m->sizes[top->seat] > style->calls_hands_up_to) return 0;
    double pile = m->sizes[g->seats], bar = style->call_bar + style->bar_per_pile * pile / (pile + 6);
    bar += style->bar_per_card * (top->claimed - 2) + style->bar_for_short_hand / most(1, m->sizes[top->seat]);
    if (g->question == WATCH) bar += style->bar_out_of_turn;
    /* In Classic a call does not spare the caller its turn, so being stuck is no reason for one. */
    if (g->game != CLASSIC && g->question == TURN && !held(g, g->actor, g->focus)) bar -= style->stuck_relief;
    int plain = looks_wrong(top) && (top->landed > 4 || uniform(g) < style->attention);
    return plain || m->top_could == 0 || m->top_lie > bar || uniform(g) < style->hunch;
}

static int scripted_choice(Game *g) {
    const Style *style = &g->styles[g->actor];
    uint8_t open[CHOICES];
    int ranks[RANKS], best = NONE, after_caller = (g->actor + 2) % g->seats;
    double best_score = -INFINITY;
    if (g->question == JUNK) return spare_ranks(g, ranks), ALL_MOVES + ranks[0];
    if (g->question == LEAD) {
        EACH(rank, RANKS) {
            if (!held(g, g->actor, rank)) continue;
            const double *next = &g->beliefs[g->actor].odds[left_of(g, g->actor)][4 * above(rank, g->step)];
            double followed = least(1, next[0] + next[1] + next[2] + next[3]);
            double score = held(g, g->actor, rank) + uniform(g) - 2 * style->lead_cunning * followed;
            if (score > best_score) best = rank, best_score = score;
        }
        return ALL_MOVES + best;
    }
    list_candidates(g, open);
    if (open[CALL] && scripted_call(g, style)) return CALL;
    /* In Stockholm Syndrome a call gives the lead to the seat after the caller, who may then go out. */
    int safe = g->game == STOCKHOLM && g->beliefs[g->actor].sizes[after_caller] <= 2;
    if (((style->dumps_on_lead && g->due == NONE) || (style->dumps_when_safe && safe)) && can_dump(g)) return DUMP;
    if (g->game == STOCKHOLM && open[CALL] && !open[JOKER] && count(g->hands[g->actor]) == 1) return CALL;
    double pile = g->beliefs[g->actor].sizes[g->seats], fear = style->fear_of_pile * (pile / (pile + 8) - 0.3) * 2;
    if (g->due == NONE) fear -= style->bold_lead;
    EACH(move, MOVES) {
        if (!open[move] || move == CALL) continue;
        double noise = -logf(-logf(most(uniform(g) * 0.9999, 1e-9)));  /* Gumbel noise: the best is a softmax draw */
        double score = style->taste[move] - fear * (SHAPES[move].junk > 0) + noise;
        if (score > best_score) best = move, best_score = score;
    }
    return best;
}
