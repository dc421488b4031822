"""Showing cards and playing blind (P9)."""

from collections import Counter
from random import Random

from game.engine.actions import Play, Show
from game.engine.cards import Cards, Claim, Rank, without
from game.engine.events import faults_of
from game.engine.views import View

_FEWEST_LEFT = 3  # it shows no cards when a play would leave fewer other cards than this


def show_before_play(view: View, play: Play, rng: Random) -> Show | None:
    """Show the cards of a true play before making it, alone or with up to as many decoys for a blind play."""
    rest = without(view.hand, play.cards)
    others = [card for card in rest if card.rank not in (play.claim.rank, Rank.JOKER)]
    if faults_of(play.cards, play.claim, view.rank_due) or len(others) < _FEWEST_LEFT:
        return None
    decoys = rng.sample(others, rng.randint(0, min(len(play.cards), len(others) - _FEWEST_LEFT + 1)))
    return Show(play.seat, (*play.cards, *decoys))


def blind_play(view: View, shown: Cards) -> Play | None:
    """The blind play that follows showing cards with decoys. The runner draws the cards that really go down."""
    assert view.seat is not None
    rank = view.rank_due or Counter(card.rank for card in shown).most_common(1)[0][0]
    true = tuple(card for card in shown if card.counts_as(rank))
    if rank is Rank.JOKER or not 0 < len(true) < len(shown):
        return None
    return Play(view.seat, true, Claim(len(true), rank), among=shown)
