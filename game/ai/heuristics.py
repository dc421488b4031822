"""Scores moves by simple rules, for the decisions in which an opponent does not use the network."""

from math import exp, log

from game.ai.beliefs import Beliefs
from game.ai.candidates import JUNK_IN_A_LIE, Move, Question
from game.ai.decision import Habits
from game.ai.habits import call_rate, lie_rate
from game.ai.levels import NEARLY_OUT
from game.ai.suspicion import looks_wrong
from game.engine.actions import Do
from game.engine.cards import Rank
from game.engine.views import View

_BASE_SCORES = {
    Move.WAIT: 2.8,
    Move.JOKER: 1.0,
    Move.TRUTH: 4.0,
    Move.TRUTH_1: 2.0,  # it plays cards one at a time, where a better player would play the whole rank
    Move.TRUTH_2: 2.0,
    Move.WILD: -1.0,
    Move.BLUFF_1: -0.8,
    Move.BLUFF_2: -1.5,
    Move.BLUFF_3: -2.6,
    Move.PAD_1: -1.0,
    Move.PAD_2: -3.0,
    Move.SNEAK_1: 0.5,
    Move.SNEAK_2: -2.0,
    Move.SNEAK_BLUFF_1: -2.0,
    Move.SKIP: -2.5,
    Move.DUMP: -12.0,
}
_LOW_SCORE = -5.0
_SAFE_FOUR_SCORE = 2.3  # nobody can disprove a claim of four by the seat that holds all four
_NEARLY_OUT_LIE_PENALTY = 8.0
_PILE_WORTH_A_JOKER = 4
# A rival with this many cards or fewer may go out on the next lead.
_SHORT_HAND = 4
_TWO_LEFT = 2
_ONE_LEFT = 1
_PASS_PENALTY = 3.0
_GIVING_LEAD_PENALTY = 2.5
_SHORT_HAND_CALL_BIAS = 0.7


class HeuristicScorer:
    def __init__(self, view: View, beliefs: Beliefs, attentive: bool, nearly_out: int = NEARLY_OUT) -> None:
        """With `nearly_out` cards or fewer, it is very unlikely to lie."""
        self._nearly_out = nearly_out
        self._view = view
        self._beliefs = beliefs
        self._attentive = attentive

    def moves(self, question: Question, focus: Rank | None, moves: list[Move]) -> list[float]:
        lie_penalty = self._call_risk()
        if len(self._view.hand) <= self._nearly_out:
            lie_penalty += _NEARLY_OUT_LIE_PENALTY
        scores: dict[Move, float] = {
            move: _BASE_SCORES.get(move, _LOW_SCORE) for move in moves if move is not Move.CALL
        }
        if Move.BLUFF_4 in scores and sum(card.rank is focus for card in self._view.hand) == 4:
            scores[Move.BLUFF_4] = _SAFE_FOUR_SCORE
        for move in scores:
            if move in JUNK_IN_A_LIE or move is Move.SKIP:
                scores[move] -= lie_penalty
        if self._view.may(Do.PASS) and self._attentive and self._top_rival_has_at_most(_ONE_LEFT):
            scores[Move.WAIT] -= _PASS_PENALTY  # if everybody passes, that rival gets the lead
        # Do not keep cards back near the end, or where a rank is due so seldom that games would never finish.
        if self._view.rules.ranks_are_never_chosen or len(self._view.hand) <= NEARLY_OUT:
            scores |= {move: _LOW_SCORE for move in (Move.TRUTH_1, Move.TRUTH_2) if move in scores}
        if Move.JOKER in scores:
            scores[Move.JOKER] += self._worth_of_a_joker()
        if Move.CALL in moves:
            scores[Move.CALL] = log(sum(map(exp, scores.values()))) + self._call_log_odds()
        return [scores[move] for move in moves]

    def ranks(self, focus: Rank | None, move: Move, ranks: list[Rank]) -> list[float]:
        """Score ranks by the cards held: it leads its longest rank, and tends to lie with that rank too."""
        held = [card.rank for card in self._view.hand]
        return [(1.5 if focus else 5.0) * held.count(rank) for rank in ranks]

    def _top_rival_has_at_most(self, cards: int) -> bool:
        """Whether the game has passing, and the top play is by a rival with at most this many cards."""
        view = self._view
        if not view.rules.passes_on_turn or view.top is None or view.top.seat == self._beliefs.me:
            return False
        return view.hand_sizes[view.top.seat] <= cards

    def _worth_of_a_joker(self) -> float:
        """Lower a joker's score on a small pile, or when the next seat, which would lead, is nearly out."""
        view = self._view
        helps_next_seat = view.hand_sizes[view.left_of(self._beliefs.me)] <= _TWO_LEFT
        return 0.5 * min(0, view.pile_size - _PILE_WORTH_A_JOKER) - _GIVING_LEAD_PENALTY * helps_next_seat

    def _call_risk(self) -> float:
        """How much to fear a call. It is positive if the next seat calls more than an unknown player would."""
        return (
            log(
                call_rate(self._beliefs.habit_tracker.habits[self._view.left_of(self._beliefs.me)])
                / call_rate(Habits())
            )
            / 2
        )

    def _call_log_odds(self) -> float:
        """The log odds of a call against all the other moves together."""
        view = self._view
        top = self._view.pile[-1]
        suspicion = self._beliefs.suspicion
        if not suspicion.could or (self._attentive and looks_wrong(top)):
            return 1.0 + top.landed
        if len(view.hand) == 1 and view.turn == view.seat and not view.rules.passes_on_turn:
            return 2.0  # the only play left is a lie with its last card
        # The bigger a pile of one rank grows, the less likely its top play is to be true.
        disbelief = 0.2 * view.pile_size if view.rules.one_rank_a_pile else 0.0
        if self._top_rival_has_at_most(_SHORT_HAND):
            # Short hands mostly tell the truth, and a wrong call would give them the lead.
            disbelief -= _GIVING_LEAD_PENALTY
        elif view.hand_sizes[top.seat] <= _SHORT_HAND:
            disbelief += _SHORT_HAND_CALL_BIAS
        crowd = 0.0
        if view.rules.calls_out_of_turn:  # the more seats may call, the less each one does
            crowd = log(max(1.0, (len(view.seats) - 1) / 3))
        reputation = 4 * (lie_rate(self._beliefs.habit_tracker.habits[top.seat]) - lie_rate(Habits()))
        return -3.0 + disbelief + 1.5 * suspicion.lie + reputation - crowd
