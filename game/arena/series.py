"""A series of games between opponents, with the seats rotated fairly."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.arena.bot_process import BotWaitPolicy
from game.arena.outside import NO_TIME_LIMIT, make_opponent
from game.engine.rules import Rules
from game.engine.twists.twist_list import in_acting_order
from game.table import chance
from game.table.play_out import play_out
from game.table.runner import GameRunner, fresh_deal, tells_of
from game.table.seats import take_seats


class Game(NamedTuple):
    runner: GameRunner
    entrants: list[int]  # for each seat, the index of its player in the series


class Series(NamedTuple):
    rules: Rules
    players: Sequence[str]
    seed: int
    patience: BotWaitPolicy = NO_TIME_LIMIT
    cards: int | None = None  # the cards for each seat in a short deal

    def play(self, number: int) -> Game:
        """Play one game. It depends only on its number, so games can be played in any order and in any process."""
        entrants, dealer = seating(len(self.players), number, self.seed)
        seed = chance.derive(self.seed, "game", number)
        seats = take_seats([self.players[entrant] for entrant in entrants], seed)
        maker = partial(make_opponent, patience=self.patience)
        deal = fresh_deal(_with_trophies_moved(self.rules, entrants), len(seats), seed, dealer, self.cards)
        runner = GameRunner(deal, seats, seed, maker, tells=tells_of(self.seed), cards=self.cards)
        play_out(runner)
        return Game(runner, entrants)


def _with_trophies_moved(rules: Rules, entrants: list[int]) -> Rules:
    """A trophy belongs to a player of the series, wherever they sit."""
    moved = (
        each if each.holder is None else replace(each, holder=entrants.index(each.holder)) for each in rules.twists
    )
    return replace(rules, twists=in_acting_order(moved))


def seating(seats: int, number: int, seed: int) -> tuple[list[int], int]:
    """The player in each seat, and the dealer, for one game.

    Players shift by one seat each game. After each full circle the dealer changes and the order is shuffled, because it
    matters who sits beside whom.
    """
    circle, shift = divmod(number, seats)
    order = list(range(seats))
    if circle:
        chance.rng(seed, "seating", circle).shuffle(order)
    return [order[(seat - shift) % seats] for seat in range(seats)], circle % seats
