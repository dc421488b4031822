"""Trophies that let their holder see cards. Their sentences are in assets/text/twists.toml."""

from game.engine.events import Played
from game.engine.state import Steps
from game.engine.twists.trophy import Trophy
from game.engine.twists.twist import SettledCall
from game.engine.twists.twist_effects import any_cards, show_hand, show_play


class Glasses(Trophy):
    id = "glasses"
    games = ("psycho",)
    uses = 3
    on_demand = True

    def use(self, steps: Steps) -> None:
        top = steps.now.pile[-1]
        self.announce(steps, self.seat, top.seat)
        show_play(steps, top, any_cards(steps, top.cards, 1), self.seat)


class Camera(Trophy):
    id = "camera"
    games = ("psycho",)
    uses = 2
    on_demand = True

    def use(self, steps: Steps) -> None:
        top = steps.now.pile[-1]
        self.announce(steps, self.seat, top.seat)
        show_play(steps, top, top.cards, self.seat)


class Teacup(Trophy):
    id = "teacup"
    uses = 3
    games = ("psycho",)

    def after_play(self, steps: Steps, play: Played) -> None:
        if play.due is None and play.seat != self.seat:
            self.announce(steps, self.seat, play.seat)
            show_play(steps, play, any_cards(steps, play.cards, 1), self.seat)


class BlackBook(Trophy):
    id = "black_book"
    games = ("psycho",)

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        loser = settled.call.loser
        if loser != self.seat:
            self.announce(steps, self.seat, loser)
            show_hand(steps, loser, steps.now.hands[loser], self.seat)
