"""journal.json: each person's name, look, stars, notebook, daily deals, rated games, puzzles and Lock-in.

These are stored, not computed from the records, so that deleting a game keeps them.
"""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from game.storage.file_errors import StoreName
from game.storage.json_store import JsonStore
from game.storage.lock_in_progress import LockInProgress
from game.storage.salvage import Text

FORMAT = 1

MOST_TALLIED = 10**9
Tally = Annotated[int, Meta(ge=0, le=MOST_TALLIED)]


class StopProgress(Struct, omit_defaults=True):
    tries: Tally = 0
    stars: dict[Text, bool] = {}  # "win", and the feats by name


class Sightings(Struct, omit_defaults=True):
    """Plays that were seen turned over or picked up."""

    lies: Tally = 0
    truths: Tally = 0


class GestureNotes(Struct, omit_defaults=True):
    """What a person has seen of one character's gestures, under one draw of the tells."""

    seen: dict[Text, Sightings] = {}  # by the gesture, or "still"
    mark: Text = ""  # the gesture that the person has marked as the tell
    told: bool = False  # the person has been told which gesture is the real tell


class NotebookEntry(Struct, omit_defaults=True):
    games: Tally = 0
    won: Tally = 0  # games won by the person
    lost: Tally = 0  # games lost to this character
    lies: Tally = 0
    truths: Tally = 0
    big_lies: Tally = 0  # of those, the claims of three or more
    big_truths: Tally = 0
    chances: Tally = 0  # chances to call
    calls: Tally = 0
    calls_right: Tally = 0
    readings: dict[Text, GestureNotes] = {}  # by the seed of the tells


class Day(Struct, omit_defaults=True):
    """The try at one daily deal. It is stored from the moment of the deal, or when its cards are seen."""

    finished: bool = False
    won: bool = False
    xrayed: bool = False  # its cards were seen before its end, so it does not count
    winner: Text = ""
    cards_left: Tally = 0
    story: Annotated[str, Meta(pattern=r"^[tlcrw]*\Z")] = ""  # a letter for each play and call, as in road/daily.py


class RatedGame(Struct, omit_defaults=True):
    order: Tally = 0  # its place among the person's rated games, by when it ended
    game: Text = ""
    rivals: Text = ""  # their levels, with spaces between
    won: bool = False


class Progress(Struct, omit_defaults=True):
    """All that the journal holds about one person."""

    name: Text = ""
    look: Text = ""  # as in table/guest_looks.py
    stops: dict[Text, StopProgress] = {}
    met: dict[Text, NotebookEntry] = {}  # by character
    days: dict[Text, Day] = {}  # by date
    counted: dict[Text, Tally] = {}  # for each of the last few games, how many of its events the notebook has counted
    rated: dict[Text, RatedGame] = {}  # by the key of the deal
    puzzles: dict[Text, Literal["missed", "solved", "starred"]] = {}  # by key
    blunders: dict[Text, bool] = {}  # each key is a game's place in the order of games, and the index of an action
    lock_in: LockInProgress = field(default_factory=LockInProgress)

    @property
    def has_played(self) -> bool:
        return bool(self.stops or self.met or self.days or self.puzzles or self.lock_in.night.code)


class Journal(Struct):
    format: Annotated[int, Meta(ge=FORMAT, le=FORMAT)] = FORMAT
    people: dict[Text, Progress] = {}  # by id
    former_ids: dict[Text, Text] = field(default={}, name="renamed")  # see `migrations.current_id`
    current: Text = ""  # the id of whoever last played alone
    seen_days: dict[Text, bool] = {}  # daily deals that were shown on another date, and so count for nobody


def open_journal(path: Path) -> JsonStore[Journal]:
    return JsonStore(path, Journal, StoreName.JOURNAL(), rule=_merge_rule)


def _merge_rule(keys: tuple[str, ...], stored: Any, before: Any, after: Any) -> Any:
    """Merge a value that two running copies have both changed. None leaves it to the usual rule."""
    match keys:
        case ("people", _, "days", _) if isinstance(stored, dict) and stored.get("finished"):
            return stored  # the first result stands
        case ("people", _, "rated", _) if isinstance(stored, dict):
            return stored
        case ("people", _, "puzzles", _) if stored in ("solved", "starred"):
            return stored
        case ("people", _, "puzzles", _) if (stored, after) == ("missed", "starred"):
            return "solved"  # it was not the first answer
        case ("people", _, "met" | "stops", *_) if type(stored) is type(after) is int:
            return min(MOST_TALLIED, stored + max(0, after - (before or 0)))
    return None
