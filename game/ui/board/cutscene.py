"""A moment that takes the whole screen: figures against rays, a shout above them, and a line below."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.ui.art import rays_and_shouts
from game.ui.art.canvas import Canvas, anchored
from game.ui.art.fonts import Font
from game.ui.art.rays_and_shouts import Sky
from game.ui.art.theme import CREAM, GOLD, INK
from game.ui.art.tween import ease_out
from game.ui.board.confetti import draw_confetti
from game.ui.figures.figure import Act, Figure, Spot

_TOP_BAR = 22
_CAPTION_BAR = 60
_CAPTION_SIZE = 26
_BELOW_THE_ANCHOR = 110  # where a figure ends, in its own units
_ENTRANCE = 0.16
_SLAM = 0.12
_SHOUT_SIZE = 108
_CORNER = 80.0  # what a shout leaves on each side for a button, which grows with the scale
_SMALLEST_SHOUT = 0.6  # of its size
_SHOUT_TILT = 3
_SHOUT_DOWN = 104
_WIDEST_PLATE = 300
_CLEAR_OF_THE_CARDS = 366  # from the middle of the screen to a name plate
_NAME_SIZES = (46, 36, 28)  # a name that is too long for the smallest is wrapped


class NamePlate(NamedTuple):
    role: str
    name: str


class Actor(NamedTuple):
    figure: Figure
    across: float  # from the middle of the screen
    scale: float
    facing: int = 0
    sunk: float = 0  # how far it is lowered behind the caption's bar, in the figure's own units
    plate: NamePlate | None = None


# Draws an extra layer, given the seconds since the cutscene began. With reduced motion that is infinity.
Extra = Callable[[Canvas, float], None]


class Cutscene:
    def __init__(self, sky: Sky, actors: Sequence[Actor], lasts: float = math.inf) -> None:
        self.sky = sky
        self.actors = actors
        self.lasts = lasts
        self.caption = ""
        self.confetti = False
        self.behind: Extra | None = None
        self.in_front: Extra | None = None
        self._shout = ("", GOLD)
        self._shouted_at = 0.0
        self._scale = 1.0  # the window's, which the picture ignores
        self._age = 0.0

    @property
    def over(self) -> bool:
        return self._age >= self.lasts

    def shout(self, words: str, colour: str = GOLD) -> None:
        self._shout = (words, colour)
        self._shouted_at = self._age

    def prerender(self, canvas: Canvas, acts: Iterable[Sequence[Act]]) -> Iterator[None]:
        """Draw into the cache, one picture a step, what each actor's `acts` will need."""
        self._scale = canvas.scale
        return canvas.unscaled_steps(self._prerender(canvas, acts), above_a_caption=True)

    def _prerender(self, canvas: Canvas, acts: Iterable[Sequence[Act]]) -> Iterator[None]:
        rays_and_shouts.rays(self.sky, canvas.pixels)
        yield
        yield from rays_and_shouts.prerender_shout(*self._fitted_shout(canvas))
        for actor, own in zip(self.actors, acts, strict=True):
            yield from actor.figure.prerender(canvas, spot_of(actor, canvas.area), own, whole=True)

    def update(self, seconds: float, still: bool) -> bool:
        moving = self._age - self._shouted_at < _ENTRANCE or self.confetti or bool(self.behind or self.in_front)
        self._age += seconds
        acting = [actor.figure.update(seconds, still) for actor in self.actors]
        return moving or any(acting)

    def draw(self, canvas: Canvas, still: bool) -> None:
        """The picture fills the window at any scale. Only the caption grows."""
        self._scale = canvas.scale
        with canvas.unscaled(above_a_caption=True):
            self._draw_picture(canvas, still)
        area = canvas.area
        bar = FRect(0, floor_of(area), area.w + 1, _CAPTION_BAR + 1)
        canvas.fill(bar, INK)
        if canvas.is_compact and canvas.width_of(self.caption, _CAPTION_SIZE, Font.BOLD) > area.w - 40:
            canvas.put(canvas.paragraph(self.caption, 20, CREAM, area.w - 16, Font.BOLD, centred=True), bar.center)
        else:
            canvas.text(self.caption, bar.center, _CAPTION_SIZE, CREAM, Font.BOLD, widest=area.w - 40)

    def _draw_picture(self, canvas: Canvas, still: bool) -> None:
        area = canvas.area
        canvas.describe(self._shout[0])  # its picture comes last, and may come late
        age = math.inf if still else self._age
        rays_and_shouts.draw_sky(canvas, self.sky)
        if self.behind:
            self.behind(canvas, age)
        to_come = 1 - ease_out(age / _ENTRANCE)
        for actor in self.actors:
            spot = spot_of(actor, area)
            x, y = Vector2(spot.anchor) + to_come * (Vector2(actor.across / 2, 0) if actor.across else Vector2(0, 160))
            actor.figure.draw_whole(canvas, spot._replace(anchor=(x, y)))
        if self.in_front:
            self.in_front(canvas, age)
        if self.confetti and not still:
            with canvas.moving():
                draw_confetti(canvas, self._age)
        canvas.fill(FRect(0, 0, area.w + 1, _TOP_BAR), INK)
        for actor in self.actors:
            if actor.plate:
                _draw_plate(canvas, actor.plate, 1 if actor.across > 0 else -1, self._scale)
        self._draw_shout(canvas, age - self._shouted_at)

    def _fitted_shout(self, canvas: Canvas) -> tuple[str, int, str, int]:
        words, colour = self._shout
        room = canvas.area.w - 2 * _CORNER * self._scale
        share = max(_SMALLEST_SHOUT, min(1.0, room / max(1.0, canvas.width_of(words, _SHOUT_SIZE, Font.DISPLAY))))
        return (*canvas.fit(words, _SHOUT_SIZE * share, Font.DISPLAY, room), colour, _SHOUT_TILT)

    def _draw_shout(self, canvas: Canvas, age: float) -> None:
        shout = self._fitted_shout(canvas)
        if shout[0] and (picture := rays_and_shouts.shouted(*shout)):
            canvas.as_text(picture, shout[0])
            if age < _SLAM:
                picture = pygame.transform.scale_by(picture, 1.35 - 0.35 * ease_out(age / _SLAM))
            canvas.put(picture, (canvas.area.centerx, _SHOUT_DOWN + (canvas.area.h - 800) / 2))


