"""The table in the narrator's words. All of it comes from one view, so it is what that viewer's screen shows."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.engine import events
from game.engine.cards import Card, Claim
from game.engine.state import Phase
from game.engine.views import View
from game.table.game_features import GameFeatures
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.log_rows import LogRow
from game.ui.text.spoken_text import in_one_breath


def by_rank(cards: Iterable[Card]) -> list[Claim]:
    """For a blank such as {cards, groups}. The ranks keep the cards' order."""
    return [Claim(count, rank) for rank, count in Counter(card.rank for card in cards).items()]


class TableReadouts:
    def __init__(self, names: Sequence[str], features: GameFeatures, say: TextCatalogue) -> None:
        self._names = names
        self._features = features
        self._say = say

    def play(self, play: events.Played) -> str:
        """Where a count can be false, every play is given with how many cards landed, so that none stands out."""
        say = self._say
        said = {"who": self._names[play.seat], "claim": play.claim}
        if self._features.miscounts:
            return say("narrator.play.counted", count=play.landed, **said)
        return say("narrator.play.blind", **said) if play.blind else say("narrator.play.plain", **said)

    def row(self, row: LogRow, looking_back: bool = False) -> str:
        """`looking_back` adds what a play really was, where the log shows that by now."""
        say = self._say
        match row.event:
            case events.Played() as play:
                real = say("narrator.really", cards=by_rank(row.cards)) if looking_back and row.cards else ""
                return in_one_breath([self.play(play), real])
            case events.Called() as call:
                return in_one_breath([say("narrator.turned_over", cards=sorted(call.cards)), row.text])
            case events.Said(holding=Claim() as claim, seat=seat):
                return say("narrator.holds", who=self._names[seat], claim=claim)
        return in_one_breath([row.text, say.words(row.cards, "and", "spoken")])

    def hand(self, view: View, cards: Sequence[Card]) -> str:
        """`cards` are those that are face up, in the order that they are held."""
        say = self._say
        assert view.seat is not None
        size = view.hand_sizes[view.seat]
        held = say("narrator.hand", count=size, cards=by_rank(cards)) if cards else self.seat(view, view.seat)
        face_down = say("narrator.face_down", count=size - len(cards)) if cards and size > len(cards) else ""
        return in_one_breath([held, face_down, self._jokers(view, view.seat) if cards else ""])

    def claim(self, view: View, gesture: str) -> str:
        say = self._say
        top = self.play(view.top) if view.top else say("narrator.no_claim")
        glimpsed = say("narrator.face_up", cards=view.glimpsed) if view.glimpsed else ""
        return in_one_breath([top, gesture, glimpsed, self.due(view), self.turn(view)])

    def due(self, view: View) -> str:
        return self._say("table.due", rank=view.rank_due) if view.rank_due else ""

    def turn(self, view: View) -> str:
        """Nothing is said around last cards, where whose turn it is would show a missed Tod."""
        on_turn = view.turn if view.phase is Phase.TURN else None
        return "" if on_turn is None else self._say("night.status.turn", who=self._names[on_turn])

    def pile(self, view: View) -> str:
        say = self._say
        aside = say("table.pile.aside", count=view.aside_size) if view.aside_size else ""
        return in_one_breath([say("xray.pile", count=view.pile_size), aside, *map(self.play, view.pile)])

    def seat(self, view: View, seat: int, marks: Iterable[str] = ()) -> str:
        """`marks` are whatever else is on its plate."""
        say = self._say
        face_up = view.face_up[seat] if view.face_up else ()
        return in_one_breath(
            [
                say("narrator.seat", who=self._names[seat], count=view.hand_sizes[seat]),
                self._jokers(view, seat),
                say("table.note.passed") if seat in view.passed else "",
                *marks,
                say("narrator.face_up", cards=face_up) if face_up else "",
            ]
        )

    def _jokers(self, view: View, seat: int) -> str:
        return self._say("narrator.jokers", count=view.jokers[seat]) if view.jokers[seat] else ""
