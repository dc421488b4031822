"""What the player does, whatever the device. Places are in design units."""

from dataclasses import dataclass

from pygame import Vector2

from game.storage.settings import Key
from game.ui.keys import Command


@dataclass(frozen=True)
class Order:
    """A key or a button has gone down."""

    command: Command | None
    key: Key | None = None  # for buzzers, and for binding
    cancels: bool = False  # Escape, whatever it is bound to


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


@dataclass(frozen=True)
class Typed:
    text: str = ""
    erases: bool = False


Input = Order | Press | Release | Motion | Wheel | Typed
