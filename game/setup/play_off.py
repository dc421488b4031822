"""Dealing a play-off: one short deal among the players who are tied for the evening."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.engine.psycho import Psycho
from game.engine.rules import MOST_SEATS, Rules
from game.history.evening import Evening
from game.history.evening_records import read_games
from game.history.past_games import History
from game.storage.settings import NightOptions
from game.table import chance
from game.table.notes import is_away
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Origin, Scoreboard
from game.table.seats import Seat

_CARDS_EACH = 7


class Tie(NamedTuple):
    seats: list[Seat]  # of the tied players, each as in their latest game
    gone: frozenset[str]  # the ids of the tied people who were not at the table when the last game ended
    rules: Rules  # of the evening's last game
    night: NightOptions  # for the play-off: the last game's, without a match or forfeits

    def rules_for(self, players: int) -> Rules:
        """The last game's rules, or Psycho BS if that game needs more players."""
        return self.rules if players >= self.rules.fewest_seats else Psycho()

    def cards_for(self, players: int) -> int:
        return min(_CARDS_EACH, len(self.rules_for(players).deck) // players)


def read_tie(evening: Evening) -> Tie | None:
    """Read from the records who is tied for first place. Returns None if they no longer hold two of those players."""
    tied = [each.id for each in evening.champions]
    seats: dict[str, Seat] = {}
    last = None
    for number, stored in read_games(evening, newest_first=True):
        seats = {seat.id: seat for seat in stored.seats} | seats
        last = last or (stored if number else None)
        if last and seats.keys() >= set(tied):
            break
    found = [seats[player] for player in tied if player in seats]
    if last is None or len(found) < 2:
        return None
    here = {seat.id for index, seat in enumerate(last.seats) if not is_away(last.scoreboard.notes, index)}
    here |= last.scoreboard.knockout.out.keys()
    gone = frozenset(seat.id for seat in found if seat.is_person and seat.id not in here)
    night = NightOptions(tod_aloud=last.scoreboard.night.tod_aloud, hints=last.scoreboard.night.hints)
    rules = last.record.opening.rules  # without its trophies, which belong to seats
    return Tie(found, gone, replace(rules, twists=tuple(each for each in rules.twists if each.holder is None)), night)


def can_play_off(seats: Sequence[Seat]) -> bool:
    return 2 <= len(seats) <= MOST_SEATS and any(seat.is_person for seat in seats)


def deal_play_off(tie: Tie, seats: Sequence[Seat], history: History, tells: int) -> GameRunner:
    """Deal to those of the tie's `seats` who play. The game is outside any match, and changes no stored set-up."""
    seed = chance.new_seed()
    rules = tie.rules_for(len(seats))
    cards = tie.cards_for(len(seats))
    deal = fresh_deal(rules, len(seats), seed, cards=cards)
    scoreboard = Scoreboard(tie.night, origin=Origin(play_off=True))
    return GameRunner(
        deal, history.remembered(seats, rules.name), seed, scoreboard=scoreboard, tells=tells, cards=cards
    )
