"""journal.json: each person's stars, notebook and daily deals. Nothing in it derives from the stored games."""

from typing import Annotated

from msgspec import Meta, Struct

from game.storage.salvage import Text

FORMAT = 1

Tally = Annotated[int, Meta(ge=0, le=10**9)]


class StopProgress(Struct, omit_defaults=True):
    """To one stop of the Road."""

    tries: Tally = 0
    stars: dict[Text, bool] = {}  # "win", and the feats by name


class Sightings(Struct, omit_defaults=True):
    """Plays that were seen turned over or picked up."""

    lies: Tally = 0
    truths: Tally = 0


class GestureNotes(Struct, omit_defaults=True):
    """Of one character's gestures, under one draw of the tells."""

    seen: dict[Text, Sightings] = {}  # by the gesture, or "still"
    mark: Text = ""  # the gesture that is taken for the tell
    told: bool = False


class NotebookEntry(Struct, omit_defaults=True):
    games: Tally = 0
    won: Tally = 0  # by the person
    lost: Tally = 0  # to this character
    lies: Tally = 0
    truths: Tally = 0
    big_lies: Tally = 0  # of those, the claims of three or more
    big_truths: Tally = 0
    chances: Tally = 0  # to call
    calls: Tally = 0
    calls_right: Tally = 0
    readings: dict[Text, GestureNotes] = {}  # by the seed of the tells


class Day(Struct, omit_defaults=True):
    """The try at one daily deal. It is here from the moment of the deal."""

    finished: bool = False
    won: bool = False
    xrayed: bool = False
    winner: Text = ""
    cards_left: Tally = 0
    story: Annotated[str, Meta(pattern=r"^[tlcrw]*\Z")] = ""  # a letter for each play and call, as in road/daily.py


class Progress(Struct, omit_defaults=True):
    name: Text = ""
    introduced: bool = False  # it is settled that this is not somebody else under a new name
    stops: dict[Text, StopProgress] = {}
    met: dict[Text, NotebookEntry] = {}
    days: dict[Text, Day] = {}  # by the date


class Journal(Struct):
    format: Annotated[int, Meta(ge=FORMAT, le=FORMAT)] = FORMAT
    people: dict[Text, Progress] = {}  # by the person's id
    renamed: dict[Text, Text] = {}  # from an id that saves may still have, to the present one
    current: Text = ""
