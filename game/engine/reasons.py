"""Refusals and notices as data. The layers below the screen return reasons, and `game.english` words them."""

from enum import Enum

from msgspec import Struct


class Cause(Enum):
    """Each member of a subclass has a sentence in assets/reasons.toml. Call it with the values for its blanks."""

    def __call__(self, **details: object) -> "Reason":
        return Reason(self, details)


class Reason(Struct, frozen=True):
    cause: Cause
    details: dict[str, object]
