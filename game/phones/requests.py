"""What a phone sends. Every field is bounded, and none names a seat: that comes from the phone's token."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.cards import LARGEST_CLAIM

Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Short = Annotated[str, Meta(max_length=40)]

TableMove = Literal["play", "pass", "call", "joker", "steal", "tod", "lapse", "catch", "show", "say", "use"]
OtherMove = Literal[
    "join", "return", "look", "leave", "time_up", "keep_passing", "back", "dare", "rematch", "bet", "goblet"
]


class PhoneIntent(Struct, frozen=True):
    id: Short  # random, so that one which is sent again is taken once
    do: TableMove | OtherMove
    answers: Short = ""  # the `meaning` that the snapshot gave this move
    cards: Annotated[tuple[Short, ...], Meta(max_length=LARGEST_CLAIM)] = ()
    rank: Short = ""
    count: Annotated[int, Meta(ge=0, le=LARGEST_CLAIM)] = 0
    blind: bool = False
    gesture: Short = ""
    value: Annotated[str, Meta(max_length=200)] = ""  # a name, a line of talk, or a button's value
    look: Short = ""


class EnterRequest(Struct, frozen=True):
    token: Token
    key: Short  # the table's secret, or its code
    language: Short = ""


class PollRequest(Struct, frozen=True):
    token: Token
    seen: Short = ""  # the version of the snapshot that the phone has
    language: Short = ""


class SendRequest(Struct, frozen=True):
    token: Token
    intents: Annotated[tuple[PhoneIntent, ...], Meta(max_length=16)]  # all that are unacknowledged, in order
