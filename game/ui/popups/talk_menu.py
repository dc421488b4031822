"""The quick menu for table talk (A6)."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Action, Line, Say
from game.engine.cards import DECK, RANKS, Claim, Rank
from game.engine.views import View
from game.ui.app.application import App
from game.ui.art.theme import CREAM, INK, MUTED
from game.ui.input.keymap import Command
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import Button, Style
from game.ui.widgets.control import Control
from game.ui.widgets.fields import Choice
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.paper import PAPER, pills

_SPOKEN = Style(CREAM, INK)


class TalkMenu(Popup):
    width = 640.0
    closing_keys = (Command.PAUSE, Command.TALK)

    def __init__(
        self, app: App, view: View, speakers: dict[int, str], seat: int, offer: Callable[[Action], object]
    ) -> None:
        super().__init__(app)
        self._speakers = speakers
        self._seat = seat
        self._offer = offer
        self._top = view.top.claim if view.top else None
        rank = self._top.rank if self._top else Rank.ACE
        self._holding = Claim(sum(card.rank is rank for card in view.hand) or 2, rank)

    def heading(self) -> str:
        return self.say("talk.heading")

    def body(self) -> Control:
        say = self.say
        (count, rank) = self._holding
        about = say("talk.about_the_top", claim=self._top) if self._top else say("talk.about")
        opinions = [
            self._line("doubt", say("talk.doubt"), Line.DOUBT),
            self._line("vouch", say("talk.vouch"), Line.VOUCH),
        ]
        counts = {each: str(each) for each in range(1, len(DECK) + 1)}
        holding = [
            self._line("holding", say("talk.holding", claim=self._holding), Line.HOLDING),
            Choice("", counts, count, lambda size: self._hold(Claim(size, rank)), name="count", width=130, height=56),
        ]
        labels = {each.code: self.app.canvas.card_style.index_of(each) for each in RANKS}
        by_code = {each.code: each for each in RANKS}
        ranks = pills("rank", labels, rank.code, lambda code: self._hold(Claim(count, by_code[code])))
        strip = Plate(ranks, fill=PAPER, margin=(8, 8))
        return Column([Paragraph(about, 18, MUTED, centred=True), Row(opinions), Row(holding), strip])

    def footer(self) -> Control:
        if len(self._speakers) < 2:
            return Row([self.back_button(), Gap()])
        label = self.say("talk.speaker")
        speaker = Choice(label, self._speakers, self._seat, self._choose_speaker, name="speaker", grow=1)
        return Row([self.back_button(), speaker])

    def _line(self, name: str, words: str, line: Line) -> Button:
        return Button(words, partial(self._speak, line), _SPOKEN, name=name, size=26, height=64, grow=1)

    def _choose_speaker(self, seat: int) -> None:
        self._seat = seat

    def _hold(self, holding: Claim) -> None:
        self._holding = holding

    def _speak(self, line: Line) -> None:
        self.back()
        self._offer(Say(self._seat, line, self._holding if line is Line.HOLDING else None))
