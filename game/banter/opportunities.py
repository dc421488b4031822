"""Who might say something about an event, on what occasion and to whom, and how likely that is."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.common_sense import is_blatant_dump, is_one_lead_too_many
from game.banter.facts import cards_held
from game.banter.grudges import Grudges
from game.banter.lines import Occasion
from game.engine import events
from game.engine.actions import Line
from game.engine.views import View
from game.table.seats import Seat, level_in

SURE = inf
HARD_TO_BELIEVE = (6, 9, 12, 15)  # totals claimed of one rank in a pile that draw a remark
_BIG_PILE = 10
_NEARLY_OUT = 2
_WORTH_HIDING = 3
_FIRST_TO_CONCEDE = "tod"  # the character that speaks, if it is seated, when a person wins
_HEARD = {Line.DOUBT: Occasion.HEARS_DOUBT, Line.VOUCH: Occasion.HEARS_VOUCH, Line.HOLDING: Occasion.HEARS_HOLDING}
_ABOUT_MINE = {Line.DOUBT: Occasion.DOUBTED, Line.VOUCH: Occasion.BACKED, Line.HOLDING: Occasion.HEARS_HOLDING}
_ABOUT_THEIR_OWN = {Line.DOUBT: Occasion.DOUBTS_SELF, Line.VOUCH: Occasion.BACKS_SELF}


class Opportunity(NamedTuple):
    seat: int
    occasion: Occasion
    to: int
    chance: float = SURE


def own_words(view: View) -> Opportunity | None:
    """The chance for the mover to announce the latest move. Its `chance` is that of using a line of their own."""
    event = view.events.last
    match event:
        case events.Played():
            occasion, chance = (Occasion.BLIND, 0.9) if event.blind else (Occasion.CLAIM, 0.22)
            return Opportunity(event.seat, occasion, view.left_of(event.seat), chance)
        case events.Passed(on_last_cards=False):
            return Opportunity(event.seat, Occasion.PASS, view.pile[-1].seat, 0.13)
        case events.Showed():
            return Opportunity(event.seat, Occasion.SHOW, view.left_of(event.seat))
        case events.Said():
            return Opportunity(event.seat, Occasion(event.line), view.top.seat if view.top else event.seat)
        case events.Caught():
            return Opportunity(event.seat, Occasion.CATCH, event.accused)
    return None


def remarks(view: View, seats: Sequence[Seat], game: Grudges) -> list[list[Opportunity]]:
    """Who might remark on the latest event, in groups. A group is tried only if nobody in an earlier one speaks."""
    event = view.events.last
    match event:
        case events.Dealt():
            return _greetings(seats)
        case events.Played() if view.hand_sizes[event.seat]:  # nobody remarks on last cards
            return [
                _tempers(game),
                list(_noticed_in_a_play(seats, game, event)),
                list(_on_a_play(view, seats, game, event)),
            ]
        case events.Said():
            return _answers(view, seats, event)
        case events.PickedUp() if game.call:
            noticed = list(_reasons_for_a_call(view, seats, game, game.call))
            return [_tempers(game), noticed, _on_a_verdict(seats, game.call, event.size)]
        case events.PickedUp():
            return [[Opportunity(event.seat, Occasion.FORGOT, view.left_of(event.seat))]]
        case events.PutAside() if event.spender is not None and event.size >= _WORTH_HIDING:
            return [[Opportunity(event.spender, Occasion.SPEND, view.left_of(event.spender), 0.6)]]
        case events.JokerWon() if event.victim is not None:
            return [[Opportunity(event.victim, Occasion.ROBBED, event.seat, 0.12)]]
        case events.Won() if seats[event.seat].is_person:
            beaten = anybody(seats, Occasion.LOSE, event.seat)
            return [[each for each in beaten if seats[each.seat].id == _FIRST_TO_CONCEDE], beaten]
        case events.Won():
            losers = _people(seats) or sorted(view.all_but(event.seat))
            return [[Opportunity(event.seat, Occasion.WIN, other) for other in losers]]
    return []


def anybody(
    seats: Sequence[Seat], occasion: Occasion, to: int, chance: float = SURE, but: Iterable[int] = ()
) -> list[Opportunity]:
    """One opportunity for each computer seat. They share `chance`, so a full table talks no more than a small one."""
    speakers = [seat for seat, player in enumerate(seats) if not player.is_person and seat not in (to, *but)]
    return [Opportunity(seat, occasion, to, chance / len(speakers)) for seat in speakers]


def passes_implausible_total(view: View) -> bool:
    """Whether the top play took the pile's claimed total up to or past one of the sizes in HARD_TO_BELIEVE."""
    total = view.running_total
    return bool(total and any(total.size - view.pile[-1].landed < mark <= total.size for mark in HARD_TO_BELIEVE))


def _people(seats: Sequence[Seat]) -> list[int]:
    return [seat for seat, player in enumerate(seats) if player.is_person]


