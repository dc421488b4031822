"""What the player does, in the terms that scenes use. Places are in design units."""

from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.storage.settings import Key
from game.ui.keys import Command, Keymap, key_of

# Holding any other key does nothing more, so that a move is never made twice.
_REPEATING = {Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN, Command.LOG_BACK, Command.LOG_ON, Command.CLEAR}


@dataclass(frozen=True)
class KeyPress:
    key: Key
    command: Command | None
    shift: bool = False


@dataclass(frozen=True)
class Press:
    at: Vector2
    secondary: bool = False
    clicks: int = 1


@dataclass(frozen=True)
class Release:
    at: Vector2


@dataclass(frozen=True)
class Motion:
    at: Vector2


@dataclass(frozen=True)
class Wheel:
    steps: float  # up is positive


@dataclass(frozen=True)
class Typed:
    text: str


Input = KeyPress | Press | Release | Motion | Wheel | Typed


class Translator:
    def __init__(self, keymap: Keymap) -> None:
        self._keymap = keymap
        self._held: set[int] = set()

    def translate(self, event: pygame.Event, points_per_unit: float) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                key = key_of(event)
                command, repeat = self._keymap.command(key), event.scancode in self._held
                self._held.add(event.scancode)
                shortcut = event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_CTRL)
                if not shortcut and (not repeat or command in _REPEATING):
                    return KeyPress(key, command, bool(event.mod & pygame.KMOD_SHIFT))
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.KEYUP:
                self._held.discard(event.scancode)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                return Press(Vector2(event.pos) / points_per_unit, event.button == pygame.BUTTON_RIGHT, event.clicks)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(Vector2(event.pos) / points_per_unit)
            case pygame.MOUSEMOTION:
                return Motion(Vector2(event.pos) / points_per_unit)
            case pygame.WINDOWLEAVE:
                return Motion(Vector2(-100, -100))
            case pygame.MOUSEWHEEL:
                return Wheel(event.precise_y)
        return None
