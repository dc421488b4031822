"""The complete state of a game at one moment, including every secret."""

from game.engine.rules import Rules
from game.engine.state import FullState


class Position(FullState, frozen=True, kw_only=True):
    """A full state and the rules of its game."""

    rules: Rules
