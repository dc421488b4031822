"""From a table as the player set it up to a newly dealt game."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.games import GAMES
from game.engine.rules import Rules
from game.history.evening import Evening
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
    """The size of a short deal: what was asked for, or less if the deck does not go round."""
    return table.cards and min(table.cards, len(rules_of(game, table).deck) // len(table.setups))


def deal_new_game(game: str, table: TableSetup, history: History, evening: Evening, tells: int) -> GameRunner:
    """Deal a game at that table. Each person starts with the forfeits that they have had this evening."""
    seed = chance.new_seed()
    seats = history.remembered(seats_from(table.setups, seed), game)
    cards = cards_each(game, table)
    deal = fresh_deal(rules_of(game, table), len(seats), seed, cards=cards)
    forfeits = {index: owed for index, seat in enumerate(seats) if (owed := evening.forfeits_of(seat.id))}
    return GameRunner(
        deal, seats, seed, scoreboard=Scoreboard(table.night, forfeits=forfeits, fresh=True), tells=tells, cards=cards
    )


def with_the_score(new: GameRunner, old_seats: Sequence[Seat], old: Scoreboard) -> Scoreboard:
    """The new table's scoreboard, carrying on the old table's match. Whoever has left keeps their wins for later."""
    wins = old.absent_wins | {old_seats[index].id: count for index, count in old.wins.items()}
    forfeits = {old_seats[index].id: count for index, count in old.forfeits.items()}
    seats = {seat.id: index for index, seat in enumerate(new.seats)}
    return replace(
        new.scoreboard,
        wins={seats[player]: count for player, count in wins.items() if player in seats},
        absent_wins={player: count for player, count in wins.items() if player not in seats},
        forfeits=new.scoreboard.forfeits | {seats[each]: count for each, count in forfeits.items() if each in seats},
    ).restarted_if_won()
