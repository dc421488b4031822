"""The talk of one game: of all that could truly be said about an event, the most specific line not heard lately."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.ai.characters import CAST
from game.ai.decision import ACTED, Gesture
from game.banter import lines, opportunities
from game.banter.facts import Acquaintance, Circumstances, recalls, specificity
from game.banter.grudges import Grudges, grudges_of
from game.banter.heard import Heard
from game.banter.lines import Occasion, Quip
from game.banter.opportunities import SURE, Opportunity
from game.engine import events
from game.engine.cards import Claim
from game.engine.views import View
from game.history.past_games import Meetings
from game.table import chance
from game.table.prompt import Gaffe
from game.table.seats import Seat

MAY_REPEAT = (Occasion.CLAIM, Occasion.BLIND, Occasion.CATCH)  # claims and calls, though not within a game
_JIBES = (Occasion.GOTCHA, Occasion.VINDICATED, Occasion.SEES_LIE, Occasion.SEES_WRONG)
BARBS = (*_JIBES, Occasion.NOTICE, Occasion.NEARLY_OUT, Occasion.MISLED, Occasion.ROBBED)
RESPITE = 8  # plays after a barb in which no other character aims one at that seat
_BREATH = 5  # events after a remark in which nobody volunteers another
_TIRING = 0.6  # what is left of the urge each time a character has used an occasion, so that lines last three games
_RECALLING = 2.0
_TO_A_PERSON = 1.6
_RETORT = 0.3


class Utterance(NamedTuple):
    seat: int
    occasion: Occasion
    quip: Quip
    to: int
    claim: Claim | None = None
    cards: int = 0  # that were picked up


class Conversation:
    def __init__(self, view: View, seats: Sequence[Seat], seed: int, heard: Heard, meetings: Meetings) -> None:
        """Every view that it is given is the public one."""
        self._view = view
        self._seats = seats
        self._seed = seed
        self._heard = heard
        self._books = [() if seat.is_person else (lines.own_lines(seat.id), lines.shared_lines()) for seat in seats]
        self._acquaintances = {pair: Acquaintance(met, grudges_of(met.last)) for pair, met in meetings.items()}
        self._game = Grudges(seat for seat, each in enumerate(seats) if each.id in CAST and CAST[each.id].hothead)
        self._read = 0
        self._last_remark = -_BREATH
        self._used: Counter[tuple[int, Occasion]] = Counter()
        self._barbs: dict[int, tuple[int, int]] = {}  # the latest at each seat: whose, and after how many plays
        self._follow(view)

    def react(self, view: View, gesture: Gesture | None = None) -> list[Utterance]:
        """What is said about the view's last event, in order."""
        self._follow(view)
        event = view.events.last
        dice = self._dice()
        if isinstance(event, events.Dealt):
            self._heard.begin_game()
        if isinstance(event, events.Played) and gesture in ACTED and self._seats[event.seat].is_person:
            self._game.see_act(event, gesture)
        own = opportunities.own_words(view)
        said = self._own_words(own, dice) if own else []
        for choices in opportunities.remarks(view, self._seats, self._game):
            if remarks := self._remark(choices, dice):
                said += remarks
                break
        if isinstance(event, events.Won):
            self._heard.end_game()
        return said

    def laugh_at(self, view: View, seat: int, gaffe: Gaffe) -> list[Utterance]:
        self._follow(view)
        dice = self._dice()
        name = gaffe.name.lower()
        slip = self._own_words(Opportunity(seat, Occasion(f"make_{name}"), seat), dice)
        return slip + self._remark(opportunities.anybody(self._seats, Occasion(name), seat), dice)

    def circumstances(self, seat: int, to: int) -> Circumstances:
        return Circumstances(self._view, self._seats, self._game, seat, to, self._acquaintances.get((seat, to)))

    def _follow(self, view: View) -> None:
        assert view.seat is None and not any(view.hands), "talk knows only what the whole room does"
        for event in view.events.since(self._read):
            self._game.observe(event)
        self._view = view
        self._read = len(view.events)

    def _dice(self) -> Random:
        return chance.rng(self._seed, "banter", self._game.moment)

    def _own_words(self, opportunity: Opportunity, dice: Random) -> list[Utterance]:
        """People get plain words, since they speak for themselves. A character's plain pass is a knock."""
        seat, occasion, to, likelihood = opportunity
        if dice.random() < likelihood * self._vigour(opportunity) and (quip := self._best_line(opportunity, dice)):
            return [self._utter(opportunity, quip)]
        plain = lines.plain_line(occasion)
        if not plain or (occasion is Occasion.PASS and not self._seats[seat].is_person):
            return []
        return [Utterance(seat, occasion, plain, to, self._claim(occasion))]

    def _remark(self, opportunities: Sequence[Opportunity], dice: Random) -> list[Utterance]:
        urged = [
            (each, quip)
            for each in filter(self._is_in_order, opportunities)
            if (quip := self._best_line(each, dice)) and dice.random() < self._urge(each, quip)
        ]
        if not urged:
            return []
        dice.shuffle(urged)
        opportunity, quip = max(urged, key=lambda pair: self._merit(pair[1]))
        self._last_remark = self._game.moment
        if opportunity.occasion in BARBS:
            self._barbs[opportunity.to] = opportunity.seat, self._game.plays.total()
        return [self._utter(opportunity, quip), *self._comeback(opportunity, quip, dice)]

    def _is_in_order(self, opportunity: Opportunity) -> bool:
        """Nobody talks over the last remark, or joins in on a seat that another has just had a go at."""
        seat, occasion, to, likelihood = opportunity
        if occasion in BARBS and to in self._barbs:
            whose, plays = self._barbs[to]
            if whose != seat and self._game.plays.total() - plays < RESPITE:
                return False
        return likelihood == SURE or self._game.moment - self._last_remark >= _BREATH

    def _comeback(self, said: Opportunity, quip: Quip, dice: Random) -> list[Utterance]:
        retort = Opportunity(said.to, Occasion.RETORT, said.seat)
        if quip.comeback:
            return [Utterance(retort.seat, retort.occasion, Quip(quip.comeback), retort.to)]
        stung = said.occasion in _JIBES and dice.random() < _RETORT
        return [self._utter(retort, line)] if stung and (line := self._best_line(retort, dice)) else []

    def _vigour(self, opportunity: Opportunity) -> float:
        character = CAST.get(self._seats[opportunity.seat].id)
        talkativeness: float = character.chatter**0.25 if character else 1.0
        return talkativeness * _TIRING ** min(self._used[opportunity.seat, opportunity.occasion], 20)

    def _urge(self, opportunity: Opportunity, quip: Quip) -> float:
        urge = opportunity.chance * self._vigour(opportunity)
        if recalls(quip):
            urge *= _RECALLING
        return urge * _TO_A_PERSON if self._seats[opportunity.to].is_person else urge

    def _best_line(self, opportunity: Opportunity, dice: Random) -> Quip | None:
        """One of the character's own if any fits, and otherwise one that anybody might say."""
        seat, occasion, to, _ = opportunity
        now = self.circumstances(seat, to)
        for book in self._books[seat]:
            if fitting := [each for each in book.get(occasion, ()) if now.allows(each) and self._may(occasion, each)]:
                dice.shuffle(fitting)
                return max(fitting, key=self._merit)
        return None

    def _may(self, occasion: Occasion, quip: Quip) -> bool:
        return self._heard.games_since(quip.key) > 0 if occasion in MAY_REPEAT else self._heard.is_fresh(quip.key)

    def _merit(self, quip: Quip) -> tuple[bool, int, int]:
        return bool(quip.author), specificity(quip), self._heard.games_since(quip.key)

    def _utter(self, opportunity: Opportunity, quip: Quip) -> Utterance:
        seat, occasion, to, _ = opportunity
        self._heard.add(quip.key)
        self._used[seat, occasion] += 1
        event = self._view.events.last
        cards = event.size if isinstance(event, events.PickedUp) else 0
        return Utterance(seat, occasion, quip, to, self._claim(occasion), cards)

    def _claim(self, occasion: Occasion) -> Claim | None:
        event = self._view.events.last
        if isinstance(event, events.Said) and event.holding:
            return event.holding
        if occasion is Occasion.INCREDULOUS and self._view.running_total:
            return self._view.running_total
        return self._game.play.claim if self._game.play else None
