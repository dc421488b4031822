"""Works out which cards each play held, from the pile that a seat picked up."""

from itertools import pairwise
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.event_log import EventLog
from game.engine.events import Called, PickedUp, Played, PutAside, faults_of


class Uncovered(NamedTuple):
    """A play, and the cards that it really was.

    Where a hidden miscount could have been in any of several plays, those and the plays between come as one.
    """

    plays: list[Played]
    cards: Cards

    @property
    def was_a_lie(self) -> bool:
        return len(self.plays) > 1 or bool(faults_of(self.cards, self.plays[0].claim, self.plays[0].due))


def uncovered_by_pickup(seen: EventLog) -> list[Uncovered]:
    """Split a pile into its plays. `seen` is a viewer's events, ending with the pick-up.

    The list is empty for a viewer who did not see the cards.
    """
    pickup = seen.last
    if not isinstance(pickup, PickedUp) or not pickup.cards:
        return []
    pile, turned = _pile_before(seen)
    sizes = [play.landed for play in pile]
    unplaced = list(pickup.slipped)
    for play in pile:
        unplaced[play.seat] += play.slipped
    if turned:
        unplaced[pile[-1].seat] -= len(turned) - sizes[-1]
        sizes[-1] = len(turned)
    joined: set[int] = set()  # indexes of the plays whose cards cannot be separated from the play before
    for seat in (seat for seat, extra in enumerate(unplaced) if extra):
        covered = pile[:-1] if turned else pile
        suspects = [i for i, play in enumerate(covered) if play.seat == seat and play.landed == play.claim.size]
        sizes[suspects[0]] += unplaced[seat]
        joined.update(range(suspects[0] + 1, suspects[-1] + 1))
    starts = [index for index in range(len(pile)) if index not in joined]
    return [
        Uncovered(pile[first:end], pickup.cards[sum(sizes[:first]) : sum(sizes[:end])])
        for first, end in pairwise([*starts, len(pile)])
    ]


def _pile_before(seen: EventLog) -> tuple[list[Played], Cards]:
    """The plays in the pile that was just picked up, and the top play's cards if it was called."""
    pile: list[Played] = []
    turned: Cards = ()
    earlier = reversed(seen)
    next(earlier)
    for event in earlier:
        if isinstance(event, PickedUp | PutAside):
            break
        if isinstance(event, Played):
            pile.insert(0, event)
        elif isinstance(event, Called):
            turned = event.cards
    return pile, turned
