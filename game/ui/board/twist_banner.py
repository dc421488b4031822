"""The banner that comes up over the felt when a twist acts. Its badge flies there from its place at the table."""

from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK
from game.ui.art.tween import clamp, ease_out
from game.ui.art.twist_pictures import twist_picture
from game.ui.board.layout import TWIST_BADGE, Layout

BANNER_BADGE = 124
_FLIGHT = 0.28
_WIDEST_TEXT = 520
_PADDING = Vector2(26, 16)


@dataclass
class TwistBanner:
    twist: str
    title: str
    words: str
    start: Vector2
    age: float = 0.0

    def update(self, seconds: float) -> bool:
        flying = self.age < _FLIGHT
        self.age += seconds
        return flying

    def draw(self, canvas: Canvas, layout: Layout, still: bool) -> None:
        widest = min(_WIDEST_TEXT, layout.area.w - BANNER_BADGE - 2 * _PADDING.x)
        title = canvas.lettering(self.title, 32, GOLD, Font.DISPLAY, widest)
        words = canvas.paragraph(self.words, 22, CREAM, widest, Font.BOLD)
        (title_size, words_size) = map(canvas.measure, (title, words))
        text = Vector2(max(title_size.x, words_size.x), title_size.y + words_size.y)
        panel = box((layout.area.centerx, layout.pile.y + 10), text + 2 * _PADDING + Vector2(BANNER_BADGE - 24, 0))
        canvas.cover(panel)
        canvas.panel(panel, INK, 22, GOLD, 3, shadow=True)
        canvas.keep_clear(panel)
        corner = Vector2(panel.right - _PADDING.x - text.x, panel.top + _PADDING.y)
        canvas.put(title, corner, "topleft")
        canvas.put(words, corner + Vector2(0, title_size.y), "topleft")
        badge = twist_picture(self.twist, canvas.px(BANNER_BADGE))
        home = Vector2(corner.x - 14 - BANNER_BADGE / 2, panel.centery)
        if still or self.age >= _FLIGHT:
            canvas.put(badge, home)
            return
        flown = ease_out(clamp(self.age / _FLIGHT))
        with canvas.moving():
            growth = TWIST_BADGE / BANNER_BADGE + (1 - TWIST_BADGE / BANNER_BADGE) * flown
            canvas.put(pygame.transform.scale_by(badge, growth), self.start.lerp(home, flown))
