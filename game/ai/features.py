"""Computes the network's inputs for one decision. The simulator's features.c must compute the same values.

Each value is written beside its name, and feature_table.py puts them in order. Ranks are numbered from 0 for twos here,
and every value is scaled to be about 1.
"""

from math import log, prod
from operator import add, sub

from game.ai import habits
from game.ai.beliefs import Beliefs
from game.ai.candidates import SHAPES, Move, Question, Shape, turns_until
from game.ai.card_groups import Groups, groups_of
from game.ai.feature_table import FOCUS, IMPRESSION, RANK, RIVAL, SECTIONS, TOP_PLAY
from game.ai.impressions import Impression
from game.ai.suspicion import estimate_claim, is_dump, looks_wrong
from game.engine.cards import DECK, RANKS, Rank
from game.engine.events import Played
from game.engine.views import View

Named = dict[str, float]

_RANKS = len(RANKS)
_NO_FOCUS = dict.fromkeys(FOCUS.names, 0.0)
_NO_TOP_PLAY = {
    "top": dict.fromkeys(TOP_PLAY.names, 0.0),
    "top.player": dict.fromkeys(RIVAL.names, 0.0),
    "top.player.impression": dict.fromkeys(IMPRESSION.names, 0.0),
}


class FeatureBuilder:
    """Computes features from one seat's view and beliefs. An inattentive seat overlooks a visible skip or miscount."""

    def __init__(self, view: View, beliefs: Beliefs, attentive: bool = True) -> None:
        self._view = view
        self._beliefs = beliefs
        self._attentive = attentive
        self._me = beliefs.me
        self._seats = len(view.seats)
        self._step = view.rules.rank_step
        self._turn = beliefs.me if view.turn is None else view.turn
        self._habits = beliefs.habit_tracker.habits
        card_tracker = beliefs.card_tracker
        self._rivals = [(beliefs.me + away) % self._seats for away in range(1, self._seats)]
        self._expected = {
            place: card_tracker.expected(place) for place in (*self._rivals, card_tracker.pile, card_tracker.aside)
        }
        self._in_pile = self._expected[card_tracker.pile]
        self._aside = self._expected[card_tracker.aside]
        self._lone = {seat: card_tracker.lone_rank(seat) for seat in self._rivals}
        # These count the hand by rank, with dealt jokers in the last slot.
        self._held = [0] * (_RANKS + 1)
        self._held_turned = [0] * (_RANKS + 1)
        for card in view.hand:
            self._held[card.rank - 2] += 1
            self._held_turned[card.rank - 2] += card in beliefs.turned
        self._in_hands = list(map(sum, zip(*card_tracker.odds[: self._seats], strict=True)))
        self._rival_cache: dict[int, Named] = {}
        self._shortest = min(self._rivals, key=view.hand_sizes.__getitem__)
        self._fixed_sections = {"table": self._table(), "hand": self._hand(), "pile": self._pile()}

    def features(self, question: Question, focus: Rank | None, move: Move = Move.WAIT) -> list[float]:
        """The network's input, in the order of feature_table.FEATURES."""
        rivals = self._rivals
        rank = None if focus is None else focus - 2
        impressions = self._beliefs.impressions
        all_rivals = impressions.of(rivals)
        sections = {
            "question": self._question(question, move),
            **self._fixed_sections,
            "focus": _NO_FOCUS if rank is None else self._focus(rank),
            **self._top_sections(rank),
            "next": self._rival(rivals[0], rank),
            "after_next": self._rival(rivals[1 % len(rivals)], rank),
            "previous": self._rival(rivals[-1], rank),
            "shortest": self._rival(self._shortest, rank),
            "next.impression": _impression(impressions.of(rivals[:1])),
            "shortest.impression": _impression(impressions.of([self._shortest])),
            "rivals.impression": _impression(all_rivals) | {"plays": all_rivals.plays / (all_rivals.plays + 12)},
        }
        values: list[float] = []
        for prefix, group in SECTIONS.items():
            values += group.ordered(sections[prefix])
        return values

    def rank_features(self, focus: Rank | None, ranks: list[Rank]) -> list[tuple[float, ...]]:
        """A row for each rank, for scoring it as the one to lead or, given a focus, as the one to get rid of."""
        turns = [_RANKS] * _RANKS if focus is None else turns_until(self._view, focus)
        stride = self._step * self._seats
        held = self._held
        hands = [self._expected[seat] for seat in self._rivals]
        dues = self._as_due(hands)
        sizes = [max(1, self._view.hand_sizes[seat]) for seat in self._rivals]
        largest = _column_maxima(hands)
        danger = _column_maxima([[count / size for count in due] for due, size in zip(dues, sizes, strict=True)])
        goes_out = _column_maxima(self._as_due([*self._lone.values()]))
        reputed = self._beliefs.public.card_tracker.expected(self._me)
        next_hand = self._beliefs.card_tracker.odds[self._rivals[0]]
        shortest_hand = self._beliefs.card_tracker.odds[self._shortest]

        def of_rank(rank: int) -> Named:
            return {
                "one_held": held[rank] == 1,
                "two_held": held[rank] == 2,
                "three_held": held[rank] == 3,
                "four_held": held[rank] == 4,
                "largest_rival_group": largest[rank] / 2,
                "danger": min(1.0, danger[rank]),
                "gone": (self._in_pile[rank] + self._aside[rank]) / 2,
                "next_holds": hands[0][rank] / 2,
                "next_can_follow": min(1.0, dues[0][rank]),
                "previous_can_follow": min(1.0, dues[-1][rank]),
                "seen_in_hand": self._held_turned[rank] / 2,
                "seen_elsewhere": self._seen_elsewhere(rank) / 2,
                "held_next_turn": held[(rank + stride) % _RANKS] > 0,
                "held_in_two_turns": held[(rank + 2 * stride) % _RANKS] > 0,
                "soon_due": 1 / turns[rank],
                "due_next_turn": turns[rank] == 1,
                "reputed": reputed[rank] / 2,
                "reputed_unheld": 0.0 if held[rank] else reputed[rank] / 2,
                "rival_goes_out": goes_out[rank],
                "held_and_contested": largest[rank] / 2 if held[rank] else 0.0,
                "held_and_shared": min(1.0, sum([hand[rank] for hand in hands])) if held[rank] else 0.0,
                "next_has_none": prod([1 - chance for chance in next_hand[4 * rank : 4 * rank + 4]]),
                "claimed_before": self._claimed_before(rank),
                "shortest_has_none": prod([1 - chance for chance in shortest_hand[4 * rank : 4 * rank + 4]]),
            }

        return [RANK.ordered(of_rank(rank - 2)) for rank in ranks]

    def _as_due(self, by_rival: list[list[float]]) -> list[list[float]]:
        """Rotate each rival's row, so that index r gives the rank due from them after this seat claims r."""
        step = self._step
        return [row[step * away :] + row[: step * away] for away, row in enumerate(by_rival, start=1)]

    def _seen_elsewhere(self, rank: int) -> int:
        """How many cards of a rank everybody has seen that are not in this hand."""
        return len(self._beliefs.turned.intersection(DECK[4 * rank : 4 * rank + 4])) - self._held_turned[rank]

    def _claimed_before(self, rank: int) -> float:
        return min(2.0, self._beliefs.claims.claimed[self._me][RANKS[rank]] / 4)

    def _groups(self, seat: int) -> Groups:
        hand = self._beliefs.card_tracker.odds[seat]
        return groups_of(hand, map(sub, self._in_hands, hand))

    def _groups_with_pile(self, seat: int) -> Named:
        """The groups that a seat would hold if it picked up the pile."""
        card_tracker = self._beliefs.card_tracker
        hand = card_tracker.odds[seat]
        groups = groups_of(map(add, hand, card_tracker.odds[card_tracker.pile]), map(sub, self._in_hands, hand))
        return {
            "ranks_with_pile": groups.ranks / 6,
            "contested_with_pile": groups.contested / 6,
            "few_contested_with_pile": 2 / (groups.contested + 1),
            "fours_with_pile": groups.fours / 2,
        }

    def _question(self, question: Question, move: Move) -> Named:
        shape = SHAPES.get(move, Shape())
        return {
            "watch": question is Question.WATCH,
            "turn": question is Question.TURN,
            "lead": question is Question.LEAD,
            "junk": question is Question.JUNK,
            "no_rank_due": self._view.rank_due is None,
            "junk_in_move": shape.junk / 2,
            "truth_in_move": shape.true > 0,
        }

    def _table(self) -> Named:
        rules = self._view.rules
        seats = self._seats
        callers = [self._habits[seat] for seat in rules.callers(self._me, seats)]
        return {
            "seats": seats / 4 - 1,
            "two_seats": seats == 2,
            "three_seats": seats == 3,
            "wild_jokers": len(rules.deck) > len(DECK),
            "miscounts": not rules.why_not_count(2, 1),
            "keenest_caller": 3 * max(map(habits.call_rate, callers)),
            "keenest_big_caller": 3 * max(map(habits.big_call_rate, callers)),
            "next_seats_chances": callers[0].chances / (callers[0].chances + 10),
            "way_to_shortest": (self._shortest - self._me) % seats / seats,
            "way_from_turn": (self._me - self._turn) % seats / seats,
            "undealt": self._beliefs.undealt / 26,
        }

    def _hand(self) -> Named:
        groups = self._held[:_RANKS]
        size = len(self._view.hand)
        ranks = _RANKS - groups.count(0)
        public = self._beliefs.public.card_tracker
        given = self._beliefs.impressions.of([self._me])
        contested = self._groups(self._me).contested
        return {
            "cards": size / 13,
            "few_cards": 2 / (size + 1),
            "ranks": ranks / 6,
            "few_ranks": 2 / (ranks + 1),
            "one_rank": ranks == 1,
            "two_ranks": ranks == 2,
            "three_ranks": ranks == 3,
            "singles": groups.count(1) / 4,
            "pairs": groups.count(2) / 3,
            "threes": groups.count(3) / 2,
            "fours": groups.count(4) / 2,
            "wild_jokers": self._held[_RANKS],
            "seen_share": sum(self._held_turned) / size,
            "jokers": self._view.jokers[self._me],
            "lie_rate": 2 * habits.lie_rate(self._habits[self._me]) - 1,
            "known_share": min(1.0, public.known(self._me) / size),
            "reputed_ranks": public.expected_ranks(self._me) / 6,
            "surprise": 3 * given.surprise / (given.turned_over + 2),
            "called_share": 2 * given.turned_over / (given.plays + 2),
            "contested": contested / 6,
            "few_contested": 2 / (contested + 1),
        }

    def _pile(self) -> Named:
        view = self._view
        size = view.pile_size
        passes = len(view.passed)
        fresh = sum([min(1.0, count) for count, held in zip(self._in_pile, self._held, strict=False) if not held])
        return {
            "cards": size / 12,
            "fullness": size / (size + 3),
            "new_ranks": fresh / 4,
            "own_cards": sum([play.landed for play in view.pile if play.seat == self._me]) / 6,
            "one_play": len(view.pile) == 1,
            "aside": view.aside_size / 26,
            "joker_stack": view.joker_stack / 2,
            "passes": passes / (self._seats - 1),
            "last_to_pass": passes == self._seats - 1,
            "own_top": view.top is not None and view.top.seat == self._me,
            "shortest_dumped": any(play.seat == self._shortest and is_dump(play) for play in view.pile),
            **self._groups_with_pile(self._me),
        }

    def _focus(self, rank: int) -> Named:
        stride = self._step * self._seats
        held = self._held
        return {
            "none_held": held[rank] == 0,
            "one_held": held[rank] == 1,
            "two_held": held[rank] == 2,
            "three_held": held[rank] == 3,
            "four_held": held[rank] == 4,
            "in_pile": self._in_pile[rank] / 2,
            "aside": self._aside[rank] / 2,
            "seen_in_hand": self._held_turned[rank] / 2,
            "seen_elsewhere": self._seen_elsewhere(rank) / 2,
            "held_next_turn": held[(rank + stride) % _RANKS] > 0,
            "held_in_two_turns": held[(rank + 2 * stride) % _RANKS] > 0,
            "held_in_three_turns": held[(rank + 3 * stride) % _RANKS] > 0,
            **self._surplus(rank),
            **self._rival_holdings(rank),
            **self._public_odds(rank),
            "claimed_before": self._claimed_before(rank),
            "shown": bool(self._beliefs.shown),
        }

    def _surplus(self, rank: int) -> Named:
        """How many cards must go as lies, for the hand to end truthfully on its next turn or the one after."""
        coming = self._held[(rank + self._seats) % _RANKS] * self._step
        later = self._held[(rank + 2 * self._seats) % _RANKS] * self._step
        surplus = len(self._view.hand) - self._held[rank] - coming
        return {
            "cards_next_turn": coming / 2,
            "cards_in_two_turns": later / 2,
            "no_surplus": surplus == 0,
            "surplus_1": surplus == 1,
            "surplus_2": surplus == 2,
            "surplus_3": surplus == 3,
            "little_surplus": 2 / (surplus + 1),
            "no_later_surplus": surplus == later,
            "later_surplus_1": surplus == later + 1,
            "later_surplus_2": surplus == later + 2,
            "little_later_surplus": 2 / (surplus - later + 1),
        }

    def _rival_holdings(self, rank: int) -> Named:
        """The chances that rivals hold cards that disprove a claim, and that the next seat cannot follow it."""
        card_tracker = self._beliefs.card_tracker
        holdings = [card_tracker.holding(seat, RANKS[rank]) for seat in self._rivals]
        next_seat = holdings[0]
        return {
            "next_has_none": next_seat[0],
            "next_has_one": sum(next_seat[1:2]),
            "next_has_two": sum(next_seat[2:3]),
            "next_has_more": sum(next_seat[3:5]),
            "next_is_stuck": card_tracker.holding(self._rivals[0], RANKS[rank].above(self._step))[0],
            "nobody_has_one": prod([sum(holding[:1]) for holding in holdings]),
            "nobody_has_two": prod([sum(holding[:2]) for holding in holdings]),
            "nobody_has_three": prod([sum(holding[:3]) for holding in holdings]),
        }

    def _public_odds(self, rank: int) -> Named:
        """How false this seat's claim of one to four cards would look to an onlooker."""
        view = self._view
        holding = self._beliefs.public.card_tracker.holding(self._me, RANKS[rank])

        def looks_false(size: int) -> float:
            return 2 * estimate_claim(view.rules, holding, size, not view.rank_due, habits.USUAL_LIE_RATE).lie - 1

        return {
            "looks_unheld": holding[0],
            "one_looks_false": looks_false(1),
            "two_look_false": looks_false(2),
            "three_look_false": looks_false(3),
            "four_look_false": looks_false(4),
        }

    def _top_sections(self, rank: int | None) -> dict[str, Named]:
        """The sections about a rival's play on top of the pile. Every value is zero if there is none."""
        top = self._view.top
        if top is None or top.seat == self._me:
            return _NO_TOP_PLAY
        return {
            "top": self._top_play(top),
            "top.player": self._rival(top.seat, rank),
            "top.player.impression": _impression(self._beliefs.impressions.of([top.seat])),
        }

    def _top_play(self, top: Played) -> Named:
        suspicion = self._beliefs.suspicion
        if self._attentive and looks_wrong(top):
            suspicion = suspicion._replace(lie=1.0, could=0.0, exact=0.0)
        pile = self._view.pile
        claimed, rank = top.claim
        held = self._held[rank - 2]
        theirs = self._habits[top.seat]
        seen = theirs.lies + theirs.truths
        rate_by_lead, rate_by_size = habits.lie_rates_for(theirs, top)
        excess = held + sum([play.claim.size for play in pile if play.claim.rank is rank]) - 4
        lies, truths = self._beliefs.habit_tracker.plays_like(top)
        return {
            "claims_one": claimed == 1,
            "claims_two": claimed == 2,
            "claims_three": claimed == 3,
            "landed": min(top.landed if self._attentive else claimed, 12) / 4,
            "is_lead": top.due is None,
            "lie_odds": 2 * suspicion.lie - 1,
            "could_hold": suspicion.could,
            "log_could_hold": log(suspicion.could + 1e-3) / 4,
            "disproved": suspicion.could == 0,
            "holds_exactly": suspicion.exact,
            "holds_none": suspicion.none,
            "lie_rate_by_lead": 2 * rate_by_lead - 1,
            "lie_rate_by_size": 2 * rate_by_size - 1,
            "plays_seen": seen / (seen + 8),
            "own_cards": held / 2,
            "way_from_player": (self._me - top.seat) % self._seats / self._seats,
            "room_lie_odds": 2 * self._beliefs.public.suspicion.lie - 1,
            "dumped": is_dump(top),
            "skipped": self._attentive and top.due not in (None, rank),
            "miscounted": self._attentive and top.landed != claimed,
            "had_passed": self._beliefs.top_had_passed,
            "covers_own": len(pile) > 1 and pile[-2].seat == self._me,
            "overclaimed": min(1.0, excess / 3),
            "lies_like_it": 2 * lies / (lies + truths + 1),
            "truths_like_it": 2 * truths / (lies + truths + 1),
            "claimed_before": min(2.0, self._beliefs.claims.top_claimed_before / 4),
            "after_show": self._beliefs.claims.top_was_shown,
            "completes_four": held + claimed == 4,
            **self._groups_with_pile(top.seat),
        }

    def _rival(self, seat: int, rank: int | None) -> Named:
        if seat not in self._rival_cache:
            self._rival_cache[seat] = self._rival_without_focus(seat)
        if rank is None:
            return self._rival_cache[seat]
        expected = self._expected[seat]
        due = (rank + self._step * ((seat - self._turn) % self._seats)) % _RANKS
        return self._rival_cache[seat] | {
            "holds_focus": expected[rank] / 2,
            "holds_due": expected[due] / 2,
            "due_share": min(1.0, expected[due] / max(1, self._view.hand_sizes[seat])),
            "goes_out_on_due": self._lone[seat][due],
        }

    def _rival_without_focus(self, seat: int) -> Named:
        """A rival's features, with zero for those that depend on the focus rank."""
        card_tracker = self._beliefs.card_tracker
        theirs = self._habits[seat]
        size = max(1, self._view.hand_sizes[seat])
        ranks, contested, fours = self._groups(seat)
        return {
            "cards": size / 13,
            "few_cards": 2 / (size + 1),
            "ranks": ranks / 6,
            "few_ranks": 2 / (ranks + 1),
            "largest_group": min(1.0, max(self._expected[seat]) / size),
            "known_cards": min(1.0, card_tracker.known(seat) / size),
            "contested": contested / 6,
            "few_contested": 2 / (contested + 1),
            "fours": fours / 2,
            "holds_focus": 0.0,
            "holds_due": 0.0,
            "due_share": 0.0,
            "goes_out_on_due": 0.0,
            "one_rank_left": sum(self._lone[seat]),
            "jokers": self._view.jokers[seat],
            "has_passed": seat in self._beliefs.passers,
            "lie_rate": 2 * habits.lie_rate(theirs) - 1,
            "call_rate": 3 * habits.call_rate(theirs),
            "wrong_call_rate": 2 * habits.wrong_call_rate(theirs),
        }


def _impression(seen: Impression) -> Named:
    """Each value is a smoothed difference from the usual rate, so it is zero before anything has been seen."""
    return {
        "claim_size": (seen.claimed - 2 * seen.plays) / (seen.plays + 2),
        "slips": 4 * seen.slips / (seen.plays + 3),
        "surprise": 3 * seen.surprise / (seen.turned_over + 2),
        "doubtful_calls": 4 * (seen.doubtful_calls - 0.3 * seen.doubtful_chances) / (seen.doubtful_chances + 1.5),
        "plausible_calls": 4 * (seen.plausible_calls - 0.1 * seen.plausible_chances) / (seen.plausible_chances + 1.5),
        "costly_calls": 4 * (seen.costly_calls - 0.2 * seen.costly_chances) / (seen.costly_chances + 1.5),
        "dumps": 3 * seen.dumps / (seen.plays + 2),
    }


def _column_maxima(rows: list[list[float]]) -> list[float]:
    return list(map(max, zip(*rows, strict=True)))
