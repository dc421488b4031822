"""From a table as the player set it up to a newly dealt game."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.games import GAMES
from game.engine.rules import Rules
from game.history.past_games import History
from game.storage.settings import Settings, TableSetup
from game.table import chance
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Scoreboard
from game.table.seats import Seat, seats_from


def last_table(settings: Settings, game: str) -> TableSetup:
    return settings.tables.get(game, TableSetup())


def rules_of(game: str, table: TableSetup) -> Rules:
    return GAMES[game](**{name: table.options.get(name, usual) for name, usual in GAMES[game]().options.items()})


def cards_each(game: str, table: TableSetup) -> int | None:
    """Of a short deal: as many as were asked for, if they go round."""
    return table.cards and min(table.cards, len(rules_of(game, table).deck) // len(table.setups))


def deal_new_game(game: str, table: TableSetup, history: History, tells: int) -> GameRunner:
    seed = chance.new_seed()
    seats = history.remembered(seats_from(table.setups, seed), game)
    cards = cards_each(game, table)
    deal = fresh_deal(rules_of(game, table), len(seats), seed, cards=cards)
    return GameRunner(deal, seats, seed, scoreboard=Scoreboard(table.night), tells=tells, cards=cards)


def with_the_score(new: GameRunner, seats: Sequence[Seat], score: Scoreboard) -> Scoreboard:
    """The new table's own, with what those who have stayed had at the last."""
    chairs = {seat.id: index for index, seat in enumerate(new.seats)}
    moved = score.moved({index: chairs[seat.id] for index, seat in enumerate(seats) if seat.id in chairs})
    return replace(new.scoreboard, wins=moved.wins, forfeits=moved.forfeits).restarted_if_won()