def _draw_plate(canvas: Canvas, plate: NamePlate, side: int, scale: float) -> None:
    """Draw a role and a name above the caption's bar, on the left (-1) or the right (1) of the called cards."""
    area = canvas.area
    width = min(_WIDEST_PLATE, area.w / 2 - _CLEAR_OF_THE_CARDS - 8)
    room = width - 24
    role = 20 * scale
    size = next((size for size in _NAME_SIZES if canvas.width_of(plate.name, size, Font.DISPLAY) <= room), 0)
    if size:
        name = canvas.lettering(plate.name, size, CREAM, Font.DISPLAY)
    else:
        name = canvas.paragraph(plate.name, _NAME_SIZES[-1], CREAM, room, Font.DISPLAY, centred=True)
    foot = (area.centerx + side * (_CLEAR_OF_THE_CARDS + width / 2), floor_of(area) - 8)
    rect = anchored(foot, (width, canvas.measure(name).y + 24 + role), "midbottom")
    canvas.panel(rect, INK, 18, GOLD, 3)
    canvas.text(plate.role, (rect.centerx, rect.y + 11 + role / 2), role, GOLD, Font.BOLD, widest=room)
    canvas.put(name, (rect.centerx, rect.bottom - 8), "midbottom")


def floor_of(area: FRect) -> float:
    return area.h - _CAPTION_BAR


def spot_of(actor: Actor, area: FRect) -> Spot:
    across = actor.across * min(1.15, area.w / 1280)
    anchor = (area.centerx + across, floor_of(area) + (actor.sunk - _BELOW_THE_ANCHOR) * actor.scale + 2)
    return Spot(anchor, actor.scale, actor.facing)
