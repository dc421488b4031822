"""What tells each character apart. The head is centred on (0, 0), 104 units wide and 116 tall."""

from typing import NamedTuple

from game.engine.cards import Suit
from game.ui.art import emblems
from game.ui.art.svg import both_sides, dot, line, oval, path, place, rect
from game.ui.theme import CREAM, GOLD, INK, RED


class Portrait(NamedTuple):
    skin: str
    brows: str
    shirt: str
    behind: str = ""  # the head
    clothes: str = ""
    on_face: str = ""  # under the eyes and mouth
    in_front: str = ""
    lips: str = INK


def _ingrid() -> Portrait:
    hair = "#dcdeee"
    pearls = "".join(dot(x, 88 - x * x / 60, 5, CREAM) for x in range(-30, 31, 10))
    bun = dot(0, -76, 21, hair) + line("M-30 -88 L30 -68 M-26 -66 L28 -92", "#b0783c", 3.5) + dot(0, -76, 16, hair)
    waves = path("M-55 4 Q-64 -66 0 -66 Q64 -66 55 4 Q46 -34 2 -44 Q-46 -34 -55 4Z", hair)
    glasses = both_sides(dot(22, -2, 19, "#ffffff20", "#d99a1f", 3.5)) + line("M-4 -4 Q0 -8 4 -4", "#d99a1f", 3)
    cheeks = both_sides(oval(34, 25, 9, 6, "#f08c8060") + line("M24 27 Q28 36 25 43", "#d9a486", 2))
    parting = line("M2 -46 Q-4 -56 0 -64", "#b4b8d4", 2.5)
    return Portrait(
        skin="#f8d7bd",
        brows="#8f93b3",
        shirt="#24917f",
        behind=bun,
        clothes=pearls,
        on_face=cheeks,
        in_front=waves + parting + glasses,
        lips="#a83a52",
    )


def _dez() -> Portrait:
    beard = path("M-53 2 Q-58 76 0 78 Q58 76 53 2 Q46 26 24 21 Q0 14 -24 21 Q-46 26 -53 2Z", "#261a22")
    hat = path("M-52 -40 Q-52 -90 0 -90 Q52 -90 52 -40Z", "#e23d4e") + rect(-58, -54, 116, 22, "#b82840", 10)
    ribs = line("".join(f"M{x} -50 v14" for x in range(-45, 46, 10)), "#9c1f36", 2)
    bulk = both_sides(path("M30 70 Q92 76 96 128 H60Z", "#ee8534")) + line("M-30 80 Q0 122 30 80", GOLD, 5)
    return Portrait(
        skin="#8f5b3a",
        brows="#1d141b",
        shirt="#ee8534",
        clothes=bulk,
        on_face=beard + oval(0, 37, 22, 14, "#8f5b3a"),
        in_front=hat + ribs,
    )


def _mali() -> Portrait:
    hair = "#4a2526"
    bob = path("M-64 62 Q-78 -72 0 -72 Q78 -72 64 62 Q40 70 0 60 Q-40 70 -64 62Z", hair)
    fringe = path("M-56 6 Q-60 -66 0 -66 Q60 -66 56 6 Q44 -20 14 -48 Q-8 -26 -46 -26Z", hair)
    petals = "".join(place(oval(0, -10, 7, 11, "#fff3f6"), 0, 0, 1, angle) for angle in range(0, 360, 72))
    flower = place(petals + dot(0, 0, 5, GOLD), 48, -42)
    collar = line("M-26 72 Q0 104 26 72", GOLD, 4)
    earrings = both_sides(dot(55, 25, 6.5, GOLD))
    return Portrait(
        skin="#e2ab7c",
        brows="#33181b",
        shirt="#8257e6",
        behind=bob,
        clothes=collar,
        in_front=fringe + flower + earrings,
        lips="#9c2438",
    )


def _nils() -> Portrait:
    spikes = "M-54 -4 L-62 -46 L-46 -46 L-44 -76 L-24 -62 L-8 -90 L8 -66 L32 -82 L36 -58 L60 -58 L54 -4"
    hair = path(f"{spikes} Q48 -34 26 -40 L10 -34 L2 -44 Q-44 -40 -54 -4Z", "#f0ae3c")
    knit = line("M-66 106" + " l11 -10 l11 10" * 6, CREAM, 4) + rect(-26, 62, 52, 20, "#2f62c4", 9)
    freckles = both_sides("".join(dot(x, y, 1.8, "#cf8a5c") for x, y in ((26, 20), (34, 18), (31, 25), (39, 23))))
    return Portrait(skin="#fbd0b2", brows="#a5651c", shirt="#3f7be6", clothes=knit, on_face=freckles, in_front=hair)


