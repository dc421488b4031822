"""Rules of thumb: how an opponent scores its moves when it does not think them through."""

from math import exp, log

from game.ai.beliefs import Mind
from game.ai.candidates import JUNK_IN_A_LIE, Move, Question
from game.ai.decision import Habits
from game.ai.habits import call_rate, lie_rate
from game.ai.suspicion import looks_wrong
from game.engine.actions import Do
from game.engine.cards import Rank
from game.engine.views import View

_APPEAL = {
    Move.WAIT: 2.8,
    Move.JOKER: 1.0,
    Move.TRUTH: 4.0,
    Move.TRUTH_1: 2.0,  # it dribbles cards out, where a better player would be rid of the rank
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
_UNAPPEALING = -5.0
_APPEAL_OF_A_SAFE_FOUR = 2.3  # whoever holds the real four knows that nobody can disprove it
# With so few cards left, it dare not lie:
_NEARLY_OUT = 6
_COLD_FEET = 8.0
_PILE_WORTH_A_JOKER = 4
# A rival with so few left may go out on the next lead:
_ALARMING_HAND = 4
_TWO_LEFT = 2
_LAST_GASP = 1
_URGE_TO_COVER = 3.0
_FORBEARANCE = 2.5
_ALARM = 0.7


class InstinctJudge:
    def __init__(self, view: View, mind: Mind, attentive: bool) -> None:
        self._view = view
        self._mind = mind
        self._attentive = attentive

    def moves(self, question: Question, focus: Rank | None, moves: list[Move]) -> list[float]:
        fear = self._wariness()
        if len(self._view.hand) <= _NEARLY_OUT:
            fear += _COLD_FEET
        scores: dict[Move, float] = {move: _APPEAL.get(move, _UNAPPEALING) for move in moves if move is not Move.CALL}
        if Move.BLUFF_4 in scores and sum(card.rank is focus for card in self._view.hand) == 4:
            scores[Move.BLUFF_4] = _APPEAL_OF_A_SAFE_FOUR
        for move in scores:
            if move in JUNK_IN_A_LIE or move is Move.SKIP:
                scores[move] -= fear
        if self._view.may(Do.PASS) and self._attentive and self._guards_the_lead(_LAST_GASP):
            scores[Move.WAIT] -= _URGE_TO_COVER  # a pile that everybody passes would give it away
        # Where a rank comes round so seldom, games would never end; and near the end anybody sees the folly.
        if self._view.rules.ranks_are_never_chosen or len(self._view.hand) <= _NEARLY_OUT:
            scores |= {move: _UNAPPEALING for move in (Move.TRUTH_1, Move.TRUTH_2) if move in scores}
        if Move.JOKER in scores:
            scores[Move.JOKER] += self._worth_of_a_joker()
        if Move.CALL in moves:
            scores[Move.CALL] = log(sum(map(exp, scores.values()))) + self._urge_to_call()
        return [scores[move] for move in moves]

    def ranks(self, focus: Rank | None, move: Move, ranks: list[Rank]) -> list[float]:
        """It leads its longest rank, and tends to lie with the cards that it has most of."""
        held = [card.rank for card in self._view.hand]
        return [(1.5 if focus else 5.0) * held.count(rank) for rank in ranks]

    def _guards_the_lead(self, cards: int) -> bool:
        """From a rival on top who has so few, where turns are passed."""
        view = self._view
        if not view.rules.passes_on_turn or view.top is None or view.top.seat == self._mind.me:
            return False
        return view.hand_sizes[view.top.seat] <= cards

    def _worth_of_a_joker(self) -> float:
        """It is wasted on a small pile, and gives the next seat the lead."""
        view = self._view
        is_a_gift = view.hand_sizes[view.left_of(self._mind.me)] <= _TWO_LEFT
        return 0.5 * min(0, view.pile_size - _PILE_WORTH_A_JOKER) - _FORBEARANCE * is_a_gift

    def _wariness(self) -> float:
        """Above nothing if the next seat calls more than a stranger would, and below if less."""
        return log(call_rate(self._mind.ledger.habits[self._view.left_of(self._mind.me)]) / call_rate(Habits())) / 2

    def _urge_to_call(self) -> float:
        """The log of the odds of a call against any other move."""
        view = self._view
        top = self._view.pile[-1]
        suspicion = self._mind.suspicion
        if not suspicion.could or (self._attentive and looks_wrong(top)):
            return 1.0 + top.landed
        if len(view.hand) == 1 and view.turn == view.seat and not view.rules.passes_on_turn:
            return 2.0  # the only play left is a lie with its last card
        # The higher a pile of one rank grows, the less it believes in it.
        disbelief = 0.2 * view.pile_size if view.rules.one_rank_a_pile else 0.0
        if self._guards_the_lead(_ALARMING_HAND):
            disbelief -= _FORBEARANCE  # by then most are honest, and a wrong call would hand it to them
        elif view.hand_sizes[top.seat] <= _ALARMING_HAND:
            disbelief += _ALARM
        crowd = 0.0
        if view.rules.calls_out_of_turn:  # it leaves it to the others
            crowd = log(max(1.0, (len(view.seats) - 1) / 3))
        reputation = 4 * (lie_rate(self._mind.ledger.habits[top.seat]) - lie_rate(Habits()))
        return -3.0 + disbelief + 1.5 * suspicion.lie + reputation - crowd
