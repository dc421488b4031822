"""What the player does, whatever the device. Places are in design units."""

from dataclasses import dataclass
from typing import Literal

from pygame import Vector2

from game.storage.settings import Key
from game.ui.keys import Command


@dataclass(frozen=True)
class Order:
    """A key or a button has gone down."""

    command: Command | None
    key: Key | None = None  # for buzzers, and for binding
    cancels: bool = False  # Escape, whatever it is bound to, or a pad's button for going back
    pad: int | None = None


@dataclass(frozen=True)
class LetGo:
    """It has come up again."""

    command: Command | None
    pad: int | None = None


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
    steps: int  # up is positive


Edit = Literal["insert", "compose", "backspace", "delete", "home", "end"]


@dataclass(frozen=True)
class Typed:
    text: str = ""
    edit: Edit = "insert"  # what an input method composes is shown, but is not yet part of the text


Input = Order | LetGo | Press | Release | Motion | Wheel | Typed


def ends(held: Order | Press, event: LetGo | Release) -> bool:
    if isinstance(held, Press):
        return isinstance(event, Release)
    return event == LetGo(held.command, held.pad)
