"""A row of cards as the log shows them: a rank and a suit on a chip."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.cards import Card
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import chip_picture
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing

_HEIGHT = 26
_STEP = 41


def small_cards(cards: Sequence[Card]) -> Control:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.describe(tuple(cards))
        step = min(_STEP, (rect.w - _STEP) / max(1, len(cards) - 1))
        for index, card in enumerate(cards):
            x = rect.centerx + step * (index - (len(cards) - 1) / 2)
            canvas.put(chip_picture(card, canvas.px(_HEIGHT), canvas.card_style), (x, rect.centery))

    return Drawing(draw, height=_HEIGHT)
