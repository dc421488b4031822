"""The built-in levels. All use the same network, and the lower ones make more human mistakes."""

from dataclasses import dataclass
from typing import NamedTuple


class Tell(NamedTuple):
    """The chances that a character's tell comes with a play."""

    with_lie: float
    with_truth: float
    feint: float  # added to `with_truth` when the pile is big enough to be worth faking the tell


POKER_FACE = Tell(0.24, 0.12, feint=0.2)
RATTLED = Tell(0.6, 0.1, feint=0.15)  # Tod's, once he has lost a game of his last stand

NEARLY_OUT = 6  # cards


@dataclass(frozen=True)
class Level:
    memory: float  # the share of what it knows about the cards that it keeps each time a pile goes
    attention: float  # the chance of noticing a skip, a miscount that showed, or a missed Tod
    extra_cards_always_seen: int  # it always calls a play in which this many cards landed beyond the claim
    counts_claims: float  # the chance that a table of this level calls a lead for a seat's seventh card of a rank
    trusts_watched_cards: bool  # it does not doubt cards that everybody has just seen in that hand
    remembers_tod: float
    network_rate: float  # the chance that a decision uses the network instead of the heuristics
    gullibility: float  # how much the talk of an unknown player changes its calls
    listening: float  # how much a doubt adds to its calls, from a player whose talk has always proved true
    has_temper: bool  # wrong calls make it wary, and a lie that it has seen twice provokes a call
    patience: float  # the chance that it lets a small play go by, whatever it suspects
    call_penalty: float  # subtracted from the score of a call, in games with passing
    small_lie_bias: float  # added to one-card lies, so that a person has enough lies to learn its tell from
    big_pile_lie_bias: float  # added to lies on a big pile, in games with passing
    lie_penalty: float  # subtracted from lies, in games without passing
    style_weight: float  # multiplies its character's biases, impatience and showmanship
    tell: Tell
    face_reading: float  # how much a person's gestures change its calls, by what they have meant so far
    race: tuple[float, float]  # the least and the most seconds that it takes to make the first lead
    nearly_out: int = NEARLY_OUT  # with this many cards or fewer, its heuristics hardly ever lie


LEVELS = {
    "easy": Level(
        memory=0.4,
        attention=0.5,
        extra_cards_always_seen=3,
        counts_claims=0.8,
        trusts_watched_cards=True,
        remembers_tod=0.75,
        network_rate=0.05,
        gullibility=2.0,
        listening=8.0,
        has_temper=True,
        patience=0.85,
        call_penalty=0.0,
        small_lie_bias=2.5,
        big_pile_lie_bias=5.0,
        lie_penalty=0.5,
        style_weight=1.0,
        tell=Tell(0.67, 0.1, feint=0.0),
        face_reading=6.0,
        race=(3.8, 5.0),
    ),
    "normal": Level(
        memory=0.8,
        attention=0.8,
        extra_cards_always_seen=2,
        counts_claims=0.93,
        trusts_watched_cards=True,
        remembers_tod=0.88,
        network_rate=0.48,
        gullibility=1.0,
        listening=8.0,
        has_temper=True,
        patience=0.86,
        call_penalty=0.0,
        small_lie_bias=0.0,
        big_pile_lie_bias=3.2,
        lie_penalty=1.2,
        style_weight=0.8,
        tell=Tell(0.65, 0.1, feint=0.0),
        face_reading=6.0,
        race=(2.9, 4.4),
    ),
    "hard": Level(
        memory=0.92,
        attention=0.93,
        extra_cards_always_seen=2,
        counts_claims=1.0,
        trusts_watched_cards=False,
        remembers_tod=0.95,
        network_rate=0.74,
        gullibility=0.4,
        listening=3.0,
        has_temper=True,
        patience=0.6,
        call_penalty=0.8,
        small_lie_bias=0.0,
        big_pile_lie_bias=1.5,
        lie_penalty=0.8,
        style_weight=0.6,
        tell=Tell(0.5, 0.1, feint=0.12),
        face_reading=1.2,
        race=(2.2, 3.6),
    ),
    "master": Level(
        memory=1.0,
        attention=1.0,
        extra_cards_always_seen=2,
        counts_claims=1.0,
        trusts_watched_cards=False,
        remembers_tod=0.99,
        network_rate=1.0,
        gullibility=0.0,
        listening=2.0,
        has_temper=False,
        patience=0.0,
        call_penalty=0.0,
        small_lie_bias=0.0,
        big_pile_lie_bias=0.0,
        lie_penalty=0.0,
        style_weight=0.0,
        tell=Tell(0.32, 0.11, feint=0.15),
        face_reading=0.4,
        race=(2.0, 3.0),
    ),
}
