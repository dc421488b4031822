"""What happens at a table that is no move. The log has it, and so does the record."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.ai.decision import Count
from game.storage.salvage import Text

Happening = Literal["looked", "xrayed", "left", "back", "dare_done", "dare_waived"]


class Note(Struct, frozen=True, omit_defaults=True):
    what: Happening | None = None  # None is what is left of one that could not be read
    after: Count = 0  # so many events
    seat: Count = 0
    text: Text = ""  # of a dare


def is_away(notes: Sequence[Note], seat: int, event: float = float("inf")) -> bool:
    """Whether the computer had a person's seat for the event of that index, or has it now."""
    changes = [note.what for note in notes if note.seat == seat and note.after <= event]
    return next((what == "left" for what in reversed(changes) if what in ("left", "back")), False)


def was_xrayed(notes: Sequence[Note]) -> bool:
    return any(note.what == "xrayed" for note in notes)
