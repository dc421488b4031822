"""Trophies that act on their holder's calls, or on a sweep. Their sentences are in assets/text/twists.toml."""

from collections import Counter

from game.engine.events import OffHand, Played
from game.engine.state import Steps
from game.engine.twists.trophy import Trophy
from game.engine.twists.twist import SettledCall
from game.engine.twists.twist_effects import any_cards, give_lead, move, odd_cards, send, shortest_hand, spare


class RedPen(Trophy):
    id = "red_pen"

    def after_catching(self, steps: Steps, settled: SettledCall) -> None:
        liar = settled.call.accused
        send(steps, self, self.seat, liar, odd_cards(steps, self.seat, 1), liar)


class Pearls(Trophy):
    id = "pearls"
    uses = 1
    games = ("stockholm",)

    def after_catching(self, steps: Steps, settled: SettledCall) -> None:
        give_lead(steps, self, self.seat)


class Cocktail(Trophy):
    id = "cocktail"

    def after_catching(self, steps: Steps, settled: SettledCall) -> None:
        if len(settled.cards) >= 3:
            send(steps, self, self.seat, OffHand.ASIDE, odd_cards(steps, self.seat, 2), settled.call.accused)


class Megaphone(Trophy):
    id = "megaphone"
    games = ("psycho",)
    uses = 2

    def after_wrong_call(self, steps: Steps, settled: SettledCall) -> None:
        send(steps, self, self.seat, OffHand.ASIDE, spare(steps, self.seat, settled.cards))


class Shades(Trophy):
    id = "shades"
    games = ("psycho",)
    uses = 1

    def after_wrong_call(self, steps: Steps, settled: SettledCall) -> None:
        give_lead(steps, self, self.seat)


class Earrings(Trophy):
    id = "earrings"
    uses = 2
    games = ("psycho",)

    def after_wrong_call(self, steps: Steps, settled: SettledCall) -> None:
        call = settled.call
        send(steps, self, self.seat, call.accused, spare(steps, self.seat, call.cards)[:1], call.accused, shown=True)


class Mug(Trophy):
    id = "mug"

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        if settled.call.loser == self.seat and settled.covered_cards:
            send(steps, self, self.seat, OffHand.ASIDE, odd_cards(steps, self.seat, 2))


class LostBag(Trophy):
    id = "lost_bag"
    games = ("stockholm",)

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        if settled.call.loser == self.seat:
            shortest = shortest_hand(steps, but=(self.seat,))
            assert shortest is not None
            lost = any_cards(steps, spare(steps, self.seat, settled.covered_cards), 3)
            send(steps, self, self.seat, shortest, lost, shortest)


class NailFile(Trophy):
    id = "nail_file"
    games = ("psycho",)

    def after_call(self, steps: Steps, settled: SettledCall) -> None:
        loser = settled.call.loser
        if settled.call.winner != self.seat or not (given := odd_cards(steps, self.seat, 1)):
            return
        held = Counter(card.rank for card in steps.now.hands[self.seat] if card not in given)
        theirs = steps.now.hands[loser]
        if most := max(held[card.rank] for card in theirs):
            self.announce(steps, self.seat, loser)
            move(steps, self.seat, loser, given)
            move(steps, loser, self.seat, any_cards(steps, tuple(c for c in theirs if held[c.rank] == most), 1))


class Crown(Trophy):
    id = "crown"
    uses = 1

    def after_sweep(self, steps: Steps, pile: tuple[Played, ...], spender: int | None) -> None:
        if spender != self.seat and pile and pile[0].seat == self.seat:
            give_lead(steps, self, self.seat)


class Sceptre(Trophy):
    id = "sceptre"
    uses = 1
    games = ("stockholm",)

    def after_sweep(self, steps: Steps, pile: tuple[Played, ...], spender: int | None) -> None:
        if spender == self.seat and len(pile) >= 2:
            give_lead(steps, self, self.seat)
