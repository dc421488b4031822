"""The talk of one game: of all that could truly be said about an event, the most specific line not heard lately."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from game.ai.cast import CAST
from game.ai.decision import ACTED, Gesture
from game.banter import book, openings
from game.banter.book import Occasion, Quip
from game.banter.chronicle import Chronicle, chronicle_of
from game.banter.facts import Acquaintance, Situation, recalls, specificity
from game.banter.heard import Heard
from game.banter.openings import SURE, Opportunity
from game.engine import events
from game.engine.cards import Claim
from game.engine.views import View
from game.table import chance
from game.table.history import Meeting
from game.table.prompt import Gaffe
from game.table.seats import Seat

_BREATH = 5  # events after a remark in which nobody volunteers another
_TIRING = 0.6  # what is left of the urge each time a character has used an occasion, so that lines last three games
_RECALLING, _TO_A_PERSON, _RETORT = 2.0, 1.6, 0.3
_JIBES = (Occasion.GOTCHA, Occasion.VINDICATED, Occasion.SEES_LIE, Occasion.SEES_WRONG)
_NEVER_PLAIN = (Occasion.PASS,)  # for a character, whose knock says it


class Utterance(NamedTuple):
    seat: int
    occasion: Occasion
    quip: Quip
    to: int
    claim: Claim | None = None
    cards: int = 0  # that were picked up
    is_plain: bool = False


class Conversation:
    def __init__(self, view: View, seats: Sequence[Seat], seed: int) -> None:
        """Every view that it is given is the public one."""
        self._view, self._seats, self._seed = view, seats, seed
        self._game = Chronicle(seat for seat, each in enumerate(seats) if each.id in CAST and CAST[each.id].hothead)
        self._read, self._last_remark = 0, -_BREATH
        self._used: Counter[tuple[int, Occasion]] = Counter()
        self._follow(view)
        self.remember(Heard(), {})

    def remember(self, heard: Heard, meetings: Mapping[tuple[int, int], Meeting]) -> None:
        """Bring in other games. `meetings` are by the seats of a character and a person."""
        just_dealt = isinstance(self._view.events.last, events.Dealt)
        self._heard, self._transcript = heard, heard.begin(self._seed, 0 if just_dealt else self._game.moment)
        self._barred, self._recency = heard.barred(), heard.recency()
        self._acquaintances = {pair: Acquaintance(met, chronicle_of(met.last)) for pair, met in meetings.items()}

    def react(self, view: View, gesture: Gesture | None = None) -> list[Utterance]:
        """What is said about the view's last event, in order."""
        self._follow(view)
        event, dice = view.events.last, self._dice()
        if isinstance(event, events.Played) and gesture in ACTED and self._seats[event.seat].is_person:
            self._game.see_act(event, gesture)
        own = openings.own_words(view)
        said = self._own_words(own, dice) if own else []
        for opportunities in openings.remarks(view, self._seats, self._game):
            if remarks := self._remark(opportunities, dice):
                said += remarks
                break
        if isinstance(event, events.Said):
            self._last_remark = self._game.moment
        if isinstance(event, events.Won):
            self._transcript.finished = True
            self._heard.store()
        return said

    def laugh_at(self, view: View, seat: int, gaffe: Gaffe) -> list[Utterance]:
        self._follow(view)
        dice, name = self._dice(), gaffe.name.lower()
        slip = self._own_words(Opportunity(seat, Occasion(f"make_{name}"), seat), dice)
        return slip + self._remark(openings.anybody(self._seats, Occasion(name), seat), dice)

    def _follow(self, view: View) -> None:
        assert view.seat is None and not any(view.hands), "talk knows only what the whole room does"
        for event in view.events.since(self._read):
            self._game.observe(event)
        self._view, self._read = view, len(view.events)

    def _dice(self) -> Random:
        return chance.rng(self._seed, "banter", self._game.moment, len(self._transcript.said))

    def _own_words(self, opportunity: Opportunity, dice: Random) -> list[Utterance]:
        """People get plain words, since they speak for themselves."""
        seat, occasion, to, likelihood = opportunity
        if not self._seats[seat].is_person:
            if dice.random() < likelihood * _TIRING ** (self._used[seat, occasion] / 2) and (
                quip := self._best_line(opportunity, dice)
            ):
                return [self._utter(opportunity, quip)]
            if occasion in _NEVER_PLAIN:
                return []
        plain = book.plain_line(occasion)
        return [Utterance(seat, occasion, plain, to, self._claim(occasion), is_plain=True)] if plain else []

    def _remark(self, opportunities: Sequence[Opportunity], dice: Random) -> list[Utterance]:
        rested = self._game.moment - self._last_remark >= _BREATH
        urged = []
        for each in opportunities:
            if self._seats[each.seat].is_person or not (rested or each.chance == SURE or each.occasion is Occasion.ACTED):
                continue
            if (quip := self._best_line(each, dice)) and dice.random() < self._urge(each, quip):
                urged.append((each, quip))
        if not urged:
            return []
        dice.shuffle(urged)
        opportunity, quip = max(urged, key=lambda pair: self._merit(*pair))
        self._last_remark = self._game.moment
        return [self._utter(opportunity, quip), *self._comeback(opportunity, quip, dice)]

    def _comeback(self, said: Opportunity, quip: Quip, dice: Random) -> list[Utterance]:
        retort = Opportunity(said.to, Occasion.RETORT, said.seat)
        if quip.comeback:
            return [Utterance(retort.seat, retort.occasion, Quip(quip.comeback), retort.to)]
        stung = said.occasion in _JIBES and not self._seats[said.to].is_person and dice.random() < _RETORT
        return [self._utter(retort, line)] if stung and (line := self._best_line(retort, dice)) else []

    def _urge(self, opportunity: Opportunity, quip: Quip) -> float:
        seat, occasion, to, urge = opportunity
        if character := CAST.get(self._seats[seat].id):
            urge *= character.chatter**0.25
        if recalls(quip):
            urge *= _RECALLING
        if self._seats[to].is_person:
            urge *= _TO_A_PERSON
        return urge * _TIRING ** min(self._used[seat, occasion], 20)

    def _best_line(self, opportunity: Opportunity, dice: Random) -> Quip | None:
        """One of the character's own if any fits, and otherwise one that anybody might say."""
        seat, occasion, to, _ = opportunity
        now = Situation(self._view, self._seats, self._game, seat, to, self._acquaintances.get((seat, to)))
        for lines in (book.own_lines(self._seats[seat].id), book.shared_lines()):
            if fitting := [quip for quip in lines.get(occasion, ()) if self._is_fresh(quip) and now.allows(quip)]:
                dice.shuffle(fitting)
                return max(fitting, key=lambda quip: self._merit(opportunity, quip))
        return None

    def _merit(self, opportunity: Opportunity, quip: Quip) -> tuple[bool, int, int]:
        in_character = quip not in book.shared_lines().get(opportunity.occasion, ())
        return in_character, specificity(quip), -self._recency.get(quip.key, 0)

    def _is_fresh(self, quip: Quip) -> bool:
        return quip.key not in self._barred and quip.key not in self._transcript.said

    def _utter(self, opportunity: Opportunity, quip: Quip) -> Utterance:
        seat, occasion, to, _ = opportunity
        self._transcript.said[quip.key] = self._game.moment
        self._used[seat, occasion] += 1
        event = self._view.events.last
        cards = event.size if isinstance(event, events.PickedUp) else 0
        return Utterance(seat, occasion, quip, to, self._claim(occasion), cards)

    def _claim(self, occasion: Occasion) -> Claim | None:
        event = self._view.events.last
        if isinstance(event, events.Said) and event.holding:
            return event.holding
        if occasion is Occasion.INCREDULOUS:
            return self._view.running_total
        return self._game.play.claim if self._game.play else None
