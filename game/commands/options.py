"""The options that the commands share."""

from collections.abc import Sequence
from enum import auto
from pathlib import Path

from game.engine.errors import GameError
from game.engine.games import GAMES
from game.engine.reasons import Cause
from game.engine.rules import Rules
from game.engine.twists.twist_list import read_twists
from game.history.stored_game import StoredGame, read_stored_game
from game.storage.file_errors import FileNotice
from game.storage.settings import FEWEST_CARDS


class BadOption(Cause):
    NO_SUCH_OPTION = auto()
    NO_OPTIONS = auto()
    BOTH_WAYS = auto()
    TOO_FEW_CARDS = auto()
    TOO_MANY_CARDS = auto()
    ALREADY_DEALT = auto()
    NOT_WITH_DAILY = auto()
    NOT_THE_RECORDS_RULES = auto()
    NOT_THE_RECORDS_SEATS = auto()
    NO_PHONES = auto()


def rules_from(game: str, changes: Sequence[tuple[str, bool]], twists: Sequence[str] = ()) -> Rules:
    defaults = GAMES[game]()
    options: dict[str, bool] = {}
    for name, value in changes:
        if not defaults.options:
            raise GameError(BadOption.NO_OPTIONS(game=game, name=name))
        if name not in defaults.options:
            raise GameError(BadOption.NO_SUCH_OPTION(game=game, name=name, options=list(defaults.options)))
        if options.setdefault(name, value) != value:
            raise GameError(BadOption.BOTH_WAYS(name=name))
    return GAMES[game].with_options(options, read_twists(twists, game))


def check_short_deal(cards: int | None, rules: Rules, seats: int) -> None:
    if cards is not None and cards < FEWEST_CARDS:
        raise GameError(BadOption.TOO_FEW_CARDS(fewest=FEWEST_CARDS))
    if cards is not None and cards * seats > len(rules.deck):
        raise GameError(BadOption.TOO_MANY_CARDS(seats=seats, most=len(rules.deck) // seats))


def open_record(path: Path) -> StoredGame:
    try:
        return read_stored_game(path)
    except GameError as error:
        raise GameError(FileNotice.CANNOT_OPEN(path=str(path), cause=error.reason)) from None
