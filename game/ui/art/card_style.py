"""How the faces of the cards are printed."""

from typing import NamedTuple

from game.engine.cards import RANKS, Rank


class CardStyle(NamedTuple):
    four_colour: bool = False
    jumbo: bool = False
    letters: tuple[str, ...] = ("J", "Q", "K", "A")  # those of the player's language

    def index_of(self, rank: Rank) -> str:
        """What is printed in a card's corner."""
        return self.letters[RANKS.index(rank) - RANKS.index(Rank.JACK)] if rank > Rank.TEN else str(rank.value)
