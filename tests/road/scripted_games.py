"""Scripted games, followed by a progress tracker."""

from game.ai.decision import Cues, Gesture
from game.engine.reading import read_action
from game.road.progress_tracker import ProgressTracker
from game.setup.players import Players
from game.storage.settings import NightOptions, SeatSetup, Settings
from game.table import scripted_tables
from game.table.scoreboard import Origin, Scoreboard
from game.table.seats import PERSON

HANDS = ("2C 2D 3C 4C 5C KC", "2H 3D 3H 6C 6D QC", "4D 4H 7C 7D 8C JC", "5D 5H 9C 9D", "TC", "TD", "TH", "TS")


class Watched:
    """A move that ends in a word after "!" comes with that gesture."""

    def __init__(self, stop, hands=(), players=None, person="", counts=True):
        setups = [
            SeatSetup(PERSON, person),
            *(SeatSetup(rival.level, character=rival.character) for rival in stop.rivals),
        ]
        hands = hands or [f"{hand}+" for hand in HANDS[: len(setups)]]
        scoreboard = Scoreboard(NightOptions(2 if stop.match else 1), origin=Origin(stop.id, counts=counts))
        self.game = scripted_tables.scripted_table(
            scripted_tables.record(stop.games[0], hands), setups=setups, scoreboard=scoreboard
        )
        self.players = players or Players(Settings())
        self.tracker = ProgressTracker(self.players, self.game.tells)
        self.tracker(self.game)

    @property
    def progress(self):
        return self.tracker.alone.progress

    def play(self, script):
        for move in filter(str.strip, script.split(";")):
            move, _, gesture = move.partition("!")
            self.game.submit(
                read_action(*scripted_tables.actions(move)), Cues(tell=Gesture(gesture.strip()) if gesture else None)
            )
            self.tracker(self.game)
        return self
