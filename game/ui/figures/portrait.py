"""A character as one picture, for menus and results."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import Surface

from game.ai.decision import Mood
from game.ui.art import svg
from game.ui.art.cache import cached
from game.ui.art.render_budget import BUDGET, PictureSteps, Steps
from game.ui.figures.extras import fan_size
from game.ui.figures.figure import Act, Spot
from game.ui.figures.portrait_svg import FRONT_RIM, KEPT_AREA, PORTRAIT_SPAN, PORTRAIT_TOP, disc, head_and_shoulders
from game.ui.figures.poses import routine
from game.ui.figures.rig import CUT_OFF, TABLE_EDGE, FigureState, Piece, assemble
from game.ui.figures.tiles import bands, render

_TOP = -220


_shape = cached(svg.render)


@cached
def _blank(side: int) -> Surface:
    """Takes the place of a picture that is not ready yet."""
    return Surface((side, side), pygame.SRCALPHA)


def _paint(picture: Surface, pieces: Iterable[Piece], zoom: float, origin: tuple[int, int]) -> Steps:
    for part, at in pieces:
        yield
        x = origin[0] + round(at.real * zoom)
        y = origin[1] + round(at.imag * zoom)
        for box in bands(part, zoom):
            if y + box[1] < picture.height:
                yield
                picture.blit(render(part, zoom, box), (x + box[0], y + box[1]))


def portrait(character: str, width: int, mood: Mood = Mood.CALM, slot: str = "") -> Surface:
    """Head and shoulders on a disc. Hats and hair may stand out of it.

    Until it is rendered, the last frame's picture of the same `slot`, or else of the same character, stands in.
    """
    draw = partial(_portrait, character, width, mood)
    return BUDGET.picture_of((_portrait, slot or character), width, draw) or _blank(width)


def _portrait(character: str, width: int, mood: Mood) -> PictureSteps:
    yield
    return (yield from framed(head_and_shoulders(character, mood), width, disc(character), FRONT_RIM))


def framed(pieces: Iterable[Piece], width: int, behind: str, in_front: str) -> PictureSteps:
    """The pieces, cut to a portrait's outline, between two SVG drawings in a square of 100 units."""
    size = (width, width)
    zoom = width / PORTRAIT_SPAN
    figure = Surface(size, pygame.SRCALPHA)
    origin = (width // 2, round(-PORTRAIT_TOP * zoom))
    yield from _paint(figure, pieces, zoom, origin)
    yield
    figure.blit(_shape(KEPT_AREA, (100, 100), size), special_flags=pygame.BLEND_RGBA_MULT)
    picture = svg.render(behind, (100, 100), size)
    picture.blit(figure)
    picture.blit(_shape(in_front, (100, 100), size))
    return picture


def standing(foot: tuple[float, float], height: float) -> Spot:
    """The spot at which a whole figure has the same place and size as a `still` of that height."""
    scale = height / (CUT_OFF - _TOP)
    return Spot((foot[0], foot[1] - (CUT_OFF - TABLE_EDGE) * scale), scale)


def still(character: str, act: Act, height: int, facing: int = 0, cards: int = 0, slot: str = "") -> Surface:
    """A picture of the act's last frame, from y = -220 to 400 in figure units, with x = 0 in the middle.

    `slot` is as in `portrait`.
    """
    draw = partial(_still, character, act, height, facing, cards)
    return BUDGET.picture_of((_still, slot or character), height, draw) or _blank(height)


def _still(character: str, act: Act, height: int, facing: int, cards: int) -> PictureSteps:
    yield
    held = routine(character, act).frames[-1]
    assembly = assemble(FigureState(character, held, facing, fan_size(cards), whole=True))
    pieces = assembly.behind + assembly.in_front
    full = height / (CUT_OFF - _TOP)
    zoom = full * assembly.scale
    half = 0
    for part, at in pieces:
        yield
        for left, _, width, _ in bands(part, zoom):
            edge = round(at.real * zoom) + left
            half = max(half, abs(edge), abs(edge + width))
    picture = Surface((2 * half, height), pygame.SRCALPHA)
    yield from _paint(picture, pieces, zoom, (half, round(-_TOP * full)))
    return picture
