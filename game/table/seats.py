"""Who sits at a table."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from enum import auto

from msgspec import Struct

from game.ai import roster
from game.ai.cast import NAMES
from game.ai.decision import Dossier, Habits, Opponent
from game.engine.reasons import Cause, Reason
from game.storage.salvage import Text
from game.storage.settings import Key, Place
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
    return fill_places([Place(player) for player in players], seed)


def fill_places(places: Sequence[Place], seed: int) -> tuple[Seat, ...]:
    wanted = [place.character if place.character in NAMES else place.player for place in places]
    # Nobody should meet an opponent of their own name, so a person's namesake is their face unless they chose one.
    namesakes = {name.casefold(): character for character, name in NAMES.items() if character not in wanted}
    for index, name in enumerate(names_of(places)):
        if wanted[index] == PERSON:
            wanted[index] = namesakes.get(name.casefold(), PERSON)
    alone = sum(place.player == PERSON for place in places) == 1
    characters = roster.cast_for(wanted, chance.rng(seed, "cast"))
    seats = []
    for place, name, character in zip(places, names_of(places), characters, strict=True):
        if place.player == PERSON:
            portrait = place.character if alone else character
            seats.append(Seat(PERSON, person_id(name), name, portrait=portrait, buzzer=place.buzzer))
        else:
            seats.append(Seat(place.player, character, NAMES[character]))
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


def names_of(places: Sequence[Place]) -> list[str]:
    """Each place's name. It is empty for an opponent who is not yet cast."""
    alone = sum(place.player == PERSON for place in places) == 1
    return [
        clean_name(place.name) or default_name(number, alone)
        if place.player == PERSON
        else NAMES.get(place.character, "")
        for number, place in enumerate(places, start=1)
    ]


def why_not_these(places: Sequence[Place]) -> Reason | None:
    if not any(place.player == PERSON for place in places):
        return BadSeating.NO_PERSON()
    names = [name for name in names_of(places) if name]
    times = Counter(name.casefold() for name in names)
    return next((BadSeating.SAME_NAME(name=name) for name in names if times[name.casefold()] > 1), None)
