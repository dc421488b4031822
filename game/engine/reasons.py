"""Why something is so. The layers below the screen give reasons, and `game.words` puts them into sentences."""

from enum import Enum

from msgspec import Struct


class Cause(Enum):
    """Each member of a subclass has a sentence in assets/reasons.toml. Call it with what fills that one's blanks."""

    def __call__(self, **details: object) -> "Reason":
        return Reason(self, details)


class Reason(Struct, frozen=True):
    cause: Cause
    details: dict[str, object]
