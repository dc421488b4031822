"""The built-in players that a seat can be given, and which character plays each."""

from collections.abc import Sequence
from random import Random

from game.ai.builtin import BuiltIn
from game.ai.characters import CAST, Character
from game.ai.decision import Opponent, TableHabits
from game.ai.levels import LEVELS, Level

PLAYERS = (*LEVELS, *CAST)


def level_of(player: str) -> str:
    return CAST[player].level if player in CAST else player


def traits_of(player: str, character: str) -> tuple[Level, Character]:
    """An unknown character, as in an edited record, plays like Tod, who has no style."""
    return LEVELS[level_of(player)], CAST.get(player) or CAST.get(character, CAST["tod"])


def opponent(player: str, character: str, past_habits: TableHabits, tells: int = 0) -> Opponent:
    return BuiltIn(*traits_of(player, character), past_habits, tells)


def cast_for(players: Sequence[str], rng: Random) -> list[str]:
    """Choose a character for every seat: the one that the seat names, or else one that no other seat has.

    A master gets Tod; otherwise he is used last. The seats of people and outside bots are filled last.
    """
    cast = {seat: player for seat, player in enumerate(players) if player in CAST}
    if "master" in players and "tod" not in players:
        cast[players.index("master")] = "tod"
    free = [character for character in CAST if character not in cast.values()]
    rng.shuffle(free)
    free.sort(key=lambda character: character == "tod")
    uncast = [seat for seat in range(len(players)) if seat not in cast]
    cast |= zip(sorted(uncast, key=lambda seat: players[seat] not in LEVELS), free, strict=False)
    return [cast[seat] for seat in range(len(players))]
