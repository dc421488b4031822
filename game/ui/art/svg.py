"""Helpers that build and render SVG. A colour is #rrggbb, #rrggbbaa, "none" or a gradient's url."""

import io
import math

import pygame

_SMOOTH_PIXEL = 8  # design units
_BAND = 32  # pixels


def render(body: str, view: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """Draw a picture that is `view` units large at `size` pixels."""
    width = max(1, size[0])
    height = max(1, size[1])
    scaled = f'<g transform="scale({width / view[0]} {height / view[1]})">{body}</g>'
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{scaled}</svg>'
    return pygame.image.load(io.BytesIO(document.encode()), "picture.svg").convert_alpha()


def fill_smoothly(picture: pygame.Surface, body: str, view: tuple[float, float]) -> None:
    """Fill a picture with an opaque gradient. It is rendered small and scaled up, which is many times quicker."""
    small = render(body, view, (math.ceil(view[0] / _SMOOTH_PIXEL), math.ceil(view[1] / _SMOOTH_PIXEL)))
    pygame.transform.smoothscale(small, picture.size, picture)
    picture.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)  # scaling leaves it slightly transparent


def draw_mirrored(
    picture: pygame.Surface, body: str, view: tuple[float, float], end: float = 0, blend: int = 0
) -> None:
    """Draw SVG whose right half mirrors its left. Only the left is rendered.

    If it does not change between x = `end` and the middle, only that much is.
    """
    (width, height) = picture.size
    unit = width / view[0]
    side = min(width // 2, math.ceil(end * unit) + 1) if end else width // 2
    left = render(body, (side / unit, view[1]), (side, height))
    picture.blit(left, special_flags=blend)
    picture.blit(pygame.transform.flip(left, flip_x=True, flip_y=False), (width - side, 0), special_flags=blend)
    band = pygame.transform.scale(left.subsurface(left.width - 1, 0, 1, left.height), (_BAND, height))
    for x in range(side, width - side, _BAND):
        picture.blit(band, (x, 0), (0, 0, width - side - x, height), blend)


def _paint(kind: str, colour: str) -> str:
    if colour.startswith("#") and len(colour) == 9:
        return f'{kind}="{colour[:7]}" {kind}-opacity="{int(colour[7:], 16) / 255:.3f}"'
    return f'{kind}="{colour}"'


def _style(fill: str, stroke: str | None, width: float) -> str:
    if stroke is None:
        return _paint("fill", fill)
    pen = f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f"{_paint('fill', fill)} {_paint('stroke', stroke)} {pen}"


def path(steps: str, fill: str, stroke: str | None = None, width: float = 1) -> str:
    return f'<path d="{steps}" {_style(fill, stroke, width)}/>'


def line(steps: str, colour: str, width: float) -> str:
    return path(steps, "none", colour, width)


def rect(
    x: float, y: float, w: float, h: float, fill: str, radius: float = 0, stroke: str | None = None, width: float = 1
) -> str:
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" {_style(fill, stroke, width)}/>'


def oval(x: float, y: float, rx: float, ry: float, fill: str, stroke: str | None = None, width: float = 1) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" {_style(fill, stroke, width)}/>'


def dot(x: float, y: float, radius: float, fill: str, stroke: str | None = None, width: float = 1) -> str:
    return oval(x, y, radius, radius, fill, stroke, width)


def place(body: str, x: float, y: float, scale: float = 1, angle: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({angle}) scale({scale})">{body}</g>'


def both_sides(body: str) -> str:
    """A shape and its mirror image, about x = 0."""
    return f'{body}<g transform="scale(-1 1)">{body}</g>'


def _stops(colours: tuple[str, ...]) -> str:
    stops = ""
    for index, colour in enumerate(colours):
        opacity = int(colour[7:] or "ff", 16) / 255
        stops += f'<stop offset="{index / (len(colours) - 1)}" stop-color="{colour[:7]}" stop-opacity="{opacity}"/>'
    return stops


def fade_down(name: str, top: float, bottom: float, *colours: str) -> str:
    """Define a vertical gradient, to be used as the fill `url(#name)`."""
    axis = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" y2="{bottom}"'
    return f'<linearGradient id="{name}" {axis}>{_stops(colours)}</linearGradient>'


def fade_out(name: str, x: float, y: float, radius: float, *colours: str) -> str:
    """Define a radial gradient, to be used as the fill `url(#name)`."""
    circle = f'gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"'
    return f'<radialGradient id="{name}" {circle}>{_stops(colours)}</radialGradient>'


def glow(x: float, y: float, radius: float, colour: str) -> str:
    name = f"glow{colour[1:]}"
    light = fade_out(name, 0, 0, 100, f"{colour}78", f"{colour}28", f"{colour}00") + dot(0, 0, 100, f"url(#{name})")
    return place(light, x, y, radius / 100)
