"""From a stop to a game in progress."""

import dataclasses
from functools import partial
from itertools import accumulate, pairwise

from msgspec.structs import replace

from game.ai.builtin import BuiltIn
from game.ai.cast import CAST
from game.ai.decision import Dossier, Opponent
from game.ai.levels import LEVELS
from game.engine import games
from game.engine.reading import Record
from game.road.stops import Stop, stop_named
from game.storage.settings import Customs, Place
from game.table import chance
from game.table.croupier import Croupier, fresh_deal
from game.table.guest_list import as_they_return
from game.table.scoreboard import Outing, Scoreboard
from game.table.seats import OpponentMaker, Seat, built_in, fill_places


def deal_at(stop: Stop, person: Place, seed: int, tells: int) -> Croupier:
    """The rivals bring no habits from earlier tries, or a stop would grow harder for whoever is stuck at it."""
    rivals = tuple(Place(rival.level, character=rival.character) for rival in stop.rivals)
    outing = Outing(stop=stop.id, counts=True)
    scoreboard = Scoreboard(Customs(2 if stop.match else 1, hints=stop.hints), outing=outing)
    seats = fill_places([as_they_return(person, rivals), *rivals], seed)
    return Croupier(_deal(stop, 0, seed), seats, seed, rivals_at(outing), scoreboard, tells=tells)


def next_in_the_match(game: Croupier) -> Croupier:
    """At a stop the games come in turn. One that was X-rayed spoils the match."""
    usual, outing = game.rematch(), game.scoreboard.outing
    stop = stop_named(outing.stop)
    if stop is None or not stop.is_played_by(game.seats):
        return usual
    outing = replace(outing, counts=game.scoreboard.earns_stars)
    deal = _deal(stop, sum(usual.scoreboard.wins.values()), usual.seed)
    scoreboard = replace(usual.scoreboard, outing=outing)
    return Croupier(deal, usual.seats, usual.seed, rivals_at(outing), scoreboard, tells=usual.tells)


def rivals_at(outing: Outing) -> OpponentMaker:
    stop = stop_named(outing.stop)
    return partial(_with_quirks, stop.quirks) if stop and stop.quirks else built_in


def _with_quirks(quirks: dict[str, float], seat: Seat, dossier: Dossier, seed: int, tells: int) -> Opponent:
    if seat.player not in LEVELS or seat.id not in CAST:
        return built_in(seat, dossier, seed, tells)
    level = dataclasses.replace(LEVELS[seat.player], **quirks)  # type: ignore[arg-type]
    return BuiltIn(level, CAST[seat.id], dossier, tells)


def _deal(stop: Stop, number: int, seed: int) -> Record:
    game, seats = games.GAMES[stop.games[number % len(stop.games)]], 1 + len(stop.rivals)
    rules = game(**{name: on for name, on in stop.options.items() if name in game().options})
    if not stop.hands:
        return fresh_deal(rules, seats, seed)
    deck = chance.rng(seed, "deal").sample(rules.deck, len(rules.deck))
    hands = [tuple(deck[first:end]) for first, end in pairwise(accumulate(stop.hands, initial=0))]
    opening = games.start(rules, hands, chance.rng(seed, "dealer").randrange(seats))
    return Record(opening, [], opening)
