"""From a table as the player set it up, or from a save, to a game in progress."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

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
from game.table.scoreboard import Outing, Scoreboard
from game.table.seats import OpponentMaker, Seat, built_in, fill_places
from game.table.stored_game import read_stored_game, table_in


def last_table(settings: Settings, game: str) -> LastTable:
    return settings.tables.get(game, LastTable())


def rules_of(game: str, table: LastTable) -> Rules:
    return GAMES[game](**{name: table.options.get(name, usual) for name, usual in GAMES[game]().options.items()})


def cards_each(game: str, table: LastTable) -> int | None:
    """Of a short deal: as many as were asked for, if they go round."""
    return table.cards and min(table.cards, len(rules_of(game, table).deck) // len(table.places))


def sit_down(game: str, table: LastTable, history: History, tells: int) -> Croupier:
    seed = chance.new_seed()
    seats = history.remembered(fill_places(table.places, seed), game)
    cards = cards_each(game, table)
    deal = fresh_deal(rules_of(game, table), len(seats), seed, cards=cards)
    return Croupier(deal, seats, seed, scoreboard=Scoreboard(table.customs), tells=tells, cards=cards)


def with_the_score(new: Croupier, seats: Sequence[Seat], score: Scoreboard) -> Scoreboard:
    """The new table's own, with what those who have stayed had at the last."""
    chairs = {seat.id: index for index, seat in enumerate(new.seats)}
    moved = score.moved({index: chairs[seat.id] for index, seat in enumerate(seats) if seat.id in chairs})
    return replace(new.scoreboard, wins=moved.wins, forfeits=moved.forfeits).restarted_if_won()


def take_up(
    save: Path, tells: int, rivals: Callable[[Outing], OpponentMaker] = lambda outing: built_in
) -> Croupier | None:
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
    return stored.resume(maker=rivals(stored.scoreboard.outing), tells=tells)


def saved_outings() -> list[tuple[Outing, str, Path]]:
    """Those that count and are not finished, each with its person's id. The newest is first."""
    background.finish()
    found = []
    for save, raw in sorted(records.read_saves(), key=lambda each: each[0].stamp, reverse=True):
        seats, scoreboard = table_in(raw)
        found += [
            (scoreboard.outing, seat.id, save.path) for seat in seats if seat.is_person and scoreboard.outing.counts
        ]
    return found
