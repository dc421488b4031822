"""Turns the keyboard's and the mouse's events into inputs."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import pygame
from pygame import Vector2

from game.engine.rules import MOST_SEATS
from game.storage.settings import Key
from game.ui.input.input_events import (
    ButtonDown,
    ButtonUp,
    Edit,
    Input,
    PointerDown,
    PointerMove,
    PointerUp,
    ReadOut,
    Topic,
    Typed,
    Wheel,
)
from game.ui.input.keymap import Command, Keymap, key_of

# Only these commands repeat while held, so that a move is never made twice.
REPEATING = {Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN, Command.LOG_BACK, Command.LOG_ON}
_SHORTCUT = pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_CTRL
_NOWHERE = (-100, -100)
_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_POINTS = 32
_EDITS: dict[int, Edit] = {
    pygame.KSCAN_BACKSPACE: "backspace",
    pygame.KSCAN_DELETE: "delete",
    pygame.KSCAN_HOME: "home",
    pygame.KSCAN_END: "end",
}
# With Ctrl:
_READ_OUTS = {
    pygame.KSCAN_H: ReadOut(Topic.HAND),
    pygame.KSCAN_C: ReadOut(Topic.CLAIM),
    pygame.KSCAN_P: ReadOut(Topic.PILE),
    pygame.KSCAN_S: ReadOut(Topic.SEATS),
    pygame.KSCAN_K: ReadOut(Topic.KEYS),
    pygame.KSCAN_R: ReadOut(Topic.SCREEN),
    pygame.KSCAN_PAGEUP: ReadOut(Topic.LINE_BEFORE),
    pygame.KSCAN_PAGEDOWN: ReadOut(Topic.LINE_AFTER),
    **{pygame.KSCAN_1 + seat: ReadOut(Topic.SEATS, seat) for seat in range(MOST_SEATS)},
}


class Device(Protocol):
    def translate(self, event: pygame.Event) -> Input | None: ...


class Keyboard:
    def __init__(self, keymap: Keymap, typing: Callable[[], bool]) -> None:
        self._keymap = keymap
        self._typing = typing
        self._held: set[int] = set()
        self._composing = False  # an input method is composing text, and takes every key

    def translate(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._pressed(event)
            case pygame.TEXTINPUT:
                self._composing = False
                return Typed(event.text)
            case pygame.TEXTEDITING:
                self._composing = bool(event.text)
                return Typed(event.text, "compose")
            case pygame.KEYUP:
                self._held.discard(event.scancode)
                return ButtonUp(self._keymap.command(Key(event.scancode, "")))
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None

    def _pressed(self, event: pygame.Event) -> Input | None:
        key = key_of(event)
        repeat = event.scancode in self._held
        self._held.add(event.scancode)
        self._composing &= self._typing()
        if self._composing:
            return None
        if event.mod & pygame.KMOD_CTRL and not event.mod & pygame.KMOD_ALT and event.scancode in _READ_OUTS:
            return _READ_OUTS[event.scancode]
        if self._typing() and event.scancode in _EDITS:
            return Typed(edit=_EDITS[event.scancode])
        if self._typing() and _pastes(event):
            return Typed(_clipboard(), "paste")
        if self._typing() and (len(key.label) == 1 or event.scancode == pygame.KSCAN_SPACE):
            return None  # it will arrive as text
        command = self._keymap.command(key)
        if command is None and event.scancode == pygame.KSCAN_TAB:
            command = Command.PREVIOUS if event.mod & pygame.KMOD_SHIFT else Command.NEXT
        if event.mod & _SHORTCUT or (repeat and command not in REPEATING):
            return None
        return ButtonDown(command, key, cancels=event.scancode == pygame.KSCAN_ESCAPE)


def _pastes(event: pygame.Event) -> bool:
    """Whether this is a shortcut for pasting. Ctrl with Alt is AltGr, which types a letter instead."""
    if event.scancode == pygame.KSCAN_INSERT:
        return bool(event.mod & pygame.KMOD_SHIFT)
    is_v = event.key == pygame.K_v or (event.scancode == pygame.KSCAN_V and event.key > ord("z"))
    return is_v and bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_ALT


def _clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


class Pointer:
    def __init__(self, points_per_unit: Callable[[], float]) -> None:
        self._points_per_unit = points_per_unit
        self._last_press: pygame.Event | None = None
        self._last_press_time = 0.0
        self._clicks = 0

    def translate(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                return PointerDown(self._place(event), event.button == pygame.BUTTON_RIGHT, self._count_clicks(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return PointerUp(self._place(event))
            case pygame.MOUSEMOTION:
                return PointerMove(self._place(event))
            case pygame.WINDOWLEAVE:
                return PointerMove(Vector2(_NOWHERE))
            case pygame.MOUSEWHEEL:
                return Wheel(event.y)  # `y` adds up a touchpad's small steps; `precise_y` is only the latest step
        return None

    def _count_clicks(self, press: pygame.Event) -> int:
        """1 for a single click, 2 for a double one. pygame-ce 2.5.6 does not pass on the system's own count."""
        now = time.monotonic()
        last = self._last_press
        near = last and last.button == press.button and Vector2(last.pos).distance_to(press.pos) < _DOUBLE_CLICK_POINTS
        self._clicks = self._clicks + 1 if near and now - self._last_press_time < _DOUBLE_CLICK_SECONDS else 1
        self._last_press = press
        self._last_press_time = now
        return int(getattr(press, "clicks", self._clicks))

    def _place(self, event: pygame.Event) -> Vector2:
        return Vector2(event.pos) / self._points_per_unit()
