"""Who sits at a table."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.ai import roster
from game.ai.cast import NAMES
from game.ai.decision import Dossier, Habits, Opponent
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


# Makes a seat's opponent for one game, from the dossier and a seed.
OpponentMaker = Callable[[Seat, Dossier, int], Opponent]


def built_in(seat: Seat, dossier: Dossier, seed: int) -> Opponent:
    return roster.opponent(seat.player, seat.id, dossier)


def take_seats(players: Sequence[str], seed: int) -> tuple[Seat, ...]:
    characters = roster.cast_for(players, chance.rng(seed, "cast"))
    return tuple(
        Seat(player, PERSON, "You") if player == PERSON else Seat(player, character, NAMES[character])
        for player, character in zip(players, characters, strict=True)
    )
