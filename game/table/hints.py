"""What master would do from a person's own view, and one true reason why."""

from collections.abc import Sequence
from enum import auto
from typing import NamedTuple

from msgspec.structs import replace

from game.ai import roster
from game.ai.decision import Habits
from game.engine.actions import Action, Call, Do, Pass, Play, SpendJoker, Steal
from game.engine.cards import Claim, Rank
from game.engine.reasons import Cause, Reason
from game.engine.views import View
from game.table import chance, last_cards
from game.table.seats import Seat

_TRIES = 12
_NEARLY_OUT = 3


class Advice(Cause):
    AWAIT_VERDICT = auto()
    CHALLENGE = auto()
    PLAY = auto()
    CALL = auto()
    ROB = auto()
    SPEND_JOKER = auto()
    PASS = auto()
    LET_IT_GO = auto()
    WAIT = auto()


class Grounds(Cause):
    HAND_EMPTY = auto()
    NOTHING_TO_LOSE = auto()
    THEIR_HAND = auto()
    BURIES_THE_PILE = auto()
    ANY_PLAY_A_LIE = auto()
    PASSING_IS_FREE = auto()
    WRONG_CALL_COSTS = auto()
    NO_MOVE = auto()
    MISCOUNT_SHOWED = auto()
    SKIPPED = auto()
    NOT_IN_THE_DECK = auto()
    YOU_HOLD_THEM = auto()
    YOU_HOLD_THEM_WITH_JOKERS = auto()
    NEARLY_OUT = auto()
    PILE_OVERCLAIMED = auto()
    GUESS = auto()
    TRUE_AND_OUT = auto()
    TRUE = auto()
    MISCOUNT_HIDES = auto()
    FORCED_LIE = auto()
    LIE_ON_NO_PILE = auto()
    LIE_ON_A_PILE = auto()


class Hint(NamedTuple):
    advice: Reason
    why: Reason
    play: Play | None = None


def hint_for(view: View, seats: Sequence[Seat]) -> Hint:
    if view.phase in last_cards.PHASES and view.top:  # asking master would give a missed Tod away
        if view.top.seat == view.seat:
            return Hint(Advice.AWAIT_VERDICT(), Grounds.HAND_EMPTY())
        return Hint(Advice.CHALLENGE(), Grounds.NOTHING_TO_LOSE())
    action = _masters_move(view, len(seats))
    match action:
        case Play():
            return Hint(Advice.PLAY(claim=action.claim), why_play(view, action), action)
        case Call():
            return Hint(Advice.CALL(), why_call(view, seats[view.pile[-1].seat].name))
        case Steal(victim=victim):
            return Hint(Advice.ROB(who=seats[victim].name), Grounds.THEIR_HAND(size=view.hand_sizes[victim]))
        case SpendJoker():
            return Hint(Advice.SPEND_JOKER(), Grounds.BURIES_THE_PILE(pile=view.pile_size))
        case Pass() if view.rank_due and not _held(view, view.rank_due):
            return Hint(Advice.PASS(), Grounds.ANY_PLAY_A_LIE(rank=view.rank_due))
        case Pass():
            return Hint(Advice.PASS(), Grounds.PASSING_IS_FREE())
    if view.may(Do.CALL):
        return Hint(Advice.LET_IT_GO(), Grounds.WRONG_CALL_COSTS(pile=view.pile_size))
    return Hint(Advice.WAIT(), Grounds.NO_MOVE())


def why_call(view: View, who: str) -> Reason:
    top = view.pile[-1]
    size, rank = top.claim
    held, in_deck = _held(view, rank), sum(card.counts_as(rank) for card in view.rules.deck)
    if top.landed != size:
        return Grounds.MISCOUNT_SHOWED(who=who, claimed=size, landed=top.landed)
    if top.due and top.due is not rank:
        return Grounds.SKIPPED(due=top.due, who=who, rank=rank)
    if size > in_deck:
        return Grounds.NOT_IN_THE_DECK(claim=top.claim)
    if held + size > in_deck:
        if any(card.rank is Rank.JOKER for card in view.hand):
            return Grounds.YOU_HOLD_THEM_WITH_JOKERS(held=Claim(held, rank), who=who, claimed=size)
        return Grounds.YOU_HOLD_THEM(held=Claim(held, rank), who=who, claimed=size)
    if view.hand_sizes[top.seat] <= _NEARLY_OUT:
        return Grounds.NEARLY_OUT(who=who, size=view.hand_sizes[top.seat])
    claimed = sum(play.claim.size for play in view.pile if play.claim.rank is rank)
    if claimed + held > in_deck:
        return Grounds.PILE_OVERCLAIMED(claimed=claimed, rank=rank, held=held)
    return Grounds.GUESS(pile=view.pile_size)


def why_play(view: View, play: Play) -> Reason:
    claims, shed, rank = view.claims, len(play.cards), view.rank_due or play.claim.rank
    if not claims.faults(play.cards, play.claim):
        return Grounds.TRUE_AND_OUT() if shed == len(view.hand) else Grounds.TRUE()
    if chance_to_hide := claims.chances_to_hide.get((shed, play.claim.size)):
        return Grounds.MISCOUNT_HIDES(chance=chance_to_hide)
    if view.rank_due and not _held(view, rank) and not view.may(Do.PASS):
        return Grounds.FORCED_LIE(rank=rank)
    if not view.pile:
        return Grounds.LIE_ON_NO_PILE(shed=shed)
    return Grounds.LIE_ON_A_PILE(shed=shed, pile=view.pile_size)


def _masters_move(view: View, seats: int) -> Action | None:
    """Talk and showing off are no help, so it is asked until it moves or keeps still."""
    master = roster.opponent("master", "tod", (Habits(),) * seats)
    for attempt in range(_TRIES):
        action = master.decide(view, chance.derive(view.moves, "hint", attempt)).action
        if action is None or action.is_move:
            return replace(action, among=None) if isinstance(action, Play) else action
    return None


def _held(view: View, rank: Rank) -> int:
    return sum(card.counts_as(rank) for card in view.hand)
