/* Many tables at once, each run until a network has a decision to make. These are the functions that Python calls. */

#include "simulator.h"

#include "beliefs.c"
#include "rules.c"
#include "candidates.c"
#include "features.c"
#include "styles.c"
#include "tricks.c"

typedef struct {
    float *features, *by_rank, *secrets;
    uint8_t *open;
    int64_t *seat, *player, *ended, *winner, *winning_player;  /* the last three are of a game that has just ended */
} Decisions;

static void draw_rules(Game *g) {
    static const int sizes[] = {2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 7, 8};
    g->seats = sizes[below(g, 20)];
    if (g->game == STOCKHOLM && g->seats < 3) g->seats = 3;
    if (g->game == CLASSIC && uniform(g) < 0.3) g->seats = 2;  /* it plays differently, as each seat knows both hands */
    if (g->game == PSYCHO && uniform(g) < 0.15) g->deck = CARDS;
    if (g->game == STOCKHOLM) g->skips = uniform(g) < 0.85, g->miscounts = uniform(g) < 0.85;
    if (uniform(g) < 0.12) g->undealt = g->deck - g->seats * (5 + below(g, least(8, g->deck / g->seats - 4)));
}

static void take_seats(Game *g) {
    int lineup = g->lineup, intruder = 1 + below(g, g->seats - 1);
    int quirky = lineup == PAST_SELVES && uniform(g) < 0.5;  /* adds random biases to moves, as characters have */
    int trial = lineup == BRED_STYLE && uniform(g) < 0.5;
    Style shared = lineup == BRED_STYLE ? g->rivals[below(g, RIVALS)].style : draw_style(g);
    int tricked = lineup == ONE_TRICK || lineup == TRICKS_TARGET, alone = tricked || lineup == INTRUDER;
    int frozen = lineup == PAST_SELVES || lineup == TARGET || lineup == ROGUES_TARGET;
    int roguery = (lineup == SELVES || lineup == PAST_SELVES) && uniform(g) < 0.3;
    g->rogue = lineup == ROGUES_TARGET ? 0 : roguery ? intruder : NONE;
    g->trick = tricked ? &g->tricks[below(g, TRICKS)] : NULL;
    EACH(seat, g->seats) {
        if (!seat || lineup == SELVES || (alone && seat != intruder)) g->players[seat] = LEARNER;
        else g->players[seat] = tricked ? TRICKSTER : frozen ? FROZEN : SCRIPTED;
        g->on_trial[seat] = trial && seat ? &g->rivals[below(g, RIVALS)] : NULL;
        if (g->on_trial[seat]) g->styles[seat] = g->on_trial[seat]->style;
        else g->styles[seat] = lineup == MIXED_STYLES ? draw_style(g) : shared;
        EACH(move, MOVES) g->quirks[seat][move] = g->players[seat] == FROZEN && quirky ? between(g, -3, 3) : 0;
        g->beliefs[seat].memory = g->players[seat] == SCRIPTED ? g->styles[seat].memory : 1;
        memset(g->beliefs[seat].tallies, 0, sizeof g->beliefs[seat].tallies);
    }
    /* Seats that often call at random punish a bluffer. They seldom win, so breeding would never find them. */
    if (g->game == PSYCHO && !trial && uniform(g) < 0.25) {
        double hunch = between(g, 0.3, 1.3);
        EACH(seat, g->seats) if (seat == intruder || uniform(g) < 0.4) g->styles[seat].hunch = hunch;
    }
}

static void new_game(Game *g) {
    /* A few tables stay for a run of games. Copies of the learner remember the others, as opponents remember people. */
    EACH(me, g->seats) EACH(seat, g->seats) if (g->players[seat] == LEARNER) g->beliefs[me].tallies[seat] = (Tally){0};
    if (--g->games_left < 1) {
        g->games_left = g->lineup < TARGET && uniform(g) < 0.06 ? 2 + below(g, 18) : 1;
        g->seats = 4, g->deck = FIRST_WILD, g->undealt = 0, g->skips = g->miscounts = g->game == STOCKHOLM;
        /* Tricks are mostly bred at the usual table, or their scores would be too noisy to choose by. */
        if (g->lineup < TARGET && (g->lineup != ONE_TRICK || uniform(g) < 0.4)) draw_rules(g);
        take_seats(g);
    }
    deal(g);
    next_decision(g);
}

static int is_over(const Game *g) { return g->winner != NONE || g->moves >= MOST_MOVES; }

Game *open_tables(int tables, int game, const int *lineups, Trick *tricks, uint64_t seed) {
    Game *games = calloc(tables, sizeof *games);
    Rival *rivals = calloc(RIVALS, sizeof *rivals);
    games->chance = seed;
    EACH(i, RIVALS) rivals[i].style = draw_style(games);
    EACH(i, tables) {
        games[i].game = game, games[i].lineup = lineups[i], games[i].rivals = rivals, games[i].tricks = tricks;
        games[i].chance = seed << 32 | i;
        new_game(&games[i]);
    }
    return games;
}

void close_tables(Game *games) {
    free(games->rivals);
    free(games);
}

/* Draw a choice at every table from the network's outputs. It mirrors game/ai/policy.py. */
void draw_choices(Game *games, int tables, const float *outputs, const Decisions *now,
                  int64_t *choices, float *chances) {
    EACH(i, tables) {
        Game *g = &games[i];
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
        EACH(k, length) total += scores[k] = expf(scores[k] - best);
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
        describe(g, next->features + i * FEATURES, next->by_rank + i * RANKS * RANK_FEATURES);
        describe_secrets(g, next->secrets + i * SECRETS);
        list_choices(g, next->open + i * CHOICES);
        next->seat[i] = g->actor;
        next->player[i] = g->players[g->actor];
    }
}

/* One table that keeps a log, to be checked against the engine. `dealt` receives the hands and then who leads.
   Given a trick, seat 0 follows it and seat 1 is a rogue. */
Game *open_logged(int game, int seats, int wilds, int skips, int miscounts, int undealt, uint64_t seed,
                  Trick *trick, int64_t *log, int64_t *dealt) {
    Game *g = calloc(1, sizeof *g);
    g->game = game, g->seats = seats, g->deck = wilds ? CARDS : FIRST_WILD, g->skips = skips, g->miscounts = miscounts;
    g->chance = seed, g->log = log, g->undealt = undealt, g->trick = trick, g->rogue = trick ? 1 : NONE;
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
    if (uniform(g) < 0.2) do choice = below(g, CHOICES); while (!open[choice]);
    int by_trick = g->trick && !g->actor;
    told[0] = g->actor, told[1] = g->question, told[2] = by_trick ? NONE : choice;
    if (by_trick) follow_trick(g);
    else choose(g, choice);
    told[3] = g->logged, told[4] = is_over(g), told[5] = g->winner;
}
