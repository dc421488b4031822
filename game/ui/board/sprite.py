"""One card on screen. It moves towards a target pose, and can be put there at once."""

import math

import pygame
from pygame import Surface

from game.engine.cards import Card
from game.ui.art.backs import Back
from game.ui.art.cache import cached
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import Blank, Side, card_picture, small_picture
from game.ui.art.card_style import CardStyle
from game.ui.art.tween import clamp, ease_out, overshoot
from game.ui.board.card_positions import HAND_CARD, SMALL_CARD, CardPose

FLIGHT = 0.32
FLIP = 0.2
_SHIFT = 0.15


class Sprite:
    def __init__(self, side: Side = Blank.BACK, start: CardPose | None = None) -> None:
        self.side = side  # a card that is face down has no identity
        self.rim: str | None = None
        self.flying = False
        self._target = start
        self._origin = start
        self._time = 0.0
        self._duration = 0.0
        self._old_side = side
        self._flip_time = FLIP

    @property
    def moving(self) -> bool:
        return self._time < self._duration or self._flip_time < FLIP

    @property
    def airborne(self) -> bool:
        return self.flying and self._time >= 0

    @property
    def pose(self) -> CardPose:
        assert self._target and self._origin
        if self._time >= self._duration:
            return self._target
        t = clamp(self._time / self._duration)
        eased = ease_out(t) if self.flying else overshoot(t)
        x, y, width, angle = (a + (b - a) * eased for a, b in zip(self._origin, self._target, strict=True))
        lift = 34 * math.sin(math.pi * eased) if self.flying else 0
        return CardPose(x, y - lift, width, angle)

    def launch(self, delay: float = 0.0, duration: float = FLIGHT) -> None:
        """Fly, on an arc, to wherever it is next aimed."""
        self._origin = self._target and self.pose
        self._time = -delay
        self._duration = duration
        self.flying = True

    def start_at(self, pose: CardPose) -> None:
        self._target = pose
        self._origin = pose

    def aim(self, pose: CardPose) -> None:
        if self._target and pose != self._target and not self.flying:
            self._origin = self.pose
            self._time = 0.0
            self._duration = _SHIFT
        self._target = pose
        self._origin = self._origin or pose

    def turn_to(self, side: Side, delay: float = 0.0) -> None:
        if side != self.side:
            self._old_side = self.side
            self.side = side
            self._flip_time = -delay

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._flip_time += seconds
        self.flying &= self._time < self._duration

    def settle(self) -> None:
        self._time = self._duration
        self._flip_time = FLIP
        self.flying = False

    def draw(self, canvas: Canvas, back: Back) -> None:
        x, y, width, angle = self.pose
        turn = clamp(self._flip_time / FLIP)
        shown = self.side if turn >= 0.5 else self._old_side
        style = canvas.card_style
        side = back if shown is Blank.BACK else shown
        master = canvas.px(HAND_CARD)
        if isinstance(side, Card) and width <= SMALL_CARD * 1.15 and not self.airborne:
            picture = small_picture(side, canvas.px(width), style, self.rim)
        elif self._time >= self._duration or self._time < 0:
            picture = _at_rest(side, canvas.px(width), master, round(angle), style, self.rim)
        elif shown is Blank.BACK:  # many move at once, and can share a few pictures
            picture = _shared(side, canvas.px(10 * round(width / 10)), master, 10 * round(angle / 10), style, self.rim)
        else:
            picture = _in_motion(side, canvas.px(width), master, round(angle), style, self.rim)
        if 0 < turn < 1:
            squeezed = max(1, round(picture.width * abs(math.cos(math.pi * turn))))
            picture = pygame.transform.scale(picture, (squeezed, picture.height))
        canvas.put(picture, (x, y))


@cached
def _at_rest(side: Side | Back, width: int, master: int, angle: int, style: CardStyle, rim: str | None) -> Surface:
    if angle:
        return pygame.transform.rotozoom(_at_rest(side, width, master, 0, style, rim), -angle, 1)
    if width >= master:
        return card_picture(side, width, style, rim)
    return pygame.transform.smoothscale_by(card_picture(side, master, style, rim), width / master)


def _in_motion(side: Side | Back, width: int, master: int, angle: int, style: CardStyle, rim: str | None) -> Surface:
    """A card's picture, scaled and turned without smoothing, which is quicker."""
    picture = card_picture(side, master, style, rim)
    if width != master:
        picture = pygame.transform.scale_by(picture, width / master)
    return pygame.transform.rotate(picture, -angle) if angle else picture


_shared = cached(_in_motion)
