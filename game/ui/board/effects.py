"""What is drawn over the table: the shade over the felt, headings, stamps, banners, and a coach's note."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.ui.art import rays_and_shouts, svg, table_top
from game.ui.art.canvas import Canvas, anchored, box
from game.ui.art.card_pictures import ASPECT
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, NIGHT
from game.ui.art.tween import Countdown, ease_out
from game.ui.board.card_positions import CardPose
from game.ui.board.layout import Layout
from game.ui.board.twist_banner import TwistBanner

_SLAM = 0.12
_GUST = 0.8
_WIDEST_NOTE = 790
_NOTE_PADDING = Vector2(30, 12)
_CAUSE_SIZE = 21
_HEADING_SIZE = 23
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
    offset: Vector2 = field(default_factory=Vector2)  # from `at`, to keep clear of texts and controls


class Effects:
    def __init__(self) -> None:
        self.dark = False
        self.heading = ""
        self.note = ""  # from a coach, or a hint
        self.captions: Sequence[Caption] = ()  # one under each group of the showcase
        self.stamp: Stamp | None = None
        self.banner: TwistBanner | None = None
        self._note_drawn = ""
        self._gust = Countdown()

    def gust(self) -> None:
        """Start the streaks that cross the felt when a pile is swept."""
        self._gust.start(_GUST)

    def clear(self) -> None:
        self.dark = False
        self.heading = ""
        self.captions = ()
        self.stamp = None
        self.banner = None

    def update(self, seconds: float) -> bool:
        changed = self.note != self._note_drawn
        self._note_drawn = self.note
        changed |= bool(self._gust)
        self._gust.update(seconds)
        if self.banner:
            changed |= self.banner.update(seconds)
        if self.stamp:
            changed |= self.stamp.age < _SLAM
            self.stamp.age += seconds
            if self.stamp.age > self.stamp.lasts:
                self.stamp = None
                changed = True
        return changed

    def heading_rect(self, canvas: Canvas, layout: Layout, showcase: Sequence[Sequence[CardPose]]) -> FRect | None:
        if not self.heading:
            return None
        top = showcase[0][0].y - showcase[0][0].width * ASPECT / 2 if showcase else layout.pile.y + 80
        return canvas.label_rect(self.heading, (layout.area.centerx, top - 25), _HEADING_SIZE, CREAM, Font.BOLD)

    def draw_shade(self, canvas: Canvas, layout: Layout) -> None:
        if self.dark:
            top = layout.edge.top + 10
            strip = table_top.shade((_SHADE_STRIP, canvas.pixels[1] - canvas.px(top)))
            canvas.shade(strip, top)

    def draw(
        self, canvas: Canvas, layout: Layout, showcase: Sequence[Sequence[CardPose]], still: bool, log_open: bool
    ) -> None:
        if heading := self.heading_rect(canvas, layout, showcase):
            at = (heading if layout.is_compact else canvas.free_place(heading)).center
            canvas.label(self.heading, at, _HEADING_SIZE, CREAM, f"{NIGHT}f0", Font.BOLD)
        for group in showcase if layout.is_compact else ():
            (first, last) = (box((pose.x, pose.y), (pose.width, pose.width * ASPECT)) for pose in (group[0], group[-1]))
            canvas.keep_clear(first.union(last))
        for caption, group in zip(self.captions, showcase, strict=False):
            x = (group[0].x + group[-1].x) / 2
            y = group[0].y + group[0].width * ASPECT / 2
            widest = max(118, group[-1].x - group[0].x + group[0].width)
            canvas.panel(anchored((x, y + 3), (widest + 6, 46), "midtop"), NIGHT, 10)
            canvas.text(caption.who, (x, y + 15), 17, CREAM, Font.BOLD, widest=widest)
            canvas.text(caption.what, (x, y + 35), 17, caption.colour, Font.BOLD, widest=widest)
        if self.banner:
            self.banner.draw(canvas, layout, still)
        if self.note:
            _draw_note(canvas, self.note, layout, log_open)
        if self._gust and not still:
            streaks = layout.aside.lerp(layout.pile + Vector2(120, 0), self._gust.left / _GUST)
            with canvas.moving():
                canvas.shape(_STREAKS, (220, 94), streaks, 220)
        if self.stamp:
            _draw_stamp(canvas, self.stamp, still)


def _draw_note(canvas: Canvas, note: str, layout: Layout, log_open: bool) -> None:
    """Draw a hint in the middle of the toolbar, or as a wide strip below the toolbar if the middle is in use."""
    room = layout.area.inflate(-8, -6) if layout.is_compact else layout.advice
    words, plate = _set_note(canvas, note, min(room.w, _WIDEST_NOTE))
    plate.midtop = (canvas.area.centerx, room.top)
    plate.right = min(plate.right, room.right)
    if layout.is_compact:
        plate = canvas.place_to_cover(plate, layout.controls) or plate
        canvas.lay_over(plate)
    elif not canvas.is_free(plate):
        room = layout.toolbar.move(0, layout.toolbar.h + 6)
        if log_open:
            room.w = layout.drawer.left - 8 - room.x
        words, plate = _set_note(canvas, note, room.w)
        plate = canvas.free_place(plate.move_to(midtop=room.midtop))
    with canvas.region(plate, note):
        canvas.panel(plate, CREAM, edge=GOLD, pen=3, shadow=True)
        canvas.put(words, plate.center)


def _set_note(canvas: Canvas, note: str, room: float) -> tuple[pygame.Surface, FRect]:
    """The words in lines of about equal length, and a plate of the right size for them."""
    length = canvas.width_of(note, 19, Font.BOLD)
    even = length / math.ceil(length / (room - _NOTE_PADDING.x - _LONG_WORD)) + _LONG_WORD
    words = canvas.paragraph(note, 19, INK, even, Font.BOLD, centred=True)
    return words, FRect((0, 0), canvas.measure(words) + _NOTE_PADDING)


def _draw_stamp(canvas: Canvas, stamp: Stamp, still: bool) -> None:
    picture = rays_and_shouts.stamp(stamp.word, stamp.colour, canvas.px(stamp.size))
    word = box(stamp.at, canvas.measure(picture))
    cause = word
    if stamp.cause:
        cause = canvas.label_rect(stamp.cause, stamp.at, _CAUSE_SIZE, INK, Font.BOLD)
        cause.top = word.bottom
    wanted = word.union(cause)
    place = canvas.free_place(wanted.move(stamp.offset))
    if canvas.is_compact:
        place = canvas.place_to_cover(place) or place
    stamp.offset = Vector2(place.topleft) - wanted.topleft
    canvas.lay_over(place)
    if stamp.cause:
        canvas.label(stamp.cause, cause.center + stamp.offset, _CAUSE_SIZE, INK, CREAM, Font.BOLD)
    if stamp.age < _SLAM and not still:
        with canvas.moving():
            picture = pygame.transform.scale_by(picture, 1.6 - 0.6 * ease_out(stamp.age / _SLAM))
            canvas.put(picture, word.center + stamp.offset)
    else:
        canvas.put(canvas.as_text(picture, stamp.word), word.center + stamp.offset)
