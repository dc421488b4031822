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


class Line(StrEnum):
    DOUBT = "doubt"
    VOUCH = "vouch"
    HOLDING = "holding"


class Action(Struct, frozen=True):
    do: ClassVar[Do]
    is_move: ClassVar[bool] = True  # talking and showing leave the position as it is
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
