"""The player's settings, and the table that each game was last played at."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.storage.salvage import Text

FORMAT = 1  # a release refuses a file with a higher format
REVISION = 1  # the version of the whole folder. A higher one only adds to what older releases can read
SMALLEST_WINDOW = (960, 600)  # pixels
FEWEST_CARDS = 5  # the smallest hand in a short deal

Clocks = Literal["normal", "longer", "untimed"]
HandOrder = Literal["rank", "group", "due"]
OwnVoice = Literal["soprano", "alto", "tenor", "bass"]
Volume = Annotated[int, Meta(ge=0, le=10)]
Side = Annotated[int, Meta(ge=1, le=16384)]


class Key(Struct, frozen=True):
    scancode: Annotated[int, Meta(ge=0, lt=512)]
    label: Text


class SeatSetup(Struct, frozen=True, omit_defaults=True):
    """A seat before the deal, as the player chose it."""

    player: str = ""
    name: str = ""
    character: str = ""  # the opponent, or a person's look; empty leaves it to the deal
    buzzer: Key | None = None
    person: Text = ""  # the id of the person who last sat here. It stays while the name is being edited


class NightOptions(Struct, frozen=True):
    """The options that are not rules of the game."""

    match: Literal[1, 2, 3, 5] = 1  # the number of wins that ends the match
    party: Literal["off", "sips", "dares"] = "off"
    tod_aloud: bool = False
    hints: bool = True
    draw_twist: bool = False  # a house twist is drawn for each deal
    last_standing: bool = False


class TableSetup(Struct, frozen=True):
    setups: tuple[SeatSetup, ...] = field(default=(SeatSetup("you"), *[SeatSetup("easy")] * 3), name="places")
    options: dict[Text, bool] = {}
    night: NightOptions = field(default=NightOptions(), name="customs")
    cards: Annotated[int, Meta(ge=FEWEST_CARDS, le=52)] | None = None  # each hand's size in a short deal
    twists: list[Text] = []  # the ids of house twists


class Settings(Struct):
    format: Annotated[int, Meta(ge=FORMAT, le=FORMAT)] = FORMAT
    revision: int = REVISION
    tables: dict[Text, TableSetup] = {}
    absent: tuple[SeatSetup, ...] = ()  # friends who have given up their chairs, the latest first
    evening_ended: Text = ""  # the place in the order of games at which the last podium was left
    clocks: Clocks = "normal"
    speed: Annotated[float, Meta(ge=0.25, le=10)] = 1.0
    muted: bool = False
    voices_volume: Volume = 9
    voices: dict[Text, OwnVoice] = {}  # by person
    music_volume: Volume = 7
    effects_volume: Volume = 8
    room_volume: Volume = 5
    narrator: bool | None = None  # until it is set, the narrator is on whenever a screen reader is running
    family: bool = False
    language: Text = ""  # a code, such as "sv"; empty means the system's
    reduced_motion: bool = False
    scale: Annotated[float, Meta(ge=1, le=2)] = 1.0
    high_contrast: bool = False
    four_colour: bool = False
    jumbo_ranks: bool = False
    card_back: Text = ""  # this and the room are souvenirs of the Road; empty means the usual one
    room: Text = ""
    full_screen: bool = False
    window: tuple[Side, Side] | None = None  # until it is resized, its size follows from the desktop's
    maximised: bool = False
    keys: dict[Text, Key] = {}  # only those that differ from the defaults
    gamepads: bool = True
    hand_order: HandOrder = "rank"
    log_pinned: bool = False
    lessons_offered: dict[Text, bool] = {}  # by game
    has_missed_tod: bool = False
    tells: int | None = None  # decides which gesture is each character's tell. It is drawn at the first game
    forgotten_until: dict[Text, Text] = {}  # by person: the opponents forget games up to this place in the order
