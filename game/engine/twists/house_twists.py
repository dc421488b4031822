"""Twists for the whole table. Their sentences are in assets/text/twists.toml."""

from typing import ClassVar

from game.engine.cards import without
from game.engine.events import OffHand, Played
from game.engine.state import Steps
from game.engine.twists.twist import SettledCall, Twist, TwistKind
from game.engine.twists.twist_effects import (
    any_cards,
    give_lead,
    odd_cards,
    reward_a_lie,
    send,
    show_hand,
    show_play,
    spare,
    turn_up,
)


class HouseTwist(Twist):
    kind = TwistKind.HOUSE
    games: ClassVar[tuple[str, ...]] = ("psycho", "stockholm", "classic")


class GlassPile(HouseTwist):
    """It comes first, while the plays are still where the pick-up put them."""

    id = "glass_pile"

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        if covered := settled.pile[:-1]:
            self.announce(steps, settled.call.loser)
            for play in covered:
                show_play(steps, play, play.cards)


class LoserLeads(HouseTwist):
    id = "loser_leads"
    games = ("psycho", "stockholm")

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        give_lead(steps, self, settled.call.loser)


class WinnerLeads(HouseTwist):
    id = "winner_leads"
    games = ("stockholm",)

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        give_lead(steps, self, settled.call.winner)


class Bonfire(HouseTwist):
    id = "bonfire"

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        loser = settled.call.loser
        if len(settled.cards) >= 5:
            send(steps, self, loser, OffHand.ASIDE, spare(steps, loser, settled.covered_cards))


class MarkedCards(HouseTwist):
    id = "marked_cards"

    def after_play(self, steps: Steps, play: Played) -> None:
        if marked := tuple(card for card in play.cards if card in steps.now.face_up):
            show_play(steps, play, marked)

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        caller = settled.call.seat
        unmarked = without(steps.now.hands[caller], steps.now.face_up + settled.call.cards)
        if not settled.call.faults and unmarked:
            self.announce(steps, caller)
            turn_up(steps, caller, any_cards(steps, unmarked, 1))


class Pillory(HouseTwist):
    id = "pillory"

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        liar = settled.call.accused
        if settled.call.faults:
            self.announce(steps, liar)
            show_hand(steps, liar, steps.now.hands[liar])


class ButterFingers(HouseTwist):
    id = "butter_fingers"

    def after_play(self, steps: Steps, play: Played) -> None:
        if play.claim.size >= 2:
            self.announce(steps, play.seat)
            show_play(steps, play, any_cards(steps, play.cards, 1))


class NosyNeighbour(HouseTwist):
    id = "nosy_neighbour"

    def after_play(self, steps: Steps, play: Played) -> None:
        neighbour = steps.now.left_of(play.seat)
        if play.claim.size >= 2:
            self.announce(steps, neighbour, play.seat)
            show_play(steps, play, any_cards(steps, play.cards, 1), neighbour)


class OneOnOne(HouseTwist):
    id = "one_on_one"
    games = ("psycho", "classic")
    limits_callers = True

    def after_play(self, steps: Steps, play: Played) -> None:
        if not play.number:
            self.announce(steps, play.seat, steps.now.left_of(play.seat))


class HotPotato(HouseTwist):
    id = "hot_potato"

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        call = settled.call
        send(steps, self, call.winner, call.loser, odd_cards(steps, call.winner, 1), call.loser)


class BraggingRights(HouseTwist):
    id = "bragging_rights"

    def after_survival(self, steps: Steps, play: Played) -> None:
        reward_a_lie(steps, self, play, 1)


class FreeShot(HouseTwist):
    id = "free_shot"
    uses = 1

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        caller = settled.call.seat
        if not settled.call.faults and not self.is_spent(steps.now, caller):
            send(steps, self, caller, OffHand.ASIDE, spare(steps, caller, settled.cards))


class Backfire(HouseTwist):
    id = "backfire"

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        call = settled.call
        if not call.faults and call.claim.size >= 2:
            send(steps, self, call.accused, call.seat, odd_cards(steps, call.accused, 2), call.seat)
