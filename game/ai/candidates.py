"""The candidate moves that an opponent chooses from, and the cards that each one uses."""

from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from game.engine.actions import Action, Call, Do, Pass, Play, SpendJoker
from game.engine.cards import RANKS, Card, Cards, Claim, Rank
from game.engine.events import faults_of
from game.engine.views import View


class Question(IntEnum):
    """What the network is asked. One decision can need three: the rank to lead, the move, and the rank to lie with."""

    WATCH = 0  # whether to call, out of turn
    TURN = 1
    LEAD = 2
    JUNK = 3


class Move(IntEnum):
    WAIT = 0  # pass, or stay quiet out of turn
    CALL = 1
    JOKER = 2
    TRUTH = 3
    TRUTH_1 = 4  # plays one true card and keeps the others
    TRUTH_2 = 5
    BLUFF_1 = 6
    BLUFF_2 = 7
    BLUFF_3 = 8
    BLUFF_4 = 9
    PAD_1 = 10  # plays the true cards and some false ones
    PAD_2 = 11
    PAD_3 = 12
    SNEAK_1 = 13  # plays more cards than are claimed
    SNEAK_2 = 14
    SNEAK_PAD = 15
    SNEAK_BLUFF_1 = 16
    SNEAK_BLUFF_2 = 17
    DUMP = 18  # plays everything but one rank
    SKIP = 19
    WILD = 20


class Shape(NamedTuple):
    """How many cards of the claimed rank a play has, how many of other ranks, and how many it does not claim."""

    true: int = 0
    junk: int = 0
    hidden: int = 0


ALL = 9
SHAPES = {
    Move.TRUTH: Shape(ALL),
    Move.TRUTH_1: Shape(1),
    Move.TRUTH_2: Shape(2),
    Move.BLUFF_1: Shape(0, 1),
    Move.BLUFF_2: Shape(0, 2),
    Move.BLUFF_3: Shape(0, 3),
    Move.BLUFF_4: Shape(0, 4),
    Move.PAD_1: Shape(ALL, 1),
    Move.PAD_2: Shape(ALL, 2),
    Move.PAD_3: Shape(ALL, 3),
    Move.SNEAK_1: Shape(ALL, 1, 1),
    Move.SNEAK_2: Shape(ALL, 2, 2),
    Move.SNEAK_PAD: Shape(ALL, 2, 1),
    Move.SNEAK_BLUFF_1: Shape(0, 2, 1),
    Move.SNEAK_BLUFF_2: Shape(0, 3, 1),
}
JUNK_IN_A_LIE = {move: shape.junk for move, shape in SHAPES.items() if shape.junk}
_CARDLESS = {Move.WAIT: Do.PASS, Move.CALL: Do.CALL, Move.JOKER: Do.JOKER}
_LARGEST_CREDIBLE = 4
_SHORT_HAND = 3


def truthful_last_play(view: View) -> Play | None:
    """The play of the whole hand, if that would be a legal and true claim."""
    assert view.seat is not None
    hand = view.hand
    due = view.rank_due
    claim = Claim(len(hand), due or min(hand[0].rank, Rank.ACE))
    if faults_of(hand, claim, due) or view.rules.why_not_claim(due, len(hand), claim):
        return None
    return Play(view.seat, hand, claim)


