"""Who sits at a table."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from enum import auto

from msgspec import Struct

from game.ai import roster
from game.ai.characters import NAMES
from game.ai.decision import Dossier, Habits, Opponent
from game.engine.reasons import Cause, Reason
from game.storage.salvage import Text
from game.storage.settings import Key, SeatSetup
from game.table import chance

PERSON = "you"
LONGEST_NAME = 20


class BadSeating(Cause):
    NO_PERSON = auto()
    SAME_NAME = auto()


class Seat(Struct, frozen=True, omit_defaults=True):
    player: str = ""  # "you", a built-in player, or an outside bot
    id: Text = ""  # the person or the character: the same from game to game
    name: str = ""
    habits: Habits = Habits()
    portrait: Text = ""  # a person's
    buzzer: Key | None = None

    @property
    def is_person(self) -> bool:
        return self.player == PERSON

    @property
    def face(self) -> str:
        return next((face for face in (self.portrait, self.id) if face in NAMES), "stranger")


# Makes a seat's opponent for one game, from the dossier, a seed of its own, and the seed of the cast's tells.
OpponentMaker = Callable[[Seat, Dossier, int, int], Opponent]


def is_built_in(player: str) -> bool:
    return player in (PERSON, *roster.PLAYERS)


def built_in(seat: Seat, dossier: Dossier, seed: int, tells: int) -> Opponent:
    return roster.opponent(seat.player, seat.id, dossier, tells)


def take_seats(players: Sequence[str], seed: int) -> tuple[Seat, ...]:
    return seats_from([SeatSetup(player) for player in players], seed)


def seats_from(setups: Sequence[SeatSetup], seed: int) -> tuple[Seat, ...]:
    wanted = [setup.character if setup.character in NAMES else setup.player for setup in setups]
    # Nobody should meet an opponent of their own name, so a person's namesake is their face unless they chose one.
    namesakes = {name.casefold(): character for character, name in NAMES.items() if character not in wanted}
    for index, name in enumerate(names_of(setups)):
        if wanted[index] == PERSON:
            wanted[index] = namesakes.get(name.casefold(), PERSON)
    alone = sum(setup.player == PERSON for setup in setups) == 1
    characters = roster.cast_for(wanted, chance.rng(seed, "cast"))
    seats = []
    for setup, name, character in zip(setups, names_of(setups), characters, strict=True):
        if setup.player == PERSON:
            portrait = setup.character if alone else character
            seats.append(Seat(PERSON, person_id(name), name, portrait=portrait, buzzer=setup.buzzer))
        else:
            seats.append(Seat(setup.player, character, NAMES[character]))
    return tuple(seats)


def person_id(name: str) -> str:
    return f"person:{name.casefold()}"


def is_nameless(person: str) -> bool:
    """Whether that id is of somebody who plays alone under no name, and so is spoken to as "you"."""
    return person == person_id(default_name(1, alone=True))


def default_name(number: int, alone: bool) -> str:
    """Part of a nameless person's id, and so of the stored formats."""
    return "You" if alone else f"Player {number}"


def clean_name(typed: str) -> str:
    visible = (letter for letter in " ".join(typed.split()) if unicodedata.category(letter) not in ("Cc", "Cs"))
    name = unicodedata.normalize("NFC", "".join(visible))[:LONGEST_NAME].strip()
    return name if any(unicodedata.category(letter)[0] in "LNPS" for letter in name) else ""


def names_of(setups: Sequence[SeatSetup]) -> list[str]:
    """Each place's name. It is empty for an opponent who is not yet cast."""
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
