"""The props that decorate a room for a stop on the Road. Each is drawn from the room's width and its middle."""

from collections.abc import Callable
from random import Random

from game.ui.art import emblems
from game.ui.art.svg import dot, glow, line, oval, path, place, rect
from game.ui.art.theme import CREAM, GOLD, mix

_WARM = "#ffb85c"
_DARK = "#0a0718"
_BRIGHTS = ("#ff5fa8", "#4fe0d0", "#ffd24a", "#8f7bff", "#ff7a4a")


def _across(width: float, middle: float, pitch: float) -> list[tuple[int, float]]:
    """Numbered x positions along the wall, `pitch` apart, with a gap in the middle."""
    reach = int(width / pitch / 2) + 1
    return [(index + reach, middle + (index + 0.5) * pitch) for index in range(-reach, reach)]


def _neon(width: float, middle: float) -> str:
    picture = ""
    for index, x in _across(width, middle, 125):
        colour = _BRIGHTS[index % 5]
        top = 44 + 26 * (index % 3)
        marks = "".join(line(f"M-9 {y} h18 m-14 9 q5 -14 10 0", "#fff6e8", 3.5) for y in range(20, 100, 27))
        picture += place(glow(0, 55, 92, colour) + rect(-21, 0, 42, 112, "#1a0c28", 8, colour, 6) + marks, x, top)
    return picture


def _parasols(width: float, middle: float) -> str:
    picture = ""
    for index, x in _across(width, middle, 150):
        colour = _BRIGHTS[(2 * index) % 5]
        canopy = path("M-78 0 Q-60 -50 0 -54 Q60 -50 78 0Z", mix(colour, _DARK, 0.2))
        canopy += path("M-28 0 Q-22 -44 0 -54 Q22 -44 28 0Z", mix(colour, CREAM, 0.5))
        picture += place(glow(0, 26, 90, _WARM) + line("M0 0 V220", "#3a1420", 5) + canopy, x, 108 + 22 * (index % 2))
    return picture


def _towers(width: float, middle: float) -> str:
    rng = Random(4)
    picture = ""
    for _, x in _across(width, middle, 92):
        top = rng.uniform(50, 150)
        colour = rng.choice(("#14264c", "#1a3460", "#101c3c"))
        lit = ((a, b) for a in range(-28, 28, 15) for b in range(12, 240, 17) if rng.random() < 0.45)
        windows = path("".join(f"M{a} {b} h9 v9 h-9Z" for a, b in lit), "#a8e4ffc0")
        mast = line("M0 0 V-24", colour, 4) + glow(0, -26, 20, "#ff4a4a") + dot(0, -26, 4, "#ff8a8a")
        picture += place(rect(-38, 0, 76, 400, colour) + windows + mast, x, top)
    return picture + line(f"M0 215 H{width}", "#b8c8e0", 6)


def _departures(width: float, middle: float) -> str:
    rng = Random(5)
    plane = path("M-46 0 L-52 -22 H-44 L-32 -6 H34 Q50 -2 46 4 H6 L-16 28 H-26 L-12 4 H-44Z", "#eef4ff")
    picture = rect(0, -400, width, 436, "#1c2434") + place(plane, middle + 230, 92, 1, -16)
    picture += "".join(rect(x - 30, 30, 60, 7, "#f0f8ff", 3) for _, x in _across(width, middle, 130))
    for x in (middle, middle - 470, middle + 470):
        rows = "".join(
            line(f"M-74 {y} h{rng.uniform(50, 96):.0f}", "#ffd24a", 7)
            + line(f"M46 {y} h28", rng.choice(("#5fe08c", "#5fe08c", "#ff6a6a")), 7)
            for y in range(18, 112, 17)
        )
        picture += place(rect(-90, 0, 180, 124, "#0c0e16", 5, "#69739f", 4) + rows, x, 48)
    return picture


def _drizzle(width: float, middle: float) -> str:
    """One long window onto a rainy sky, drawn over the room's own scenery."""
    rng = Random(9)
    rain = "".join(f"M{rng.uniform(0, width):.0f} {rng.uniform(30, 200):.0f} l-7 22" for _ in range(70))
    picture = rect(0, 20, width, 250, "#5c6880") + rect(0, 196, width, 74, "#3c4658") + line(rain, "#c8d4ec80", 2)
    return picture + line("".join(f"M{x} 20 V270" for _, x in _across(width, middle, 156)), "#232a3a", 9)


def _luggage(width: float, middle: float) -> str:
    picture = rect(0, 236, width, 90, "#30343c") + line(f"M0 236 H{width}", "#9aa4b4", 6)
    for index, x in _across(width, middle, 84):
        tall = 44 + 14 * (index % 3)
        case = rect(-27, -tall, 54, tall, mix(_BRIGHTS[(3 * index) % 5], _DARK, 0.25), 8)
        picture += place(case + line(f"M-9 {-tall} v-10 h18 v10", "#c8d0dc", 4), x, 234)
    return picture


def _vaults(width: float, middle: float) -> str:
    picture = rect(0, -400, width, 900, "#24140ec8")
    for _, x in _across(width, middle, 250):
        arch = path("M-126 400 V-400 H126 V400 H96 V130 Q96 44 0 36 Q-96 44 -96 130 V400Z", "#5c3c28")
        joints = "".join(
            line(f"M{side * 98} {y} h{side * 26}", "#34200f", 4) for side in (-1, 1) for y in (130, 170, 210)
        )
        candle = glow(125, 100, 96, _WARM) + rect(120, 108, 10, 30, CREAM, 2) + oval(125, 98, 5, 9, "#fff2c4")
        picture += place(arch + line("M-96 130 Q-96 44 0 36 Q96 44 96 130", "#8a6240", 7) + joints + candle, x, 0)
    return picture


