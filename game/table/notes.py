"""What happens at a table but is not a move. Notes are stored in the record, and shown in the log."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from game.ai.decision import Count
from game.storage.salvage import Text

NoteKind = Literal["looked", "xrayed", "left", "back", "passing", "not_passing", "dare", "dare_done", "dare_waived"]


class Note(Struct, frozen=True, omit_defaults=True):
    what: NoteKind | None = None  # None if the stored one could not be read
    after: Count = 0  # the number of events before it
    seat: Count = 0
    text: Text = ""  # a dare's


class OpenDare(NamedTuple):
    text: str
    seats: tuple[int, ...]  # who do it together
    after: int  # the number of events up to and including the one that earned it


def is_away(notes: Sequence[Note], seat: int, event: float = float("inf")) -> bool:
    """Whether the computer had a person's seat for the event of that index, or has it now."""
    changes = [note.what for note in notes if note.seat == seat and note.after <= event]
    return next((what == "left" for what in reversed(changes) if what in ("left", "back")), False)


def was_xrayed(notes: Sequence[Note]) -> bool:
    return any(note.what == "xrayed" for note in notes)


def standing_passes(notes: Sequence[Note], pile_began: int) -> set[int]:
    """The seats that pass until the rank changes. `pile_began` is the number of events before the pile's first play."""
    latest = {note.seat: note for note in notes if note.what in ("passing", "not_passing", "left")}
    return {seat for seat, note in latest.items() if note.what == "passing" and note.after > pile_began}


def first_open_dare(notes: Sequence[Note]) -> OpenDare | None:
    """The oldest dare that has been set, and neither done nor waived."""
    waiting: list[Note] = []
    for note in notes:
        if note.what == "dare":
            waiting.append(note)
        elif note.what in ("dare_done", "dare_waived"):
            settled = [each for each in waiting if (each.seat, each.text) == (note.seat, note.text)]
            if settled:
                waiting.remove(settled[0])
    if not waiting:
        return None
    first = waiting[0]
    seats = (each.seat for each in waiting if (each.text, each.after) == (first.text, first.after))
    return OpenDare(first.text, tuple(dict.fromkeys(seats)), first.after)
