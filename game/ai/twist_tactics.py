"""How an opponent plays with its trophies, against those of others, and under house twists.

The network has never seen a twist, so these are biases on its scores, and a few plain rules.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.candidates import JUNK_IN_A_LIE, Move
from game.engine.actions import Action, Play, Use
from game.engine.cards import Rank, without
from game.engine.events import false_cards
from game.engine.twists.twist import Twist
from game.engine.views import View

_WHERE_A_CALL_COSTS_THE_TURN = 0.3  # the share of a bias to call that is kept
_PAIR_LIES = (Move.BLUFF_2,)
_BIG_LIES = tuple(move for move in JUNK_IN_A_LIE if move not in (Move.BLUFF_1, Move.SNEAK_BLUFF_1))


class Tactic(NamedTuple):
    """What a twist adds to scores until it is spent. A house twist counts as everybody's own."""

    lie: float = 0.0  # the holder's lies
    big_lie: float = 0.0  # and more, for those that claim two or more
    pair_lie: float = 0.0  # or that are two false cards
    joker: float = 0.0  # the holder's spending of a joker
    call: float = 0.0  # the holder's calls
    call_holder: float = 0.0  # others' calls on the holder
    lie_to_holder: float = 0.0  # others' lies, where the holder may call


TACTICS = {
    "loser_leads": Tactic(lie=0.7),
    "winner_leads": Tactic(call=0.7),
    "bonfire": Tactic(lie=0.3, call=0.3),
    "marked_cards": Tactic(call=-0.3),
    "pillory": Tactic(lie=-0.3),
    "glass_pile": Tactic(),
    "butter_fingers": Tactic(big_lie=-5.0),
    "nosy_neighbour": Tactic(big_lie=-4.0),
    "one_on_one": Tactic(lie=0.7, call=0.7),
    "hot_potato": Tactic(lie=-0.3, call=0.3),
    "bragging_rights": Tactic(lie=1.2, call=0.7),
    "free_shot": Tactic(call=1.0),
    "backfire": Tactic(big_lie=1.0, call=-0.5),
    "rabbit": Tactic(call_holder=-1.0),
    "wand": Tactic(lie=0.5, big_lie=3.0, call_holder=-0.5),
    "top_hat": Tactic(call_holder=-0.3),
    "jumper": Tactic(call_holder=0.3),
    "olive": Tactic(call_holder=-0.5),
    "beanie": Tactic(lie=0.5, call_holder=-0.3),
    "gum": Tactic(lie=0.7, call_holder=0.3),
    "darts": Tactic(call_holder=0.3),
    "flower": Tactic(call_holder=0.3),
    "hoodie": Tactic(pair_lie=5.0, call_holder=0.3),
    "hanky": Tactic(call_holder=-0.5),
    "red_pen": Tactic(call=1.0, lie_to_holder=-0.3),
    "pearls": Tactic(call=1.0, lie_to_holder=-0.3),
    "cocktail": Tactic(call=0.5, lie_to_holder=-0.1),
    "megaphone": Tactic(call=2.0, lie_to_holder=-0.3),
    "shades": Tactic(call=2.0, lie_to_holder=-0.3),
    "earrings": Tactic(call=1.0, lie_to_holder=-0.3),
    "mug": Tactic(lie=0.5, call=1.0, lie_to_holder=-0.3),
    "lost_bag": Tactic(lie=0.5, call=0.5, call_holder=0.3),
    "nail_file": Tactic(call=1.0, lie_to_holder=-0.3),
    "crown": Tactic(call_holder=0.3),
    "sceptre": Tactic(call=0.5, joker=1.5, lie_to_holder=-0.3),
    "glasses": Tactic(lie_to_holder=-0.5),
    "camera": Tactic(lie_to_holder=-0.5),
    "teacup": Tactic(lie_to_holder=-0.3),
    "black_book": Tactic(lie_to_holder=-0.3),
    "mirror": Tactic(lie_to_holder=-1.0),
    "trapdoor": Tactic(lie=1.5, call_holder=0.5),
    "treason": Tactic(lie=0.5, call_holder=-1.0),
    "tribute": Tactic(call=1.0, lie_to_holder=-0.7),
    "throne": Tactic(lie=1.0, call=1.0),
}


def call_bias(view: View) -> float:
    accused = view.pile[-1].seat
    own = sum(TACTICS[twist.id].call for twist in _own(view))
    own *= 1 if view.rules.calls_out_of_turn else _WHERE_A_CALL_COSTS_THE_TURN
    return own + sum(TACTICS[twist.id].call_holder for twist in _held_by(view, accused))


def move_biases(view: View) -> dict[Move, float]:
    assert view.seat is not None
    own = Tactic(*map(sum, zip(Tactic(), *(TACTICS[twist.id] for twist in _own(view)), strict=True)))
    callers = view.rules.callers(view.seat, len(view.seats))
    feared = sum(TACTICS[twist.id].lie_to_holder for seat in callers for twist in _held_by(view, seat))
    return {Move.JOKER: own.joker} | {
        move: own.lie + feared + own.pair_lie * (move in _PAIR_LIES) + own.big_lie * (move in _BIG_LIES)
        for move in JUNK_IN_A_LIE
    }


def glimpsed_a_lie(view: View) -> bool:
    return bool(view.glimpsed and false_cards(view.glimpsed, view.pile[-1].claim))


def glimpsed_the_truth(view: View) -> bool:
    return bool(view.glimpsed) and len(view.glimpsed) == view.pile[-1].claim.size and not glimpsed_a_lie(view)


def with_a_card_kept_back(view: View, action: Action | None) -> Action | None:
    """With the rabbit, a true play of two or more goes down with an odd card for a true one, at no risk."""
    if not isinstance(action, Play) or not any(twist.id == "rabbit" for twist in _own(view)):
        return action
    rest = [card for card in without(view.hand, action.cards) if card.rank not in (action.claim.rank, Rank.JOKER)]
    if not rest or len(action.cards) < 2 or view.claims.faults(action.cards, action.claim):
        return action
    odd = min(rest, key=lambda card: sum(other.rank is card.rank for other in rest))
    return Play(action.seat, (*action.cards[1:], odd), action.claim)


def use_by_rule(view: View) -> Use | None:
    """The fixed rule for opponents and outside bots: look at a claim of two or more, or one that leaves three cards."""
    if not (usable := view.usable) or view.glimpsed:
        return None
    assert view.seat is not None
    top = view.pile[-1]
    doubtful = top.claim.size >= 2 or view.hand_sizes[top.seat] <= 3
    return Use(view.seat, usable[0].id) if doubtful else None


def _own(view: View) -> Iterator[Twist]:
    live = (twist for twist in view.rules.twists if not twist.is_spent(view, view.seat))
    return (twist for twist in live if twist.holder in (None, view.seat))


def _held_by(view: View, seat: int) -> Iterator[Twist]:
    return (twist for twist in view.rules.twists if twist.holder == seat and not twist.is_spent(view))
