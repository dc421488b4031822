"""The named inputs from which odds.py computes the coach's odds.

The network was trained against strong players, so it is overconfident at a table of mixed levels, and it was never
trained on last cards. Its output is therefore only one clue among several.
"""

from collections.abc import Sequence
from math import log
from statistics import fmean

from game.ai.beliefs import Beliefs
from game.ai.habits import lie_rates_for
from game.engine.views import View

Clues = dict[str, float]
_LARGEST_LOGIT = 7.0


def log_odds(chance: float) -> float:
    return log((chance + 1e-3) / (1 - chance + 1e-3))


def of_a_lie(view: View, beliefs: Beliefs, network_logit: float) -> Clues:
    """The clues to whether a rival's play on top of the pile is a lie."""
    top = view.pile[-1]
    suspicion = beliefs.suspicion
    logit = _bounded(network_logit)
    size = top.claim.size
    left = view.hand_sizes[top.seat]
    counted = log_odds(suspicion.lie)
    if not left:
        return {"last": 1, "last_counted": counted, "last_lead": top.due is None, "last_size": min(size, 4)}
    is_lead = top.due is None
    is_next = view.left_of(top.seat) == view.seat
    return {
        "any": 1,
        "network": logit,
        "network_if_next": logit * is_next,
        "next": is_next,
        "counted": counted,
        "counted_by_the_room": log_odds(beliefs.public.suspicion.lie),
        "could_hold": log(suspicion.could + 1e-3),
        "holds_none": suspicion.none,
        "habit": log_odds(fmean(lie_rates_for(beliefs.habit_tracker.habits[top.seat], top))),
        "lead": is_lead,
        "lead_size": is_lead * min(size, 4),
        "two": size == 2,
        "three": size == 3,
        "four": size >= 4,
        "blind": top.blind,
        "had_passed": beliefs.top_had_passed,
        "cards_left": log(left),
        "pile": min(view.pile_size, 12) / 6,
        "seats": log(len(view.seats)),
    }


def of_a_win(view: View, network_logit: float) -> Clues:
    """The clues to a seat's chance of winning with its best move. The caller adds `regret` for any other move."""
    assert view.seat is not None
    seats = len(view.seats)
    edge = _bounded(network_logit) + log(seats - 1)  # 0 at an even share
    return of_hand_sizes(view.hand_sizes, view.seat) | {
        "edge": edge,
        "lead": max(0.0, edge),
        "big_lead": max(0.0, edge - 2),
        "edge_heads_up": edge * (seats == 2),
        "edge_by_seats": edge * log(seats / 4),
        "out_of_turn": view.turn not in (None, view.seat),
        "ranks": log(len({card.rank for card in view.hand})),
    }


def of_hand_sizes(sizes: Sequence[int], seat: int) -> Clues:
    """The clues to a seat's chance of winning where the network cannot be asked."""
    rivals = [max(1, size) for other, size in enumerate(sizes) if other != seat]
    return {
        "any": 1,
        "rivals": log(len(rivals)),
        "cards": log(max(1, sizes[seat])),
        "shortest_rival": log(min(rivals)),
        "usual_rival": fmean(map(log, rivals)),
    }


def of_a_call(view: View, surprise: float) -> Clues:
    """`surprise` is the chance of a lie, less the network's own. It matters more with a big pile and a small hand."""
    return {"surprise": surprise * view.pile_size / (view.pile_size + len(view.hand))}


def _bounded(logit: float) -> float:
    return max(-_LARGEST_LOGIT, min(_LARGEST_LOGIT, logit))
