"""From a table as the player set it up to a newly dealt game."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.ai.decision import Habits
from game.engine.games import GAMES
from game.engine.psycho import Psycho
from game.engine.rules import Rules
from game.history.evening import Evening
from game.history.past_games import History
from game.storage.settings import Settings, TableSetup
from game.table import chance
from game.table.house_twist import with_house_twists
from game.table.knockout import CARDS_EACH, Knockout
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Scoreboard
from game.table.seats import Seat, at_a_short_table, built_in, seats_from


def last_table(settings: Settings, game: str) -> TableSetup:
    return settings.tables.get(game, TableSetup())


def rules_of(game: str, table: TableSetup) -> Rules:
    return GAMES[game].with_options(table.options)


def cards_each(game: str, table: TableSetup) -> int | None:
    """The size of a short deal: what was asked for, or less if the deck does not go round."""
    if table.night.last_standing:
        return CARDS_EACH
    return table.cards and min(table.cards, len(rules_of(game, table).deck) // len(table.setups))


def deal_new_game(game: str, table: TableSetup, history: History, evening: Evening, tells: int) -> GameRunner:
    """Deal a game at that table. Each person starts with the forfeits that they have had this evening."""
    seed = chance.new_seed()
    seats = history.remembered(seats_from(table.setups, seed), game)
    night = table.night
    knockout = Knockout()
    if night.last_standing:
        entrants = tuple(replace(seat, habits=Habits()) for seat in seats)
        knockout = Knockout(1, game, table.options, table.twists, entrants)
        night = replace(night, match=1)
        game = game if len(seats) > 2 else Psycho.name
    cards = cards_each(game, table)
    rules = with_house_twists(rules_of(game, table), table.twists, night.draw_twist, seed)
    forfeits = {index: owed for index, seat in enumerate(seats) if (owed := evening.forfeits_of(seat.id))}
    scoreboard = Scoreboard(night, forfeits=forfeits, fresh=True, knockout=knockout)
    deal = fresh_deal(rules, len(seats), seed, cards=cards)
    maker = at_a_short_table if night.last_standing else built_in
    return GameRunner(deal, seats, seed, maker, scoreboard, tells=tells, cards=cards)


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
