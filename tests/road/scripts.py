"""Scripted games, with a scribe looking on."""

from game.ai.decision import Cues, Gesture
from game.engine.reading import read_action
from game.road.scribe import Scribe
from game.road.travellers import Travellers
from game.storage.settings import Customs, Place, Settings
from game.table import rigging
from game.table.scoreboard import Outing, Scoreboard
from game.table.seats import PERSON

HANDS = ("2C 2D 3C 4C 5C KC", "2H 3D 3H 6C 6D QC", "4D 4H 7C 7D 8C JC", "5D 5H 9C 9D", "TC", "TD", "TH", "TS")


class Watched:
    """A move that ends in a word after "!" comes with that gesture."""

    def __init__(self, stop, hands=(), travellers=None, person="", counts=True):
        places = [Place(PERSON, person), *(Place(rival.level, character=rival.character) for rival in stop.rivals)]
        hands = hands or [f"{hand}+" for hand in HANDS[: len(places)]]
        scoreboard = Scoreboard(Customs(2 if stop.match else 1), outing=Outing(stop.id, counts=counts))
        self.game = rigging.rigged(rigging.record(stop.games[0], hands), places=places, scoreboard=scoreboard)
        self.travellers = travellers or Travellers(Settings())
        self.scribe = Scribe(self.travellers, self.game.tells)
        self.scribe(self.game)

    @property
    def traveller(self):
        return self.scribe.alone.traveller

    def play(self, script):
        for move in filter(str.strip, script.split(";")):
            move, _, gesture = move.partition("!")
            self.game.submit(
                read_action(*rigging.actions(move)), Cues(tell=Gesture(gesture.strip()) if gesture else None)
            )
            self.scribe(self.game)
        return self
