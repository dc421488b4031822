"""Which tables can count for a rating."""

from game.table.runner import GameRunner
from game.table.seats import level_in


def could_be_rated(game: GameRunner) -> bool:
    """Whether one person plays a fresh, even deal of the whole deck against the built-in levels, with no twist."""
    return game.scoreboard.fresh and not game.rules.twists and is_solo(game) and is_even_deal(game)


def is_solo(game: GameRunner) -> bool:
    return len(game.people) == 1 and all(seat.is_person or level_in(seat) for seat in game.seats)


def is_even_deal(game: GameRunner) -> bool:
    sizes = [len(hand) for hand in game.dealt_hands]
    return sum(sizes) == len(game.rules.deck) and max(sizes) - min(sizes) <= 1
