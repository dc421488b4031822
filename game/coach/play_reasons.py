"""What speaks for a play, or against it, from counting. Each sentence is true whether or not the play is made."""

from enum import auto

from game.coach.counting import due_next_turn, sets_up_the_finish, true_among
from game.engine.actions import Do, Play
from game.engine.cards import DECK, Claim, without
from game.engine.events import Fault
from game.engine.reasons import Cause, Reason
from game.engine.views import View

_EASILY_HELD = 2  # cards of one rank
_FEW_LEFT = 4  # with more cards than this, the next turn's rank is seldom what decides


class PlayReason(Cause):
    TRUE_AND_OUT = auto()
    LEAVES_THE_NEXT_RANK = auto()
    KEEPS_THE_NEXT_RANK = auto()
    LEAVES_ONE_RANK = auto()
    NOBODY_CAN_FOLLOW = auto()
    TRUE_AND_KEEPS = auto()
    TRUE = auto()
    BLIND = auto()
    MISCOUNT_HIDES = auto()
    CANNOT_BE_DISPROVED = auto()
    FORCED_LIE = auto()
    LIE_ON_NO_PILE = auto()
    LIE_ON_A_PILE = auto()
    HARD_TO_COUNT = auto()
    LIE_WITH_LAST_CARDS = auto()
    PLAIN_TO_SEE = auto()
    SPENDS_THE_NEXT_RANK = auto()
    EASY_TO_DISPROVE = auto()
    RISKS_THE_PILE = auto()
    SHEDS_FEWER = auto()


def for_the_play(play: Play, view: View, past: bool) -> Reason:
    (size, rank) = play.claim
    shed = len(play.cards)
    held = true_among(view.hand, rank)
    if play.among:
        return PlayReason.BLIND(true=true_among(play.among, rank), among=len(play.among), rank=rank)
    faults = view.claims.faults(play.cards, play.claim)
    if shed == len(view.hand):
        return PlayReason.LIE_WITH_LAST_CARDS() if faults else PlayReason.TRUE_AND_OUT()
    if ahead := _looks_ahead(play, view):
        return ahead
    if not faults:
        if view.rules.one_rank_a_pile and held == true_among(view.rules.deck, rank):
            return PlayReason.NOBODY_CAN_FOLLOW(rank=rank, past=past)
        return PlayReason.TRUE_AND_KEEPS(kept=Claim(held - shed, rank)) if held > shed else PlayReason.TRUE(shed=shed)
    if chance := view.claims.chances_to_hide.get((shed, size)):
        return PlayReason.MISCOUNT_HIDES(chance=chance, shed=shed)
    if faults is Fault.CARDS and held >= size:
        return PlayReason.CANNOT_BE_DISPROVED(held=Claim(held, rank), claim=play.claim, past=past)
    if view.rank_due and not true_among(view.hand, view.rank_due) and not view.may(Do.PASS):
        return PlayReason.FORCED_LIE(rank=view.rank_due, past=past)
    if not view.pile:
        return PlayReason.LIE_ON_NO_PILE(shed=shed)
    disproving = _to_disprove(play.claim, view)
    if faults is Fault.CARDS and disproving.size > _EASILY_HELD and view.rules.deck == DECK:
        return PlayReason.HARD_TO_COUNT(shed=shed, disproving=disproving)
    return PlayReason.LIE_ON_A_PILE(shed=shed, pile=view.pile_size + shed)


def against_the_play(play: Play, better: Play | None, view: View) -> Reason | None:
    """Its plainest flaw. None if the case against it is only the other move's merit."""
    if play.among:
        return None
    (size, rank) = play.claim
    shed = len(play.cards)
    faults = view.claims.faults(play.cards, play.claim)
    coming = due_next_turn(view, rank)
    disproving = _to_disprove(play.claim, view)
    with_others = true_among(view.rules.deck, rank) - true_among(view.hand, rank)
    if faults and shed == len(view.hand):
        return PlayReason.LIE_WITH_LAST_CARDS()
    if faults & (Fault.SKIP | Fault.COUNT) and (shed, size) not in view.claims.chances_to_hide:
        return PlayReason.PLAIN_TO_SEE()
    if coming and true_among(play.cards, coming) and not (better and true_among(better.cards, coming)):
        return PlayReason.SPENDS_THE_NEXT_RANK(rank=coming)
    if Fault.CARDS in faults and 0 < disproving.size <= min(_EASILY_HELD, with_others):
        return PlayReason.EASY_TO_DISPROVE(disproving=disproving, claim=play.claim)
    if faults and view.pile:
        return PlayReason.RISKS_THE_PILE(pile=view.pile_size + shed)
    return PlayReason.SHEDS_FEWER(shed=shed) if better and len(better.cards) > shed else None


def _to_disprove(claim: Claim, view: View) -> Claim:
    """What a rival must hold, to know from their hand alone that a claim is false."""
    return Claim(true_among(view.rules.deck, claim.rank) - claim.size + 1, claim.rank)


def _looks_ahead(play: Play, view: View) -> Reason | None:
    left = without(view.hand, play.cards)
    coming = due_next_turn(view, play.claim.rank)
    finishes = sets_up_the_finish(view, play)
    if coming is None:
        return PlayReason.LEAVES_ONE_RANK(left=Claim(len(left), min(left).rank)) if finishes else None
    kept = Claim(true_among(left, coming), coming)
    if finishes:
        return PlayReason.LEAVES_THE_NEXT_RANK(kept=kept, seats=len(view.seats))
    is_near = kept.size and len(left) <= _FEW_LEFT
    return PlayReason.KEEPS_THE_NEXT_RANK(kept=kept, seats=len(view.seats)) if is_near else None
