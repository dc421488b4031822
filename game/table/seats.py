"""Who sits at a table."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.ai.builtin import BuiltIn
from game.ai.cast import NAMES
from game.ai.decision import Dossier, Habits, Opponent
from game.ai.levels import LEVELS
from game.table import chance

PERSON = "you"


class Seat(Struct, frozen=True, omit_defaults=True):
    player: str  # "you", a level, or an outside bot
    id: str  # the person or the character: the same from game to game
    name: str
    habits: Habits = Habits()

    @property
    def is_person(self) -> bool:
        return self.player == PERSON


# Makes a seat's opponent for one game, from the seat's `player`, the dossier and a seed.
OpponentMaker = Callable[[str, Dossier, int], Opponent]


def built_in(player: str, dossier: Dossier, seed: int) -> Opponent:
    return BuiltIn(LEVELS[player], dossier)


def take_seats(players: Sequence[str], seed: int) -> tuple[Seat, ...]:
    """Give each opponent a character. Tod sits down for a master, or when everybody else has."""
    cast = [character for character in NAMES if character != "tod"]
    chance.rng(seed, "cast").shuffle(cast)
    cast.insert(players.index("master") if "master" in players else len(cast), "tod")
    return tuple(
        Seat(player, PERSON, "You") if player == PERSON else Seat(player, character, NAMES[character])
        for player, character in zip(players, cast, strict=False)
    )
