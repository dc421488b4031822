"""What the player does, whatever the device. Places are in design units."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from pygame import Vector2

from game.storage.settings import Key
from game.ui.input.keymap import Command


@dataclass(frozen=True)
class ButtonDown:
    """A key or a button has gone down."""

    command: Command | None
    key: Key | None = None  # for buzzers, and for binding
    cancels: bool = False  # Escape, whatever it is bound to, or a pad's button for going back
    pad: int | None = None


@dataclass(frozen=True)
class ButtonUp:
    """A key or a button has been released."""

    command: Command | None
    pad: int | None = None


@dataclass(frozen=True)
class PointerDown:
    at: Vector2
    secondary: bool = False
    clicks: int = 1


@dataclass(frozen=True)
class PointerUp:
    at: Vector2


@dataclass(frozen=True)
class PointerMove:
    at: Vector2


@dataclass(frozen=True)
class Wheel:
    steps: int  # up is positive


Edit = Literal["insert", "paste", "compose", "backspace", "delete", "home", "end"]


@dataclass(frozen=True)
class Typed:
    text: str = ""
    edit: Edit = "insert"  # what an input method composes is shown, but is not yet part of the text


class Topic(StrEnum):
    HAND = auto()
    CLAIM = auto()
    PILE = auto()
    SEATS = auto()
    KEYS = auto()
    SCREEN = auto()
    LINE_BEFORE = auto()
    LINE_AFTER = auto()


@dataclass(frozen=True)
class ReadOut:
    """A request to the narrator, which changes nothing."""

    topic: Topic
    seat: int | None = None  # one seat alone, counted clockwise from the player's own


Input = ButtonDown | ButtonUp | PointerDown | PointerUp | PointerMove | Wheel | Typed | ReadOut


def ends(held: ButtonDown | PointerDown, event: ButtonUp | PointerUp) -> bool:
    if isinstance(held, PointerDown):
        return isinstance(event, PointerUp)
    return event == ButtonUp(held.command, held.pad)