def _disco(width: float, middle: float) -> str:
    beams = "".join(
        place(path("M0 0 L-46 560 H46Z", f"{_BRIGHTS[index % 5]}40"), middle, 62, 1, angle)
        for index, angle in enumerate(range(-100, 101, 25))
    )
    ball = line("M0 -400 V-24", _DARK, 3) + glow(0, 0, 80, "#dfe9ff") + dot(0, 0, 26, "#b8c4e8")
    ball += "".join(rect(x, y, 8, 8, "#ffffff") for x, y in ((-16, -12), (2, -18), (-4, -2), (12, 2), (-14, 10)))
    balloons = "".join(
        line(f"M{x} 100 q-8 40 0 90", "#ffffff50", 2) + oval(x, 76 + 14 * (index % 3), 19, 24, _BRIGHTS[index % 5])
        for index, x in _across(width, middle, 210)
    )
    return beams + balloons + place(ball, middle, 62)


def _portholes(width: float, middle: float) -> str:
    picture = rect(0, -400, width, 900, "#3c2a20") + rect(0, 196, width, 12, "#a87830")
    picture += "".join(line(f"M0 {y} H{width}", "#2c1c14", 3) for y in range(20, 196, 35))
    sea = path("M-43 8 q11 -11 22 0 t21 0 t22 0 t21 0 A44 44 0 0 1 -43 8Z", "#2a8cb0")
    porthole = dot(0, 0, 44, "#12285c") + dot(14, -16, 10, "#fff2c4") + place(sea, 0, 0, 1, -12)
    buoy = dot(0, 0, 28, "none", CREAM, 15) + line("M-28 -7 v14 M28 -7 v14 M-7 -28 h14 M-7 28 h14", "#d83a3a", 14)
    for index, x in _across(width, middle, 140):
        picture += place(buoy if index % 3 == 1 else porthole + dot(0, 0, 46, "none", "#d8a848", 9), x, 112)
        picture += glow(x + 70, 40, 70, _WARM) + dot(x + 70, 40, 7, "#fff2c4")
    return picture


def _bunting(width: float, middle: float) -> str:
    picture = ""
    for row, y in enumerate((40, 74)):
        for index, x in _across(width, middle, 34):
            drop = 16 * (1 - (((x + 90 * row) % 260) / 130 - 1) ** 2)
            flag = path("M-14 0 H14 L0 28Z", ("#d83a44", "#f0e8d8", "#3058c0")[(index + row) % 3])
            picture += place(flag, x, y + drop)
    return picture


def _platform(width: float, middle: float) -> str:
    picture = (
        rect(0, -400, width, 900, "#4c4a48") + rect(0, 180, width, 16, "#2040a8") + rect(0, 30, width, 10, "#2040a8")
    )
    picture += "".join(line(f"M0 {y} H{width}", "#3a3838", 2) for y in range(54, 300, 18))
    sign = dot(0, 0, 36, "none", "#dc3040", 15) + rect(-58, -10, 116, 20, "#2040b8") + line("M-40 0 H40", "#ffffff", 5)
    clock = dot(0, 0, 36, CREAM, "#14141c", 7) + line("M0 -24 V0 L16 9", "#14141c", 5)
    for index, x in _across(width, middle, 165):
        picture += place(glow(0, -70, 90, "#fff0d0") + (clock if index % 3 == 1 else sign), x, 108)
    return picture


def _blackboard(width: float, middle: float) -> str:
    rng = Random(6)
    picture = rect(middle - 400, 48, 800, 170, "#1c3c30", 4, "#b08850", 10)
    for x in range(int(middle) - 370, int(middle) + 340, 120):
        for y in (78, 118, 158):
            tally = "".join(f"M{x + 11 * stroke} {y} v24" for stroke in range(4)) + f"M{x - 6} {y + 20} l46 -16"
            sums = f"M{x} {y + 12} h20 m-10 -10 v20 m24 -16 h20 m-20 11 h20 m14 -15 v22"
            picture += line(rng.choice((tally, sums)), rng.choice(("#e8f0e8", "#e8f0e8", "#ffc8c8")), 4)
    return picture


def _throne_room(width: float, middle: float) -> str:
    picture = rect(0, -400, width, 900, "#1c1038e0")
    for index, x in _across(width, middle, 105):
        if index % 2:
            banner = path("M-32 -400 H32 V168 L0 146 L-32 168Z", "#5b3cc4", GOLD, 5)
            picture += place(banner + place(emblems.crown(), 0, 96, 0.48), x, 0)
        else:
            tyres = "".join(rect(-38, y, 76, 25, "#121018", 11, "#4c4860", 4) for y in range(132, 330, 27))
            flame = glow(0, 100, 100, "#ff8a3a") + path("M-20 130 Q-24 100 0 70 Q4 98 14 92 Q28 116 20 130Z", "#ffb84a")
            picture += place(flame + tyres, x, 0)
    return picture


PROPS: dict[str, Callable[[float, float], str]] = {
    draw.__name__.removeprefix("_"): draw
    for draw in (
        *(_neon, _parasols, _towers, _departures, _drizzle, _luggage, _vaults),
        *(_disco, _portholes, _bunting, _platform, _blackboard, _throne_room),
    )
}
