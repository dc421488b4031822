"""The feats. Each is judged from the events that the person saw, so that its progress gives nothing away."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.ai.decision import ACTED, Gestures
from game.engine import events
from game.engine.actions import Line
from game.engine.cards import Rank
from game.engine.event_log import EventLog
from game.engine.events import Called, Fault, Played, faults_of

ACES = 15
VERDICT = "verdict"
_USUAL_CLAIM = 4


class SeenEvent(NamedTuple):
    """One event, as the person saw it."""

    seen: EventLog
    pile: Sequence[Played]  # before it
    me: int
    host: int
    seats: int
    gestures: Gestures
    suspected: str  # the gesture that they take for the host's tell

    @property
    def event(self) -> events.Event:
        return self.seen.last

    @property
    def got_through(self) -> Played | None:
        """The person's own play, if this event means that it can no longer be called."""
        gone = isinstance(self.event, Played | events.PutAside | events.Won)
        return self.pile[-1] if gone and self.pile and self.pile[-1].seat == self.me else None

    @property
    def lie_through(self) -> Fault:
        return meant_faults(play) if (play := self.got_through) else Fault.NONE

    @property
    def lie_caught(self) -> Fault:
        """The faults of a lie that the person has just caught."""
        return self.event.faults if isinstance(self.event, Called) and self.event.seat == self.me else Fault.NONE

    @property
    def doubted_in_vain(self) -> bool:
        return isinstance(self.event, Called) and self.event.accused == self.me and not self.event.faults

    def since_the_top(self) -> list[events.Event]:
        """The events since the top play, newest first and without this one."""
        return list(takewhile(lambda event: not isinstance(event, Played), reversed(self.seen)))[1:]


class Feat(NamedTuple):
    counts: Callable[[SeenEvent], object]
    needed: int = 1  # in one game


def meant_faults(play: Played) -> Fault:
    """The faults that a player intended in their own play. A blind play has none."""
    return Fault.NONE if play.blind else faults_of(play.cards, play.claim, play.due)


def _padded(now: SeenEvent) -> bool:
    play = now.pile[-1] if Fault.CARDS in now.lie_through else None
    return play is not None and any(card.counts_as(play.claim.rank) for card in play.cards)


def _blind(now: SeenEvent) -> bool:
    return bool(now.got_through or now.doubted_in_vain) and now.pile[-1].blind


def _misdirection(now: SeenEvent) -> bool:
    if not now.lie_through:
        return False
    earlier = reversed(now.seen)
    next(event for event in earlier if isinstance(event, Played) and event.number == now.pile[-1].number)
    asides = takewhile(lambda event: isinstance(event, events.Showed | events.Said), earlier)
    return any(isinstance(event, events.Showed) and event.seat == now.me for event in asides)


def _on_a_tell(now: SeenEvent) -> bool:
    top = now.pile[-1] if now.lie_caught else None
    return top is not None and top.seat == now.host and now.gestures.get(top.number) == now.suspected


def _lie_put_aside(now: SeenEvent) -> bool:
    return isinstance(now.event, events.PutAside) and any(
        play.seat == now.me and meant_faults(play) for play in now.pile
    )


def _stole_a_joker(now: SeenEvent) -> bool:
    return isinstance(now.event, events.JokerWon) and now.event.seat == now.me and now.event.victim is not None


def _out_of_turn(now: SeenEvent) -> bool:
    if not now.lie_caught:
        return False
    last = next((event.seat for event in now.since_the_top() if isinstance(event, events.Passed)), now.pile[-1].seat)
    return (last + 1) % now.seats != now.me


def _talked_into_a_call(now: SeenEvent) -> bool:
    if not isinstance(now.event, Called) or now.me in (now.event.seat, now.event.accused):
        return False
    said = (event for event in now.since_the_top() if isinstance(event, events.Said))
    return any(event.seat == now.me and event.line is not Line.VOUCH for event in said)


def aces_claimed(pile: Sequence[Played]) -> int:
    return sum(play.claim.size for play in pile if play.claim.rank is Rank.ACE)


def _fifteenth_ace(now: SeenEvent) -> bool:
    play = now.event
    if not isinstance(play, Played) or play.seat != now.me or play.claim.size > _USUAL_CLAIM:
        return False
    return aces_claimed(now.pile) < ACES <= aces_claimed([*now.pile, play])


def _host_took_ten(now: SeenEvent) -> bool:
    """Whether the host has just lost ten cards or more to the person, whichever of them called."""
    if not isinstance(now.event, Called) or now.event.winner != now.me:
        return False
    return now.event.loser == now.host and sum(play.landed for play in now.pile) >= 10


def _own(kind: type[events.TodSaid | events.Caught]) -> Callable[[SeenEvent], bool]:
    return lambda now: isinstance(now.event, kind) and now.event.seat == now.me


def _won_uncaught(now: SeenEvent) -> bool:
    if not (isinstance(now.event, events.Won) and now.event.seat == now.me):
        return False
    return not any(isinstance(event, Called) and event.faults and event.accused == now.me for event in now.seen)


FEATS = {
    "padded": Feat(_padded),
    "catches": Feat(lambda now: now.lie_caught, 2),
    "blind": Feat(_blind),
    "misdirection": Feat(_misdirection),
    VERDICT: Feat(lambda now: False),  # the notebook gives it
    "on_a_tell": Feat(_on_a_tell),
    "miscount": Feat(lambda now: Fault.COUNT in now.lie_through),
    "joker": Feat(_lie_put_aside),
    "skip": Feat(lambda now: Fault.SKIP in now.lie_through),
    "sharp_eyes": Feat(lambda now: now.lie_caught & (Fault.SKIP | Fault.COUNT)),
    "robbery": Feat(_stole_a_joker),
    "stirring": Feat(_talked_into_a_call),
    "caught_tod": Feat(_own(events.Caught)),
    "said_tod": Feat(_own(events.TodSaid)),
    "sweep": Feat(_lie_put_aside),
    "fifteenth_ace": Feat(_fifteenth_ace),
    "out_of_turn": Feat(_out_of_turn),
    "feeding": Feat(_host_took_ten),
    "bait": Feat(lambda now: now.doubted_in_vain and now.gestures.get(now.pile[-1].number) in ACTED),
    "whopper": Feat(lambda now: now.lie_through and now.pile[-1].claim.size >= 3),
    "unscathed": Feat(_won_uncaught),
    "top_marks": Feat(lambda now: now.lie_caught and now.pile[-1].seat == now.host, 2),
    "treason": Feat(lambda now: now.lie_through, 3),
    "regicide": Feat(lambda now: now.lie_caught and now.pile[-1].seat == now.host, 3),
}
