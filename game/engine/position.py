"""The whole truth about a game at one moment."""

from game.engine.rules import Rules
from game.engine.state import FullState


class Position(FullState, frozen=True, kw_only=True):
    """A state, and the rules that move it on."""

    rules: Rules
