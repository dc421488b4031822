"""Tod's goblets. They differ only in their jewels, so that each can be asked for by colour."""

from typing import Literal

import pygame
from pygame import Surface

from game.ui.art import svg
from game.ui.art.cache import cached
from game.ui.art.svg import both_sides, dot, line, oval, path, place, rect
from game.ui.art.theme import CREAM, GOLD, INK

Contents = Literal["unknown", "wine", "poison"]

JEWELS = ("#e0403a", "#3d8ef0", "#ffffff", "#a85ae8")
POISON = "#7dff5a"
GOBLET_VIEW = (120, 230)

_SHADE = "#d9922b"
_DRINKS = {"unknown": "#2a1030", "wine": "#b0204a", "poison": POISON}


def skull(colour: str) -> str:
    head = path("M-13 10 Q-24 4 -23 -8 Q-21 -26 0 -26 Q21 -26 23 -8 Q24 4 13 10 V21 H-13Z", colour, INK, 3.5)
    return head + both_sides(oval(9, -5, 6, 7, INK) + line("M4.5 13 v7", INK, 2.5)) + path("M0 2 L3.5 8 H-3.5Z", INK)


def _grapes() -> str:
    berries = ((-13, -8), (0, -10), (13, -8), (-7, 4), (7, 4), (0, 15))
    leaf = path("M0 -16 Q4 -32 20 -27 Q16 -14 0 -16Z", "#4cb85a", INK, 3)
    return leaf + "".join(dot(x, y, 8, "#e0507a", INK, 3) for x, y in berries)


@cached
def goblet_picture(number: int, contents: Contents, width: int, angle: int = 0) -> Surface:
    """What it holds is shown above it, once that is known."""
    if angle:
        return pygame.transform.rotozoom(goblet_picture(number, contents, width), angle, 1)
    foot = path("M-7 62 Q-6 122 -36 136 Q0 150 36 136 Q6 122 7 62Z", GOLD, INK, 4) + oval(0, 92, 14, 9, GOLD, INK, 4)
    bowl = path("M-46 0 Q-48 70 0 74 Q48 70 46 0Z", GOLD, INK, 4) + path("M30 6 Q34 56 6 71 Q45 66 43 4Z", _SHADE)
    bowl += line("M-35 16 Q-35 42 -24 54", CREAM, 5) + oval(0, 0, 46, 11, _DRINKS[contents], INK, 4)
    jewel = place(rect(-11, -11, 22, 22, JEWELS[number], 4, INK, 3.5), 0, 38, 1, 45) + dot(-3, 34, 3, "#ffffffc0")
    signs = {"unknown": "", "wine": _grapes(), "poison": svg.glow(0, 0, 44, POISON) + skull(POISON)}
    body = place(foot + bowl + jewel + place(signs[contents], 0, -42), GOBLET_VIEW[0] / 2, 84)
    return svg.render(body, GOBLET_VIEW, (width, round(width * GOBLET_VIEW[1] / GOBLET_VIEW[0])))