class Choices:
    """The moves that a seat can make for one `focus` rank: the rank due, or the one that it has chosen to lead."""

    def __init__(self, view: View, focus: Rank) -> None:
        assert view.seat is not None
        self.focus = focus
        self._view = view
        self._me = view.seat
        self._groups: dict[Rank, list[Card]] = {}
        for card in view.hand:
            self._groups.setdefault(card.rank, []).append(card)
        self._wild = self._groups.pop(Rank.JOKER, [])
        self._true = self._groups.get(focus, [])

    @cached_property
    def spare_ranks(self) -> list[Rank]:
        """The other ranks in the hand, starting with the best to get rid of."""
        turns = turns_until(self._view, self.focus)
        spare = [rank for rank in self._groups if rank is not self.focus]
        if self._view.rules.ranks_are_never_chosen:  # the whole sequence of ranks is known in advance
            return sorted(spare, key=lambda rank: -turns[rank - 2])
        return sorted(spare, key=lambda rank: (turns[rank - 2] <= 2, len(self._groups[rank]), -turns[rank - 2]))

    def open_moves(self) -> list[Move]:
        moves = [move for move, do in _CARDLESS.items() if self._view.may(do)]
        moves += [move for move, shape in SHAPES.items() if self._can_make(shape)]
        if self._can_dump():
            moves.append(Move.DUMP)
        if self._can_skip():
            moves.append(Move.SKIP)
        if self._wild and not self._true:
            moves.append(Move.WILD)
        return moves

    def needs_junk(self, move: Move) -> bool:
        return move in SHAPES and SHAPES[move].junk > 0 and len(self.spare_ranks) > 1

    def claimed(self, move: Move) -> int:
        """How many cards a move with a shape claims."""
        shape = SHAPES[move]
        return min(shape.true, len(self._true)) + shape.junk - shape.hidden

    def action(self, move: Move, first_junk: Rank | None = None) -> Action:
        match move:
            case Move.WAIT:
                return Pass(self._me)
            case Move.CALL:
                return Call(self._me)
            case Move.JOKER:
                return SpendJoker(self._me)
            case Move.DUMP:
                return self._play(self._dumped(), self.focus)
            case Move.SKIP:
                return self._play(tuple(self._groups[self.focus.above()]), self.focus.above())
            case Move.WILD:
                return self._play((self._wild[0],), self.focus)
        shape = SHAPES[move]
        ranks = sorted(self.spare_ranks, key=lambda rank: rank is not first_junk)
        junk = [card for rank in ranks for card in self._groups[rank]]
        return self._play((*self._true[: shape.true], *junk[: shape.junk]), self.focus, shape.hidden)

    def _can_make(self, shape: Shape) -> bool:
        size = len(self._view.hand)
        have = len(self._true)
        if shape.junk > size - have - len(self._wild):
            return False
        if shape.true == ALL and not have:
            return False
        if 0 < shape.true < ALL and have <= shape.true:  # no true card would be kept, so it is the same as TRUTH
            return False
        real = min(shape.true, have) + shape.junk
        if real - shape.hidden > _LARGEST_CREDIBLE:
            return False
        # A lie with last cards is sure to be called, so it is listed only for a seat that cannot pass.
        if real == size and (size > 1 or self._view.may(Do.PASS)):
            return False
        return self._allowed(real, real - shape.hidden)

    def _can_dump(self) -> bool:
        """Where one seat alone may call, a dump makes sense only if that call would give the lead to a short hand."""
        view = self._view
        next_leader = view.left_of(view.left_of(self._me))
        if not view.rules.calls_out_of_turn and view.hand_sizes[next_leader] > _SHORT_HAND:
            return False
        dumped = len(self._dumped())
        return dumped > _LARGEST_CREDIBLE and self._allowed(dumped, dumped)

    def _can_skip(self) -> bool:
        due = self._view.rank_due
        above = self.focus.above()
        if due is None or self._true or self._view.rules.why_not_rank(due, above):
            return False
        return 0 < len(self._groups.get(above, ())) < len(self._view.hand)

    def _allowed(self, real: int, claimed: int) -> bool:
        return not self._view.rules.why_not_count(real, claimed)

    def _dumped(self) -> Cards:
        junk = [card for rank in self.spare_ranks[:-1] for card in self._groups[rank]]
        return (*self._true, *junk) if junk else ()

    def _play(self, cards: Cards, rank: Rank, hidden: int = 0) -> Play:
        return Play(self._me, cards, Claim(len(cards) - hidden, rank))


def turns_until(view: View, focus: Rank) -> list[int]:
    """For each rank, in how many of a seat's own turns it falls due if the sequence holds; 13 if it never does."""
    turns = [len(RANKS)] * len(RANKS)
    if stride := view.rules.rank_step * len(view.seats):
        for turn in range(1, len(RANKS)):
            turns[(focus - 2 + turn * stride) % len(RANKS)] = turn
    return turns
