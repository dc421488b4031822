"""Each device turns its own events into inputs. Nothing past this file knows which device was used."""

from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Vector2

from game.ui.inputs import Input, Motion, Order, Press, Release, Typed, Wheel
from game.ui.keys import Command, Keymap, key_of

# Holding any other key does nothing more, so that a move is never made twice.
_REPEATING = {Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN, Command.LOG_BACK, Command.LOG_ON}
_SHORTCUT = pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_CTRL
_NOWHERE = (-100, -100)


class Device(Protocol):
    def translate(self, event: pygame.Event) -> Input | None: ...


class Keyboard:
    def __init__(self, keymap: Keymap, typing: Callable[[], bool]) -> None:
        self._keymap, self._typing = keymap, typing
        self._held: set[int] = set()

    def translate(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._pressed(event)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.KEYUP:
                self._held.discard(event.scancode)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None

    def _pressed(self, event: pygame.Event) -> Input | None:
        key, repeat = key_of(event), event.scancode in self._held
        self._held.add(event.scancode)
        if self._typing() and event.scancode == pygame.KSCAN_BACKSPACE:
            return Typed(erases=True)
        if self._typing() and (len(key.label) == 1 or event.scancode == pygame.KSCAN_SPACE):
            return None  # it will arrive as text
        command = self._keymap.command(key)
        if command is None and event.scancode == pygame.KSCAN_TAB:
            command = Command.PREVIOUS if event.mod & pygame.KMOD_SHIFT else Command.NEXT
        if event.mod & _SHORTCUT or (repeat and command not in _REPEATING):
            return None
        return Order(command, key, cancels=event.scancode == pygame.KSCAN_ESCAPE)


class Pointer:
    def __init__(self, points_per_unit: Callable[[], float]) -> None:
        self._points_per_unit = points_per_unit

    def translate(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                return Press(self._place(event), event.button == pygame.BUTTON_RIGHT, event.clicks)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(self._place(event))
            case pygame.MOUSEMOTION:
                return Motion(self._place(event))
            case pygame.WINDOWLEAVE:
                return Motion(Vector2(_NOWHERE))
            case pygame.MOUSEWHEEL:
                return Wheel(event.y)  # a touchpad's small steps added up; `precise_y` is only the last of them
        return None

    def _place(self, event: pygame.Event) -> Vector2:
        return Vector2(event.pos) / self._points_per_unit()
