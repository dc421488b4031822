"""Reads the public JSON notation into the engine's types."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine.actions import Action, Call, Catch, Do, Lapse, Line, Pass, Play, Say, Show, SpendJoker, Steal, Tod, Use
from game.engine.cards import DECK, JOKERS, RANKS, Card, Cards, Claim, Rank
from game.engine.errors import GameError, Malformed, MalformedError, NewerFormatError, RecordError
from game.engine.games import GAMES, apply, start
from game.engine.position import Position
from game.engine.reasons import Cause, Reason
from game.engine.rules import Rules
from game.engine.twists.twist_list import read_twists

FORMAT = 1
TWISTS_FORMAT = 2  # so that a release without twists refuses the record
MOST_ACTIONS = 100_000

T = TypeVar("T")
Json = dict[str, Any]

_CARDS = {str(card): card for card in DECK + JOKERS}
_RANKS = {rank.code: rank for rank in RANKS}
_DOS = {do.value: do for do in Do}
_LINES = {line.value: line for line in Line}
_BARE_ACTIONS = {kind.do: kind for kind in (Pass, Call, SpendJoker, Tod, Lapse, Catch)}
_WRONG_KIND: dict[type, Cause] = {
    int: Malformed.NOT_A_NUMBER,
    bool: Malformed.NOT_A_BOOLEAN,
    str: Malformed.NOT_TEXT,
    list: Malformed.NOT_A_LIST,
    dict: Malformed.NOT_AN_OBJECT,
}


class Record(NamedTuple):
    """A game from its deal to where it stands."""

    opening: Position
    actions: list[Action]
    position: Position


def read_record(raw: object) -> Record:
    """Replay a record, stopping at its first fault."""
    try:
        opening, raw_actions = _read_deal(raw)
    except MalformedError as error:
        raise RecordError(error.reason) from None
    position = opening
    actions = []
    for index, raw_action in enumerate(raw_actions):
        try:
            action = read_action(raw_action)
            position = apply(position, action)
        except GameError as error:
            raise RecordError(Malformed.ACTION_REFUSED(index=index, cause=error.reason), index) from None
        actions.append(action)
    return Record(opening, actions, position)


def _read_deal(record: object) -> tuple[Position, list[object]]:
    if not isinstance(record, dict):
        raise MalformedError(Malformed.RECORD_NOT_AN_OBJECT(found=_quote(record)))
    version = _field(record, "format", int)
    twisted = isinstance(record.get("rules"), dict) and bool(record["rules"].get("twists"))
    if version > (TWISTS_FORMAT if twisted else FORMAT):
        raise NewerFormatError(Malformed.NEWER_FORMAT(found=_quote(version)))
    if twisted and version != TWISTS_FORMAT:
        raise MalformedError(Malformed.TWISTS_NEED_THEIR_FORMAT(format=TWISTS_FORMAT))
    if version < FORMAT:
        raise MalformedError(Malformed.UNKNOWN_FORMAT(format=FORMAT, found=_quote(version)))
    actions = _field(record, "actions", list) if "actions" in record else []
    if len(actions) > MOST_ACTIONS:
        raise MalformedError(Malformed.TOO_MANY_ACTIONS(most=MOST_ACTIONS))
    rules = read_rules(_field(record, "rules", dict))
    hands = [_hand(hand) for hand in _field(record, "hands", list)]
    return start(rules, hands, _field(record, "dealer", int)), actions


def read_rules(raw: Json) -> Rules:
    game = _choice(raw, "game", GAMES)
    options = {option: _field(raw, option, bool) for option in game().options if option in raw}
    return game.with_options(options, read_twists(_field(raw, "twists", list) if raw.get("twists") else (), game.name))


def unknown_options(record: Json) -> list[Reason]:
    """Warnings for the options of a valid record that no game has. Another game's option is accepted silently."""
    options = [option for game in GAMES.values() for option in game().options]
    unknown = [key for key in record["rules"] if key not in ("game", "twists", *options)]
    return [Malformed.UNKNOWN_OPTION(found=_quote(key), options=options) for key in unknown]


def read_action(action: object) -> Action:
    if not isinstance(action, dict):
        raise MalformedError(Malformed.ACTION_NOT_AN_OBJECT(found=_quote(action)))
    read = _read_without_draws(action)
    return replace(read, drawn=_cards(_field(action, "drawn", list))) if "drawn" in action else read


def _read_without_draws(action: Json) -> Action:
    seat = _field(action, "seat", int)
    do = _choice(action, "do", _DOS)
    match do:
        case Do.PLAY:
            cards = _cards(_field(action, "cards", list))
            claim = Claim(_field(action, "count", int) if "count" in action else len(cards), _rank(action))
            among = _cards(_field(action, "among", list)) if "among" in action else None
            # Where the draw matters the rules ask for it; elsewhere it is ignored, whatever it holds.
            shown = action.get("shown")
            return Play(seat, cards, claim, shown if isinstance(shown, bool) else None, among)
        case Do.SHOW:
            return Show(seat, _cards(_field(action, "cards", list)))
        case Do.STEAL:
            return Steal(seat, _field(action, "from", int))
        case Do.USE:
            return Use(seat, _field(action, "twist", str).strip().lower())
        case Do.SAY:
            line = _choice(action, "line", _LINES)
            return Say(seat, line, _holding(action) if line is Line.HOLDING else None)
    return _BARE_ACTIONS[do](seat)


def _holding(action: Json) -> Claim:
    count = _field(action, "count", int)
    if not 1 <= count <= len(DECK):
        raise MalformedError(Malformed.HOLDING_OUT_OF_RANGE(most=len(DECK), found=_quote(count)))
    return Claim(count, _rank(action))


def _hand(raw: object) -> Cards:
    if not isinstance(raw, list):
        raise MalformedError(Malformed.HAND_NOT_A_LIST(found=_quote(raw)))
    return _cards(raw)


def _cards(raw: list[object]) -> Cards:
    return tuple(map(_card, raw))


def _card(raw: object) -> Card:
    if card := _CARDS.get(_code(raw)):
        return card
    raise MalformedError(Malformed.NOT_A_CARD(found=_quote(raw)))


def _rank(action: Json) -> Rank:
    raw = _present(action, "rank")
    if rank := _RANKS.get(_code(raw)):
        return rank
    raise MalformedError(Malformed.NOT_A_RANK(found=_quote(raw)))


def _code(raw: object) -> str:
    return str(raw).strip().upper().replace("10", "T") if isinstance(raw, str | int) else ""


def _choice(source: Json, key: str, choices: Mapping[str, T]) -> T:
    raw = _present(source, key)
    if isinstance(raw, str) and (word := raw.strip().lower()) in choices:
        return choices[word]
    raise MalformedError(Malformed.NOT_A_CHOICE(key=key, choices=list(choices), found=_quote(raw)))


def _field(source: Json, key: str, kind: type[T]) -> T:
    raw = _present(source, key)
    if isinstance(raw, kind) and isinstance(raw, bool) == (kind is bool):
        return raw
    raise MalformedError(_WRONG_KIND[kind](key=key, found=_quote(raw)))


def _present(source: Json, key: str) -> object:
    if key not in source:
        raise MalformedError(Malformed.MISSING(key=key))
    return source[key]


def _quote(raw: object) -> object:
    """A value shortened for a message. A list or an object is replaced by an empty one, which shows only its type."""
    if isinstance(raw, list | dict):
        return [] if isinstance(raw, list) else {}
    text = json.dumps(raw, default=repr)
    return text if len(text) <= 40 else f"{text[:36]} ..."
