"""What master would do from a person's own view, and one true sentence on why."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.ai import roster
from game.ai.decision import Habits
from game.engine.actions import Action, Call, Do, Pass, Play, SpendJoker, Steal
from game.engine.cards import Claim, Rank, number, spoken
from game.engine.events import Fault, faults_of
from game.engine.views import View
from game.table import chance, last_cards
from game.table.seats import Seat

_TRIES = 12


class Hint(NamedTuple):
    advice: str
    why: str
    play: Play | None = None


def hint_for(view: View, seats: Sequence[Seat]) -> Hint:
    names = [seat.name for seat in seats]
    if view.phase in last_cards.PHASES and view.top:  # asking master would give a missed Tod away
        if view.top.seat == view.seat:
            return Hint("Wait for the verdict", "your hand is empty, so see that you have said all that you must")
        return Hint("Challenge if you can", "letting last cards go can only lose the game")
    action = _masters_move(view, len(seats))
    match action:
        case Play():
            return Hint(f"Play these as {spoken(action.claim)}", _why_play(view, action), action)
        case Call():
            return Hint("Call", why_call(view, names))
        case Steal():
            return Hint(f"Rob {names[action.victim]}", f"they seem to hold {view.hand_sizes[action.victim]}")
        case SpendJoker():
            return Hint("Spend your joker", f"it buries a pile of {view.pile_size}, and you risk nothing")
        case Pass() if view.rank_due and not _held(view, view.rank_due):
            return Hint("Pass", f"you hold no {view.rank_due.noun(2)}, so any play would be a lie")
        case Pass():
            return Hint("Pass", "it risks nothing, and you may play next time round")
    if view.may(Do.CALL):
        return Hint("Let it go", f"a wrong call would cost you a pile of {view.pile_size}")
    return Hint("Wait", "you have no move just now")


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


def why_call(view: View, names: list[str]) -> str:
    top = view.pile[-1]
    who, (size, rank) = names[top.seat], top.claim
    held, in_deck = _held(view, rank), sum(card.counts_as(rank) for card in view.rules.deck)
    if top.landed != size:
        return f"{who} claimed {size}, but {top.landed} landed"
    if top.due and top.due is not rank:
        return f"{top.due.noun(2)} were due, and {who} claimed {rank.noun(2)}"
    if size > in_deck:
        return f"the deck does not have {spoken(top.claim)}"
    if held + size > in_deck:
        wild = " counting jokers" * any(card.rank is Rank.JOKER for card in view.hand)
        return f"you hold {spoken(Claim(held, rank))}{wild}, so {who} cannot have {number(size)}"
    if view.hand_sizes[top.seat] <= 3:
        return f"{who} seems to have only {view.hand_sizes[top.seat]} left"
    claimed = sum(play.claim.size for play in view.pile if play.claim.rank is rank)
    if claimed + held > in_deck:
        return f"{claimed} {rank.noun(2)} have been claimed in this pile, and you hold {held}"
    return f"it is a guess, and being wrong costs a pile of {view.pile_size}"


def _why_play(view: View, play: Play) -> str:
    faults, rank = faults_of(play.cards, play.claim, view.rank_due), play.claim.rank
    if not faults:
        out = len(play.cards) == len(view.hand)
        return "it is true, and empties your hand" if out else "it is true, so whoever calls it picks up the pile"
    if (
        Fault.COUNT in faults
        and (shows := view.rules.chance_to_show(len(play.cards), play.claim.size, len(view.hand))) < 1
    ):
        return f"the miscount goes unseen {'two times' if shows < 0.5 else 'one time'} in three"
    if not _held(view, view.rank_due or rank) and not view.may(Do.PASS):
        return f"you hold no {(view.rank_due or rank).noun(2)}, so you have to lie to shed a card"
    if not view.pile:
        return f"the lie sheds {number(len(play.cards))}, and if you are caught there is no pile under it"
    return f"the lie sheds {number(len(play.cards))}, and being caught costs the pile of {view.pile_size}"
