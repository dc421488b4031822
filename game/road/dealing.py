"""From a stop to a game in progress."""

import dataclasses
from functools import partial
from itertools import accumulate, pairwise

from msgspec.structs import replace

from game.ai.builtin import BuiltIn
from game.ai.characters import CAST
from game.ai.decision import Mood, Opponent, TableHabits
from game.ai.levels import LEVELS, RATTLED
from game.engine import games
from game.engine.reading import Record
from game.road.first_try import StagedRival, stacked_hands
from game.road.stops import Stop, stop_named
from game.storage.settings import NightOptions, SeatSetup
from game.table import chance
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Origin, Scoreboard
from game.table.seats import OpponentMaker, Seat, built_in, seats_from


def deal_at(stop: Stop, person: SeatSetup, seed: int, tells: int, staged: bool = False) -> GameRunner:
    """The rivals bring no habits from earlier tries, or a stop would grow harder for whoever is stuck at it."""
    rivals = tuple(SeatSetup(rival.level, character=rival.character) for rival in stop.rivals)
    origin = Origin(stop=stop.id, counts=True, staged=staged)
    scoreboard = Scoreboard(NightOptions(2 if stop.match else 1, hints=stop.hints), origin=origin, fresh=True)
    seats = seats_from([person, *rivals], seed)
    return GameRunner(_deal(stop, 0, seed, staged), seats, seed, rivals_at(origin), scoreboard, tells=tells)


def next_in_the_match(game: GameRunner) -> GameRunner:
    """A stop's games alternate. If one was X-rayed, the rest of the match earns no stars."""
    usual = game.rematch()
    origin = game.scoreboard.origin
    stop = stop_named(origin.stop)
    if stop is None or not stop.is_played_by(game.seats):
        return usual
    rattled = bool(stop.between and usual.scoreboard.wins.get(0))
    origin = replace(origin, counts=game.scoreboard.earns_stars, rattled=rattled)
    deal = _deal(stop, sum(usual.scoreboard.wins.values()), usual.seed)
    scoreboard = replace(usual.scoreboard, origin=origin)
    return GameRunner(deal, usual.seats, usual.seed, rivals_at(origin), scoreboard, tells=usual.tells)


def rivals_at(origin: Origin) -> OpponentMaker:
    stop = stop_named(origin.stop)
    return partial(_rival_at, stop, origin) if stop else built_in


def _rival_at(stop: Stop, origin: Origin, seat: Seat, past_habits: TableHabits, seed: int, tells: int) -> Opponent:
    if seat.player not in LEVELS or seat.id not in CAST:
        return built_in(seat, past_habits, seed, tells)
    level = dataclasses.replace(LEVELS[seat.player], **stop.quirks)  # type: ignore[arg-type]
    character = CAST[seat.id]
    if origin.rattled and seat.id == stop.host:
        level = dataclasses.replace(level, tell=RATTLED)
        character = dataclasses.replace(character, poker_face=False, faces=(Mood.NERVOUS, Mood.SUSPICIOUS))
    rival = BuiltIn(level, character, past_habits, tells)
    return StagedRival(rival, seat.id, tells) if origin.staged and stop.staged else rival


def _deal(stop: Stop, number: int, seed: int, staged: bool = False) -> Record:
    game = games.GAMES[stop.games[number % len(stop.games)]]
    seats = 1 + len(stop.rivals)
    rules = game.with_options(stop.options)
    if not stop.hands:
        return fresh_deal(rules, seats, seed)
    rng = chance.rng(seed, "deal")
    if staged:
        hands = stacked_hands(rng)
    else:
        deck = rng.sample(rules.deck, len(rules.deck))
        hands = [tuple(deck[first:end]) for first, end in pairwise(accumulate(stop.hands, initial=0))]
    opening = games.start(rules, hands, chance.rng(seed, "dealer").randrange(seats))
    return Record(opening, [], opening)
