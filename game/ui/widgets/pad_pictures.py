"""Draws a pad's buttons as they look on that make of pad."""

from pygame import FRect, Vector2

from game.ui.art import svg
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, MUTED, NIGHT
from game.ui.input.pad_buttons import PadLabel

_VIEW = (24.0, 24.0)
_SHIFT_GAP = 0.1  # between the buttons of a chord, as a share of their height
_DISC = svg.dot(12, 12, 11.2, NIGHT, MUTED, 1.2)
_FACE_COLOURS = {"a": "#7fd65c", "b": "#ff7a70", "x": "#6db7ff", "y": "#ffd84d"}
_SHAPES = {
    "a": svg.line("M7.5 7.5 L16.5 16.5 M16.5 7.5 L7.5 16.5", "#8fb8ff", 2.2),
    "b": svg.dot(12, 12, 5.4, "none", "#ff8080", 2.1),
    "x": svg.path("M7.3 7.3 H16.7 V16.7 H7.3Z", "none", "#f5a3e0", 2),
    "y": svg.path("M12 6 L17.6 16 H6.4Z", "none", "#5fe0b8", 2),
}
_CROSS = svg.path("M8 1 H16 V8 H23 V16 H16 V23 H8 V16 H1 V8 H8Z", NIGHT, MUTED, 1.2)
_ARM = svg.rect(-3, -10, 6, 7.5, GOLD, 1)
_PUSH = svg.path("M-4.5 -4 L0 -9.5 L4.5 -4Z", GOLD)
_ANGLES = {"up": 0, "right": 90, "down": 180, "left": 270}
_PLACES = {"a": (18, 12), "b": (12, 18), "x": (12, 6), "y": (6, 12)}
_JOY_CON_PLACES = {
    button: "".join(svg.dot(*other, 2, MUTED) for other in _PLACES.values()) + svg.dot(*place, 3.8, GOLD)
    for button, place in _PLACES.items()
}
_XBOX_MIDDLE = {
    "start": svg.line("M7 8 H17 M7 12 H17 M7 16 H17", CREAM, 1.8),
    "back": svg.rect(6, 7, 8, 6.5, "none", 1, CREAM, 1.5) + svg.rect(10, 10.5, 8, 6.5, NIGHT, 1, CREAM, 1.5),
}


def width_of(label: PadLabel, height: float) -> float:
    return height * (sum(_width(label, button) for button in label.buttons) + _SHIFT_GAP * (len(label.buttons) - 1))


def draw_buttons(canvas: Canvas, label: PadLabel, centre: Vector2, height: float) -> None:
    x = centre.x - width_of(label, height) / 2
    for button in label.buttons:
        width = height * _width(label, button)
        _draw_one(canvas, PadLabel.of(label.make, button), box((x + width / 2, centre.y), (width, height)))
        x += width + height * _SHIFT_GAP


def _picture(label: PadLabel, button: str) -> str:
    """The button's SVG, or "" for a button that is drawn as its name."""
    joy_con = label.make.endswith("joy_con")
    if button in _ANGLES and not joy_con:
        return _CROSS + svg.place(_ARM, 12, 12, angle=_ANGLES[button])
    if (direction := button.removeprefix("aim_")) in _ANGLES:
        return _DISC + svg.dot(12, 12, 3.2, MUTED) + svg.place(_PUSH, 12, 12, angle=_ANGLES[direction])
    drawn = _JOY_CON_PLACES if joy_con else {"playstation": _SHAPES, "xbox": _XBOX_MIDDLE}.get(label.make, {})
    return _DISC + drawn[button] if button in drawn else ""


def _width(label: PadLabel, button: str) -> float:
    letters = len(PadLabel.of(label.make, button))
    return (
        1.0 if _picture(label, button) or letters == 1 else 0.65 + 0.28 * min(letters, 2) + 0.16 * max(letters - 2, 0)
    )


def _draw_one(canvas: Canvas, label: PadLabel, rect: FRect) -> None:
    (button,) = label.buttons
    if picture := _picture(label, button):
        canvas.shape(picture, _VIEW, rect.center, rect.w)
        return
    canvas.panel(rect, NIGHT, rect.h * (0.25 if button.endswith(("shoulder", "trigger")) else 0.5), MUTED, 1.2)
    colour = _FACE_COLOURS.get(button, CREAM) if label.make == "xbox" else CREAM
    canvas.text(label, rect.center, rect.h * 0.6, colour, Font.BOLD, widest=rect.w - 2)
