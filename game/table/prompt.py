"""What passes between the table and a person."""

from enum import Enum, auto

from msgspec import Struct

from game.ai.decision import Gesture
from game.engine.actions import Action, Do
from game.engine.claims import Claims
from game.engine.reasons import Cause, Reason


class Ask(Enum):
    NOTHING = auto()
    RACE = auto()
    TURN = auto()
    RING = auto()  # call now, or an opponent moves on
    STEAL = auto()
    GO_ON = auto()  # an untimed Tod, which has no clock to end it
    LAST_CARDS = auto()


class NotNow(Cause):
    """Why the table holds back a move that the rules might allow."""

    CARDS_IN_FLIGHT = auto()
    PLAY_COVERED = auto()
    RACE_LOST = auto()
    OTHERS_MAY_CALL = auto()
    YOU_ARE_OUT = auto()
    LAST_CARDS_DOWN = auto()
    ANSWER_FIRST = auto()
    ONLY_THE_NEXT_CALLS = auto()
    NO_RANK_YET = auto()
    SOMEBODY_MUST_STAY = auto()
    ROOM_MAY_CALL = auto()
    WAIT_FOR_GO = auto()
    TABLE_MOVED_ON = auto()
    CALL_TOO_LATE = auto()


class Prompt(Struct, frozen=True):
    """Everything that a person's buttons show."""

    ask: Ask
    refusals: dict[Do, Reason]  # the reason against each move that cannot be made now
    ring: float | None = None  # the share of the ring that is left
    claims: Claims = Claims()  # even out of turn, so that a play can be made ready
    victims: tuple[int, ...] = ()  # whose joker may be stolen
    room_time: int = 0  # whole seconds until the room's chance to call may be given up
    callers: tuple[int, ...] = ()  # who may call last cards
    clock: float | None = None  # for a phone: the seconds left of a clock that has started, below 0 in its grace
    wait: int = 0  # the number of the wait that asks, or 0 while none does

    @property
    def id(self) -> str:
        """It changes whenever a move would mean something else."""
        return f"{self.wait}-{self.ask.value}"

    def may(self, do: Do) -> bool:
        return do not in self.refusals


def only(ask: Ask, *allowed: Do, because: Reason) -> Prompt:
    return Prompt(ask, {do: because for do in Do if do not in (*allowed, Do.SAY)})


class Intent(Struct, frozen=True):
    """What a person asked for. The table decides which action it is: a pass, for example, may only end the ring."""

    request: Action
    top_play: int | None = None  # the number of the play that was on screen
    gesture: Gesture | None = None  # to go with a play
    prompt: str | None = None  # the id of the prompt that it answers, if it may have been on its way for a while


class Gaffe(Enum):
    """A person's slip that changes no position. The characters laugh at it."""

    IDLE_TOD = auto()
    LATE_TOD = auto()
    MISSED_TOD = auto()
    FALSE_CATCH = auto()
