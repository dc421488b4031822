"""What a seat can do."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from game.engine.cards import Cards, Claim


class Do(StrEnum):
    PLAY = "play"
    PASS = "pass"
    CALL = "call"
    JOKER = "joker"
    STEAL = "steal"
    TOD = "tod"
    LAPSE = "lapse"
    CATCH = "catch"
    SHOW = "show"
    SAY = "say"
    USE = "use"


class Line(StrEnum):
    DOUBT = "doubt"
    VOUCH = "vouch"
    HOLDING = "holding"


class _Draws(Struct, frozen=True, kw_only=True):
    drawn: Cards = ()  # the cards that chance chose for the twists that the action set off, in order


class Action(_Draws, frozen=True):
    do: ClassVar[Do]
    is_move: ClassVar[bool] = True  # talking, showing and looking leave the position as it is
    seat: int


class Play(Action, frozen=True):
    do = Do.PLAY
    cards: Cards
    claim: Claim
    shown: bool | None = None  # the random draw of whether a miscount showed (S5)
    among: Cards | None = None  # P9: the cards that a blind play was drawn from


class Pass(Action, frozen=True):
    do = Do.PASS


class Call(Action, frozen=True):
    do = Do.CALL


class SpendJoker(Action, frozen=True):
    do = Do.JOKER


class Steal(Action, frozen=True):
    do = Do.STEAL
    victim: int


class Tod(Action, frozen=True):
    do = Do.TOD


class Lapse(Action, frozen=True):
    do = Do.LAPSE


class Catch(Action, frozen=True):
    do = Do.CATCH


class Show(Action, frozen=True):
    do = Do.SHOW
    is_move = False
    cards: Cards


class Say(Action, frozen=True):
    do = Do.SAY
    is_move = False
    line: Line
    holding: Claim | None = None


class Use(Action, frozen=True):
    """Uses a trophy on the top play."""

    do = Do.USE
    is_move = False
    twist: str
