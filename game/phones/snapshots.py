"""Everything that a phone shows, as plain data in finished words. A snapshot is whole, so one may be lost."""

from typing import Literal

from msgspec import Struct


class PlayerLine(Struct, frozen=True, omit_defaults=True):
    name: str
    face: str
    spoken: str  # all that the picture says, for a screen reader
    cards: int | None = None
    jokers: int = 0
    note: str = ""
    on_turn: bool = False


class PhoneButton(Struct, frozen=True, omit_defaults=True):
    do: str
    label: str
    meaning: str = ""  # the intent names it, and the page's guard starts again when it changes
    value: str = ""
    note: str = ""
    enabled: bool = True


class CardsLine(Struct, frozen=True, omit_defaults=True):
    """A row of the log, or one play of a pile that was picked up."""

    text: str
    cards: tuple[str, ...] = ()
    ends_pile: bool = False


class PhoneClock(Struct, frozen=True):
    """The phone times this from when it shows it, and then sends `time_up`."""

    meaning: str
    seconds: float
    shown: bool  # Tod's is not: remembering is the game


class HeldCards(Struct, frozen=True):
    """A seat's hand, and what may be claimed with it."""

    cards: tuple[str, ...]
    face_down: int
    new: tuple[str, ...]
    picked_up: tuple[CardsLine, ...]
    has_twists: bool  # then `picked_up` also has what they showed or moved
    due: str
    ranks: tuple[str, ...]
    counts: dict[int, tuple[int, int]]  # the least and the most that may be claimed, where there is a choice
    refusals: dict[int, str]  # why a number of cards may not be played
    risks: dict[str, str]  # of each miscount that may not show, by "real-claimed"
    blind: bool


class TableState(Struct, frozen=True):
    game: str  # it changes with each deal
    own: str  # the seat's own cards and jokers
    speaker: str
    claim: str
    pile: str
    landed: int  # how many cards the top play seemed to be
    face_up: tuple[str, ...]  # cards that everybody is being shown
    news: str  # what has happened since the last play
    log: tuple[CardsLine, ...]  # its end, if it is long
    log_length: int
    moves: tuple[PhoneButton, ...] = ()  # each has a place of its own on the page
    hand: HeldCards | None = None
    clock: PhoneClock | None = None
    your_turn: bool = False
    asides: tuple[str, ...] = ()  # dares that last, twists, and advice


class Snapshot(Struct, frozen=True, omit_defaults=True):
    # After "closed" the page goes on trying, since the game may be continued. After "ended" it stops.
    screen: Literal["join", "waiting", "table", "closed", "ended"]
    heading: str
    notes: tuple[str, ...] = ()
    players: tuple[PlayerLine, ...] = ()
    buttons: tuple[PhoneButton, ...] = ()
    table: TableState | None = None
    name: str = ""
    look: str = ""
    offers_looks: bool = True  # while waiting
    answered: str = ""  # the id of the last intent that was dealt with
    refusal: str = ""  # why that one was refused
