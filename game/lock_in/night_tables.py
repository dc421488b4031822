"""From a night's chosen table to a game, and from the game's end back to the night."""

from collections import Counter
from itertools import accumulate, pairwise

import msgspec
from msgspec.structs import replace

from game.ai.characters import TOD
from game.ai.decision import Habits
from game.ai.habits import learn
from game.engine import games
from game.engine.events import Acted
from game.engine.reading import Record
from game.engine.twists.twist_list import TWISTS, in_acting_order
from game.engine.views import view_of
from game.lock_in.night_run import NightRun
from game.lock_in.tiers import Hardship
from game.storage.lock_in_progress import PlayedTable, TableOffer
from game.storage.salvage import salvage
from game.storage.settings import NightOptions, SeatSetup
from game.table.notes import was_xrayed
from game.table.revealed_game import reveal
from game.table.runner import GameRunner
from game.table.scoreboard import Origin, Scoreboard
from game.table.seats import OpponentMaker, at_a_short_table, seats_from

CARDS = 7
_TODS_CARDS = {"psycho": 6, "stockholm": 4}  # before his tab
# With these Tod sits before the person, who can then call him. With any other cheat he sits after, and calls them.
_CHEATS_WHEN_CALLED = {"trapdoor", "treason"}


def hand_sizes(run: NightRun, table: TableOffer) -> list[int]:
    """The person's first."""
    night = run.night
    own = CARDS + night.extra_cards + (run.code.tier >= Hardship.EXTRA_CARD)
    return [own, *(_TODS_CARDS[table.game] + night.tab if rival.character == TOD else CARDS for rival in table.rivals)]


def deal_the_table(run: NightRun, person: SeatSetup, maker: OpponentMaker = at_a_short_table) -> GameRunner:
    """The person takes seat 0. A trophy that is not for this game stays in their pocket."""
    table = run.table
    seed = run.code.seed("table", len(run.night.played), run.night.seated[0].offer)
    (own_cards, *their_cards) = hand_sizes(run, table)
    order = -1 if _CHEATS_WHEN_CALLED.intersection(table.rivals[0].trophies) else 1
    held = [run.night.trophies, *(rival.trophies for rival in table.rivals[::order])]
    twists = [
        TWISTS[each](seat) for seat, ids in enumerate(held) for each in set(ids) if table.game in TWISTS[each].games
    ]
    twists += [TWISTS[table.twist]()] if table.twist else []
    rules = games.GAMES[table.game](twists=in_acting_order(twists))
    dice = run.code.dice("deal", seed)
    deck = dice.sample(rules.deck, len(rules.deck))
    hands = [
        tuple(deck[first:end]) for first, end in pairwise(accumulate([own_cards, *their_cards[::order]], initial=0))
    ]
    opening = games.start(rules, hands, dice.randrange(len(hands)))
    own, *rivals = seats_from(
        [person, *(SeatSetup(each.level, character=each.character) for each in table.rivals[::order])], seed
    )
    seats = [replace(own, habits=known_to(run, table)), *rivals]
    scoreboard = Scoreboard(NightOptions(hints=False), origin=Origin(lock_in=run.table_id, counts=True))
    return GameRunner(Record(opening, [], opening), seats, seed, maker, scoreboard, tells=run.tells)


def known_to(run: NightRun, table: TableOffer) -> Habits:
    """What these rivals have seen of the person tonight, between them. Tod has watched every table."""
    here = {rival.character for rival in table.rivals}
    seen = (each for each in run.night.played[run.night.forgotten :] if TOD in here or here.intersection(each.rivals))
    return sum((salvage(dict(each.habits), Habits)[0] for each in seen), Habits())


def follow_the_table(run: NightRun, game: GameRunner) -> bool:
    """Bring the night up to date with its game. Returns whether it changed."""
    if not run.awaits(game.scoreboard.origin.lock_in):
        return False
    if game.finished:
        run.settle(_result_of(game))
        return True
    seated = run.night.seated[0]
    changed = game.has_begun and not seated.begun
    seated.begun |= changed
    return changed


def _result_of(game: GameRunner) -> PlayedTable:
    """A table whose cards were X-rayed is lost."""
    end = game.position
    plays = reveal(game).plays
    own = {twist.id for twist in game.rules.twists if twist.holder == 0}
    acts = (event.twist for event in end.events if isinstance(event, Acted) and event.seat == 0)
    return PlayedTable(
        won=end.winner == 0 and not was_xrayed(game.scoreboard.notes),
        winner=game.seats[end.winner].id if end.winner else "",
        lies_through=sum(each.got_away for each in plays if each.play.seat == 0),
        catches=sum(bool(each.faults) for each in plays if each.caller == 0),
        acts=dict(Counter(each for each in acts if each in own)),
        habits=msgspec.to_builtins(learn([view_of(end, seat) for seat in end.seats[1:]], 0, game.gestures)),
    )
