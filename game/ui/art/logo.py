"""The logo and the icon."""

from pygame import SRCALPHA, Surface, Vector2
from pygame.typing import Point

from game.ui.art import emblems
from game.ui.art.cache import cached
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font, lettering
from game.ui.art.svg import place, rect, render
from game.ui.art.theme import CREAM, GOLD, INK, RED

_INK_LINE = "".join(place(emblems.crown(INK, INK), *Vector2(6, 0).rotate(angle)) for angle in range(0, 360, 45))
_CROWN = place(_INK_LINE + emblems.crown(), 70, 58, 1, 18)


def icon(size: int) -> Surface:
    behind = place(rect(-27, -38, 54, 76, CREAM, 8, INK, 2), 42, 50, 1, -15)
    front = place(rect(-28, -39, 56, 78, RED, 8, CREAM, 5) + place(emblems.crown(GOLD, INK), 0, 2, 0.42), 58, 51, 1, 10)
    return render(rect(1, 1, 98, 98, INK, 22) + place(behind + front, 6, 6, 0.88), (100, 100), (size, size))


def draw_logo(canvas: Canvas, centre: Point, lead: str, name: str) -> None:
    """Draw the logo: `lead` in small letters, and `name` in large ones with a crown."""
    canvas.describe(f"{lead} {name}")
    small = _outlined_text(lead, canvas.px(74), CREAM, "#6a5f8c")
    large = _outlined_text(name, canvas.px(104), GOLD, "#b5651d")
    left = centre[0] - (canvas.measure(small).x + canvas.measure(large).x) / 2
    before = canvas.put(small, (left, centre[1]), "midleft")
    crowned = canvas.put(large, (before.right + 6, centre[1] - 11), "midleft")
    canvas.shape(_CROWN, (140, 110), (crowned.right - 14, centre[1] - 58), 66)


@cached
def _outlined_text(text: str, size: int, colour: str, side: str) -> Surface:
    """Text with an extruded edge, and the same dark outline as the figures."""
    pen = max(2, round(size * 0.055))
    depth = round(size * 0.06)
    outline = lettering(text, Font.DISPLAY, size, INK)
    picture = Surface((outline.width + 2 * pen, outline.height + 2 * pen + depth), SRCALPHA)
    for angle in range(0, 360, 30):
        offset = Vector2(pen, 0).rotate(angle)
        picture.blit(outline, (pen + offset.x, pen + offset.y + (depth if offset.y > 0 else 0)))
    picture.blit(lettering(text, Font.DISPLAY, size, side), (pen, pen + depth))
    picture.blit(lettering(text, Font.DISPLAY, size, colour), (pen, pen))
    return picture
