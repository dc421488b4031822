/* A fast copy of the three games, and of an opponent's beliefs and features, used only for training.
   tests/ai/test_simulator.py compares it with the engine and with game/ai, decision by decision.
   Tod is always said, last cards are always called, and nobody talks or plays blind. */

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "shared.h"  /* written by native.py: the moves, the sizes of the feature table, the lineups, a Setup and a Trick */

enum { CARDS = 54, FIRST_WILD = 52, PLACES = SEATS + 2, NONE = -1, MOST_MOVES = 700, WHIMS = 2 };

typedef uint64_t Cards;  /* bit 4 * rank + suit; the dealt jokers come last */

typedef struct {
    Cards cards;
    int seat, rank, claimed, due, landed, slipped, had_passed, claimed_before, after_show;
} Play;

typedef struct {
    double lies, truths, lead_lies, lead_truths, big_lies, big_truths;
    double calls, chances, big_calls, big_chances, wrong_calls;
} Tally;

typedef struct {
    double odds[PLACES][CARDS], before_top[PLACES][CARDS];
    double memory, top_lie, top_could, top_exact, top_none;
    int sizes[PLACES];
    Tally tallies[SEATS];
    double seen[SEATS][2][4][2];  /* in this game, by seat, lead, size of claim and lie */
} Beliefs;

typedef struct {  /* nothing but doubles, so that several can be summed */
    double plays, claimed, slips, turned_over, surprise, chances[3], calls[3], dumps;  /* each [3] is doubtful, plausible, costly */
} Impression;

typedef struct {  /* nothing but doubles, so that two styles can be crossed trait by trait */
    double taste[MOVES], call_bar, bar_per_pile, bar_out_of_turn, stuck_relief, hunch, memory, lead_cunning;
    double bar_per_card, bold_lead, attention, bar_for_short_hand, fear_of_pile;
    double calls_hands_up_to, dumps_on_lead, dumps_when_safe;
} Style;

typedef struct {
    Style style;
    double games, lead;  /* its wins, above an even share */
} Rival;

typedef struct {  /* a move that a seat makes with some chance whenever it can */
    int seat, move;
    int until, last_cards;  /* it ends at this move, or once any hand has this many cards */
    double chance;
} Whim;

typedef struct {
    uint64_t chance;
    Setup setup;
    int games_left;           /* that the same players stay for */
    int handover;             /* the move at which the learner takes over a guest's seat */
    Whim whims[WHIMS];
    Rival *rivals;            /* the styles that are being bred */
    Rival *on_trial[SEATS];
    Trick *tricks, *trick;    /* all the tricks being tried, and the one at this table */
    int faked[SEATS];         /* the ranks that a trickster has faked, as bits */
    int rogues;               /* the seats that have more moves and ignore common_sense.c, as bits */
    int game, seats, deck, undealt, step, skips, miscounts;
    Cards hands[SEATS], turned;
    Play pile[CARDS];
    int plays, aside, due, turn, passes, passed[SEATS], slipped[SEATS], jokers[SEATS], joker_stack, moves, winner;
    int claimed[SEATS][RANKS];  /* the cards that each seat has claimed and not picked up again */
    Play caught[SEATS];         /* each seat's last play if it was a lie that was caught; else `claimed` is 0 */
    int caught_lead;            /* the seat whose lead has just been caught, or NONE */
    Cards shown;                /* since the last move */
    int watchers[SEATS], unasked;  /* who has yet to be offered a call out of turn */
    int actor, question, focus, move; /* the decision that is being made */
    int players[SEATS];
    Style styles[SEATS];
    float quirks[SEATS][MOVES];
    Beliefs beliefs[SEATS], public;
    Impression impressions[SEATS];
    double top_kinds[3];
    int64_t *log;  /* if set, every action is written here for the engine to replay */
    int logged;
} Game;

#define EACH(i, n) for (int i = 0; i < (n); i++)
#define EACH_VIEWER(me, g) for (int me = NONE; me < (g)->seats; me++)
#define EACH_CARD(card, cards) \
    for (Cards rest_ = (cards), card; rest_ && (card = __builtin_ctzll(rest_), 1); rest_ &= rest_ - 1)

static const Cards WILDS = 3ULL << FIRST_WILD;

static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline Cards of_rank(int rank) { return 15ULL << 4 * rank; }
static inline int held(const Game *g, int seat, int rank) { return count(g->hands[seat] & of_rank(rank)); }
static inline int above(int rank, int steps) { return (rank + steps) % RANKS; }
static inline int left_of(const Game *g, int seat) { return seat + 1 < g->seats ? seat + 1 : 0; }
static inline int may_call(const Game *g, int seat, int player) {
    return g->game == STOCKHOLM ? seat == left_of(g, player) : seat != player;
}
static inline const Play *top_of(const Game *g) { return g->plays ? &g->pile[g->plays - 1] : NULL; }
static inline double least(double a, double b) { return a < b ? a : b; }
static inline double most(double a, double b) { return a > b ? a : b; }

static inline int is_rogue(const Game *g, int seat) { return g->rogues >> seat & 1; }

static inline int is_dump(const Play *play) { return play->claimed > 4; }

static inline int ranks_in(Cards cards) {
    return count((cards | cards >> 1 | cards >> 2 | cards >> 3) & 0x1111111111111ULL);
}

static inline int claimed_in_pile(const Game *g, int rank) {
    int claimed = 0;
    EACH(i, g->plays) claimed += g->pile[i].rank == rank ? g->pile[i].claimed : 0;
    return claimed;
}

static inline int is_lie(const Play *play) {
    return (play->cards & ~(of_rank(play->rank) | WILDS)) || count(play->cards) != play->claimed ||
           (play->due != NONE && play->due != play->rank);
}

static inline int looks_wrong(const Play *play) {
    return play->landed != play->claimed || (play->due != NONE && play->due != play->rank);
}

static inline double uniform(Game *g) {  /* splitmix64 */
    uint64_t z = g->chance += 0x9E3779B97F4A7C15ULL;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ULL;
    z = (z ^ z >> 27) * 0x94D049BB133111EBULL;
    return ((z ^ z >> 31) >> 11) * 0x1p-53;
}

static inline int below(Game *g, int limit) { return (int)(uniform(g) * limit); }
