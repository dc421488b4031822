"""The list of games, and the functions that start a game and apply an action."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from game.engine.actions import Action
from game.engine.cards import Card, Cards
from game.engine.classic import Classic
from game.engine.errors import Illegal, IllegalError, Malformed, MalformedError
from game.engine.event_log import EventLog
from game.engine.events import Dealt
from game.engine.position import Position
from game.engine.psycho import Psycho
from game.engine.rules import MOST_SEATS, Rules
from game.engine.state import Steps
from game.engine.stockholm import Stockholm

GAMES: dict[str, type[Rules]] = {Psycho.name: Psycho, Stockholm.name: Stockholm, Classic.name: Classic}


def check_seats(rules: Rules, seats: int) -> None:
    if not rules.fewest_seats <= seats <= MOST_SEATS:
        raise MalformedError(Malformed.SEAT_COUNT(fewest=rules.fewest_seats, most=MOST_SEATS, seats=seats))
    if unheld := next((twist for twist in rules.twists if (twist.holder or 0) >= seats), None):
        raise MalformedError(Malformed.NO_SUCH_HOLDER(twist=str(unheld), last=seats - 1))


def check_seat(position: Position, seat: int) -> None:
    if not 0 <= seat < len(position.hands):
        raise IllegalError(Illegal.NO_SUCH_SEAT(seat=seat, last=position.seats[-1]))


def deal(deck: Sequence[Card], seats: int, dealer: int) -> tuple[Cards, ...]:
    """Deal one card at a time, starting at the dealer's left (A1)."""
    return tuple(tuple(sorted(deck[(seat - dealer - 1) % seats :: seats])) for seat in range(seats))


def start(rules: Rules, hands: Sequence[Cards], dealer: int) -> Position:
    _check_deal(rules, hands, dealer)
    dealt = tuple(tuple(sorted(hand)) for hand in hands)
    phase, turn = rules.first_turn((dealer + 1) % len(hands))
    return Position(
        rules=rules,
        events=EventLog(Dealt(dealer, tuple(map(len, dealt)), dealt)),
        phase=phase,
        turn=turn,
        rank_due=rules.first_rank,
        jokers=(0,) * len(hands),
        joker_stack=rules.starting_jokers,
        hands=dealt,
        slipped=(0,) * len(hands),
    )


def unfold(position: Position, action: Action) -> list[Position]:
    """The position after each of the action's events. The last is where the game now stands."""
    check_seat(position, action.seat)
    if reason := position.rules.why_not(position, action.seat, action.do):
        raise IllegalError(reason)
    steps = Steps(replace(position, moves=position.moves + 1) if action.is_move else position, action.drawn)
    position.rules.unfold(steps, action)
    return cast("list[Position]", steps.states)  # `replace` keeps the class


def apply(position: Position, action: Action) -> Position:
    return unfold(position, action)[-1]


def _check_deal(rules: Rules, hands: Sequence[Cards], dealer: int) -> None:
    check_seats(rules, len(hands))
    if not 0 <= dealer < len(hands):
        raise MalformedError(Malformed.NO_SUCH_DEALER(last=len(hands) - 1, dealer=dealer))
    for seat, hand in enumerate(hands):
        if not hand:
            raise MalformedError(Malformed.EMPTY_HAND(seat=seat))
    for card, times in Counter(card for hand in hands for card in hand).items():
        if times > 1:
            raise MalformedError(Malformed.DEALT_TWICE(card=card))
        if card not in rules.deck:
            raise MalformedError(Malformed.JOKER_DEALT(card=card))
