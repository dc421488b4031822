"""A decision as the network sees it, in the order of feature_table.py. The simulator's features.c must say the same.

Ranks are numbered from 0 for twos here, and every number is scaled to be about 1.
"""

from math import log, prod

from game.ai import feature_table, habits
from game.ai.beliefs import Mind
from game.ai.candidates import SHAPES, Move, Question, Shape, turns_until
from game.ai.suspicion import is_dump, looks_wrong, weigh_claim
from game.engine.cards import DECK, RANKS, Rank
from game.engine.events import Played
from game.engine.views import View

_RANKS = len(RANKS)
_NO_FOCUS = [0.0] * len(feature_table.FOCUS)
_NO_TOP = [0.0] * len(feature_table.TOP)


class Situation:
    """One seat's view and beliefs at one moment. An inattentive seat overlooks a skip or a miscount that showed."""

    def __init__(self, view: View, mind: Mind, attentive: bool = True) -> None:
        self._view = view
        self._mind = mind
        self._attentive = attentive
        self._me = mind.me
        self._seats = len(view.seats)
        self._step = view.rules.rank_step
        self._turn = mind.me if view.turn is None else view.turn
        self._habits = mind.ledger.habits
        trails = mind.trails
        self._rivals = [(mind.me + away) % self._seats for away in range(1, self._seats)]
        self._expected = {place: trails.expected(place) for place in (*self._rivals, trails.pile, trails.aside)}
        self._in_pile = self._expected[trails.pile]
        self._aside = self._expected[trails.aside]
        self._lone = {seat: trails.lone_rank(seat) for seat in self._rivals}
        # The dealt jokers come last:
        self._held = [0] * (_RANKS + 1)
        self._held_turned = [0] * (_RANKS + 1)
        for card in view.hand:
            self._held[card.rank - 2] += 1
            self._held_turned[card.rank - 2] += card in mind.turned
        self._outlines: dict[int, tuple[list[float], list[float]]] = {}
        self._shortest = min(self._rivals, key=view.hand_sizes.__getitem__)
        self._hand_and_pile = [*self._hand(), *self._pile()]

    def features(self, question: Question, focus: Rank | None, move: Move = Move.WAIT) -> list[float]:
        view = self._view
        me = self._me
        seats = self._seats
        rivals = self._rivals
        rank = None if focus is None else focus - 2
        shortest = self._shortest
        callers = [self._habits[seat] for seat in view.rules.callers(me, seats)]
        chances = callers[0].chances
        shape = SHAPES.get(move, Shape())
        plays = self._mind.impressions.of(rivals).plays
        return [
            *[question is other for other in (Question.WATCH, Question.TURN, Question.LEAD, Question.JUNK)],
            *(view.rank_due is None, shape.junk / 2, shape.true > 0, seats / 4 - 1, seats == 2, seats == 3),
            *(len(view.rules.deck) > len(DECK), not view.rules.why_not_count(2, 1)),
            *(3 * max(map(habits.call_rate, callers)), 3 * max(map(habits.big_call_rate, callers))),
            *(chances / (chances + 10), (shortest - me) % seats / seats, (me - self._turn) % seats / seats),
            self._mind.undealt / 26,
            *self._hand_and_pile,
            *(_NO_FOCUS if rank is None else self._focus(rank)),
            *self._top(rank),
            *self._rival(rivals[0], rank),
            *self._rival(rivals[1 % len(rivals)], rank),
            *self._rival(rivals[-1], rank),
            *self._rival(shortest, rank),
            *self._impression(rivals[:1]),
            *self._impression([shortest]),
            *self._impression(rivals),
            plays / (plays + 12),
        ]

    def rank_features(self, focus: Rank | None, ranks: list[Rank]) -> list[list[float]]:
        """What speaks for each of these ranks, as the one to lead or, given a focus, as the one to get rid of."""
        turns = [_RANKS] * _RANKS if focus is None else turns_until(self._view, focus)
        stride = self._step * self._seats
        held = self._held
        hands = [self._expected[seat] for seat in self._rivals]
        dues = self._as_due(hands)
        sizes = [max(1, self._view.hand_sizes[seat]) for seat in self._rivals]
        shares = [[count / size for count in due] for due, size in zip(dues, sizes, strict=True)]
        largest, danger, goes_out = (
            list(map(max, zip(*rows, strict=True))) for rows in (hands, shares, self._as_due([*self._lone.values()]))
        )
        reputed = self._mind.room.trails.expected(self._me)
        next_hand = self._mind.trails.odds[self._rivals[0]]
        return [
            [
                *(held[r] == 1, held[r] == 2, held[r] == 3, held[r] == 4, largest[r] / 2, min(1.0, danger[r])),
                (self._in_pile[r] + self._aside[r]) / 2,
                *(hands[0][r] / 2, min(1.0, dues[0][r]), min(1.0, dues[-1][r]), *self._turned(r)),
                *(held[(r + stride) % _RANKS] > 0, held[(r + 2 * stride) % _RANKS] > 0, 1 / turns[r], turns[r] == 1),
                *(reputed[r] / 2, 0.0 if held[r] else reputed[r] / 2, goes_out[r], largest[r] / 2 if held[r] else 0.0),
                min(1.0, sum([hand[r] for hand in hands])) if held[r] else 0.0,
                prod([1 - chance for chance in next_hand[4 * r : 4 * r + 4]]),
            ]
            for r in [rank - 2 for rank in ranks]
        ]

    def _as_due(self, by_rival: list[list[float]]) -> list[list[float]]:
        """Each rival's row, turned so that a rank indexes what would then be due from them."""
        step = self._step
        return [row[step * away :] + row[: step * away] for away, row in enumerate(by_rival, start=1)]

    def _hand(self) -> list[float]:
        groups = self._held[:_RANKS]
        size = len(self._view.hand)
        ranks = _RANKS - groups.count(0)
        room = self._mind.room.trails
        given = self._mind.impressions.of([self._me])
        return [
            *(size / 13, 2 / (size + 1), ranks / 6, 2 / (ranks + 1), ranks == 1, ranks == 2, ranks == 3),
            *(groups.count(1) / 4, groups.count(2) / 3, groups.count(3) / 2, groups.count(4) / 2, self._held[_RANKS]),
            *(sum(self._held_turned) / size, self._view.jokers[self._me]),
            2 * habits.lie_rate(self._habits[self._me]) - 1,
            *(min(1.0, room.known(self._me) / size), room.expected_ranks(self._me) / 6),
            *(3 * given.surprise / (given.turned_over + 2), 2 * given.turned_over / (given.plays + 2)),
        ]

    def _pile(self) -> list[float]:
        view = self._view
        size = self._view.pile_size
        passes = len(self._view.passed)
        fresh = sum([min(1.0, count) for count, held in zip(self._in_pile, self._held, strict=False) if not held])
        mine = sum([play.landed for play in view.pile if play.seat == self._me])
        return [
            *(size / 12, size / (size + 3), fresh / 4, mine / 6, len(view.pile) == 1),
            *(view.aside_size / 26, view.joker_stack / 2, passes / (self._seats - 1), passes == self._seats - 1),
            view.top is not None and view.top.seat == self._me,
            any(play.seat == self._shortest and is_dump(play) for play in view.pile),
        ]

    def _focus(self, rank: int) -> list[float]:
        stride = self._step * self._seats
        held = self._held
        return [
            *[held[rank] == count for count in range(5)],
            *(self._in_pile[rank] / 2, self._aside[rank] / 2, *self._turned(rank)),
            *[held[(rank + turns * stride) % _RANKS] > 0 for turns in (1, 2, 3)],
            *self._way_home(rank),
            *self._disproof(rank),
            *self._looks(rank),
        ]

    def _way_home(self, rank: int) -> list[float]:
        """How many cards must go as lies, for the hand to end truthfully on its next turn or the one after."""
        coming, later = (self._held[(rank + turns * self._seats) % _RANKS] * self._step for turns in (1, 2))
        surplus = len(self._view.hand) - self._held[rank] - coming
        return [
            *(coming / 2, later / 2, surplus == 0, surplus == 1, surplus == 2, surplus == 3, 2 / (surplus + 1)),
            *(surplus == later, surplus == later + 1, surplus == later + 2, 2 / (surplus - later + 1)),
        ]

    def _disproof(self, rank: int) -> list[float]:
        """What the next seat and the whole table hold against a claim, and whether the next will be stuck."""
        trails = self._mind.trails
        holdings = [trails.holding(seat, RANKS[rank]) for seat in self._rivals]
        same = holdings[0]
        due = trails.holding(self._rivals[0], RANKS[rank].above(self._step))
        nobody_has = [prod([sum(holding[:count]) for holding in holdings]) for count in (1, 2, 3)]
        return [same[0], sum(same[1:2]), sum(same[2:3]), sum(same[3:5]), due[0], *nobody_has]

    def _looks(self, rank: int) -> list[float]:
        """How a claim of one to four cards would look to the room."""
        view = self._view
        holding = self._mind.room.trails.holding(self._me, RANKS[rank])
        looks = [
            weigh_claim(view.rules, holding, size, not view.rank_due, habits.USUAL_LIE_RATE) for size in range(1, 5)
        ]
        return [holding[0], *[2 * look.lie - 1 for look in looks]]

    def _turned(self, rank: int) -> tuple[float, float]:
        """The cards of a rank that everyone has seen: those in this hand, and those elsewhere."""
        turned = len(self._mind.turned.intersection(DECK[4 * rank : 4 * rank + 4]))
        return self._held_turned[rank] / 2, (turned - self._held_turned[rank]) / 2

    def _top(self, rank: int | None) -> list[float]:
        top = self._view.top
        if top is None or top.seat == self._me:
            return _NO_TOP
        lie, could, exact, none = self._mind.suspicion
        if self._attentive and looks_wrong(top):
            lie = 1.0
            could = 0.0
            exact = 0.0
        claimed = top.claim.size
        theirs = self._habits[top.seat]
        landed = top.landed if self._attentive else claimed
        seen = theirs.lies + theirs.truths
        return [
            *(claimed == 1, claimed == 2, claimed == 3, min(landed, 12) / 4, top.due is None),
            *(2 * lie - 1, could, log(could + 1e-3) / 4, could == 0, exact, none),
            *[2 * rate - 1 for rate in habits.lie_rates_for(theirs, top)],
            *(seen / (seen + 8), self._held[top.claim.rank - 2] / 2, (self._me - top.seat) % self._seats / self._seats),
            2 * self._mind.room.suspicion.lie - 1,
            *self._circumstances(top),
            *self._rival(top.seat, rank),
            *self._impression([top.seat]),
        ]

    def _circumstances(self, top: Played) -> list[float]:
        pile = self._view.pile
        (claimed, rank) = top.claim
        excess = self._held[rank - 2] + sum([play.claim.size for play in pile if play.claim.rank is rank]) - 4
        lies, truths = self._mind.ledger.plays_like(top)
        return [
            is_dump(top),
            *(self._attentive and top.due not in (None, rank), self._attentive and top.landed != claimed),
            *(self._mind.top_had_passed, len(pile) > 1 and pile[-2].seat == self._me, min(1.0, excess / 3)),
            *(2 * lies / (lies + truths + 1), 2 * truths / (lies + truths + 1)),
        ]

    def _rival(self, seat: int, rank: int | None) -> list[float]:
        if seat not in self._outlines:
            self._outlines[seat] = self._outline(seat)
        (hand, ways) = self._outlines[seat]
        expected = self._expected[seat]
        if rank is None:
            return [*hand, 0.0, 0.0, 0.0, 0.0, *ways]
        due = (rank + self._step * ((seat - self._turn) % self._seats)) % _RANKS
        share = min(1.0, expected[due] / max(1, self._view.hand_sizes[seat]))
        return [*hand, expected[rank] / 2, expected[due] / 2, share, self._lone[seat][due], *ways]

    def _outline(self, seat: int) -> tuple[list[float], list[float]]:
        """A rival's hand and a rival's ways, whichever rank is in mind."""
        trails = self._mind.trails
        theirs = self._habits[seat]
        size = max(1, self._view.hand_sizes[seat])
        ranks = trails.expected_ranks(seat)
        largest = max(self._expected[seat])
        known = trails.known(seat)
        return (
            [size / 13, 2 / (size + 1), ranks / 6, 2 / (ranks + 1), min(1.0, largest / size), min(1.0, known / size)],
            [
                *(sum(self._lone[seat]), self._view.jokers[seat], seat in self._mind.passers),
                *(2 * habits.lie_rate(theirs) - 1, 3 * habits.call_rate(theirs), 2 * habits.wrong_call_rate(theirs)),
            ],
        )

    def _impression(self, seats: list[int]) -> list[float]:
        """Each rate starts from what is usual, and is measured from there."""
        seen = self._mind.impressions.of(seats)
        return [
            *((seen.claimed - 2 * seen.plays) / (seen.plays + 2), 4 * seen.slips / (seen.plays + 3)),
            3 * seen.surprise / (seen.turned_over + 2),
            4 * (seen.doubtful_calls - 0.3 * seen.doubtful_chances) / (seen.doubtful_chances + 1.5),
            4 * (seen.plausible_calls - 0.1 * seen.plausible_chances) / (seen.plausible_chances + 1.5),
            4 * (seen.costly_calls - 0.2 * seen.costly_chances) / (seen.costly_chances + 1.5),
            3 * seen.dumps / (seen.plays + 2),
        ]
