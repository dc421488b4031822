"""The orders that a hand can be held in."""

from collections import Counter

from game.engine.cards import Cards, Rank
from game.engine.views import View
from game.storage.settings import HandOrder
from game.table.game_features import ranks_as_they_fall_due


def in_order(cards: Cards, order: HandOrder, view: View) -> Cards:
    """The hand in the chosen order. Cards of a rank stay together, and dealt jokers come last."""
    place: dict[Rank, int] = {}
    if order == "group":
        place = {rank: -size for rank, size in Counter(card.rank for card in cards).items()}
    elif order == "due":
        place = {rank: index for index, rank in enumerate(ranks_as_they_fall_due(view))}
    return tuple(sorted(cards, key=lambda card: (card.rank is Rank.JOKER, place.get(card.rank, 0), card)))
