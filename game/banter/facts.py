"""The facts that a line's conditions can test. Each is a number, with 0 for no and 1 for yes."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.ai.characters import CAST
from game.ai.decision import ACTED, Gesture
from game.ai.temper import Temper
from game.banter.grudges import Grudges, done_by, done_to
from game.banter.lines import BanterLine
from game.engine.actions import Do
from game.engine.events import Fault, PickedUp, Played, Said, false_cards
from game.engine.views import View
from game.history.past_games import Meeting
from game.table.seats import Seat

_MIGHT_NOT_SHOW = (1, 2)  # the numbers of extra cards that can stay hidden (S5)


class Acquaintance(NamedTuple):
    """What a character remembers of a person."""

    meeting: Meeting
    last: Grudges


class PublicStanding(NamedTuple):
    """What everybody knows at the deal."""

    titles: Mapping[int, int] = MappingProxyType({})  # each person's in this game, from 1, by seat
    rattled: bool = False  # whether the person has taken a game from the host of a stop


class Circumstances(NamedTuple):
    view: View  # the public view
    seats: Sequence[Seat]
    game: Grudges
    me: int
    them: int  # the seat that is spoken to
    acquaintance: Acquaintance | None
    standing: PublicStanding

    def allows(self, line: BanterLine) -> bool:
        return all(condition.holds(FACTS[condition.fact](self)) for condition in line.conditions)


Fact = Callable[[Circumstances], int]


def cards_held(view: View, seat: int) -> int:
    """A seat's hand size for talk.

    A miscount that could have stayed hidden counts as claimed, because a player is never told whether theirs showed.
    """
    size = view.hand_sizes[seat]
    return size and size + sum(_extra(play) for play in view.pile if play.seat == seat)


def _extra(play: Played) -> int:
    extra = play.landed - play.claim.size
    return extra if extra in _MIGHT_NOT_SHOW else 0


def _bad_cards(now: Circumstances) -> int:
    call = now.game.call
    return len(false_cards(call.cards, call.claim)) if call else 0


def _held(now: Circumstances) -> int:
    event = now.view.events.last
    return event.holding.size if isinstance(event, Said) and event.holding else 0


def _clash(now: Circumstances) -> int:
    """Whether the deck is too small for both the speaker's top claim and the holding that was just announced."""
    event = now.view.events.last
    top = now.view.top
    if not (isinstance(event, Said) and event.holding and top and top.seat == now.me):
        return False
    in_the_deck = sum(card.counts_as(top.claim.rank) for card in now.view.rules.deck)
    return event.holding.rank is top.claim.rank and event.holding.size + top.claim.size > in_the_deck


def _last_cards(now: Circumstances) -> int:
    """Whether the lie that was just called had emptied its player's hand."""
    call = now.game.call
    event = now.view.events.last
    if not (call and call.faults and isinstance(event, PickedUp)):
        return False
    return now.view.hand_sizes[call.accused] == event.size


def _may_call(now: Circumstances) -> int:
    """Whether the listener may call. It is false on last cards, where it would reveal whether Tod was said."""
    view = now.view
    return all(view.hand_sizes) and not view.rules.why_not(view, now.them, Do.CALL)


def _is_character(character: str) -> Fact:
    return lambda now: not now.seats[now.them].is_person and now.seats[now.them].id == character


def _acted(gesture: Gesture) -> Fact:
    return lambda now: bool(now.game.play and now.game.play.seat == now.them and now.game.act is gesture)


def _fault(fault: Fault) -> Fact:
    return lambda now: bool(now.game.call and fault in now.game.call.faults)


def _remembered(fact: Callable[[Meeting, Grudges], int]) -> Fact:
    return lambda now: fact(*now.acquaintance) if now.acquaintance else 0


_TABLE_FACTS: dict[str, Fact] = {
    "met": _remembered(lambda met, last: met.games),
    "their_cards": lambda now: cards_held(now.view, now.them),
    "claimed": lambda now: now.game.play.claim.size if now.game.play else 0,
    "blind": lambda now: bool(now.game.play and now.game.play.blind),
    "bad_cards": _bad_cards,
    "may_call": _may_call,
    "held": _held,
    "clash": _clash,
}
_GAME_FACTS: dict[str, Fact] = {
    **{character: _is_character(character) for character in CAST},
    **{gesture.value: _acted(gesture) for gesture in ACTED},
    "act_lied": lambda now: now.game.act_was_a_lie is True,
    "act_true": lambda now: now.game.act_was_a_lie is False,
    "skip": _fault(Fault.SKIP),
    "miscount": _fault(Fault.COUNT),
    "last_cards": _last_cards,
    "i_doubted": lambda now: now.game.opinions.get(now.me) is True,
    "i_vouched": lambda now: now.game.opinions.get(now.me) is False,
    "i_caught": lambda now: now.game.caught[now.me, now.them],
    "they_caught": lambda now: now.game.caught[now.them, now.me],
    "i_wronged": lambda now: now.game.wronged[now.me, now.them],
    "they_wronged": lambda now: now.game.wronged[now.them, now.me],
    "they_fed": lambda now: now.game.fed[now.them, now.me],
    "they_robbed": lambda now: now.game.robbed[now.them, now.me],
    "they_doubted": lambda now: now.game.doubted[now.them, now.me],
    "my_lies": lambda now: done_to(now.game.caught, now.me),
    "their_lies": lambda now: done_to(now.game.caught, now.them),
    "their_truths": lambda now: done_to(now.game.wronged, now.them),
    "their_misses": lambda now: done_by(now.game.wronged, now.them),
    "their_calls": lambda now: done_by(now.game.caught, now.them) + done_by(now.game.wronged, now.them),
    "their_plays": lambda now: now.game.plays[now.them],
    "their_words": lambda now: now.game.words[now.them],
    "their_good_tips": lambda now: now.game.good_tips[now.them],
    "their_bad_tips": lambda now: now.game.bad_tips[now.them],
    "tilted": lambda now: now.game.tempers.of(now.me, now.them) is Temper.TILTED,
}
_PAST_GAME_FACTS: dict[str, Fact] = {
    "title": lambda now: now.standing.titles.get(now.them, 0),
    "rattled": lambda now: now.standing.rattled,
    "their_streak": _remembered(lambda met, last: met.persons_streak),
    "my_streak": _remembered(lambda met, last: met.characters_streak),
    "last_i_caught": _remembered(lambda met, last: last.caught[met.character, met.person]),
    "last_they_caught": _remembered(lambda met, last: last.caught[met.person, met.character]),
    "last_they_fed": _remembered(lambda met, last: last.fed[met.person, met.character]),
    "last_their_lies": _remembered(lambda met, last: done_to(last.caught, met.person)),
    "last_their_misses": _remembered(lambda met, last: done_by(last.wronged, met.person)),
    "last_they_forgot": _remembered(lambda met, last: last.forgot_tod[met.person]),
}
FACTS = _TABLE_FACTS | _GAME_FACTS | _PAST_GAME_FACTS
_WEIGHTS = dict.fromkeys(_TABLE_FACTS, 1) | dict.fromkeys(_GAME_FACTS, 3) | dict.fromkeys(_PAST_GAME_FACTS, 4)


def specificity(line: BanterLine) -> int:
    """The weighted count of a line's conditions. Facts about earlier events weigh more than facts about the table."""
    return sum(_WEIGHTS[condition.fact] for condition in line.conditions)


def recalls(line: BanterLine) -> bool:
    """Whether any of a line's conditions goes beyond the present state of the table."""
    return any(condition.fact not in _TABLE_FACTS for condition in line.conditions)
