"""Chooses what is said about each event: the most specific line that is true and has not been heard lately."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.ai.characters import CAST
from game.ai.decision import ACTED, Gesture
from game.banter import lines, opportunities
from game.banter.facts import Acquaintance, Circumstances, PublicStanding, recalls, specificity
from game.banter.grudges import Grudges, grudges_of
from game.banter.heard import Heard
from game.banter.lines import BanterLine, Occasion
from game.banter.opportunities import SURE, Opportunity
from game.engine import events
from game.engine.cards import Claim
from game.engine.views import View
from game.history.past_games import Meetings
from game.table import chance
from game.table.prompt import Gaffe
from game.table.seats import Seat, tempers_at

# Claims and calls may repeat in the next game, but not within one.
MAY_REPEAT = (Occasion.CLAIM, Occasion.BLIND, Occasion.CATCH)
_VERDICT_TAUNTS = (Occasion.GOTCHA, Occasion.VINDICATED, Occasion.SEES_LIE, Occasion.SEES_WRONG)
TAUNTS = (*_VERDICT_TAUNTS, Occasion.NOTICE, Occasion.NEARLY_OUT, Occasion.MISLED, Occasion.ROBBED)
TAUNT_COOLDOWN = 8  # plays after a taunt during which no other character taunts the same seat
_REMARK_COOLDOWN = 5  # events after a remark during which nobody makes an optional one
_REPEAT_DECAY = 0.6  # multiplies the chance each time a character uses an occasion, so that lines last three games
_RECALL_BOOST = 2.0
_PERSON_BOOST = 1.6
_RETORT_CHANCE = 0.3
NO_STANDING = PublicStanding()


class Utterance(NamedTuple):
    seat: int
    occasion: Occasion
    line: BanterLine
    to: int
    claim: Claim | None = None
    cards: int = 0  # the number of cards that were picked up


class Conversation:
    def __init__(
        self,
        view: View,
        seats: Sequence[Seat],
        seed: int,
        heard: Heard,
        meetings: Meetings,
        standing: PublicStanding = NO_STANDING,
    ) -> None:
        """Every view passed to a conversation must be the public view."""
        self._view = view
        self._seats = seats
        self._seed = seed
        self._standing = standing
        self._heard = heard
        self._line_sets = [() if seat.is_person else (lines.own_lines(seat.id), lines.shared_lines()) for seat in seats]
        self._acquaintances = {pair: Acquaintance(met, grudges_of(met.last)) for pair, met in meetings.items()}
        self._game = Grudges(tempers_at(seats))
        self._read = 0
        self._last_remark = -_REMARK_COOLDOWN
        self._used: Counter[tuple[int, Occasion]] = Counter()
        # For each seat, who last taunted it and after how many plays.
        self._taunts: dict[int, tuple[int, int]] = {}
        self._follow(view)

    def react(self, view: View, gesture: Gesture | None = None) -> list[Utterance]:
        """Return what is said about the view's last event, in order."""
        self._follow(view)
        event = view.events.last
        rng = self._rng()
        if isinstance(event, events.Dealt):
            self._heard.begin_game()
        if isinstance(event, events.Played) and gesture in ACTED and self._seats[event.seat].is_person:
            self._game.see_act(event, gesture)
        own = opportunities.own_words(view)
        said = self._own_words(own, rng) if own else []
        for choices in opportunities.remarks(view, self._seats, self._game):
            if remarks := self._remark(choices, rng):
                said += remarks
                break
        if isinstance(event, events.Won):
            self._heard.end_game()
        return said

    def laugh_at(self, view: View, seat: int, gaffe: Gaffe) -> list[Utterance]:
        self._follow(view)
        rng = self._rng()
        name = gaffe.name.lower()
        slip = self._own_words(Opportunity(seat, Occasion(f"make_{name}"), seat), rng)
        return slip + self._remark(opportunities.anybody(self._seats, Occasion(name), seat), rng)

    def circumstances(self, seat: int, to: int) -> Circumstances:
        return Circumstances(
            self._view, self._seats, self._game, seat, to, self._acquaintances.get((seat, to)), self._standing
        )

    def _follow(self, view: View) -> None:
        assert view.seat is None and not any(view.hands), "talk may use only the public view"
        for event in view.events.since(self._read):
            self._game.observe(event)
        self._view = view
        self._read = len(view.events)

    def _rng(self) -> Random:
        return chance.rng(self._seed, "banter", self._game.moment)

    def _own_words(self, opportunity: Opportunity, rng: Random) -> list[Utterance]:
        """The words that announce a move. People get plain words. A character with no line for a pass only knocks."""
        seat, occasion, to, likelihood = opportunity
        if rng.random() < likelihood * self._talkativeness(opportunity) and (line := self._best_line(opportunity, rng)):
            return [self._utter(opportunity, line)]
        plain = lines.plain_line(occasion)
        if not plain or (occasion is Occasion.PASS and not self._seats[seat].is_person):
            return []
        return [Utterance(seat, occasion, plain, to, self._claim(occasion))]

    def _remark(self, opportunities: Sequence[Opportunity], rng: Random) -> list[Utterance]:
        willing = [
            (each, line)
            for each in filter(self._cooldowns_allow, opportunities)
            if (line := self._best_line(each, rng)) and rng.random() < self._chance_to_speak(each, line)
        ]
        if not willing:
            return []
        rng.shuffle(willing)
        opportunity, line = max(willing, key=lambda pair: self._priority(pair[1]))
        self._last_remark = self._game.moment
        if opportunity.occasion in TAUNTS:
            self._taunts[opportunity.to] = opportunity.seat, self._game.plays.total()
        return [self._utter(opportunity, line), *self._comeback(opportunity, line, rng)]

    def _cooldowns_allow(self, opportunity: Opportunity) -> bool:
        """Whether enough time has passed since the last remark, and since another character taunted the same seat."""
        seat, occasion, to, likelihood = opportunity
        if occasion in TAUNTS and to in self._taunts:
            whose, plays = self._taunts[to]
            if whose != seat and self._game.plays.total() - plays < TAUNT_COOLDOWN:
                return False
        return likelihood == SURE or self._game.moment - self._last_remark >= _REMARK_COOLDOWN

    def _comeback(self, said: Opportunity, line: BanterLine, rng: Random) -> list[Utterance]:
        retort = Opportunity(said.to, Occasion.RETORT, said.seat)
        if line.comeback:
            return [Utterance(retort.seat, retort.occasion, BanterLine(line.comeback), retort.to)]
        stung = said.occasion in _VERDICT_TAUNTS and rng.random() < _RETORT_CHANCE
        return [self._utter(retort, reply)] if stung and (reply := self._best_line(retort, rng)) else []

    def _talkativeness(self, opportunity: Opportunity) -> float:
        character = CAST.get(self._seats[opportunity.seat].id)
        talkativeness: float = character.chatter**0.25 if character else 1.0
        return talkativeness * _REPEAT_DECAY ** min(self._used[opportunity.seat, opportunity.occasion], 20)

    def _chance_to_speak(self, opportunity: Opportunity, line: BanterLine) -> float:
        likelihood = opportunity.chance * self._talkativeness(opportunity)
        if recalls(line):
            likelihood *= _RECALL_BOOST
        return likelihood * _PERSON_BOOST if self._seats[opportunity.to].is_person else likelihood

    def _best_line(self, opportunity: Opportunity, rng: Random) -> BanterLine | None:
        """The best of the character's own lines that fit or, if none does, the best of the shared lines."""
        seat, occasion, to, _ = opportunity
        now = self.circumstances(seat, to)
        for line_set in self._line_sets[seat]:
            if fitting := [
                each for each in line_set.get(occasion, ()) if now.allows(each) and self._may(occasion, each)
            ]:
                rng.shuffle(fitting)
                return max(fitting, key=self._priority)
        return None

    def _may(self, occasion: Occasion, line: BanterLine) -> bool:
        return self._heard.games_since(line.key) > 0 if occasion in MAY_REPEAT else self._heard.is_fresh(line.key)

    def _priority(self, line: BanterLine) -> tuple[bool, int, int]:
        return bool(line.author), specificity(line), self._heard.games_since(line.key)

    def _utter(self, opportunity: Opportunity, line: BanterLine) -> Utterance:
        seat, occasion, to, _ = opportunity
        self._heard.add(line.key)
        self._used[seat, occasion] += 1
        event = self._view.events.last
        cards = event.size if isinstance(event, events.PickedUp) else 0
        return Utterance(seat, occasion, line, to, self._claim(occasion), cards)

    def _claim(self, occasion: Occasion) -> Claim | None:
        event = self._view.events.last
        if isinstance(event, events.Said) and event.holding:
            return event.holding
        if occasion is Occasion.INCREDULOUS and self._view.running_total:
            return self._view.running_total
        return self._game.play.claim if self._game.play else None
