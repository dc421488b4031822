"""What passes between the table and a person."""

from enum import Enum, auto

from msgspec import Struct

from game.engine.actions import Action, Do


class Ask(Enum):
    NOTHING = auto()
    RACE = auto()
    TURN = auto()
    RING = auto()  # call now, or an opponent moves on
    STEAL = auto()
    GO_ON = auto()  # an untimed Tod, which has no clock to end it
    LAST_CARDS = auto()


class Prompt(Struct, frozen=True):
    """Everything that a person's buttons show."""

    ask: Ask
    refusals: dict[Do, str]  # why each move that cannot be made now cannot
    ring: float | None = None  # the share of the ring that is left

    def may(self, do: Do) -> bool:
        return do not in self.refusals


def only(ask: Ask, *allowed: Do, because: str) -> Prompt:
    return Prompt(ask, {do: because for do in Do if do not in (*allowed, Do.SAY)})


class Intent(Struct, frozen=True):
    """What a person asked for. The table decides what it comes to: a pass may only end the ring, for one."""

    wish: Action
    top_play: int | None = None  # the number of the play that was on screen


class Gaffe(Enum):
    """A person's slip that changes no position, for the table to laugh at."""

    IDLE_TOD = auto()
    LATE_TOD = auto()
    MISSED_TOD = auto()
    FALSE_CATCH = auto()