def _greetings(seats: Sequence[Seat]) -> list[list[Opportunity]]:
    people = _people(seats)
    regulars = [seat for seat in range(len(seats)) if seat not in people]
    among_themselves = [each for seat in regulars for each in anybody(seats, Occasion.GREET, seat)]
    to_people = [each for seat in people for each in anybody(seats, Occasion.GREET, seat)]
    return [to_people, among_themselves]


def _noticed_in_a_play(seats: Sequence[Seat], game: Grudges, play: events.Played) -> Iterator[Opportunity]:
    """Remarks that show a rule of common sense at work."""
    if game.claims.top_was_watched and play.due in (None, play.claim.rank):
        doubters = [
            seat for seat, each in enumerate(seats) if not ((level := level_in(each)) and level.trusts_watched_cards)
        ]
        yield from anybody(
            seats, Occasion.WATCHED, play.seat, SURE if seats[play.seat].is_person else 0.1, but=doubters
        )
    caught = game.claims.top_follows_caught
    if caught and play.due is None and caught.rank is not play.claim.rank:
        yield Opportunity(play.seat, Occasion.TRIES_ANOTHER, (play.seat + 1) % len(seats), 0.3)


def _reasons_for_a_call(view: View, seats: Sequence[Seat], game: Grudges, call: events.Called) -> Iterator[Opportunity]:
    """What the caller had noticed, or whose doubt it had listened to."""
    assert game.play
    # The cards have been turned over, so their real number is public.
    if is_blatant_dump(view.rules, replace(game.play, landed=len(call.cards))):
        yield Opportunity(call.seat, Occasion.SAW_DUMP, call.accused)
    elif is_one_lead_too_many(game.claims, game.play):
        yield Opportunity(call.seat, Occasion.HOW_MANY, call.accused)
    elif (level := level_in(seats[call.seat])) and level.listening:
        occasion = Occasion.HEEDED if call.faults else Occasion.MISLED
        advisers = [seat for seat, doubted in game.opinions.items() if doubted and seat != call.seat]
        yield from (Opportunity(call.seat, occasion, seat, SURE if seats[seat].is_person else 0.7) for seat in advisers)


def _on_a_play(view: View, seats: Sequence[Seat], game: Grudges, play: events.Played) -> Iterator[Opportunity]:
    if game.act:
        is_news = not game.acted_alike or game.act_was_a_lie is not None
        yield from anybody(seats, Occasion.ACTED, play.seat, SURE if is_news else 0.15)
    if passes_implausible_total(view) or play.claim.size >= HARD_TO_BELIEVE[0]:
        yield from anybody(seats, Occasion.INCREDULOUS, play.seat, 0.8)
    if cards_held(view, play.seat) <= _NEARLY_OUT:
        yield from anybody(seats, Occasion.NEARLY_OUT, play.seat, 0.25)
    yield from anybody(seats, Occasion.NOTICE, play.seat, 0.14 if seats[play.seat].is_person else 0.04)


def _answers(view: View, seats: Sequence[Seat], said: events.Said) -> list[list[Opportunity]]:
    """Who might answer table talk. A person always gets an answer, usually from whoever made the top play."""
    top = view.top
    if_concerned, otherwise = (SURE, SURE) if seats[said.seat].is_person else (0.45, 0.05)
    if said.holding and not (top and top.seat != said.seat and top.claim.rank is said.holding.rank):
        return [anybody(seats, Occasion.HEARS_HOLDING, said.seat, otherwise)]
    if not top or top.seat == said.seat:
        opinion = _ABOUT_THEIR_OWN[said.line] if top else Occasion.ABOUT_NOTHING
        return [anybody(seats, opinion, said.seat, otherwise)]
    concerned = Opportunity(top.seat, _ABOUT_MINE[said.line], said.seat, if_concerned)
    onlookers = partial(anybody, seats, _HEARD[said.line], said.seat, but=[top.seat])
    return [onlookers(0.15), [concerned], onlookers(otherwise)]


def _tempers(game: Grudges) -> list[Opportunity]:
    return [Opportunity(seat, Occasion(str(game.tempers.of(seat, to))), to) for seat, to in game.new_tempers]


def _on_a_verdict(seats: Sequence[Seat], call: events.Called, pile: int) -> list[Opportunity]:
    winner = call.winner
    loser = call.loser
    weight = 0.12 + 0.03 * min(pile, _BIG_PILE)
    gloat, moan, heckle = (
        (Occasion.GOTCHA, Occasion.CAUGHT, Occasion.SEES_LIE)
        if call.faults
        else (Occasion.VINDICATED, Occasion.WRONG, Occasion.SEES_WRONG)
    )
    return [
        Opportunity(winner, gloat, loser, weight),
        Opportunity(
            loser, Occasion.BURIED if pile >= _BIG_PILE else moan, winner, 0.8 if pile >= _BIG_PILE else weight
        ),
        *anybody(seats, heckle, loser, weight / 2, but=[winner]),
    ]
