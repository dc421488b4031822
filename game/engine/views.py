"""Hides secrets. Everything that the opponents and the screen know about a game comes from `view_of`."""

from enum import Enum

from game.engine.actions import Do
from game.engine.cards import Cards, Claim, without
from game.engine.claims import Claims, claims_for
from game.engine.errors import Illegal
from game.engine.events import others_only
from game.engine.position import Position
from game.engine.reasons import Reason
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.twists.twist import Twist


class Onlooker(Enum):
    PUBLIC = "public"  # knows only what every player knows
    ALL_SEEING = "all-seeing"  # knows every card, and is used only for replays


Viewer = int | Onlooker


class View(State, frozen=True, kw_only=True):
    """What one viewer may know. It is a copy, with no reference to any object that holds a secret."""

    rules: Rules
    seat: int | None  # None for an onlooker
    hands: tuple[Cards, ...]  # only the cards that the viewer can see
    hand_sizes: tuple[int, ...]
    pile_size: int
    aside_size: int
    face_up: tuple[Cards, ...] = ()  # by seat, if a twist has turned any cards up for good

    @property
    def hand(self) -> Cards:
        return () if self.seat is None else self.hands[self.seat]

    @property
    def running_total(self) -> Claim | None:
        """In a game where a whole pile is claimed as one rank, that rank and the size of the pile."""
        return Claim(self.pile_size, self.top.claim.rank) if self.top and self.rules.one_rank_a_pile else None

    @property
    def claims(self) -> Claims:
        return claims_for(self.rules, self.rank_due, 0 if self.seat is None else self.hand_sizes[self.seat])

    @property
    def victims(self) -> list[int]:
        """Whose joker the viewer may steal now."""
        return self.rules.victims(self, self.seat) if self.seat is not None and self.may(Do.STEAL) else []

    @property
    def glimpsed(self) -> Cards:
        """The cards of the top play that a twist has shown the viewer."""
        return self.glimpsed_by(self.seat) if self.rules.twists else ()

    @property
    def usable(self) -> list[Twist]:
        """The viewer's trophies that can be used now."""
        return self.rules.usable(self, self.seat) if self.seat is not None and self.may(Do.USE) else []

    def why_not(self, do: Do) -> Reason | None:
        return Illegal.ONLOOKER() if self.seat is None else self.rules.why_not(self, self.seat, do)

    def may(self, do: Do) -> bool:
        return self.why_not(do) is None


def view_of(position: Position, viewer: Viewer) -> View:
    seat = None if isinstance(viewer, Onlooker) else viewer
    if viewer is Onlooker.ALL_SEEING:
        events = position.events
        pile = position.pile
        hands = position.hands
        unseen = (0,) * len(position.hands)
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
        acted=position.acted,
        shielded=position.shielded,
        seat=seat,
        hands=hands,
        hand_sizes=tuple([len(hand) + extra for hand, extra in zip(position.hands, unseen, strict=True)]),
        pile_size=sum([len(play.cards) for play in position.pile]) - sum(unseen),
        aside_size=len(position.aside),
        face_up=_turned_up(position) if position.face_up else (),
    )


def _turned_up(position: Position) -> tuple[Cards, ...]:
    return tuple(tuple(card for card in hand if card in position.face_up) for hand in position.hands)


def _face_up(position: Position, seat: int) -> Cards:
    hand = position.hands[seat]
    return without(hand, position.face_down) if position.face_down else hand
