"""The ways in which input is refused."""

from enum import auto

from game.engine.cards import Cards
from game.engine.reasons import Cause, Reason


class Illegal(Cause):
    """Why the rules forbid an action."""

    GAME_OVER = auto()
    NO_SUCH_SEAT = auto()
    ONLOOKER = auto()
    NOT_IN_THIS_GAME = auto()
    NOT_YOUR_TURN = auto()
    LAST_CARDS_FIRST = auto()
    ALREADY_ANSWERED = auto()
    ONLY_THE_NEXT_ANSWERS = auto()
    NOTHING_TO_CALL = auto()
    OWN_PLAY = auto()
    CALL_OUT_OF_TURN = auto()
    NO_PASSING = auto()
    LEADER_PASSES = auto()
    NO_CARDS = auto()
    TOO_MANY_CARDS = auto()
    NOT_HELD = auto()
    LISTED_TWICE = auto()
    JOKERS_CLAIMED = auto()
    COUNT_OUT_OF_RANGE = auto()
    RANK_NOT_DUE = auto()
    MISCOUNT = auto()
    DRAW_MISSING = auto()
    NO_BLIND_PLAY = auto()
    NOT_AMONG = auto()
    NOTHING_SHOWN = auto()
    STEAL_FIRST = auto()
    TOD_FIRST = auto()
    CATCH_FIRST = auto()
    NOTHING_TO_STEAL = auto()
    VICTIM_HAS_NO_JOKER = auto()
    NO_JOKER_TO_SPEND = auto()
    TOD_OUT_OF_PLACE = auto()
    TOD_NOT_DUE = auto()
    NOTHING_TO_CATCH = auto()
    ONLY_THE_NEXT_CALLS = auto()
    PLAY_SHIELDED = auto()
    NO_TROPHY_TO_USE = auto()
    NO_PLAY_TO_LOOK_AT = auto()
    ALL_SEEN = auto()
    TWIST_DRAW_MISSING = auto()
    CANNOT_BE_DRAWN = auto()


class Malformed(Cause):
    """Why a record, a deal or an action is invalid."""

    RECORD_NOT_AN_OBJECT = auto()
    ACTION_NOT_AN_OBJECT = auto()
    HAND_NOT_A_LIST = auto()
    MISSING = auto()
    NOT_A_NUMBER = auto()
    NOT_A_BOOLEAN = auto()
    NOT_A_LIST = auto()
    NOT_AN_OBJECT = auto()
    NOT_A_CHOICE = auto()
    NOT_A_CARD = auto()
    NOT_A_RANK = auto()
    NEWER_FORMAT = auto()
    UNKNOWN_FORMAT = auto()
    TOO_MANY_ACTIONS = auto()
    HOLDING_OUT_OF_RANGE = auto()
    SEAT_COUNT = auto()
    NO_SUCH_DEALER = auto()
    EMPTY_HAND = auto()
    DEALT_TWICE = auto()
    JOKER_DEALT = auto()
    ACTION_REFUSED = auto()
    UNKNOWN_OPTION = auto()
    NOT_TEXT = auto()
    TWISTS_NEED_THEIR_FORMAT = auto()
    NO_SUCH_TWIST = auto()
    TWIST_NOT_IN_GAME = auto()
    TWIST_TWICE = auto()
    HOUSE_TWIST_HELD = auto()
    TROPHY_UNHELD = auto()
    NO_SUCH_HOLDER = auto()


class GameError(Exception):
    """A refusal, with a reason that a player can be told."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class MalformedError(GameError):
    """The input is invalid in every position."""


class IllegalError(GameError):
    """The action is well formed, but the rules forbid it here."""


class DrawNeededError(IllegalError):
    """A twist needs one of `cards` to be drawn, and the action does not say which was."""

    def __init__(self, cards: Cards) -> None:
        super().__init__(Illegal.TWIST_DRAW_MISSING())
        self.cards = cards


class RecordError(GameError):
    """A record does not replay. `action` is the index of the action at fault, if one is."""

    def __init__(self, reason: Reason, action: int | None = None) -> None:
        super().__init__(reason)
        self.action = action


class NewerFormatError(RecordError):
    """A record was written by a later version of the game, so it may be undamaged."""