def _priya() -> Portrait:
    hair = "#221a33"
    hood = path("M-72 96 Q-84 -76 0 -78 Q84 -76 72 96Z", "#3f9a54") + oval(0, 2, 61, 70, "#235c36")
    fringe = path("M-55 16 Q-62 -64 0 -64 Q62 -64 55 16 Q48 -30 0 -46 Q-48 -30 -55 16Z", hair)
    plait = "".join(oval(-46 - i % 2 * 3, 40 + i * 15, 11 - i, 11, hair) for i in range(5))
    strings = line("M-14 80 V110 M14 80 V104", CREAM, 3.5)
    return Portrait(
        skin="#b5784c",
        brows=hair,
        shirt="#4db565",
        behind=hood,
        clothes=strings,
        on_face=dot(9, 17, 2.2, GOLD),
        in_front=fringe + plait,
        lips="#5e2030",
    )


def _rocco() -> Portrait:
    hair = "#2b2030"
    hat = rect(-38, -100, 76, 56, "#3b2a63", 8) + rect(-38, -64, 76, 13, RED) + rect(-68, -53, 136, 13, "#4a3680", 7)
    tucked = place(rect(0, 0, 17, 24, CREAM, 2) + place(emblems.suit(Suit.HEARTS, RED), 8, 9, 0.1), 16, -84, 1, 14)
    moustache = both_sides(path("M0 19 Q14 13 24 21 Q34 26 40 13 Q43 33 22 31 Q8 30 0 25Z", hair))
    burns = both_sides(path("M40 -44 H52 L54 14 L45 8Z", hair))
    tie = (
        path("M-26 70 L0 128 L26 70Z", CREAM) + both_sides(path("M0 82 L22 71 V93Z", GOLD)) + dot(0, 82, 5.5, "#d99a1f")
    )
    return Portrait(
        skin="#eab68e",
        brows=hair,
        shirt="#b8284f",
        clothes=tie,
        on_face=burns,
        in_front=place(hat + tucked, 0, 2, 1, -6) + moustache,
    )


def _shaz() -> Portrait:
    hair = "#f2589e"
    curls = ((0, -58, 34), (36, -50, 30), (58, -20, 27), (64, 16, 24), (56, 46, 21))
    cloud = both_sides("".join(dot(x, y, r, "#d63d86") for x, y, r in curls))
    fringe = both_sides(dot(14, -54, 19, hair) + dot(40, -42, 17, hair))
    shades = both_sides(rect(4, -72, 34, 20, INK, 9, CREAM, 3)) + line("M-4 -65 H4", CREAM, 3)
    spots = ((-58, 104), (-42, 90), (-36, 112), (40, 92), (58, 108), (34, 114), (0, 112))
    leopard = "".join(oval(x, y, 6, 4.5, "#c97a1c", "#4a2a16", 2.5) for x, y in spots)
    hoops = both_sides(dot(55, 33, 13, "none", GOLD, 4))
    eyeshadow = both_sides(oval(22, -8, 16, 13, "#49c5e0"))
    return Portrait(
        skin="#f3be96",
        brows="#7c2350",
        shirt="#f2b440",
        behind=cloud,
        clothes=leopard,
        on_face=eyeshadow,
        in_front=fringe + shades + hoops,
        lips="#c4153c",
    )


def _tod() -> Portrait:
    hair = "#9a5a2a"
    mullet = path("M-54 -30 Q-60 30 -74 70 L-56 64 L-52 80 H52 L56 64 L74 70 Q60 30 54 -30Z", hair)
    stubble = path("M-50 16 Q-44 58 0 58 Q44 58 50 16 Q30 28 18 22 H-18 Q-30 28 -50 16Z", "#5a3a2238")
    ermine = both_sides(path("M6 128 Q10 88 24 66 Q70 70 78 100 Q40 96 34 128Z", CREAM) + oval(44, 86, 3, 5, INK))
    top = path("M-54 -2 Q-58 -62 0 -62 Q58 -62 54 -2 Q48 -38 0 -40 Q-48 -38 -54 -2Z", hair)
    return Portrait(
        skin="#efb98f",
        brows="#62361a",
        shirt=RED,
        behind=mullet,
        clothes=ermine,
        on_face=stubble,
        in_front=top + place(emblems.crown(), 4, -69, 0.92, 7),
    )


def _stranger() -> Portrait:
    mask = path("M-54 -18 Q0 -30 54 -18 Q56 18 24 16 Q8 16 0 8 Q-8 16 -24 16 Q-56 18 -54 -18Z", "#3b3470")
    hat = path("M-42 -46 Q-44 -92 -14 -88 Q0 -80 14 -88 Q44 -92 42 -46Z", "#59608c") + rect(-42, -60, 84, 12, GOLD)
    collar = both_sides(path("M4 104 L20 62 L50 76Z", "#7d86b8"))
    return Portrait(
        skin="#d9b08c",
        brows=INK,
        shirt="#59608c",
        clothes=collar,
        on_face=mask,
        in_front=hat + oval(0, -45, 72, 9, "#474d75"),
    )


PORTRAITS = {
    "stranger": _stranger(),  # a person who has chosen no face
    "ingrid": _ingrid(),
    "dez": _dez(),
    "mali": _mali(),
    "nils": _nils(),
    "priya": _priya(),
    "rocco": _rocco(),
    "shaz": _shaz(),
    "tod": _tod(),
}
