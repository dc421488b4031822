"""Outside bots, named as path/to/file.py:Class."""

import importlib.util
import marshal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from game.ai.decision import Decision, Dossier, Opponent
from game.ai.roster import PLAYERS
from game.engine.actions import Action, Do, Lapse, Pass
from game.engine.errors import MalformedError
from game.engine.reading import read_action
from game.engine.state import Phase
from game.engine.views import View
from game.engine.writing import ViewWriter
from game.table import chance
from game.table.croupier import BotError
from game.table.seats import Seat, built_in
from game.words import sentence

_MOST_ASIDES = 3


def make_opponent(seat: Seat, dossier: Dossier, seed: int) -> Opponent:
    return built_in(seat, dossier, seed) if seat.player in PLAYERS else OutsideBot(seat.player, seed)


def check_players(players: Iterable[str]) -> None:
    for player in players:
        if player not in PLAYERS:
            _bot_class(player)


class OutsideBot:
    def __init__(self, name: str, seed: int) -> None:
        self._name, self._writer = name, ViewWriter()
        self._asides_in_a_row = 0
        bot_class = _bot_class(name)
        with _blaming(name):
            self._bot = bot_class(seed)

    def decide(self, view: View, seed: int) -> Decision:
        assert view.seat is not None
        must_move = view.phase is Phase.RACE or view.seat == view.turn or view.seat in view.waiting
        if not must_move and not view.may(Do.CALL):
            return Decision(None)
        own_copy = marshal.loads(marshal.dumps(self._writer.write(view)))  # many times quicker than deepcopy
        with _blaming(self._name):
            answer = self._bot.act(own_copy)
        action = self._silence(view, view.seat, must_move) if answer is None else self._read(answer, view.seat)
        self._asides_in_a_row = self._asides_in_a_row + 1 if must_move and action and not action.is_move else 0
        if self._asides_in_a_row > _MOST_ASIDES:
            raise self._illegal('a fourth "say" or "show" in a row, when it had to move')
        return Decision(action, chance.rng(seed).uniform(*((2.0, 5.0) if view.phase is Phase.RACE else (0.6, 1.4))))

    def _silence(self, view: View, seat: int, must_move: bool) -> Action | None:
        if not must_move:
            return None
        if view.phase is Phase.TOD:
            return Lapse(seat)
        if seat in view.waiting:
            return Pass(seat)
        raise self._illegal("None, when it had to move")

    def _read(self, answer: object, seat: int) -> Action:
        if isinstance(answer, dict):
            answer = {key: list(value) if isinstance(value, tuple) else value for key, value in answer.items()}
            answer["seat"] = seat
        try:
            return read_action(answer)
        except MalformedError as error:
            raise self._illegal(sentence(error.reason).rstrip(".")) from None

    def _illegal(self, cause: str) -> BotError:
        return BotError(f"the bot {self._name} gave an illegal answer: {cause}")


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """Run a bot's own code. What it prints must not land in the arena's JSON."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except Exception as error:
        raise BotError(f"the bot {name} failed with {type(error).__name__}: {error}") from error


def _bot_class(name: str) -> Callable[[int], Any]:
    file, _, class_name = name.rpartition(":")
    if not file.endswith(".py"):
        raise BotError(f'a seat is {", ".join(PLAYERS)} or path/to/file.py:Class, not "{name}"')
    path = Path(file).expanduser()
    if not path.is_file():
        raise BotError(f"there is no file {file} for the bot {name}")
    with _blaming(name):
        found: Callable[[int], Any] | None = getattr(_module(path.resolve()), class_name, None)
    if found is None:
        raise BotError(f'{file} has no class "{class_name}"')
    return found


@cache
def _module(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"outside_bot_{len(sys.modules)}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
