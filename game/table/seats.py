"""Who sits at a table."""

import dataclasses
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from enum import auto

from msgspec import Struct

from game.ai import roster
from game.ai.builtin import BuiltIn
from game.ai.characters import NAMES
from game.ai.decision import Habits, Opponent, TableHabits
from game.ai.levels import Level
from game.ai.rival_notes import RivalNotes
from game.ai.temper import Tempers, tempers_of
from game.engine.reasons import Cause, Reason
from game.plain_text import one_line
from game.resources import read_toml
from game.storage.salvage import Text
from game.storage.settings import Key, SeatSetup
from game.table import chance
from game.table.guest_looks import is_look, look_for

PERSON = "you"
LONGEST_NAME = 20
_NEARLY_OUT_OF_A_SHORT_DEAL = 1


class BadSeating(Cause):
    NO_PERSON = auto()
    SAME_NAME = auto()


class Seat(Struct, frozen=True, omit_defaults=True):
    player: str = ""  # "you", a built-in player, or an outside bot
    id: Text = ""  # the person's or the character's. It never changes, even with a person's name
    name: str = ""
    habits: Habits = Habits()
    portrait: Text = ""  # a person's look, as in guest_looks.py
    buzzer: Key | None = None
    phone: bool = False  # whether the person plays from their phone, and not at this screen
    noted: RivalNotes = RivalNotes()  # what a lone person's notebook said of this opponent at the deal

    @property
    def is_person(self) -> bool:
        return self.player == PERSON

    @property
    def is_nameless(self) -> bool:
        """Whether this is a person who plays under no name, and so is spoken to as "you"."""
        return self.is_person and is_no_name(self.name)

    @property
    def face(self) -> str:
        """The figure to draw: a person's look, a character, or "stranger"."""
        if is_look(self.portrait):
            return self.portrait
        return next((face for face in (self.portrait, self.id) if face in NAMES), "stranger")


# Makes a seat's opponent for one game, from every seat's past habits, its own seed, and the seed of the tells.
OpponentMaker = Callable[[Seat, TableHabits, int, int], Opponent]


def lone_player(seats: Sequence[Seat]) -> int | None:
    """The seat of the only person at the table, if they play at this screen. Their hand needs no curtain."""
    people = [index for index, seat in enumerate(seats) if seat.is_person]
    return people[0] if len(people) == 1 and not seats[people[0]].phone else None


def is_built_in(player: str) -> bool:
    return player in (PERSON, *roster.PLAYERS)


def built_in(seat: Seat, past_habits: TableHabits, seed: int, tells: int) -> Opponent:
    return roster.opponent(seat.player, seat.id, past_habits, tells)


def at_a_short_table(seat: Seat, past_habits: TableHabits, seed: int, tells: int) -> Opponent:
    """For the Lock-in and Last one standing, where a hand is so small from the start that it would never lie."""
    (level, character) = roster.traits_of(seat.player, seat.id)
    return BuiltIn(dataclasses.replace(level, nearly_out=_NEARLY_OUT_OF_A_SHORT_DEAL), character, past_habits, tells)


def level_in(seat: Seat) -> Level | None:
    """None for a person or an outside bot."""
    return roster.traits_of(seat.player, seat.id)[0] if seat.player in roster.PLAYERS else None


def tempers_at(seats: Sequence[Seat]) -> Tempers:
    built_ins = {index: seat for index, seat in enumerate(seats) if level_in(seat)}
    return tempers_of({index: roster.traits_of(seat.player, seat.id) for index, seat in built_ins.items()})


def take_seats(players: Sequence[str], seed: int) -> tuple[Seat, ...]:
    return seats_from([SeatSetup(player) for player in players], seed)


def seats_from(setups: Sequence[SeatSetup], seed: int) -> tuple[Seat, ...]:
    names = names_of(setups)
    characters = roster.cast_for(_wanted_characters(setups), chance.rng(seed, "cast"))
    seats = []
    for setup, name, look, character in zip(setups, names, looks_of(setups), characters, strict=True):
        if setup.player == PERSON:
            seats.append(Seat(PERSON, setup.person or first_id(name), name, portrait=look, buzzer=setup.buzzer))
        else:
            seats.append(Seat(setup.player, character, NAMES[character]))
    return tuple(seats)


def _wanted_characters(setups: Sequence[SeatSetup]) -> list[str]:
    """What each seat asks of `cast_for`. A person reserves the character of their name, so that they never meet."""
    wanted = [each.character if each.player != PERSON and each.character in NAMES else each.player for each in setups]
    namesakes = {name.casefold(): character for character, name in NAMES.items() if character not in wanted}
    pairs = zip(wanted, names_of(setups), strict=True)
    return [namesakes.get(name.casefold(), PERSON) if player == PERSON else player for player, name in pairs]


def looks_of(setups: Sequence[SeatSetup]) -> list[str]:
    """Each seat's look. Where several people play, those without one get a default. It is empty for an opponent."""
    looks = [setup.character if setup.player == PERSON and is_look(setup.character) else "" for setup in setups]
    people = [index for index, setup in enumerate(setups) if setup.player == PERSON]
    names = names_of(setups)
    for index in people if len(people) > 1 else ():
        looks[index] = looks[index] or look_for(names[index], looks)
    return looks


def first_id(name: str) -> str:
    """The id of the first person to take a name. They keep it if they change their name."""
    return f"person:{name.casefold()}"


def is_no_name(name: str) -> bool:
    return name.casefold() == default_name(1, alone=True).casefold()


def default_name(number: int, alone: bool) -> str:
    """The name of a person who typed none. These names are stored, so they must not be reworded."""
    names: dict[str, str] = read_toml("words.toml")["default_names"]
    return names["alone"] if alone else names["among_friends"].format(number=number)


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", one_line(typed))[:LONGEST_NAME].strip()
    return name if any(unicodedata.category(letter)[0] in "LNPS" for letter in name) else ""


def names_of(setups: Sequence[SeatSetup]) -> list[str]:
    """Each seat's name. It is empty for an opponent who is not yet cast."""
    alone = sum(setup.player == PERSON for setup in setups) == 1
    return [
        clean_name(setup.name) or default_name(number, alone)
        if setup.player == PERSON
        else NAMES.get(setup.character, "")
        for number, setup in enumerate(setups, start=1)
    ]


def seating_fault(setups: Sequence[SeatSetup]) -> Reason | None:
    if not any(setup.player == PERSON for setup in setups):
        return BadSeating.NO_PERSON()
    names = [name for name in names_of(setups) if name]
    times = Counter(name.casefold() for name in names)
    return next((BadSeating.SAME_NAME(name=name) for name in names if times[name.casefold()] > 1), None)
