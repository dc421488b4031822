"""What happens at a table but is not a move. Notes are stored in the record, and shown in the log."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from game.ai.decision import Count
from game.engine.events import Played
from game.engine.state import State
from game.storage.salvage import Text

NoteKind = Literal[
    "looked",
    "xrayed",
    "hinted",
    "left",
    "back",
    "passing",
    "not_passing",
    "dare",
    "dare_pinned",
    "dare_done",
    "dare_waived",
    "dare_ended",
]


class Note(Struct, frozen=True, omit_defaults=True):
    what: NoteKind | None = None  # None if the stored one could not be read
    after: Count = 0  # the number of events before it
    seat: Count = 0
    text: Text = ""  # the words of a dare


class OpenDare(NamedTuple):
    text: str
    seats: tuple[int, ...]  # the seats that do it together
    after: int  # the number of events up to and including the one that earned it


def is_away(notes: Sequence[Note], seat: int, event: float = float("inf")) -> bool:
    """Whether the computer had a person's seat for the event of that index, or has it now."""
    changes = [note.what for note in notes if note.seat == seat and note.after <= event]
    return next((what == "left" for what in reversed(changes) if what in ("left", "back")), False)


def was_xrayed(notes: Sequence[Note]) -> bool:
    return any(note.what == "xrayed" for note in notes)


def _events_before_the_pile(now: State) -> int:
    """The number of events before the first play of the pile, or of all events if there is no pile."""
    for back, event in enumerate(reversed(now.events), start=1):
        if now.pile and isinstance(event, Played) and event.number == now.pile[0].number:
            return len(now.events) - back
    return len(now.events)


def standing_passes(notes: Sequence[Note], now: State) -> set[int]:
    """The seats that pass until the rank changes."""
    pile_began = _events_before_the_pile(now)
    latest = {note.seat: note for note in notes if note.what in ("passing", "not_passing", "left")}
    return {seat for seat, note in latest.items() if note.what == "passing" and note.after > pile_began}


def first_open_dare(notes: Sequence[Note]) -> OpenDare | None:
    """The oldest dare that stops play, and has been neither done nor waived."""
    return next(iter(_unsettled(notes, "dare")), None)


def pinned_dares(notes: Sequence[Note], events: int) -> list[OpenDare]:
    """The lasting dares that are in force after that many events, oldest first."""
    return _unsettled([note for note in notes if note.after <= events], "dare_pinned")


def _unsettled(notes: Sequence[Note], kind: NoteKind) -> list[OpenDare]:
    waiting: list[Note] = []
    for note in notes:
        if note.what == kind:
            waiting.append(note)
        elif note.what in ("dare_done", "dare_waived", "dare_ended"):
            settled = [each for each in waiting if (each.seat, each.text) == (note.seat, note.text)]
            if settled:
                waiting.remove(settled[0])
    seats: dict[tuple[str, int], dict[int, None]] = {}
    for note in waiting:
        seats.setdefault((note.text, note.after), {})[note.seat] = None
    return [OpenDare(text, tuple(owners), after) for (text, after), owners in seats.items()]
