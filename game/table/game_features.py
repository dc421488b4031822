"""What a game has in it, which is all that a screen needs to lay out its table. Prompts say what is legal."""

from functools import lru_cache

from msgspec import Struct

from game.engine.actions import Do
from game.engine.cards import RANKS, Cards, Rank
from game.engine.rules import MOST_SEATS, Rules
from game.engine.twists.twist import Twist
from game.engine.views import View


class GameFeatures(Struct, frozen=True):
    seat_counts: range
    deck: Cards
    moves: frozenset[Do]
    blind_plays: bool
    miscounts: bool
    turns_can_be_passed: bool
    joker_slots: int
    buzzer: Do | None  # the move that is made out of turn
    twists: tuple[Twist, ...]


@lru_cache
def features_of(rules: Rules) -> GameFeatures:
    buzzer = None
    if rules.calls_out_of_turn:
        buzzer = Do.CALL
    elif rules.has(Do.CATCH):
        buzzer = Do.CATCH
    return GameFeatures(
        seat_counts=range(rules.fewest_seats, MOST_SEATS + 1),
        deck=rules.deck,
        moves=frozenset(filter(rules.has, Do)),
        blind_plays=rules.blind_plays,
        miscounts=rules.options.get("miscounts", False),
        turns_can_be_passed=rules.passes_on_turn,
        joker_slots=rules.starting_jokers,
        buzzer=buzzer,
        twists=rules.twists,
    )


def ranks_as_they_fall_due(view: View) -> list[Rank]:
    """The ranks in the order that they will be due on the viewer's turns. Those that never will be come last."""
    due = view.rank_due
    seats = len(view.seats)
    if due is None or view.seat is None or view.turn is None:
        return list(RANKS)
    plays_to_wait = (view.seat - view.turn) % seats
    coming = (due.above(view.rules.rank_step * (plays_to_wait + seats * turn)) for turn in range(len(RANKS)))
    return list(dict.fromkeys((*coming, *RANKS)))
