"""Where the cursor goes next."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.ui.input.keymap import Command
from game.ui.widgets.control import Control

_DIRECTIONS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
_IN_ORDER = {Command.NEXT: 1, Command.DOWN: 1, Command.RIGHT: 1, Command.PREVIOUS: -1, Command.UP: -1, Command.LEFT: -1}


def reachable(controls: Sequence[Control]) -> list[Control]:
    return [control for control in controls if control.name and control.focusable and not control.hidden]


def step(controls: Sequence[Control], here: Control, command: Command) -> Control:
    """The nearest control in the command's direction, or else the next in order, so that every one can be reached."""
    others = reachable(controls)
    if command not in _IN_ORDER:
        return here
    following = others[(others.index(here) + _IN_ORDER[command]) % len(others)]
    if command not in _DIRECTIONS:
        return following
    direction = Vector2(_DIRECTIONS[command])
    ahead = [(far, each) for each in others if (far := _distance(here.rect, each.rect, direction)) is not None]
    if not ahead or (direction.y and here.keeps_left_and_right and _is_aside(here.rect, following.rect, direction)):
        return following
    return min(ahead, key=lambda pair: pair[0])[1]


def _distance(here: FRect, there: FRect, direction: Vector2) -> float | None:
    offset = Vector2(there.center) - here.center
    along = offset.dot(direction)
    return along + 2 * abs(offset.cross(direction)) if along > abs(direction.dot(here.size)) / 2 else None


def _is_aside(here: FRect, there: FRect, direction: Vector2) -> bool:
    return _distance(here, there, direction) is None or there.right < here.left or there.left > here.right
