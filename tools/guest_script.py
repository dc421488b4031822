"""Five scripted people, for measuring pace. Each choice follows from the seed and the position, however it is made."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.engine.actions import Do
from game.engine.cards import Cards
from game.engine.events import Played
from game.engine.games import GAMES
from game.engine.views import View
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import PERSON, take_seats

PEOPLE = 5
_CALLED = 0.25  # the share of plays that somebody calls
_BLUFFED = 0.3  # how often a person without the rank lies, on their first turn on a pile


class HumanTimes(NamedTuple):
    """Seconds. They are assumed, not measured from people."""

    notice: float = 0.7  # from a prompt to the press that answers it
    look_away: float = 1.5  # at hot-seat, for the room to turn away and the player to reach the keys
    read: float = 2.0  # to go through a hand and decide
    pick: float = 0.3  # for each card


NO_TIME = HumanTimes(0, 0, 0, 0)


def deal_for_five(game: str, seed: int) -> GameRunner:
    return GameRunner(fresh_deal(GAMES[game](), PEOPLE, seed), take_seats([PERSON] * PEOPLE, seed), seed)


class GuestScript:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._last_pile: dict[int | None, int] = {}  # the pile on which each seat last had a turn

    def caller(self, view: View, may_call: Sequence[int]) -> int | None:
        dice = Random(f"{self._seed} call {view.top and view.top.number}")
        return dice.choice(may_call) if may_call and dice.random() < _CALLED else None

    def cards_to_play(self, view: View) -> Cards:
        """None is a pass. Ask once for each turn."""
        held = [card.rank for card in view.hand]
        rank = view.rank_due or max(held, key=held.count)
        true = tuple(card for card in view.hand if card.rank is rank)
        plays = sum(isinstance(event, Played) for event in view.events)
        first_play = plays - len(view.pile)  # this identifies the pile
        first_turn = self._last_pile.get(view.seat) != first_play
        self._last_pile[view.seat] = first_play
        daring = first_turn and Random(f"{self._seed} lie {plays} {view.seat}").random() < _BLUFFED
        return true or (view.hand[:1] if daring or not view.may(Do.PASS) else ())
