"""A character's bust, built from parts so that it can blink, look about and change its mood."""

from typing import NamedTuple

from pygame import Surface

from game.ai.decision import Mood
from game.ui.art.cache import cached
from game.ui.art.portraits import PORTRAITS, Portrait
from game.ui.art.svg import both_sides, dot, line, oval, path, place, rect, render
from game.ui.theme import INK, mix

_VIEW = (200, 240)
ASPECT = _VIEW[1] / _VIEW[0]
_MOUTH = "#4a1526"


class _Expression(NamedTuple):
    lid: float  # the share of the eye that is covered
    left_brow: tuple[float, float]  # the height of its inner and outer ends
    right_brow: tuple[float, float]
    mouth: str
    open_mouth: bool = False
    eye: float = 13.0


_EXPRESSIONS = {
    Mood.CALM: _Expression(0.0, (-25, -24), (-25, -24), "M-13 36 Q0 43 13 36"),
    Mood.SUSPICIOUS: _Expression(0.45, (-13, -21), (-26, -32), "M-11 39 Q0 36 13 38"),
    Mood.SMUG: _Expression(0.4, (-21, -23), (-23, -29), "M-14 37 Q6 46 20 31"),
    Mood.NERVOUS: _Expression(0.0, (-31, -21), (-31, -21), "M-16 40 q4 -6 8 0 t8 0 t8 0 t8 0"),
    Mood.SHOCKED: _Expression(0.0, (-33, -29), (-33, -29), "M0 30 a10 12 0 0 0 0 24 a10 12 0 0 0 0 -24Z", True, 16),
    Mood.DESPAIRING: _Expression(0.3, (-28, -16), (-28, -16), "M-17 48 Q-14 31 0 31 Q14 31 17 48 Q0 43 -17 48Z", True),
    Mood.GLEEFUL: _Expression(1.0, (-29, -26), (-29, -26), "M-21 30 Q0 34 21 30 Q18 53 0 53 Q-18 53 -21 30Z", True),
}


@cached
def bust(character: str, width: int, mood: Mood, gaze: tuple[int, int] = (0, 0), blink: bool = False) -> Surface:
    """`gaze` is -1, 0 or 1 across and down."""
    who, look = PORTRAITS[character], _EXPRESSIONS[mood]
    shade = mix(who.skin, "#5a2418", 0.25)
    body = path("M-80 128 Q-78 76 -22 68 H22 Q78 76 80 128Z", who.shirt) + rect(-18, 44, 36, 38, shade, 16)
    head = both_sides(dot(52, 7, 11, who.skin) + dot(54, 7, 5, shade)) + oval(0, 0, 52, 58, who.skin)
    nose = line("M-6 16 Q0 22 6 16", mix(who.skin, "#5a2418", 0.5), 3)
    eyes = "".join(place(_eye(who, mood, gaze, blink), x, -2) for x in (-22, 22))
    brows = "".join(
        line(f"M{9 * side} {inner} Q{22 * side} {(inner + outer) / 2 - 3} {35 * side} {outer}", who.brows, 5.5)
        for side, (inner, outer) in ((-1, look.left_brow), (1, look.right_brow))
    )
    face = who.on_face + nose + eyes + _mouth(who, mood) + who.in_front + brows + _drops(mood)
    picture = place(who.behind + body + who.clothes + head + face, 100, 112)
    return render(picture, _VIEW, (width, round(width * ASPECT)))


def _eye(who: Portrait, mood: Mood, gaze: tuple[int, int], blink: bool) -> str:
    look = _EXPRESSIONS[mood]
    if mood is Mood.GLEEFUL or blink:
        return line(f"M-11 2 Q0 {-12 if mood is Mood.GLEEFUL else 9} 11 2", INK, 4)
    r, x, y = look.eye, 5.5 * gaze[0], 4 * gaze[1] + 4 * look.lid
    eye = (
        dot(0, 0, r, "#ffffff")
        + dot(x, y, 4.5 if mood is Mood.SHOCKED else 6.5, INK)
        + dot(x + 2, y - 2, 1.7, "#ffffff")
    )
    if look.lid:
        edge = r * (2 * look.lid - 1)
        half = ((r + 1) ** 2 - edge**2) ** 0.5
        eye += path(f"M{-half} {edge} A{r + 1} {r + 1} 0 0 1 {half} {edge}Z", mix(who.skin, "#5a2418", 0.12))
        eye += line(f"M{-half} {edge} H{half}", INK, 3)
    return eye


def _mouth(who: Portrait, mood: Mood) -> str:
    look = _EXPRESSIONS[mood]
    if not look.open_mouth:
        return line(look.mouth, who.lips, 4.5)
    teeth = path("M-18 32 Q0 36 18 32 L16 39 Q0 42 -16 39Z", "#ffffff") if mood is Mood.GLEEFUL else ""
    return path(look.mouth, _MOUTH, who.lips, 2.5) + teeth


def _drops(mood: Mood) -> str:
    drop = path("M0 -14 Q10 2 9 7 A9 9 0 0 1 -9 7 Q-10 2 0 -14Z", "#8fd8ff")
    if mood is Mood.NERVOUS:
        return place(drop, 48, -22, 1.1)
    return both_sides(place(drop, 31, 20, 0.65)) if mood is Mood.DESPAIRING else ""
