"""The stagecraft at the table: the shade over the felt, headings and captions, stamps, and a coach's note."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.ui.art import rays_and_shouts, svg, table_top
from game.ui.art.canvas import Canvas, anchored
from game.ui.art.card_pictures import ASPECT
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, NIGHT
from game.ui.art.tween import Countdown, ease_out
from game.ui.board.card_positions import CardPose
from game.ui.board.layout import Layout

_SLAM = 0.12
_GUST = 0.8
_LONGEST_LINE = 760
_LONG_WORD = 40
_SHADE_STRIP = 256  # pixels: one picture as wide as the window would cost a frame
_STREAKS = "".join(
    svg.line(f"M{x} {y} h{length}", "#ffffffb0", 5)
    for x, y, length in ((40, 8, 120), (6, 34, 190), (60, 60, 150), (24, 86, 110))
)


class Caption(NamedTuple):
    who: str
    what: str
    colour: str


@dataclass
class Stamp:
    word: str
    cause: str
    colour: str
    at: Vector2
    lasts: float
    size: float = 44
    age: float = 0.0


class Effects:
    def __init__(self) -> None:
        self.dark = False
        self.heading = ""
        self.note = ""  # from a coach, or a hint
        self.captions: Sequence[Caption] = ()  # one under each group of the showcase
        self.stamp: Stamp | None = None
        self._note_drawn = ""
        self._gust = Countdown()

    def gust(self) -> None:
        """Streaks across the felt, the way that a pile is swept."""
        self._gust.start(_GUST)

    def clear(self) -> None:
        self.dark = False
        self.heading = ""
        self.captions = ()
        self.stamp = None

    def update(self, seconds: float) -> bool:
        changed = self.note != self._note_drawn
        self._note_drawn = self.note
        changed |= bool(self._gust)
        self._gust.update(seconds)
        if self.stamp:
            changed |= self.stamp.age < _SLAM
            self.stamp.age += seconds
            if self.stamp.age > self.stamp.lasts:
                self.stamp = None
                changed = True
        return changed

    def draw_shade(self, canvas: Canvas, layout: Layout) -> None:
        if self.dark:
            top = layout.edge.top + 10
            strip = table_top.shade((_SHADE_STRIP, canvas.pixels[1] - canvas.px(top)))
            for x in range(0, canvas.pixels[0], _SHADE_STRIP):
                canvas.put(strip, (x / canvas.unit, top), "topleft")

    def draw(self, canvas: Canvas, layout: Layout, showcase: Sequence[Sequence[CardPose]], still: bool) -> None:
        if self.heading:
            top = showcase[0][0].y - showcase[0][0].width * ASPECT / 2 if showcase else layout.pile.y + 80
            canvas.label(self.heading, (layout.pile.x, top - 25), 23, CREAM, f"{NIGHT}f0", Font.BOLD)
        for caption, group in zip(self.captions, showcase, strict=False):
            x = (group[0].x + group[-1].x) / 2
            y = group[0].y + group[0].width * ASPECT / 2
            widest = max(104, group[-1].x - group[0].x + group[0].width)
            canvas.panel(anchored((x, y + 3), (widest + 6, 46), "midtop"), NIGHT, 10)
            canvas.text(caption.who, (x, y + 15), 17, CREAM, Font.BOLD, widest=widest)
            canvas.text(caption.what, (x, y + 35), 17, caption.colour, Font.BOLD, widest=widest)
        if self.note:
            _draw_note(canvas, self.note, layout.advice)
        if self._gust and not still:
            canvas.shape(
                _STREAKS, (220, 94), layout.aside.lerp(layout.pile + Vector2(120, 0), self._gust.left / _GUST), 220
            )
        if self.stamp:
            _draw_stamp(canvas, self.stamp, still)


def _draw_note(canvas: Canvas, note: str, room: FRect) -> None:
    """Its lines are of about one length, so that no word is left alone on the last."""
    length = canvas.measure(canvas.lettering(note, 19, INK, Font.BOLD)).x
    widest = min(room.w - 30, _LONGEST_LINE)
    even = length / math.ceil(length / (widest - _LONG_WORD)) + _LONG_WORD
    words = canvas.paragraph(note, 19, INK, even, Font.BOLD, centred=True)
    plate = anchored((canvas.area.centerx, room.top), canvas.measure(words) + Vector2(30, 12), "midtop")
    plate.right = min(plate.right, room.right)
    canvas.panel(plate, CREAM, edge=GOLD, pen=3, shadow=True)
    canvas.put(words, plate.center)


def _draw_stamp(canvas: Canvas, stamp: Stamp, still: bool) -> None:
    picture = rays_and_shouts.stamp(stamp.word, stamp.colour, canvas.px(stamp.size))
    at = anchored(stamp.at, canvas.measure(picture), "center").clamp(canvas.area).center
    if stamp.age < _SLAM and not still:
        picture = pygame.transform.scale_by(picture, 1.6 - 0.6 * ease_out(stamp.age / _SLAM))
    canvas.put(picture, at)
    if stamp.cause:
        canvas.label(stamp.cause, stamp.at + Vector2(0, stamp.size * 0.8 + 22), 21, INK, CREAM, Font.BOLD)
