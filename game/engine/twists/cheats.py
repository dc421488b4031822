"""Tod's cheats, for the last table of the Lock-in. Each is stronger than a trophy, and each has an answer."""

from game.engine.events import OffHand, Played
from game.engine.state import Steps
from game.engine.twists.trophy import Trophy
from game.engine.twists.twist import SettledCall, TwistKind
from game.engine.twists.twist_effects import any_cards, give_lead, odd_cards, send, show_play, spare


class Cheat(Trophy):
    kind = TwistKind.CHEAT


class Mirror(Cheat):
    id = "mirror"

    def after_play(self, steps: Steps, play: Played) -> None:
        if play.claim.size >= 2 and play.seat != self.seat:
            self.announce(steps, self.seat, play.seat)
            show_play(steps, play, any_cards(steps, play.cards, 1), self.seat)


class Trapdoor(Cheat):
    id = "trapdoor"
    uses = 2

    def after_being_caught(self, steps: Steps, settled: SettledCall) -> None:
        send(steps, self, self.seat, OffHand.ASIDE, spare(steps, self.seat, settled.covered_cards))


class Treason(Cheat):
    id = "treason"

    def after_being_cleared(self, steps: Steps, settled: SettledCall) -> None:
        caller = settled.call.seat
        send(steps, self, self.seat, caller, odd_cards(steps, self.seat, 2), caller)


class Tribute(Cheat):
    id = "tribute"

    def after_catching(self, steps: Steps, settled: SettledCall) -> None:
        liar = settled.call.accused
        send(steps, self, self.seat, liar, odd_cards(steps, self.seat, 1), liar)


class Throne(Cheat):
    id = "throne"
    uses = 3

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        if settled.call.loser == self.seat:
            give_lead(steps, self, self.seat)
