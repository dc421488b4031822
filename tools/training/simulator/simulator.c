/* Many tables at once, each run until a network has a decision to make. These are the functions that Python calls. */

#include "simulator.h"

#include "beliefs.c"
#include "rules.c"
#include "candidates.c"
#include "common_sense.c"
#include "features.c"
#include "styles.c"
#include "tricks.c"
#include "seating.c"

typedef struct {
    float *features, *by_rank, *secrets;
    uint8_t *open;
    int64_t *seat, *player, *caught_lead, *ended, *winner, *winning_player;  /* the last three are of a game that has just ended */
} Decisions;

static int is_over(const Game *g) { return g->winner != NONE || g->moves >= MOST_MOVES; }

Game *open_tables(int tables, int game, const Setup *setups, Trick *tricks, uint64_t seed) {
    Game *games = calloc(tables, sizeof *games);
    Rival *rivals = calloc(RIVALS, sizeof *rivals);
    games->chance = seed;
    EACH(i, RIVALS) rivals[i].style = draw_style(games);
    EACH(i, tables) {
        games[i].game = game, games[i].setup = setups[i], games[i].rivals = rivals, games[i].tricks = tricks;
        games[i].chance = seed << 32 | i;
        apply_setup(&games[i]);
        new_game(&games[i]);
    }
    return games;
}

void close_tables(Game *games) {
    free(games->rivals);
    free(games);
}

static int whim_of(Game *g, const uint8_t *open) {
    EACH(i, WHIMS) {
        Whim *whim = &g->whims[i];
        EACH(seat, g->seats) if (count(g->hands[seat]) <= whim->last_cards) whim->until = 0;
        if (whim->seat == g->actor && g->moves < whim->until && open[whim->move] && uniform(g) < whim->chance) return whim->move;
    }
    return NONE;
}

/* Draw a choice at every table from the network's outputs. It mirrors game/ai/policy.py. A whim has a chance of 0. */
void draw_choices(Game *games, int tables, const float *outputs, const Decisions *now,
                  int64_t *choices, float *chances) {
    EACH(i, tables) {
        Game *g = &games[i];
        choices[i] = whim_of(g, now->open + i * CHOICES), chances[i] = 0;
        if (choices[i] != NONE) continue;
        /* A network that is learning must be drawn from as it is, so only a measured one loosens in a long game. */
        float temperature = g->setup.varied || is_rogue(g, g->actor) ? 1 : pow(most(1, g->moves / (double)LONG_GAME), 2);
        const float *output = outputs + i * (ALL_MOVES + RANK_FEATURES);
        const float *by_rank = now->by_rank + i * RANKS * RANK_FEATURES;
        float scores[CHOICES], best = -1e9, total = 0;
        int listed[CHOICES], length = 0;
        EACH(choice, CHOICES) {
            if (!now->open[i * CHOICES + choice]) continue;
            int rank = choice - ALL_MOVES;
            float score = rank < 0 ? output[choice] : 0;
            if (choice < MOVES) score += g->quirks[g->actor][choice];
            if (rank >= 0) EACH(k, RANK_FEATURES) score += output[ALL_MOVES + k] * by_rank[rank * RANK_FEATURES + k];
            listed[length] = choice, scores[length++] = score, best = most(best, score);
        }
        EACH(k, length) total += scores[k] = expf((scores[k] - best) / temperature);
        double left = uniform(g) * total;
        int drawn = 0;
        while (drawn < length - 1 && (left -= scores[drawn]) >= 0) drawn++;
        choices[i] = listed[drawn], chances[i] = most(scores[drawn] / total, 1e-9);
    }
}

/* With no choices, only describe the decisions that are waiting. */
void step_tables(Game *games, int tables, const int64_t *choices, const Decisions *next) {
    EACH(i, tables) {
        Game *g = &games[i];
        next->ended[i] = 0;
        if (choices) choose(g, choices[i]);
        while (is_over(g) || g->players[g->actor] >= SCRIPTED) {
            if (!is_over(g)) {
                if (g->players[g->actor] == TRICKSTER) follow_trick(g);
                else choose(g, scripted_choice(g));
                continue;
            }
            int won = g->winner == NONE ? NONE : g->players[g->winner];
            if (!next->ended[i]) next->ended[i] = 1, next->winner[i] = g->winner, next->winning_player[i] = won;
            if (g->trick) g->trick->games += 1, g->trick->lead += (won == TRICKSTER) - 1.0 / g->seats;
            EACH(seat, g->seats) if (g->on_trial[seat]) score_rival(g, seat);
            new_game(g);
        }
        hand_over(g);
        describe(g, next->features + i * FEATURES, next->by_rank + i * RANKS * RANK_FEATURES);
        describe_secrets(g, next->secrets + i * SECRETS);
        list_choices(g, next->open + i * CHOICES);
        next->seat[i] = g->actor;
        next->caught_lead[i] = g->caught_lead, g->caught_lead = NONE;
        next->player[i] = g->players[g->actor];
    }
}

/* One table that keeps a log, to be checked against the engine. `dealt` receives the hands and then who leads.
   Given a trick, seat 0 follows it and seat 1 is a rogue. */
Game *open_logged(int game, const Setup *setup, uint64_t seed, Trick *trick, int64_t *log, int64_t *dealt) {
    Game *g = calloc(1, sizeof *g);
    int seats = setup->seats;
    g->game = game, g->setup = *setup, g->chance = seed, g->log = log, g->trick = trick, g->rogues = (trick != NULL) << 1;
    apply_setup(g);
    EACH(seat, seats) g->beliefs[seat].memory = 1, g->styles[seat] = draw_style(g);
    deal(g);
    EACH(seat, seats) dealt[seat] = g->hands[seat];
    dealt[seats] = g->turn;
    next_decision(g);
    return g;
}

/* Describe the waiting decision and make it in the seat's style, sometimes at random so that every move occurs.
   `told` receives the seat, the question, the choice if any, the length of the log, whether the game is over, and its winner. */
void step_logged(Game *g, float *features, float *by_rank, uint8_t *open, int64_t *told) {
    describe(g, features, by_rank);
    list_choices(g, open);
    int choice = scripted_choice(g);
    if (uniform(g) < 0.2 || !open[choice]) do choice = below(g, CHOICES); while (!open[choice]);
    int by_trick = g->trick && !g->actor;
    told[0] = g->actor, told[1] = g->question, told[2] = by_trick ? NONE : choice;
    if (by_trick) follow_trick(g);
    else choose(g, choice);
    told[3] = g->logged, told[4] = is_over(g), told[5] = g->winner;
}
