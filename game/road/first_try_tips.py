"""What to tell a newcomer during the staged first try, from their own view and the gestures that all can see."""

from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from game.ai.decision import Gesture, Gestures
from game.engine.actions import Do
from game.engine.cards import Claim
from game.engine.events import Called, Played
from game.engine.state import Phase
from game.engine.views import View
from game.road.feats import meant_faults
from game.road.first_try import LIES_TO_CATCH

_OF_A_RANK = 4


class TipKind(StrEnum):
    LEAD = auto()
    LIE = auto()
    PAD = auto()
    COUNT = auto()
    COUNT_ALONE = auto()  # with no gesture to point out
    TELL = auto()
    LEAD_AFTER_A_CATCH = auto()
    LEAD_AFTER_A_WRONG_CALL = auto()
    GO_OUT = auto()


class Tip(NamedTuple):
    kind: TipKind
    cards: Claim | None = None  # of the person's own, that the tip is about
    gesture: Gesture | None = None

    @property
    def bars_a_pass(self) -> bool:
        """Nobody is ever made to lie by the rules, so a timid newcomer would never find out that it is safe."""
        return self.kind is TipKind.LIE


def tip_for(view: View, gestures: Gestures) -> Tip | None:
    if view.phase not in (Phase.RACE, Phase.TURN) or not view.hand:
        return None
    calls = [event for event in view.events if isinstance(event, Called)]
    caught = sum(call.seat == view.seat and bool(call.faults) for call in calls)
    if view.may(Do.CALL) and caught < LIES_TO_CATCH and (tip := _tip_to_call(view, gestures)):
        return tip
    if not view.may(Do.PLAY):
        return None
    ((rank, size),) = Counter(card.rank for card in view.hand).most_common(1)
    longest = Claim(size, rank)
    if size == len(view.hand) and view.rank_due in (None, rank):
        return Tip(TipKind.GO_OUT, longest)
    if view.phase is Phase.RACE:
        return Tip(TipKind.LEAD, longest)
    if view.rank_due is None:
        if not calls or calls[-1].winner != view.seat or len(calls) > LIES_TO_CATCH + 1:
            return None
        return Tip(TipKind.LEAD_AFTER_A_CATCH if calls[-1].faults else TipKind.LEAD_AFTER_A_WRONG_CALL, longest)
    held = Claim(sum(card.rank is view.rank_due for card in view.hand), view.rank_due)
    if _has_lied(view) or len(view.hand) < held.size + 2 or view.pile[-1].seat == view.seat:
        return None
    return Tip(TipKind.PAD if held.size else TipKind.LIE, held)


def has_just_got_away(view: View) -> bool:
    """Whether a lie of the person's lies straight under the top play."""
    return len(view.pile) > 1 and view.pile[-2].seat == view.seat and bool(meant_faults(view.pile[-2]))


def _has_lied(view: View) -> bool:
    """A lead does not count, since the first of those is always called."""
    plays = (event for event in view.events if isinstance(event, Played) and event.seat == view.seat)
    return any(play.due and meant_faults(play) for play in plays)


def _tip_to_call(view: View, gestures: Gestures) -> Tip | None:
    top = view.pile[-1]
    rank = top.claim.rank
    own = [*view.hand, *(card for play in view.pile for card in play.cards)]
    had = Claim(sum(card.rank is rank for card in own), rank)
    gesture = gestures.get(top.number)
    if had.size and had.size + top.claim.size > _OF_A_RANK:
        return Tip(TipKind.COUNT if gesture else TipKind.COUNT_ALONE, had, gesture)
    return Tip(TipKind.TELL, gesture=gesture) if gesture and gesture in _gestures_with_lies(view, gestures) else None


def _gestures_with_lies(view: View, gestures: Gestures) -> set[Gesture | None]:
    """Those that came with a lie that was turned over, or that the person's own claim had ruled out."""
    found = set()
    top: Played | None = None
    own: Played | None = None
    for event in view.events:
        if isinstance(event, Played):
            top = event
            own = event if event.seat == view.seat and not meant_faults(event) else own
            same_rank = own is not None and own is not event and own.claim.rank is event.claim.rank
            if own and same_rank and event.seat != view.seat and own.claim.size + event.claim.size > _OF_A_RANK:
                found.add(gestures.get(event.number))
        elif isinstance(event, Called) and event.faults and top:
            found.add(gestures.get(top.number))
    return found
