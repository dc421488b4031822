"""Shows a stop's twist in a few pictures, before its first deal."""

from functools import partial

from pygame import FRect

from game.road.stops import Stop, TwistPicture
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays, draw_cards, sides_named
from game.ui.art.theme import CREAM, GOLD
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Paragraph

_PICTURE_HEIGHT = 220


class TwistCard(Popup):
    width = 1040.0

    def __init__(self, app: App, stop: Stop) -> None:
        super().__init__(app)
        self._stop = stop

    def heading(self) -> str:
        return self.say("road.twist.heading", stop=self.say.fill(self._stop.name))

    def body(self) -> Control:
        pictures = Row([self._panel(each) for each in self._stop.shows], gap=18, align="start")
        return Column([Paragraph(self.say.fill(self._stop.twist), 24, GOLD, Font.BOLD, centred=True), pictures], gap=16)

    def footer(self) -> Control:
        return Row([Gap(), self.back_button(self.say("road.twist.deal"), MAIN), Gap()])

    def _panel(self, picture: TwistPicture) -> Control:
        caption = Paragraph(self.say.fill(picture.caption), 20, CREAM, centred=True)
        return Column([Drawing(partial(self._draw, picture), height=_PICTURE_HEIGHT), caption], gap=8, grow=1)

    def _draw(self, picture: TwistPicture, canvas: Canvas, rect: FRect) -> None:
        with before_rays(canvas, rect, self._stop.colour):
            pitch = (rect.w - 30) / max(1, len(picture.figures))
            height = canvas.px(min(rect.h - 8, 2.2 * pitch))
            for index, character in enumerate(picture.figures):
                figure = still(character, Act(picture.act), height, slot=f"{character} {picture.act}")
                canvas.put(figure, (rect.x + 15 + pitch * (index + 0.5), rect.bottom - 2), "midbottom")
            if picture.cards:
                cards = sides_named(picture.cards)
                draw_cards(canvas, cards, rect.inflate(-36, -90), centred=True)
