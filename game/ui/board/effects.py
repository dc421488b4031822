"""The stagecraft: the dimmed room, captions, the verdict's stamp and confetti."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.art import fonts
from game.ui.art.cache import cached
from game.ui.art.canvas import Canvas, box
from game.ui.art.cards import ASPECT
from game.ui.art.fonts import Font
from game.ui.art.svg import rect, render
from game.ui.board.layout import Layout
from game.ui.board.poses import Pose
from game.ui.theme import CREAM, GOLD, INK, MINT, NIGHT, PLUM_EDGE, RED, ROSE
from game.ui.tween import Countdown, approach, ease_out

UNDER_THE_SHOWCASE = 166
_SLAM = 0.12
_CONFETTI_LASTS = 2.6


class Caption(NamedTuple):
    who: str
    what: str
    colour: str


@dataclass
class _Stamp:
    word: str
    cause: str
    colour: str
    drop: float  # below the middle of the pile
    lasts: float
    age: float = 0.0


class Effects:
    def __init__(self, dice: Random) -> None:
        self.dark = False
        self.heading = ""
        self.note, self._note_fades = "", Countdown()  # from a coach, or a hint
        self.captions: Sequence[Caption] = ()  # one under each group of the showcase
        self._dice, self._darkness = dice, 0.0
        self._stamp: _Stamp | None = None
        self._shower, self._note_is_new = Countdown(), False
        self._confetti: list[tuple[float, float, float, str]] = []

    def stamp(self, word: str, cause: str, colour: str, lasts: float, drop: float = 0.0) -> None:
        self._stamp = _Stamp(word, cause, colour, drop, lasts)

    def pin(self, note: str, seconds: float = 0.0) -> None:
        """With no time given, it stays until it is replaced."""
        self._note_is_new = self._note_is_new or note != self.note
        self.note = note
        self._note_fades.start(seconds)

    def clear(self) -> None:
        self.dark, self.heading, self.captions = False, "", ()

    def clear_stamp(self) -> None:
        self._stamp = None

    def stop_confetti(self) -> None:
        self._shower.start(0)

    def throw_confetti(self) -> None:
        dice = self._dice
        colours = (GOLD, CREAM, MINT, ROSE, RED)
        self._confetti = [
            (dice.random(), -dice.random(), dice.uniform(0.7, 1.1), dice.choice(colours)) for _ in range(130)
        ]
        self._shower.start(_CONFETTI_LASTS)

    def update(self, seconds: float, still: bool) -> bool:
        before, self._darkness = self._darkness, approach(self._darkness, self.dark, 1 if still else seconds * 6)
        if self._note_fades.update(seconds):
            self.pin("")
        changed = before != self._darkness or bool(self._shower) or self._note_is_new
        self._note_is_new = False
        self._shower.update(seconds)
        if self._stamp:
            changed |= self._stamp.age < _SLAM
            self._stamp.age += seconds
            if self._stamp.age > self._stamp.lasts:
                self._stamp, changed = None, True
        return changed

    def draw_dark(self, canvas: Canvas) -> None:
        canvas.dim(0.58 * self._darkness)

    def draw_backing(self, canvas: Canvas, showcase: Sequence[Sequence[Pose]]) -> None:
        """Captions need a quiet ground."""
        if self.captions and showcase:
            cards = [box((pose.x, pose.y), (pose.width, pose.width * ASPECT)) for group in showcase for pose in group]
            canvas.panel(cards[0].unionall(cards).inflate(76, 76).move(0, 16), INK, 18, edge=PLUM_EDGE)

    def draw(self, canvas: Canvas, layout: Layout, showcase: Sequence[Sequence[Pose]], still: bool) -> None:
        if self.heading:
            top = showcase[0][0].y - showcase[0][0].width * ASPECT / 2 if showcase else layout.pile.y + 20
            canvas.label(self.heading, (layout.stage.centerx, top - 28), 23, CREAM, f"{NIGHT}f0", Font.BOLD)
        for caption, group in zip(self.captions, showcase, strict=False):
            x, y = (group[0].x + group[-1].x) / 2, group[0].y + group[0].width * ASPECT / 2
            widest = max(104, group[-1].x - group[0].x + group[0].width)
            canvas.text(caption.who, (x, y + 14), 17, CREAM, Font.BOLD, widest=widest)
            canvas.text(caption.what, (x, y + 34), 16, caption.colour, widest=widest)
        if self.note and not self.dark:
            words = canvas.paragraph(self.note, 19, INK, 700, Font.BOLD, centred=True)
            plate = box((layout.stage.centerx, layout.hand.top - 6), canvas.measure(words) + Vector2(30, 8))
            canvas.panel(plate, CREAM, edge=GOLD, pen=3, shadow=True)
            canvas.put(words, plate.center)
        if self._stamp:
            self._draw_stamp(canvas, layout.pile + Vector2(0, self._stamp.drop), self._stamp, still)
        if self._shower and not still:
            self._draw_confetti(canvas)

    def _draw_stamp(self, canvas: Canvas, at: Vector2, stamp: _Stamp, still: bool) -> None:
        picture = _stamp_picture(stamp.word, stamp.colour, canvas.px(48))
        if stamp.age < _SLAM and not still:
            picture = pygame.transform.scale_by(picture, 1.7 - 0.7 * ease_out(stamp.age / _SLAM))
        canvas.put(picture, at)
        if stamp.cause:
            canvas.label(stamp.cause, at + Vector2(0, 62), 22, INK, CREAM, Font.BOLD)

    def _draw_confetti(self, canvas: Canvas) -> None:
        time = _CONFETTI_LASTS - self._shower.left
        for across, start, speed, colour in self._confetti:
            flutter = math.sin(time * 7 * speed + across * 40)
            x, y = across * canvas.area.w + 16 * flutter, (start + time * speed * 1.1) * canvas.area.h
            canvas.fill(FRect(x, y - 14, 10, 2 + 12 * abs(flutter)), colour)


@cached
def _stamp_picture(word: str, colour: str, size: int) -> Surface:
    ink = INK if colour == GOLD else "#ffffff"
    letters = fonts.lettering(word, Font.DISPLAY, size, ink)
    width, height, pen = letters.width + size, round(size * 1.55), size / 14
    plate = rect(2, 2, width - 4, height - 4, colour, size / 4)
    plate += rect(2.4 * pen, 2.4 * pen, width - 4.8 * pen, height - 4.8 * pen, "none", size / 7, ink, pen)
    picture = render(plate, (width, height), (width, height))
    picture.blit(letters, letters.get_rect(center=(width / 2, height / 2)))
    return pygame.transform.rotozoom(picture, 4, 1)
