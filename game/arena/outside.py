"""Outside bots, named as path/to/file.py:Class."""

import marshal
from collections.abc import Iterable
from pathlib import Path

from game.ai.decision import NO_GESTURES, Decision, Gestures, Opponent, TableHabits
from game.ai.roster import PLAYERS
from game.arena.bot_host import Decide, Load, Make
from game.arena.bot_process import BotWaitPolicy, process_for
from game.engine.actions import Action, Do, Lapse, Pass
from game.engine.state import Phase
from game.engine.views import View
from game.engine.writing import ViewWriter
from game.table import chance
from game.table.runner import BotError, BotFault
from game.table.seats import Seat, built_in

NO_TIME_LIMIT = BotWaitPolicy()
_MOST_NON_MOVES = 3
_TIME_TO_LEAD = (2.0, 5.0)
_TIME_TO_MOVE = (0.6, 1.4)


def make_opponent(
    seat: Seat, past_habits: TableHabits, seed: int, tells: int, patience: BotWaitPolicy = NO_TIME_LIMIT
) -> Opponent:
    return (
        built_in(seat, past_habits, seed, tells) if seat.player in PLAYERS else OutsideBot(seat.player, seed, patience)
    )


def check_players(players: Iterable[str], patience: BotWaitPolicy) -> None:
    for player in players:
        if player not in PLAYERS:
            path, class_name = _locate(player)
            process_for(path).ask(Load(player, class_name), patience)


class OutsideBot:
    def __init__(self, name: str, seed: int, patience: BotWaitPolicy) -> None:
        self._name = name
        self._seed = seed
        self._patience = patience
        path, self._class_name = _locate(name)
        self._process = process_for(path)
        self._writer = ViewWriter()
        self._made = False
        self._non_moves_in_a_row = 0

    def decide(self, view: View, seed: int, gestures: Gestures = NO_GESTURES) -> Decision:
        seat = view.seat
        assert seat is not None
        if not self._made:  # made at the first decision, since a game may be dealt and never played
            self._process.ask(Make(self._name, self._class_name, seat, self._seed), self._patience)
            self._made = True
        must_move = view.phase is Phase.RACE or seat == view.turn or seat in view.waiting
        if not must_move and not view.may(Do.CALL):
            return Decision(None)
        action = self._process.ask(Decide(self._name, seat, marshal.dumps(self._writer.write(view))), self._patience)
        if must_move:
            action = action or self._default_action(view, seat)
        self._count_non_moves(action if must_move else None)
        think = _TIME_TO_LEAD if view.phase is Phase.RACE else _TIME_TO_MOVE
        return Decision(action, chance.rng(seed).uniform(*think))

    def _default_action(self, view: View, seat: int) -> Action:
        """The action that an answer of None stands for, when the seat must move."""
        if view.phase is Phase.TOD:
            return Lapse(seat)
        if seat in view.waiting:
            return Pass(seat)
        raise BotError(BotFault.NO_ANSWER(bot=self._name))

    def _count_non_moves(self, due_move: Action | None) -> None:
        self._non_moves_in_a_row = 0 if due_move is None or due_move.is_move else self._non_moves_in_a_row + 1
        if self._non_moves_in_a_row > _MOST_NON_MOVES:
            raise BotError(BotFault.STALLS(bot=self._name))


def _locate(name: str) -> tuple[Path, str]:
    file, _, class_name = name.rpartition(":")
    if not file.endswith(".py"):
        raise BotError(BotFault.UNKNOWN_PLAYER(players=list(PLAYERS), name=name))
    path = Path(file).expanduser()
    if not path.is_file():
        raise BotError(BotFault.NO_FILE(file=file, bot=name))
    return path.resolve(), class_name
