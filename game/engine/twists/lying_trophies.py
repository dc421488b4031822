"""Trophies that act on their holder's own plays. Their sentences are in assets/text/twists.toml."""

from game.engine.events import Fault, OffHand, Played, false_cards, faults_of
from game.engine.state import Steps
from game.engine.twists.trophy import Trophy
from game.engine.twists.twist import SettledCall
from game.engine.twists.twist_effects import (
    any_cards,
    give_lead,
    move,
    odd_cards,
    reward_a_lie,
    send,
    spare,
)


class Rabbit(Trophy):
    id = "rabbit"
    games = ("psycho",)
    uses = 1

    def before_call(self, steps: Steps, caller: int) -> None:
        top = steps.now.pile[-1]
        false = false_cards(top.cards, top.claim)
        true = tuple(card for card in steps.now.hands[self.seat] if card.counts_as(top.claim.rank))
        if (
            top.seat == self.seat
            and true
            and len(false) == 1 < len(top.cards)
            and faults_of(top.cards, top.claim, top.due) is Fault.CARDS
        ):
            self.announce(steps, self.seat, caller)
            move(steps, OffHand.TOP_PLAY, self.seat, false)
            move(steps, self.seat, OffHand.TOP_PLAY, any_cards(steps, true, 1))


class Wand(Trophy):
    id = "wand"
    uses = 2
    games = ("psycho",)

    def after_being_caught(self, steps: Steps, settled: SettledCall) -> None:
        false = false_cards(settled.call.cards, settled.call.claim)
        send(steps, self, self.seat, OffHand.ASIDE, spare(steps, self.seat, false)[:2], shown=True)


class TopHat(Trophy):
    id = "top_hat"
    games = ("psycho",)

    def after_being_cleared(self, steps: Steps, settled: SettledCall) -> None:
        caller = settled.call.seat
        send(steps, self, self.seat, caller, odd_cards(steps, self.seat, 1), caller)


class Jumper(Trophy):
    id = "jumper"
    games = ("stockholm",)

    def after_being_caught(self, steps: Steps, settled: SettledCall) -> None:
        send(steps, self, self.seat, OffHand.ASIDE, spare(steps, self.seat, settled.covered_cards))


class Olive(Trophy):
    id = "olive"
    games = ("stockholm",)

    def after_being_caught(self, steps: Steps, settled: SettledCall) -> None:
        caller = settled.call.seat
        share = any_cards(steps, spare(steps, self.seat, settled.covered_cards), 4)
        send(steps, self, self.seat, caller, share, caller)


class Beanie(Trophy):
    id = "beanie"

    def after_being_caught(self, steps: Steps, settled: SettledCall) -> None:
        if settled.covered_cards:  # or with the wand, one could lead lies until the hand was empty
            give_lead(steps, self, self.seat)


class Gum(Trophy):
    id = "gum"
    uses = 1

    def after_survival(self, steps: Steps, play: Played) -> None:
        if play.seat == self.seat:
            reward_a_lie(steps, self, play, 2)


class Darts(Trophy):
    id = "darts"

    def after_survival(self, steps: Steps, play: Played) -> None:
        if play.seat == self.seat and play.claim.size >= 2:
            target = steps.now.left_of(self.seat)
            send(steps, self, self.seat, target, odd_cards(steps, self.seat, 1), target)


class Flower(Trophy):
    id = "flower"
    games = ("stockholm",)

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        loser = settled.call.loser
        own = (play for play in settled.pile[:-1] if play.seat == self.seat)
        if loser != self.seat and any(faults_of(play.cards, play.claim, play.due) for play in own):
            send(steps, self, self.seat, loser, odd_cards(steps, self.seat, 2), loser)


class Hoodie(Trophy):
    id = "hoodie"
    uses = 1
    games = ("psycho",)  # elsewhere it would show a miscount, or hide one

    def after_play(self, steps: Steps, play: Played) -> None:
        if play.seat == self.seat and play.claim.size == 2:
            self.announce(steps, self.seat)
            steps.amend(shielded=play.number)


class Hanky(Trophy):
    id = "hanky"
    uses = 1
    games = ("stockholm",)

    def after_being_cleared(self, steps: Steps, settled: SettledCall) -> None:
        give_lead(steps, self, self.seat)
