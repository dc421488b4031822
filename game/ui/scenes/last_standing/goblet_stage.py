"""Draws a visit to the goblets: the summoned player on the left, Tod on the right, and the goblets between them."""

import math
from collections.abc import Iterator

from pygame import FRect, Vector2

from game.ai.characters import TOD
from game.table.knockout import GOBLETS
from game.ui.art.canvas import DESIGN_SIZE, Canvas, anchored, scaled
from game.ui.art.fonts import Font
from game.ui.art.goblet_picture import GOBLET_VIEW, goblet_picture
from game.ui.art.posters import draw_long_table, sag
from game.ui.art.rays_and_shouts import Sky, draw_sky
from game.ui.art.svg import line, path
from game.ui.art.theme import CREAM, INK
from game.ui.art.tween import clamp, ease_out
from game.ui.board.confetti import draw_confetti
from game.ui.figures.figure import Act, Figure, Spot
from game.ui.scenes.last_standing.goblet_visit import GobletVisit, VisitStep

THRONE_ROOM = "cockfosters"
_SKIES = {None: Sky("#3a2384"), False: Sky("#d9862a"), True: Sky("#2f8a2a")}  # by whether the player is out
_DARK_SKY = Sky("#1d1244")
_IN_THE_DARK = (VisitStep.FIRST_SHOWN, VisitStep.SECOND_SHOWN)
_TABLE_DEPTH = 210
_APART = 440
_SCALE = 0.92
_GOBLET = 118
_PITCH = 142
_TILT = 55
# The size of its type, and its width:
_BUBBLE = (26, 380)
_COMPACT_BUBBLE = (18, 280)
# The poisoned slide under the table, until only a hat shows:
_SINKS = 330
_BEFORE_SINKING = 1.1
_SINKING = 1.3
_CONFETTI_HEAD_START = 0.5
_TAIL = path("M0 2 L22 12 L0 22Z", CREAM) + line("M4 4 L22 12 L4 20", INK, 3)
# What the player and Tod do. At the verdict it is by whether the player is out.
_ACTS: dict[VisitStep | bool, tuple[Act, Act]] = {
    VisitStep.SUMMONED: (Act.ACCUSED, Act.TALKING),
    VisitStep.CHOOSING: (Act.THINKING, Act.STARING),
    VisitStep.LIFTING: (Act.DRINKING, Act.STARING),
    VisitStep.DRINKING: (Act.DRINKING, Act.SMIRKING),
    VisitStep.FIRST_SHOWN: (Act.ACCUSED, Act.SMIRKING),
    VisitStep.SECOND_SHOWN: (Act.SHOCKED, Act.STARING),
    False: (Act.WINNING, Act.SIGHING),
    True: (Act.CAUGHT, Act.COMMANDING),
}


def goblet_rect(canvas: Canvas, goblet: int) -> FRect:
    foot = (canvas.area.centerx + _PITCH * (goblet - (GOBLETS - 1) / 2), _edge(canvas) + 130)
    return anchored(foot, Vector2(GOBLET_VIEW) * _GOBLET / GOBLET_VIEW[0], "midbottom")


def goblet_place(canvas: Canvas, goblet: int) -> FRect:
    """For a control. The stage itself is drawn unscaled."""
    with canvas.unscaled() as unit:
        return scaled(goblet_rect(canvas, goblet), unit)


def _edge(canvas: Canvas) -> float:
    return (canvas.area.h + DESIGN_SIZE[1]) / 2 - _TABLE_DEPTH


def _spot(canvas: Canvas, side: int, sunk: float = 0) -> Spot:
    middle = canvas.area.centerx
    return Spot((middle + side * _APART, _edge(canvas) + sag(_APART / middle) + 4 + sunk), _SCALE, -side)


class GobletStage:
    def __init__(self, face: str, visit: GobletVisit) -> None:
        self.words = ""  # Tod's
        self._visit = visit
        self._player = Figure(face)
        self.figures = [self._player] if face == TOD else [self._player, Figure(TOD, 1)]  # he may pour for himself
        for figure, side in zip(self.figures, (1, -1), strict=False):
            figure.look(side)
            figure.without_prop = True  # Tod's would pass for a fifth goblet

    def strike_the_pose(self) -> None:
        visit = self._visit
        for figure, act in zip(self.figures, _ACTS[visit.step if visit.is_out is None else visit.is_out], strict=False):
            if figure.doing is not act:
                figure.act(act, math.inf)

    def prerender(self, canvas: Canvas) -> Iterator[None]:
        for acts in _ACTS.values():
            for figure, act, side in zip(self.figures, acts, (-1, 1), strict=False):
                yield from figure.prerender(canvas, _spot(canvas, side), [act])

    def draw(self, canvas: Canvas, raised: int | None, still: bool) -> None:
        """`raised` is the goblet that is being considered."""
        visit = self._visit
        draw_sky(canvas, _DARK_SKY if visit.step in _IN_THE_DARK else _SKIES[visit.is_out])
        sunk = _SINKS * clamp((visit.age - _BEFORE_SINKING) / _SINKING) ** 2 if visit.is_out and not still else 0
        for figure, side in zip(self.figures, (-1, 1), strict=False):
            figure.draw_body(canvas, _spot(canvas, side, sunk * (figure is self._player)))
        if sunk:
            self._player.draw_arms(canvas)
        draw_long_table(canvas, THRONE_ROOM, _edge(canvas))
        for figure in self.figures[bool(sunk) :]:
            figure.draw_arms(canvas)
        if visit.is_out is False and not still:
            with canvas.moving():
                draw_confetti(canvas, visit.age + _CONFETTI_HEAD_START)
        for goblet in sorted(range(GOBLETS), key=lambda each: each == visit.picked):
            self._draw_goblet(canvas, goblet, goblet == raised, still)

    def draw_bubble(self, canvas: Canvas) -> None:
        """Unlike the rest, it grows with the scale."""
        if self.words:
            with canvas.unscaled() as unit:
                foot = unit * Vector2(canvas.area.centerx + 50, _edge(canvas) - 130)
            (size, widest) = _COMPACT_BUBBLE if canvas.is_compact else _BUBBLE
            words = canvas.paragraph(self.words, size, INK, widest, Font.BOLD, centred=True)
            bubble = anchored(foot, canvas.measure(words) + Vector2(44, 28), "midbottom")
            canvas.panel(bubble, CREAM, 24, INK, 3, shadow=True)
            canvas.shape(_TAIL, (24, 24), (bubble.right + 7, bubble.centery), 24)
            canvas.put(words, bubble.center)

    def _draw_goblet(self, canvas: Canvas, goblet: int, raised: bool, still: bool) -> None:
        visit = self._visit
        at = Vector2(goblet_rect(canvas, goblet).center) - Vector2(0, 16 * raised)
        angle = 0
        if goblet == visit.picked:
            lips = _spot(canvas, -1).mouth() + Vector2(64, 8)
            held = Vector2(_spot(canvas, -1).anchor) + Vector2(90, 40)
            if visit.step is VisitStep.LIFTING:
                at = at.lerp(lips, 1 if still else ease_out(visit.progress))
            elif visit.step is VisitStep.DRINKING:
                at = lips
                angle = _TILT if still else 5 * round(_TILT * ease_out(min(1.0, 2 * visit.progress)) / 5)
            else:
                at = held
        canvas.put(goblet_picture(goblet, visit.contents(goblet), canvas.px(_GOBLET), angle), at)
