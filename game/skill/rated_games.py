"""Decides whether a finished game counts for the rating, and writes it into the journal."""

from enum import auto
from typing import NamedTuple

from game.ai.roster import level_of
from game.engine.reasons import Cause, Reason
from game.setup.players import Players
from game.skill.rating import Rating, rating_of
from game.storage.journal import Day, RatedGame
from game.storage.xray_marks import deal_key
from game.table.notes import was_xrayed
from game.table.rated_tables import is_even_deal, is_solo
from game.table.runner import GameRunner


class Unrated(Cause):
    HINTED = auto()
    XRAYED = auto()
    PLAYED_BEFORE = auto()
    NOT_THE_WHOLE_DECK = auto()
    TOO_EASY = auto()


class RatingChange(NamedTuple):
    game: str
    before: Rating
    after: Rating


class RatingTracker:
    """An observer for a `LiveGame`."""

    def __init__(self, players: Players) -> None:
        self._players = players
        self.news: RatingChange | Reason | None = None  # once the game is over: the change, or why there is none

    def __call__(self, game: GameRunner) -> None:
        if game.position.winner is not None and game.scoreboard.fresh and is_solo(game) and not self.news:
            self.news = self._rate(game)

    def _rate(self, game: GameRunner) -> RatingChange | Reason | None:
        (seat,) = game.people
        progress = self._players.progress_of(game.seats[seat])
        scoreboard = game.scoreboard
        name = game.rules.name
        key = deal_key(game.dealt_hands)
        if not is_even_deal(game):
            return None if scoreboard.origin.stop else Unrated.NOT_THE_WHOLE_DECK()
        if was_xrayed(scoreboard.notes) or progress.days.get(scoreboard.origin.day, Day()).xrayed:
            return Unrated.XRAYED()
        others = (each for each in self._players.journal.people.values() if each is not progress)
        if any(scoreboard.origin.day in each.days for each in others):
            return Unrated.PLAYED_BEFORE()
        if any(note.what == "hinted" for note in scoreboard.notes):
            return Unrated.HINTED()
        if key in progress.rated:  # a copy of its save has been finished already
            return None
        before = rating_of(progress, name)
        rivals = " ".join(level_of(each.player) for each in game.seats if not each.is_person)
        order = 1 + max((each.order for each in progress.rated.values()), default=0)
        progress.rated[key] = RatedGame(order, name, rivals, game.position.winner == seat)
        self._players.save()
        after = rating_of(progress, name)
        return RatingChange(name, before, after) if after.games > before.games else Unrated.TOO_EASY()
