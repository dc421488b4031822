"""Moves one focus among controls, for the pointer and the keyboard alike."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Vector2

from game.ui.art.canvas import Canvas
from game.ui.inputs import Input, KeyPress, Motion, Press, Release, Typed
from game.ui.keys import Command
from game.ui.widgets.controls import Choice, Control, TextField, draw_focus

_DIRECTIONS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}


class Form:
    def __init__(self, controls: Callable[[], Sequence[Control]], click: Callable[[], None]) -> None:
        self.focus = 0
        self._controls, self._click = controls, click
        self._pressed: int | None = None

    @property
    def focused(self) -> Control:
        controls = self._controls()
        return controls[min(self.focus, len(controls) - 1)]

    def handle(self, event: Input) -> None:
        controls = self._controls()
        self.focus = min(self.focus, len(controls) - 1)
        field = controls[self.focus]
        match event:
            case Typed() if isinstance(field, TextField):
                field.type(event.text)
            case KeyPress() if isinstance(field, TextField) and event.key.scancode == pygame.KSCAN_BACKSPACE:
                field.erase()
            case KeyPress() if isinstance(field, TextField) and (
                len(event.key.label) == 1 or event.command is Command.PICK
            ):
                pass  # it will arrive as text
            case Motion() if isinstance(field, TextField):
                pass  # a nudged mouse must not take the keys away in mid-name
            case Motion() | Press() | Release():
                self._point(controls, event)
            case KeyPress(command=Command.PLAY | Command.PICK):
                self._click()
                controls[self.focus].activate()
            case KeyPress(command=command) if command in _DIRECTIONS:
                across, down = _DIRECTIONS[command]
                if not (across and controls[self.focus].nudge(across)):
                    self._step(controls, Vector2(across, down))
            case KeyPress() if event.key.scancode == pygame.KSCAN_TAB:
                self.focus = (self.focus + (-1 if event.shift else 1)) % len(controls)

    def draw(self, canvas: Canvas) -> None:
        controls = self._controls()
        focus = min(self.focus, len(controls) - 1)
        for index, control in enumerate(controls):
            control.draw(canvas, index == focus)
        draw_focus(canvas, controls[focus].rect)

    def _point(self, controls: Sequence[Control], event: Motion | Press | Release) -> None:
        under = next((index for index, control in enumerate(controls) if control.rect.collidepoint(event.at)), None)
        if under is not None:
            self.focus = under
        if isinstance(event, Press) and not event.secondary:
            self._pressed = under
        elif isinstance(event, Release):
            pressed, self._pressed = self._pressed, None
            if under is not None and under == pressed:
                self._click()
                controls[under].activate(event.at)

    def _step(self, controls: Sequence[Control], direction: Vector2) -> None:
        """To the nearest control that way. Where choices keep Left and Right, Up and Down go through every control."""
        here = controls[self.focus].rect
        reach = abs(direction.dot(here.size)) / 2
        ahead = [
            (along + 3 * abs(offset.cross(direction)), index)
            for index, control in enumerate(controls)
            if (along := (offset := Vector2(control.rect.center) - here.center).dot(direction)) > reach
        ]
        if direction.y and (not ahead or any(isinstance(control, Choice) for control in controls)):
            self.focus = (self.focus + int(direction.y)) % len(controls)
        else:
            self.focus = min(ahead, default=(0, self.focus))[1]
