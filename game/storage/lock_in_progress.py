"""What the journal holds of one person's Lock-in: the night in progress, the cabinet and the best nights.

A night is stored as it stands, offers included, so a later release that draws tables differently can go on with it.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.storage.salvage import Text

Few = Annotated[int, Meta(ge=0, le=20)]
Many = Annotated[int, Meta(ge=0, le=10**9)]


class NightRival(Struct, omit_defaults=True):
    character: Text = ""
    level: Text = ""
    trophies: list[Text] = []


class TableOffer(Struct, omit_defaults=True):
    game: Text = ""
    rivals: tuple[NightRival, ...] = ()
    twist: Text = ""
    danger: Annotated[int, Meta(ge=0, le=3)] = 0  # 3 is Tod's table
    # What a win pays:
    trophies: list[Text] = []  # to choose one from
    tab: Few = 0
    life: bool = False


class Seated(Struct, omit_defaults=True):
    offer: Few = 0
    stake: Text = ""
    against: Text = ""
    begun: bool = False  # whether a move has been made, after which the table cannot be dealt again


class PlayedTable(Struct, omit_defaults=True):
    game: Text = ""
    twist: Text = ""
    rivals: list[Text] = []
    danger: Annotated[int, Meta(ge=0, le=3)] = 0
    won: bool = False
    winner: Text = ""  # the rival who won. It is empty for a table that was given up
    stake: Text = ""
    against: Text = ""
    lies_through: Many = 0
    catches: Many = 0
    acts: dict[Text, Many] = {}  # by the person's trophy
    habits: dict[Text, Many] = {}  # what the rivals saw of the person


class Spoil(Struct, omit_defaults=True):
    """Trophies to choose one from."""

    trophies: list[Text] = []


class LockInNight(Struct, omit_defaults=True):
    code: Text = ""  # its seed, as it is typed. It is empty until the first night
    number: Many = 0  # among the person's nights
    repeat: bool = False  # whether they had played this seed before
    lives: Few = 0
    trophies: list[Text] = []
    regulars: list[Text] = []
    last_table: TableOffer = field(default_factory=TableOffer)
    tab: Few = 0  # extra cards that Tod is dealt
    extra_cards: Annotated[int, Meta(ge=-4, le=4)] = 0  # for the person, at the next table
    forgotten: Many = 0  # how many of the first tables the rivals have forgotten
    known_tells: list[Text] = []
    played: tuple[PlayedTable, ...] = ()
    scenes: dict[Text, Text] = {}  # the choice that was made in each
    # What comes next, in this order:
    spoils: tuple[Spoil, ...] = ()
    scene: Text = ""
    seated: tuple[Seated, ...] = ()  # one, while the person is at a table
    offers: tuple[TableOffer, ...] = ()
    result: Literal["", "won", "lost"] = ""
    told: bool = False  # whether its story has been shown


class PastNight(Struct, omit_defaults=True):
    code: Text = ""
    won: bool = False
    tables: Many = 0  # that were won
    lives: Few = 0
    trophies: list[Text] = []


class LockInProgress(Struct, omit_defaults=True):
    night: LockInNight = field(default_factory=LockInNight)
    tiers_won: Few = 0
    found: dict[Text, Many] = {}  # for each trophy, the nights on which it was carried
    past: dict[Text, PastNight] = {}  # by the night's number
