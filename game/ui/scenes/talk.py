"""The quick menu for table talk (A6)."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.actions import Action, Line, Say
from game.engine.cards import DECK, RANKS, Claim, Rank
from game.engine.views import View
from game.ui.app import App
from game.ui.keys import Command
from game.ui.scenes.form_scene import Sheet
from game.ui.widgets.controls import Button, Choice, Control, column
from game.words import noun, spoken


class TalkMenu(Sheet):
    heading = "Table talk"
    size = (460, 440)
    closing_key = Command.TALK

    def __init__(
        self, app: App, view: View, speakers: dict[int, str], seat: int, offer: Callable[[Action], object]
    ) -> None:
        super().__init__(app)
        self._speakers, self._seat, self._offer = speakers, seat, offer
        rank = view.top.claim.rank if view.top else Rank.ACE
        self._holding = Claim(sum(card.rank is rank for card in view.hand) or 2, rank)

    def controls(self) -> list[Control]:
        place, (count, rank) = column(self.sheet.x + 32, self.sheet.y + 90, self.sheet.w - 64, 50, 12), self._holding
        doubt, vouch, holding, row = place(), place(), place(), place()
        counts, ranks = {n: str(n) for n in range(1, len(DECK) + 1)}, {each: noun(each, count) for each in RANKS}
        speaker = FRect(row.right - 196, self.sheet.bottom - 76, 196, 48)
        return [
            Button(doubt, "“I doubt it.”", partial(self._say, Line.DOUBT)),
            Button(vouch, "“I believe it.”", partial(self._say, Line.VOUCH)),
            Button(holding, f"“I hold {spoken(self._holding)}.”", partial(self._say, Line.HOLDING)),
            Choice(FRect(row.x, row.y, 150, 44), "", counts, count, lambda n: self._hold(Claim(n, rank))),
            Choice(FRect(row.x + 162, row.y, row.w - 162, 44), "", ranks, rank, lambda r: self._hold(Claim(count, r))),
            self.back_button(),
            *(
                [Choice(speaker, "", self._speakers, self._seat, self._choose_speaker)]
                if len(self._speakers) > 1
                else []
            ),
        ]

    def _choose_speaker(self, seat: int) -> None:
        self._seat = seat

    def _hold(self, holding: Claim) -> None:
        self._holding = holding

    def _say(self, line: Line) -> None:
        self.back()
        self._offer(Say(self._seat, line, self._holding if line is Line.HOLDING else None))
