"""From a table as the player set it up, or from a save, to a game in progress."""

from contextlib import suppress
from pathlib import Path

from game.engine.errors import GameError
from game.engine.games import GAMES
from game.engine.rules import Rules
from game.storage import background, records
from game.storage.errors import StorageError
from game.storage.files import keep_a_copy
from game.storage.settings import LastTable, Settings
from game.table import chance
from game.table.croupier import Croupier, fresh_deal
from game.table.history import History
from game.table.scoreboard import Scoreboard
from game.table.seats import fill_places
from game.table.stored_game import read_stored_game


def last_table(settings: Settings, game: str) -> LastTable:
    return settings.tables.get(game, LastTable())


def rules_of(game: str, table: LastTable) -> Rules:
    return GAMES[game](**{name: table.options.get(name, usual) for name, usual in GAMES[game]().options.items()})


def sit_down(game: str, table: LastTable, history: History, tells: int) -> Croupier:
    seed = chance.new_seed()
    seats = history.remembered(fill_places(table.places, seed), game)
    deal = fresh_deal(rules_of(game, table), len(seats), seed)
    return Croupier(deal, seats, seed, scoreboard=Scoreboard(table.customs), tells=tells)


def take_up(save: Path, tells: int) -> Croupier | None:
    """None if it will not open. A notice says why, or says what in it is left out."""
    try:
        stored = read_stored_game(save)
    except GameError as error:
        background.notices.append(records.give_up_on(save, error))
        return None
    if stored.warnings:
        background.notices.extend(stored.warnings)
        with suppress(StorageError):  # the new save will lack what could not be used
            keep_a_copy(save)
    return stored.resume(tells=tells)
