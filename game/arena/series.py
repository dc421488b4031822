"""A series of games between opponents, with the seats rotated fairly."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.arena.bot_process import BotWaitPolicy
from game.arena.outside import NO_TIME_LIMIT, make_opponent
from game.engine.actions import Action, Play
from game.engine.rules import Rules
from game.engine.state import Phase
from game.table import chance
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
        deal = fresh_deal(self.rules, len(seats), seed, dealer, self.cards)
        runner = GameRunner(deal, seats, seed, maker, tells=tells_of(self.seed), cards=self.cards)
        play_out(runner)
        return Game(runner, entrants)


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


def play_out(runner: GameRunner) -> None:
    while not runner.finished:
        now = runner.position
        seat = runner.in_drawn_order(now.waiting or frozenset(now.seats))[0] if now.turn is None else now.turn
        if isinstance(_move(runner, seat), Play):
            _ask_bystanders(runner)


def _move(runner: GameRunner, seat: int) -> Action | None:
    while not runner.finished:
        action = _ask(runner, seat)
        assert action, "a seat that must move never stays quiet"
        if action.is_move:
            return action
    return None


def _ask_bystanders(runner: GameRunner) -> None:
    """Let each seat that is not on turn call, where that is legal, or talk. Outside bots are asked only for a call."""
    now = runner.position
    if now.phase is Phase.TURN:
        for seat in runner.in_drawn_order(now.all_but(now.pile[-1].seat) - {now.turn}):
            if runner.finished:
                return
            action = _ask(runner, seat)
            if action and action.is_move:
                return


def _ask(runner: GameRunner, seat: int) -> Action | None:
    decision = runner.ask(seat)
    if decision.action:
        runner.submit(decision.action, decision.cues)
    return decision.action
