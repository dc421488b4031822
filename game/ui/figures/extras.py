"""Drawings that any figure can use: its cards, and comic marks such as sparkles and sweat drops."""

from functools import cache

from game.ui.art.theme import CREAM, GOLD, INK
from game.ui.figures.pen_marks import Art, brush, cord, dot, line, moved, paired, patch, puffs, solid

_FANS = (0, 1, 2, 3, 4, 5, 6, 7, 9, 12, 16, 22, 30)
SHADOW = "#0a061e48"


@cache
def fan_size(cards: int) -> int:
    """The number of cards to draw for a hand. Large hands are rounded down, since nobody counts them."""
    return max(size for size in _FANS if size <= max(0, cards))


def _card(emblem: bool, back: str) -> Art:
    edge = "M-26 -112 L26 -112 Q33 -112 33 -105 L33 -25 Q33 -18 26 -18"
    edge += " L-26 -18 Q-33 -18 -33 -25 L-33 -105 Q-33 -112 -26 -112Z"
    if not emblem:  # the next card covers all but its left side
        sliver = solid("M10 -112 L-26 -112 Q-33 -112 -33 -105 L-33 -22 L0 -18", CREAM, 0, 3)
        return sliver + patch("M-28 -107 L12 -107 L4 -23 L-28 -23Z", back)
    art = solid(edge, CREAM, 0, 3.4) + patch("M-28 -107 L28 -107 L28 -23 L-28 -23Z", back)
    crown = patch("M-9 -63 L-11 -77 L-4 -71 L0 -80 L4 -71 L11 -77 L9 -63Z", GOLD)
    return art + dot(0, -70, 18, GOLD) + dot(0, -70, 15.5, INK) + crown


def _row(count: int, arc: float, reach: float, back: str) -> Art:
    step = min(15, arc / max(1, count))
    under = moved(_card(False, back), 0, -reach)
    top = moved(_card(True, back), 0, -reach)
    art: Art = []
    for index in range(count):
        art += moved(top if index == count - 1 else under, angle=(index - (count - 1) / 2) * step)
    return art


def fan(cards: int, back: str) -> Art:
    """A fan of cards held at (0, 0). A big hand has a second row."""
    if cards <= 12:
        return _row(cards, 70 + 3 * cards, 0, back)
    return _row(cards // 2, 56 + 3 * cards, 14 + cards, back) + _row(8, 120, -4, back)


def laid_down(cards: int, back: str) -> Art:
    """A fan of cards lying face down on the table."""
    flat = _row(min(cards, 9), 80, 0, back)
    return [mark._replace(points=[complex(p.real * 0.85, p.imag * -0.42) for p in mark.points]) for mark in flat]


def drawn_card(back: str) -> Art:
    return moved(_card(True, back), 0, 18)


def sparkle(x: float, y: float, size: float) -> Art:
    return moved(solid("M0 -20 Q3 -3 17 0 Q3 3 0 20 Q-3 3 -17 0 Q-3 -3 0 -20Z", "#fff0a8", 0, 2.6), x, y, size)


def drop(x: float, y: float, size: float, angle: float) -> Art:
    bead = solid("M0 -20 Q13 0 12 7 C10 21 -10 21 -12 7 Q-13 0 0 -20Z", "#8fdcff", 0, 3.2)
    return moved(bead + dot(3, 7, 3, "#ffffff"), x, y, size, angle)


def flourish(name: str) -> Art:
    """The comic mark of that name, centred on (0, 0). The pose gives its position."""
    match name:
        case "jolt":
            return cord("M-22 -16 L-26 -46 M2 -8 L22 -38 M14 14 L44 4", GOLD, 6)
        case "sparkle":
            return sparkle(0, 0, 1.2) + sparkle(24, 32, 0.65)
        case "smack":
            return paired(brush("M58 -6 L88 -24 M64 12 L98 12", CREAM, 8))
        case "whoosh":
            return brush("M-70 -14 Q-30 -8 20 -16 M-86 6 Q-30 14 30 4 M-60 26 Q-20 32 14 24", CREAM, 6)
        case "gloom":
            cloud = solid(puffs(((-34, 0), (-18, -24), (16, -24), (34, 0)), 0.6) + "Z", "#8f96c8", 7, 4)
            return cloud + line("M-20 14 L-25 30 M2 16 L-5 40 M22 14 L17 30", "#8fdcff", 5)
        case "kiss":
            return moved(solid("M0 22 C-46 -8 -16 -36 0 -12 C16 -36 46 -8 0 22Z", "#ff6f9a", 7, 4), angle=14)
        case "dots":
            return dot(-14, 22, 6, CREAM, 3) + dot(2, 2, 8.5, CREAM, 3) + dot(22, -24, 12, CREAM, 3)
    raise KeyError(name)
