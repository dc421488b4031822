"""From a table as the player set it up to a game in progress."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.ai.levels import LEVELS
from game.engine.games import GAMES
from game.engine.rules import Rules
from game.storage.settings import LastTable, Settings
from game.table import chance
from game.table.croupier import Croupier, fresh_deal
from game.table.history import History
from game.table.scoreboard import Scoreboard
from game.table.seats import PERSON, Seat, fill_places, why_not_these


def last_table(settings: Settings, game: str) -> LastTable:
    table = settings.tables.get(game, LastTable())
    strangers = any(place.player not in (PERSON, *LEVELS) for place in table.places)  # it can be edited by hand
    unfit = strangers or len(table.places) < GAMES[game].fewest_seats or why_not_these(table.places)
    return replace(table, places=LastTable().places) if unfit else table


def rules_of(game: str, table: LastTable) -> Rules:
    return GAMES[game](**{name: table.options.get(name, usual) for name, usual in GAMES[game]().options.items()})


def remembered(seats: Sequence[Seat], game: str, history: History) -> list[Seat]:
    """With what the opponents remember of each person."""
    return [replace(seat, habits=history.habits(seat.id, game)) if seat.is_person else seat for seat in seats]


def sit_down(game: str, table: LastTable, history: History) -> Croupier:
    seed = chance.new_seed()
    seats = remembered(fill_places(table.places, seed), game, history)
    return Croupier(
        fresh_deal(rules_of(game, table), len(seats), seed), seats, seed, scoreboard=Scoreboard(table.customs)
    )
