"""From a table as the player set it up to a game in progress."""

from msgspec.structs import replace

from game.engine.games import GAMES
from game.engine.rules import Rules
from game.storage.settings import LastTable, Settings
from game.table import chance
from game.table.croupier import Croupier, fresh_deal
from game.table.pace import Pace
from game.table.seats import PERSON, take_seats
from game.table.sitting import Sitting


def last_table(settings: Settings, game: str) -> LastTable:
    table = settings.tables.get(game, LastTable())
    too_few = len(table.opponents) + 1 < GAMES[game].fewest_seats  # the file can be edited by hand
    return replace(table, opponents=LastTable().opponents) if too_few else table


def rules_of(game: str, table: LastTable) -> Rules:
    return GAMES[game](**{name: table.options.get(name, usual) for name, usual in GAMES[game]().options.items()})


def sit_down(game: str, table: LastTable, settings: Settings) -> Sitting:
    seed, players = chance.new_seed(), (PERSON, *table.opponents)
    croupier = Croupier(fresh_deal(rules_of(game, table), len(players), seed), take_seats(players, seed), seed)
    return Sitting(croupier, Pace(settings.speed, settings.clocks))
