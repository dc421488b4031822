"""The score of Last one standing, which each of its deals stores."""

from msgspec import Struct

from game.ai.decision import Count
from game.storage.salvage import Text
from game.table.seats import Seat

CARDS_EACH = 5
GOBLETS = 4


class Knockout(Struct, frozen=True, omit_defaults=True):
    """People and characters are named by id, since seats change from deal to deal."""

    deal: Count = 0  # from 1. It is 0 in any other way of playing
    # The host's choices, which the last two cannot always use:
    game: Text = ""
    options: dict[Text, bool] = {}
    twists: list[Text] = []
    entrants: tuple[Seat, ...] = ()
    # Before this deal:
    visits: dict[Text, Count] = {}  # to the goblets
    out: dict[Text, Count] = {}  # the deal after which each went out
    right_bets: dict[Text, Count] = {}
    wrong_bets: dict[Text, Count] = {}
    # In this deal:
    bets: dict[Text, dict[int, bool]] = {}  # by the number of a play, whether it is thought a lie
    picks: dict[int, Count] = {}  # by seat, the goblet
    closed: bool = False  # whether the result has been shown

    @property
    def goes_on(self) -> bool:
        return self.deal > 0 and not self.closed

    def best_bettors(self) -> list[str]:
        """Whoever is furthest ahead, by right bets less wrong ones."""
        ahead = {each: right - self.wrong_bets.get(each, 0) for each, right in self.right_bets.items() if right}
        return [each for each, lead in ahead.items() if lead == max(ahead.values())]
