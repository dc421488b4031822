"""Gives the reasons for any move, in the present tense for a hint or the past tense for a review."""

from collections.abc import Sequence
from enum import auto
from typing import NamedTuple

from game.coach.advice import LieOdds
from game.coach.call_reasons import CallCase
from game.coach.counting import true_among
from game.coach.play_reasons import against_the_play, for_the_play
from game.engine.actions import Action, Call, Catch, Do, Lapse, Pass, Play, SpendJoker, Steal, Tod
from game.engine.cards import Claim
from game.engine.reasons import Cause, Reason
from game.engine.views import View


class MoveReason(Cause):
    HAND_EMPTY = auto()
    TOD_UNSAID = auto()
    THEIR_HAND = auto()
    BURIES_THE_PILE = auto()
    HANDS_ON_THE_LEAD = auto()
    ANY_PLAY_A_LIE = auto()
    WINS_THE_LEAD = auto()
    KEEPS_FOR_LATER = auto()
    HAD_TRUE_CARDS = auto()
    NO_MOVE = auto()


class Evidence(NamedTuple):
    view: View
    names: Sequence[str]
    lie: LieOdds | None  # about a rival's play on top
    past: bool = False

    def why(self, action: Action | None) -> list[Reason]:
        """The reasons for an action. None stands for not calling, out of turn."""
        view = self.view
        past = self.past
        match action:
            case Play():
                return [for_the_play(action, view, past)]
            case Call():
                return self._call.for_calling()
            case Catch():
                return [MoveReason.TOD_UNSAID(who=self.names[view.pile[-1].seat])]
            case Tod() | Lapse():
                return [MoveReason.HAND_EMPTY(past=past)]
            case Steal(victim=victim):
                return [MoveReason.THEIR_HAND(who=self.names[victim], size=view.hand_sizes[victim], past=past)]
            case SpendJoker():
                return [
                    MoveReason.BURIES_THE_PILE(pile=view.pile_size) if view.pile else MoveReason.HANDS_ON_THE_LEAD()
                ]
            case Pass() if not view.waiting:
                return [self._why_pass()]
        return self._call.against_calling() if view.may(Do.CALL) else [MoveReason.NO_MOVE()]

    def why_not(self, action: Action | None, better: Action | None) -> list[Reason]:
        """What is wrong with an action, beyond what the reasons for a better one say."""
        view = self.view
        match action:
            case Play():
                flaw = against_the_play(action, better if isinstance(better, Play) else None, view)
                return [flaw] if flaw else []
            case Call():
                return self._call.against_calling()
            case Pass() | SpendJoker() if isinstance(better, Play) and view.rank_due:
                held = Claim(true_among(view.hand, view.rank_due), view.rank_due)
                return [MoveReason.HAD_TRUE_CARDS(held=held)] if held.size else []
        return []

    @property
    def _call(self) -> CallCase:
        assert self.lie
        return CallCase(self.view, self.names, self.lie, self.past)

    def _why_pass(self) -> Reason:
        view = self.view
        top = view.pile[-1]
        rank = top.claim.rank
        if top.seat == view.seat:
            return MoveReason.WINS_THE_LEAD(past=self.past)
        if held := true_among(view.hand, rank):
            return MoveReason.KEEPS_FOR_LATER(held=Claim(held, rank))
        return MoveReason.ANY_PLAY_A_LIE(rank=rank, pile=view.pile_size, past=self.past)
