"""The one gate for secrets: everything that opponents and the screen know of a game comes from `view_of`."""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from game.engine.actions import Do
from game.engine.cards import Cards, without
from game.engine.events import PickedUp, Played, others_only
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.state import State


class Onlooker(Enum):
    PUBLIC = "public"  # knows what the whole room knows
    ALL_SEEING = "all-seeing"  # for replays alone


Viewer = int | Onlooker


class View(State, frozen=True, kw_only=True):
    """What one viewer may know. It is a copy, and refers to nothing from which more could be had."""

    rules: Rules
    seat: int | None  # None for an onlooker
    hands: tuple[Cards, ...]  # only the cards that the viewer can see
    hand_sizes: tuple[int, ...]
    pile_size: int
    aside_size: int

    @property
    def hand(self) -> Cards:
        return () if self.seat is None else self.hands[self.seat]

    def why_not(self, do: Do) -> str | None:
        return "an onlooker has no move" if self.seat is None else self.rules.why_not(self, self.seat, do)

    def may(self, do: Do) -> bool:
        return self.why_not(do) is None


def view_of(position: Position, viewer: Viewer) -> View:
    seat = None if isinstance(viewer, Onlooker) else viewer
    if viewer is Onlooker.ALL_SEEING:
        events, pile, hands, unseen = position.events, position.pile, position.hands, (0,) * len(position.hands)
    else:
        events = position.events.seen_by(seat)
        pile = tuple([play.seen_by(seat) for play in position.pile])
        hands = tuple([_face_up(position, owner) if owner == seat else () for owner in position.seats])
        unseen = others_only(position.slipped, seat)
    return View(
        rules=position.rules,
        events=events,
        phase=position.phase,
        turn=position.turn,
        rank_due=position.rank_due,
        jokers=position.jokers,
        joker_stack=position.joker_stack,
        pile=pile,
        waiting=position.waiting,
        passed=position.passed,
        winner=position.winner,
        moves=position.moves,
        seat=seat,
        hands=hands,
        hand_sizes=tuple([len(hand) + extra for hand, extra in zip(position.hands, unseen, strict=True)]),
        pile_size=sum([len(play.cards) for play in position.pile]) - sum(unseen),
        aside_size=len(position.aside),
    )


def _face_up(position: Position, seat: int) -> Cards:
    hand = position.hands[seat]
    return without(hand, position.face_down) if position.face_down else hand


def plays_in_pickup(pile: Sequence[Played], pickup: PickedUp, turned: Cards) -> list[tuple[Sequence[Played], Cards]]:
    """Match the cards that a viewer picked up to the plays that they saw. `turned` is the top play, if it was called.

    Where a hidden miscount could have been in any of several plays, those and the plays between come as one group.
    """
    if not pickup.cards:
        return []
    sizes = [play.landed for play in pile]
    unplaced = list(pickup.slipped)
    for play in pile:
        unplaced[play.seat] += play.slipped
    if turned:
        unplaced[pile[-1].seat] -= len(turned) - sizes[-1]
        sizes[-1] = len(turned)
    joined: set[int] = set()  # the plays that cannot be told from the one before
    for seat in (seat for seat, extra in enumerate(unplaced) if extra):
        covered = pile[:-1] if turned else pile
        suspects = [i for i, play in enumerate(covered) if play.seat == seat and play.landed == play.claim.size]
        sizes[suspects[0]] += unplaced[seat]
        joined.update(range(suspects[0] + 1, suspects[-1] + 1))
    starts = [index for index in range(len(pile)) if index not in joined]
    return [
        (pile[first:end], pickup.cards[sum(sizes[:first]) : sum(sizes[:end])])
        for first, end in pairwise([*starts, len(pile)])
    ]
