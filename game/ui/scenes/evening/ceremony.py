"""The awards, presented one person at a time."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.banter.host_lines import HostCue
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.rays_and_shouts import Sky
from game.ui.art.theme import CREAM, INK, RED
from game.ui.art.tween import overshoot
from game.ui.board.cutscene import Actor, Cutscene, floor_of
from game.ui.board.host_panel import host_announces
from game.ui.figures.looks import likeness
from game.ui.scenes.evening.award_cards import AwardCard
from game.ui.scenes.evening.slideshow import Hold, Slideshow
from game.ui.widgets.paper import PAPER

_SECONDS_EACH = 4.5
_CARD = (560, 330)
_CARD_ACROSS = 325
_FIGURE_ACROSS = -375
_CARD_ENTRANCE = 0.3  # seconds


class Ceremony(Slideshow):
    def __init__(self, app: App, cards: Sequence[AwardCard], on_award: Callable[[str], object]) -> None:
        """`on_award` is called with each person's id as their award appears."""
        self._cards = cards
        self._on_award = on_award
        super().__init__(app, [card.holder.name for card in cards])

    def script(self) -> Iterator[Hold]:
        host_announces(self.app, HostCue.AWARDS)
        cutscenes = [self._cutscene_for(index) for index in range(len(self._cards))]
        for index, card in enumerate(self._cards):
            self.cutscene = cutscenes[index]
            self._announce(card)
            if index + 1 < len(cutscenes):
                self.prerender(cutscenes[index + 1])
            yield Hold(_SECONDS_EACH)

    def _announce(self, card: AwardCard) -> None:
        self.app.sounds.play("joker")
        self._on_award(card.holder.id)

    def _cutscene_for(self, index: int) -> Cutscene:
        card = self._cards[index]
        face = card.holder.face
        actor = Actor(self.figure(face, card.act), _FIGURE_ACROSS, 0.92, 1)
        cutscene = Cutscene(Sky(likeness(face).colour), [actor])
        cutscene.shout(card.text.title, CREAM)
        cutscene.caption = self.say("evening.award_number", number=index + 1, count=len(self._cards))
        cutscene.in_front = partial(_draw_card, card=card)
        return cutscene


def _draw_card(canvas: Canvas, seconds: float, card: AwardCard) -> None:
    rect = FRect((0, 0), _CARD)
    to_come = 1 - overshoot(seconds / _CARD_ENTRANCE)
    rect.center = (canvas.area.centerx + _CARD_ACROSS + 700 * to_come, floor_of(canvas.area) - 270)
    canvas.panel(rect, PAPER, 24, INK, 4, shadow=True)
    canvas.text(card.name, (rect.centerx, rect.y + 72), 56, RED, Font.DISPLAY, widest=rect.w - 40)
    sentence = canvas.paragraph(card.text.sentence, 38, INK, rect.w - 60, Font.BOLD, centred=True)
    canvas.put(sentence, (rect.centerx, rect.y + 212))
