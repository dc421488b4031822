"""Plays a game of opponents alone to its end, with no clocks."""

from collections.abc import Iterator

from game.engine.actions import Action, Play, Use
from game.engine.state import Phase
from game.table.runner import GameRunner


def play_out(runner: GameRunner) -> None:
    for _ in turn_by_turn(runner):
        pass


def turn_by_turn(runner: GameRunner) -> Iterator[None]:
    """Yields after each turn, so that a window can keep drawing meanwhile."""
    while not runner.finished:
        now = runner.position
        seat = runner.in_drawn_order(now.waiting or frozenset(now.seats))[0] if now.turn is None else now.turn
        if isinstance(_move(runner, seat), Play):
            ask_bystanders(runner)
        yield


def _move(runner: GameRunner, seat: int) -> Action | None:
    while not runner.finished:
        action = _ask(runner, seat)
        assert action, "a seat that must move never stays quiet"
        if action.is_move:
            return action
    return None


def ask_bystanders(runner: GameRunner) -> None:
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
    return _ask(runner, seat) if isinstance(decision.action, Use) else decision.action
