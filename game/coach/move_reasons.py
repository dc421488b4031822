"""Gives one true reason for a move, in the present tense for a hint or the past tense for a review."""

from enum import auto
from typing import NamedTuple

from game.engine.actions import Action, Call, Catch, Do, Pass, Play, SpendJoker, Steal, Tod
from game.engine.cards import Claim, Rank
from game.engine.reasons import Cause, Reason
from game.engine.views import View

_NEARLY_OUT = 3
_SMALL_PILE = 4
_LIKELY = 0.5


class MoveReason(Cause):
    HAND_EMPTY = auto()
    TOD_UNSAID = auto()
    NOTHING_TO_LOSE = auto()
    THEIR_HAND = auto()
    BURIES_THE_PILE = auto()
    ANY_PLAY_A_LIE = auto()
    PASSING_IS_FREE = auto()
    WRONG_CALL_COSTS = auto()
    NOT_WORTH_CALLING = auto()
    NO_MOVE = auto()
    MISCOUNT_SHOWED = auto()
    SKIPPED = auto()
    NOT_IN_THE_DECK = auto()
    YOU_HOLD_THEM = auto()
    YOU_HOLD_THEM_WITH_JOKERS = auto()
    YOU_SAW_THEM = auto()
    YOU_SAW_THEM_WITH_JOKERS = auto()
    NEARLY_OUT = auto()
    PILE_OVERCLAIMED = auto()
    PILE_OVERCLAIMED_ALONE = auto()
    CHEAP_CALL = auto()
    GUESS = auto()
    TRUE_AND_OUT = auto()
    TRUE = auto()
    MISCOUNT_HIDES = auto()
    FORCED_LIE = auto()
    KEEPS_THE_REAL = auto()
    LIE_ON_NO_PILE = auto()
    LIE_ON_A_PILE = auto()


class Evidence(NamedTuple):
    view: View
    names: list[str]
    lie: float | None  # the chance that a rival's top play is a lie
    possible: int  # the most cards of the claimed rank that the rival could have held
    past: bool = False

    def why(self, action: Action | None) -> Reason:
        """The reason for an action. None stands for not calling, out of turn."""
        view = self.view
        past = self.past
        match action:
            case Play():
                return self._why_play(action)
            case Call() if not view.waiting:
                return self._why_call()
            case Call():
                return MoveReason.NOTHING_TO_LOSE()
            case Catch():
                return MoveReason.TOD_UNSAID(who=self._accused)
            case Tod():
                return MoveReason.HAND_EMPTY(past=past)
            case Steal(victim=victim):
                return MoveReason.THEIR_HAND(size=view.hand_sizes[victim], past=past)
            case SpendJoker():
                return MoveReason.BURIES_THE_PILE(pile=view.pile_size, past=past)
            case Pass() if view.rank_due and not self._held(view.rank_due):
                return MoveReason.ANY_PLAY_A_LIE(rank=view.rank_due, past=past)
            case Pass():
                return MoveReason.PASSING_IS_FREE(past=past)
        return self.why_not_call() if view.may(Do.CALL) else MoveReason.NO_MOVE()

    def why_not_call(self) -> Reason:
        lie = self.lie or 0.0
        if lie >= _LIKELY:
            return MoveReason.NOT_WORTH_CALLING(lie=lie, past=self.past)
        return MoveReason.WRONG_CALL_COSTS(lie=lie, pile=self.view.pile_size, past=self.past)

    def proof(self) -> Reason | None:
        """The proof that the top play is a lie, or None if the seat has none."""
        top = self.view.pile[-1]
        who = self._accused
        past = self.past
        (size, rank) = top.claim
        deck = self.view.rules.deck
        held = self._held(rank)
        in_deck = sum(card.counts_as(rank) for card in deck)
        if top.landed != size:
            return MoveReason.MISCOUNT_SHOWED(who=who, claimed=size, landed=top.landed)
        if top.due and top.due is not rank:
            return MoveReason.SKIPPED(due=top.due, who=who, rank=rank)
        if size > in_deck:
            return MoveReason.NOT_IN_THE_DECK(claim=top.claim)
        if held + size > in_deck:
            if any(card.rank is Rank.JOKER for card in self.view.hand):
                return MoveReason.YOU_HOLD_THEM_WITH_JOKERS(held=Claim(held, rank), who=who, claimed=size, past=past)
            return MoveReason.YOU_HOLD_THEM(held=Claim(held, rank), who=who, claimed=size, past=past)
        if size > self.possible:
            seen = in_deck - self.possible
            if any(card.rank is Rank.JOKER for card in deck):
                return MoveReason.YOU_SAW_THEM_WITH_JOKERS(seen=seen, rank=rank, who=who, claimed=size, past=past)
            return MoveReason.YOU_SAW_THEM(seen=seen, rank=rank, who=who, claimed=size, past=past)
        return None

    @property
    def _accused(self) -> str:
        return self.names[self.view.pile[-1].seat]

    def _why_call(self) -> Reason:
        if proof := self.proof():
            return proof
        view = self.view
        lie = self.lie or 0.0
        past = self.past
        rank = view.pile[-1].claim.rank
        left = view.hand_sizes[view.pile[-1].seat]
        if lie < _LIKELY and view.pile_size <= _SMALL_PILE and left > _NEARLY_OUT:
            return MoveReason.CHEAP_CALL(lie=lie, pile=view.pile_size, past=past)
        if left <= _NEARLY_OUT:
            return MoveReason.NEARLY_OUT(who=self._accused, size=left, lie=lie, past=past)
        claimed = sum(play.claim.size for play in view.pile if play.claim.rank is rank)
        held = self._held(rank)
        if claimed + held > sum(card.counts_as(rank) for card in view.rules.deck):
            cause = MoveReason.PILE_OVERCLAIMED if held else MoveReason.PILE_OVERCLAIMED_ALONE
            return cause(claimed=claimed, rank=rank, held=held, lie=lie, past=past)
        return MoveReason.GUESS(lie=lie, pile=view.pile_size, past=past)

    def _why_play(self, play: Play) -> Reason:
        view = self.view
        past = self.past
        claims = view.claims
        shed = len(play.cards)
        rank = view.rank_due or play.claim.rank
        if not claims.faults(play.cards, play.claim):
            return MoveReason.TRUE_AND_OUT(past=past) if shed == len(view.hand) else MoveReason.TRUE(past=past)
        if chance_to_hide := claims.chances_to_hide.get((shed, play.claim.size)):
            return MoveReason.MISCOUNT_HIDES(chance=chance_to_hide)
        if view.rank_due and not self._held(rank) and not view.may(Do.PASS):
            return MoveReason.FORCED_LIE(rank=rank, past=past)
        if self._held(play.claim.rank) and not any(card.counts_as(play.claim.rank) for card in play.cards):
            return MoveReason.KEEPS_THE_REAL(rank=play.claim.rank, past=past)
        if not view.pile:
            return MoveReason.LIE_ON_NO_PILE(shed=shed, past=past)
        return MoveReason.LIE_ON_A_PILE(shed=shed, pile=view.pile_size, past=past)

    def _held(self, rank: Rank) -> int:
        return sum(card.counts_as(rank) for card in self.view.hand)
