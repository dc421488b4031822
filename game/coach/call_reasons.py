"""Why to call a play or to let it go, from counting: in the present tense for a hint, or the past for a review."""

from collections.abc import Iterator, Sequence
from enum import auto
from typing import NamedTuple

from game.ai.habits import USUAL_LIE_RATE
from game.coach.advice import NEARLY_OUT, LieOdds
from game.coach.counting import true_among
from game.engine.actions import Do
from game.engine.cards import DECK, Claim
from game.engine.reasons import Cause, Reason
from game.engine.views import View

_SHORT_HAND = 5
_BIG_HAND = 12
_SMALL_PILE = 4
_LIKELY = 0.5
_LOW_ODDS = 0.35  # below this, the odds are reason enough not to call
_FEWEST_PLAYS_NOTED = 8
_MARKED_HABIT = 0.15  # how far a rival's share of lies must be from the usual, to be worth a sentence


class CallReason(Cause):
    MISCOUNT_SHOWED = auto()
    SKIPPED = auto()
    NOT_IN_THE_DECK = auto()
    HELD = auto()
    HELD_AND_SEEN = auto()
    SEEN = auto()
    PUT_DOWN = auto()
    COUNTED_WITH_JOKERS = auto()
    NOTHING_COUNTED = auto()
    MUST_BE_A_LIE = auto()
    BLIND_DRAW = auto()
    PILE_OVERCLAIMED = auto()
    TELL_CAME = auto()
    NO_TELL_CAME = auto()
    NOTED_LIES = auto()
    ODDS = auto()
    NOTHING_TO_LOSE = auto()
    NEARLY_OUT = auto()
    ELSE_A_LIE = auto()
    CHEAP = auto()
    CHEAP_FOR_THE_LEAD = auto()
    BIG_HAND = auto()
    SETS_THEM_BACK = auto()
    USES_THE_TURN = auto()
    NEXT_SEAT_LEADS = auto()
    GIVES_THE_LEAD = auto()
    MUCH_TO_LOSE = auto()
    SHEDS_NOTHING = auto()


