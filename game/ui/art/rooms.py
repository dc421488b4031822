"""Draws the rooms that assets/rooms.toml describes."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.resources import read_toml
from game.ui.art import parallel
from game.ui.art.cache import cached
from game.ui.art.canvas import Canvas
from game.ui.art.props import PROPS
from game.ui.art.svg import dot, fade_down, glow, line, oval, path, place, rect, render
from game.ui.art.theme import CREAM, GOLD, mix

_NEARNESS = 1.55
_ROOM_PIXEL = 5  # design units for each pixel of a room, before it is blurred and scaled up
_WARM = "#ffb85c"


class _Room(NamedTuple):
    base: str
    sky: Sequence[str]
    felt: Sequence[str]
    rim: str
    props: Sequence[str] = ()


def _garland(left: float, right: float, y: float, sag: float, count: int) -> Iterator[tuple[float, float]]:
    for index in range(count):
        t = (index + 0.5) / count
        yield left + (right - left) * t, y + 4 * sag * t * (1 - t)


def _wire(left: float, right: float, y: float, sag: float) -> str:
    return line(f"M{left} {y} Q{(left + right) / 2} {y + 2 * sag} {right} {y}", "#0a0718", 2)


def _lantern(colour: str) -> str:
    paper = oval(0, 20, 17, 15, colour) + oval(0, 20, 9, 15, mix(colour, "#fff2c4", 0.45))
    return paper + rect(-7, 2, 14, 5, "#3a1420", 2) + rect(-7, 33, 14, 4, "#3a1420", 2) + line("M0 37 v9", GOLD, 2)


def _stall(x: float, colour: str) -> str:
    stripes = "".join(
        path(f"M{-110 + i * 27.5} 0 h27.5 v34 a13.7 11 0 0 1 -27.5 0Z", colour if i % 2 else "#b79a92")
        for i in range(8)
    )
    pots = "".join(path(f"M{p - 19} 150 h38 q0 22 -19 22 t-19 -22Z", "#c9895a") for p in (-60, 0, 60))
    steam = "".join(line(f"M{p} 142 q-9 -12 0 -22 t0 -22", "#ffffff30", 5) for p in (-60, 0, 60))
    booth = rect(-102, 20, 204, 260, "#3a1a30") + glow(0, 80, 120, _WARM) + dot(0, 62, 7, "#fff2c4")
    roof = path("M-110 0 L-88 -30 H88 L110 0Z", mix(colour, "#1a0c28", 0.45))
    return place(booth + steam + pots + rect(-108, 172, 216, 130, "#26122a") + roof + stripes, x, 150)


def _night_market(width: float, middle: float) -> str:
    rng = Random(1)
    picture = glow(middle + 250, 70, 90, "#ffd9c0") + dot(middle + 250, 70, 24, "#ffe9cf")
    for x in range(-10, int(width), 54):
        top = rng.uniform(90, 170)
        picture += rect(x, top, 50, 420 - top, "#2b1545")
        lit = [(x + 8 + 14 * rng.randrange(3), top + 10 + 16 * rng.randrange(6)) for _ in range(5)]
        picture += path("".join(f"M{a} {b} h6 v8 h-6Z" for a, b in lit), "#ffb85c70")
    spire = path(
        "M-62 210 L-50 170 H-38 L-30 132 H-21 Q-14 60 -4 40 L0 0 L4 40 Q14 60 21 132 H30 L38 170 H50 L62 210Z",
        "#8a4a48",
    )
    spire += line("M-44 172 H44 M-27 134 H27 M-16 104 H16 M-11 76 H11", "#e0a050", 3)
    picture += (
        place(spire, middle - 255, 24) + place(spire, middle - 335, 104, 0.6) + place(spire, middle - 175, 104, 0.6)
    )
    picture += _stall(70, "#b8304a") + _stall(2 * middle - 70, "#1f8078")
    colours = ("#ef4b4b", "#f7a23a", "#ef5fa0")
    for span, left in enumerate(range(-40, int(width), 400)):
        picture += _wire(left, left + 400, -6, 34)
        for index, hook in enumerate(_garland(left, left + 400, -6, 34, 4)):
            colour = colours[(span + index) % 3]
            picture += place(glow(0, 21, 68, colour) + _lantern(colour), *hook, 0.85)
    return picture


def _winter_window(rng: Random) -> str:
    """A window 300 units wide, with a view of the old town."""
    view = fade_down("dusk", 40, 230, "#101c4a", "#2c5a8c") + rect(0, 40, 300, 200, "url(#dusk)")
    view += path("M0 110 Q80 50 150 86 T300 60 V92 Q220 136 150 112 T0 138Z", "#5ff0c038")
    for x in range(0, 300, 50):
        top = rng.uniform(150, 180)
        colour = rng.choice(("#6a3348", "#7a5640", "#3c4a70"))
        view += path(f"M{x} 240 V{top} l25 -26 l25 26 V240Z", colour) + line(
            f"M{x + 2} {top} l23 -25 l23 25", "#dfe9ff", 4
        )
        view += path("".join(f"M{x + a} {top + b} h8 v11 h-8Z" for a in (11, 31) for b in (8, 30)), "#ffcf7a")
    view += "".join(dot(rng.uniform(6, 294), rng.uniform(46, 230), rng.uniform(1, 2.2), "#ffffffb0") for _ in range(40))
    frame = rect(0, 40, 300, 200, "none", 2, "#56608f", 9) + line("M150 40 V240 M0 110 H300", "#56608f", 6)
    curtain = "M0 28 h{0} q{1} 120 {2} 230 H0Z"
    drapes = place(path(curtain.format(46, -4, -26), "#6e2440"), -26, 0)
    drapes += place(path(curtain.format(-46, 4, 26), "#6e2440"), 326, 0)
    return view + frame + rect(-14, 240, 328, 10, "#69739f", 3) + drapes + line("M-34 28 H334", "#3a2a30", 5)


def _winter_flat(width: float, middle: float) -> str:
    rng = Random(2)
    picture = path("".join(f"M{x} -400 h22 V520 h-22Z" for x in range(0, int(width), 64)), "#ffffff06")
    picture += place(_winter_window(rng), middle - 410, 0) + place(_winter_window(rng), middle + 110, 0)
    points = "".join(place(path("M-9 0 L0 -30 L9 0Z", "#ffe2a0"), 0, 0, 1, angle * 360 / 7) for angle in range(7))
    for x in (middle - 335, middle + 335):
        picture += (
            line(f"M{x} 40 V70", "#0a0718", 1.5)
            + glow(x, 88, 84, _WARM)
            + place(points + dot(0, 0, 10, CREAM), x, 88, 0.8)
        )
    for left in range(-20, int(width), 350):
        picture += _wire(left, left + 350, 0, 22)
        for x, y in _garland(left, left + 350, 0, 22, 7):
            picture += glow(x, y + 4, 22, _WARM) + dot(x, y + 4, 3.5, "#ffe9b8")
    return picture


def _pub(width: float, middle: float) -> str:
    rng = Random(3)
    picture = rect(0, 190, width, 400, "#26140f") + rect(0, 184, width, 10, "#48281a")
    picture += "".join(rect(x, 214, 96, 190, "none", 4, "#3a2016", 4) for x in range(10, int(width), 120))
    rings = ((46, "#120c0c"), (38, "#8c2a30"), (34, "#b7a482"), (22, "#1f6044"), (18, "#2a201c"), (5, "#b8303a"))
    picture += "".join(dot(middle - 270, 100, radius, colour) for radius, colour in rings)
    for shelf in (84, 154):
        for x in range(int(middle) + 170, int(middle) + 400, 26):
            bottle = path("M-8 0 V-28 L-3 -36 V-48 H3 V-36 L8 -28 V0Z", rng.choice(("#2f6a48", "#8a5220", "#6a2434")))
            picture += place(bottle + rect(-8, -22, 16, 11, "#c4b490"), x, shelf, rng.uniform(0.85, 1.1))
        picture += rect(middle + 150, shelf, 270, 7, "#56301e", 2)
    for offset in (-430, -110, 110, 450):
        lamp = (
            line("M0 -400 V14", "#0a0718", 2)
            + dot(0, 36, 8, "#fff2c4")
            + path("M-28 36 Q-24 12 0 12 T28 36Z", "#1f6a4a")
        )
        picture += place(glow(0, 46, 120, _WARM) + lamp, middle + offset, 0)
    return picture


# Each takes the room's width and the middle of its table. The table's rim is at y = 200.
_BARE_ROOM = "high_contrast"
_SCENERY = {"bare": lambda width, middle: "", "psycho": _night_market, "stockholm": _winter_flat, "classic": _pub}


def is_a_room(name: str) -> bool:
    return name in read_toml("rooms.toml") and name != _BARE_ROOM


def look_of(room: str) -> _Room:
    return _Room(**read_toml("rooms.toml")[room])


def room_for(canvas: Canvas, room: str) -> str:
    return _BARE_ROOM if canvas.high_contrast else room


def backdrop_for(canvas: Canvas, room: str) -> Surface:
    with canvas.unscaled():
        return _backdrop(room_for(canvas, room), canvas.area.size, canvas.pixels)


@cached
def _backdrop(room: str, view: tuple[float, float], size: tuple[int, int]) -> Surface:
    return parallel.picture(size, lambda picture: draw_blurred_room(picture, room, view, view[1] / 2), flags=0)


@cached
def postcard(room: str, size: tuple[int, int]) -> Surface:
    """A sharp picture of a room, with the edge of its table."""
    look = look_of(room)
    (width, height) = (view := (1100, 1100 * size[1] / size[0]))
    table = oval(width / 2, height * 1.2, width * 0.8, height * 0.42, look.felt[0], look.rim, 30)
    picture = render(_scene(room, view, height * 0.62) + table, view, size)
    picture.blit(render(rect(0, 0, *view, "#ffffff", 60), view, size), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def draw_blurred_room(picture: Surface, room: str, view: tuple[float, float], horizon: float) -> None:
    """Fill the picture with a room, blurred so that the faces stand out. It is rendered small and scaled up."""
    floor = fade_down("floor", horizon - 120, horizon + 200, "#0c091c38", "#0c091ce0") + rect(
        0, 0, *view, "url(#floor)"
    )
    small = render(
        _scene(room, view, horizon) + floor, view, (round(view[0] / _ROOM_PIXEL), round(view[1] / _ROOM_PIXEL))
    ).convert()
    pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 1), picture.size, picture)


def _scene(room: str, view: tuple[float, float], horizon: float) -> str:
    look = look_of(room)
    width = view[0] / _NEARNESS
    picture = fade_down("sky", horizon - 480, horizon + 420, *look.sky) + rect(0, 0, *view, "url(#sky)")
    scenery = "".join(draw(width, width / 2) for draw in (_SCENERY[look.base], *map(PROPS.__getitem__, look.props)))
    return picture + place(scenery, 0, horizon - 250 * _NEARNESS, _NEARNESS)


@cached
def curtain(view: tuple[float, float], size: tuple[int, int]) -> Surface:
    width, height = view
    folds = "".join(
        line(f"M{x} 14 Q{x + 9} {height / 2} {x} {height - 14}", "#00000024", 15)
        for x in range(26, int(width) - 12, 43)
    )
    swags = "".join(
        path(f"M{x} 10 q{(width - 24) / 14} 46 {(width - 24) / 7} 0Z", "#a82238", GOLD, 2)
        for x in (12 + i * (width - 24) / 7 for i in range(7))
    )
    cloth = rect(2, 2, width - 4, height - 4, "#7e172b", 16, GOLD, 3)
    return render(cloth + folds + swags + line(f"M12 10 H{width - 12}", GOLD, 5), view, size)