class CallCase(NamedTuple):
    view: View
    names: Sequence[str]
    lie: LieOdds
    past: bool

    def for_calling(self) -> list[Reason]:
        if self.view.waiting:
            return [CallReason.NOTHING_TO_LOSE()]
        return [*self.evidence(), *([] if self.lie.chance >= _LIKELY else [self._worth_long_odds()])]

    def against_calling(self) -> list[Reason]:
        return [*self.evidence(), *([] if self.lie.chance < _LOW_ODDS else [self._not_worth_good_odds()])]

    def evidence(self) -> Iterator[Reason]:
        """What was counted and noted, and the odds that it comes to."""
        cards = self.lie.cards
        top = cards.play
        who = self._who
        (size, rank) = top.claim
        if top.landed != size:
            yield CallReason.MISCOUNT_SHOWED(who=who, claimed=size, landed=top.landed)
        elif top.due and top.due is not rank:
            yield CallReason.SKIPPED(due=top.due, who=who, rank=rank)
        elif size > cards.in_deck:
            yield CallReason.NOT_IN_THE_DECK(claim=top.claim)
        elif cards.proves_a_lie:
            yield self._count()
            yield CallReason.MUST_BE_A_LIE(claim=top.claim, past=self.past)
        else:
            yield from self._clues()
            yield CallReason.ODDS(lie=self.lie.chance, pile=self.view.pile_size, past=self.past)

    @property
    def _who(self) -> str:
        return self.names[self.lie.cards.play.seat]

    @property
    def _put_down(self) -> int:
        """The seat's own cards of the claimed rank in the pile."""
        return sum(true_among(play.cards, self.lie.cards.play.claim.rank) for play in self.view.pile)

    def _count(self) -> Reason:
        cards = self.lie.cards
        rank = cards.play.claim.rank
        who = self._who
        past = self.past
        most = cards.possible
        if len(self.view.rules.deck) > len(DECK) and most < cards.in_deck:
            return CallReason.COUNTED_WITH_JOKERS(
                rank=rank, held=cards.held, seen=cards.seen, most=most, who=who, past=past
            )
        held = Claim(cards.held, rank)
        if cards.held and cards.seen:
            return CallReason.HELD_AND_SEEN(held=held, seen=cards.seen, most=most, who=who, past=past)
        if cards.held:
            return CallReason.HELD(held=held, most=most, who=who, past=past)
        if cards.seen and cards.seen == self._put_down:
            return CallReason.PUT_DOWN(played=Claim(cards.seen, rank), most=most, who=who, past=past)
        if cards.seen:
            return CallReason.SEEN(seen=cards.seen, rank=rank, most=most, who=who, past=past)
        return CallReason.NOTHING_COUNTED(rank=rank, past=past)

    def _clues(self) -> Iterator[Reason]:
        (_, cards, notes, gesture) = self.lie
        rank = cards.play.claim.rank
        who = self._who
        if draw := cards.draw:
            yield CallReason.BLIND_DRAW(who=who, among=draw.among, true=draw.true, rank=rank, drawn=draw.drawn)
            return
        yield self._overclaimed() or self._count()
        plays = notes.habits.lies + notes.habits.truths
        if notes.tell and not cards.play.blind:
            yield CallReason.TELL_CAME(who=who) if gesture is notes.tell else CallReason.NO_TELL_CAME(who=who)
        elif plays >= _FEWEST_PLAYS_NOTED and abs(notes.habits.lies / plays - USUAL_LIE_RATE) >= _MARKED_HABIT:
            yield CallReason.NOTED_LIES(who=who, lies=notes.habits.lies, plays=plays)

    def _overclaimed(self) -> Reason | None:
        view = self.view
        cards = self.lie.cards
        rank = cards.play.claim.rank
        claimed = sum(play.claim.size for play in view.pile if play.claim.rank is rank and play.seat != view.seat)
        left = cards.in_deck - cards.held - self._put_down
        return CallReason.PILE_OVERCLAIMED(claimed=Claim(claimed, rank), left=left) if claimed > left > 0 else None

    def _worth_long_odds(self) -> Reason:
        view = self.view
        past = self.past
        left = view.hand_sizes[view.pile[-1].seat]
        due = view.rank_due
        if left <= NEARLY_OUT:
            return CallReason.NEARLY_OUT(who=self._who, size=left, past=past)
        if due and view.may(Do.PLAY) and not view.may(Do.PASS) and not true_among(view.hand, due):
            return CallReason.ELSE_A_LIE(rank=due, past=past)
        if view.pile_size <= _SMALL_PILE:
            return CallReason.CHEAP_FOR_THE_LEAD() if view.rules.one_rank_a_pile else CallReason.CHEAP()
        if len(view.hand) >= _BIG_HAND:
            return CallReason.BIG_HAND(size=len(view.hand), past=past)
        return CallReason.SETS_THEM_BACK(who=self._who)

    def _not_worth_good_odds(self) -> Reason:
        view = self.view
        past = self.past
        left = view.hand_sizes[view.pile[-1].seat]
        may_be_wrong = self.lie.chance < 1
        next_seat = view.left_of(view.turn or 0)
        if not view.rules.calls_out_of_turn and view.hand_sizes[next_seat] <= _SHORT_HAND:
            return CallReason.NEXT_SEAT_LEADS(who=self.names[next_seat], size=view.hand_sizes[next_seat])
        if view.rank_due and not view.rules.calls_out_of_turn and (held := true_among(view.hand, view.rank_due)):
            return CallReason.USES_THE_TURN(held=Claim(held, view.rank_due), past=past)
        if may_be_wrong and view.rules.one_rank_a_pile and left <= _SHORT_HAND:
            return CallReason.GIVES_THE_LEAD(who=self._who, size=left)
        if may_be_wrong and len(view.hand) <= max(_SHORT_HAND, view.pile_size):
            return CallReason.MUCH_TO_LOSE(size=len(view.hand), past=past)
        return CallReason.SHEDS_NOTHING()
