"""Whether each of the coach's statements is true of a record, worked out afresh and with every card in sight."""

from collections import Counter
from itertools import takewhile

from game.engine.actions import Call, Catch, Lapse, Pass, Play, SpendJoker, Steal, Tod
from game.engine.events import Called, Lapsed, PickedUp, Played, Said, Showed
from game.engine.state import Phase

NAMES = [f"Seat{seat}" for seat in range(8)]


def true_in(cards, rank):
    return sum(card.rank is rank or card.rank.code == "X" for card in cards)


class Facts:
    """One move at one position. `later` is every event that followed, if the move is the one that was made."""

    def __init__(self, position, seat, move, later=()):
        self.position = position
        self.seat = seat
        self.move = move
        self.hand = [card for card in position.hands[seat] if card not in (position.face_down or ())]
        self.top = position.top
        self.due = position.rank_due
        self.events = list(position.events)
        own_play = next((at + 1 for at, event in enumerate(later) if isinstance(event, Played)), 0) * isinstance(
            move, Play
        )
        until_covered = takewhile(lambda event: not isinstance(event, Played), later[own_play:])
        self.after = list(until_covered)

    def size_seen(self, seat):
        return len(self.position.hands[seat]) + (self.position.slipped[seat] if seat != self.seat else 0)

    @property
    def pile_seen(self):
        return len(self.position.pile_cards) - sum(self.position.slipped) + self.position.slipped[self.seat]

    @property
    def accused(self):
        return NAMES[self.top.seat]

    @property
    def is_true(self):
        (size, rank) = self.move.claim
        return true_in(self.move.cards, rank) == len(self.move.cards) == size and self.due in (None, rank)

    @property
    def top_is_true(self):
        (size, rank) = self.top.claim
        return true_in(self.top.cards, rank) == len(self.top.cards) == size and self.top.due in (None, rank)

    @property
    def left(self):
        return [card for card in self.hand if card not in self.move.cards]

    @property
    def coming(self):
        return self.move.claim.rank.above(len(self.position.hands))

    def in_deck(self, rank):
        return true_in(self.position.rules.deck, rank)

    def holds(self, claim):
        return true_in(self.hand, claim.rank) == claim.size

    def counted(self, held, seen, most, who):
        """The seat holds that many, has seen that many more elsewhere, and the rival had no more than is left."""
        rank = self.top.claim.rank
        theirs = {*self.position.hands[self.top.seat], *self.top.cards}
        ever_seen = {*self.events[0].hands[self.seat]}
        for event in self.events:
            if isinstance(event, Called | Showed) or (isinstance(event, PickedUp) and event.seat == self.seat):
                ever_seen.update(event.cards)
        elsewhere = true_in(ever_seen - theirs - set(self.hand), rank)
        sums = held + seen + most == self.in_deck(rank) and held == true_in(self.hand, rank)
        return sums and 0 <= seen <= elsewhere and true_in(theirs, rank) <= most and who == self.accused

    def called(self, right, pile, who=None):
        call = next(event for event in self.after if isinstance(event, Called))
        taken = sum(event.size for event in self.after if isinstance(event, PickedUp))
        other = call.accused if call.seat == self.seat else call.seat
        own = self.seat == (call.seat if isinstance(self.move, Call) else call.accused)
        return own and bool(call.faults) == right and taken == pile and who in (None, NAMES[other])

    def shown_before_the_top(self):
        earlier = self.events[: self.events.index(self.top)][::-1]
        asides = takewhile(lambda event: isinstance(event, Showed | Said), earlier)
        return {
            card
            for event in asides
            if isinstance(event, Showed) and event.seat == self.top.seat
            for card in event.cards
        }


def _plays(f, claim, blind=False):
    return isinstance(f.move, Play) and f.move.claim == claim and bool(f.move.among) == blind


PLAYS = {
    "TRUTH": lambda f, claim: _plays(f, claim) and f.is_true,
    "LIE": lambda f, cards, claim: (
        _plays(f, claim)
        and not f.is_true
        and {rank: size for size, rank in cards} == Counter(c.rank for c in f.move.cards)
    ),
    "MIXED_LIE": lambda f, real, claim: _plays(f, claim) and not f.is_true and len(f.move.cards) == real,
    "SKIP": lambda f, claim, due: _plays(f, claim) and f.due is due is not claim.rank,
    "BLIND": lambda f, claim: _plays(f, claim, blind=True),
}
CHECKS = {
    "MoveName": PLAYS
    | {
        "CALLING": lambda f: isinstance(f.move, Call),
        "CATCHING": lambda f: isinstance(f.move, Catch),
        "PASSING": lambda f: isinstance(f.move, Pass) and f.position.phase is Phase.TURN,
        "SPENDING": lambda f: isinstance(f.move, SpendJoker),
        "ROBBING": lambda f, who: NAMES[f.move.victim] == who,
        "SAYING_TOD": lambda f: isinstance(f.move, Tod),
        "SILENCE": lambda f: isinstance(f.move, Lapse),
        "LETTING_GO": lambda f: f.move is None or (isinstance(f.move, Pass) and f.position.phase is not Phase.TURN),
    },
    "MoveMade": PLAYS
    | {
        "CALLED": lambda f, who, claim: isinstance(f.move, Call) and (who, claim) == (f.accused, f.top.claim),
        "CAUGHT": lambda f, who: isinstance(f.move, Catch) and who == f.accused,
        "PASSED": lambda f, rank: isinstance(f.move, Pass) and f.due is rank and f.position.phase is Phase.TURN,
        "SPENT": lambda f: isinstance(f.move, SpendJoker),
        "ROBBED": lambda f, who: isinstance(f.move, Steal) and NAMES[f.move.victim] == who,
        "SAID_TOD": lambda f: isinstance(f.move, Tod),
        "FORGOT_TOD": lambda f: isinstance(f.move, Lapse),
        "DID_NOT_CATCH": lambda f, who: (
            f.position.phase is Phase.CATCH and isinstance(f.move, Pass) and who == f.accused
        ),
        "LET_GO": lambda f, who, claim: not isinstance(f.move, Call) and (who, claim) == (f.accused, f.top.claim),
    },
    "MoveReason": {
        "HAND_EMPTY": lambda f: not f.hand,
        "TOD_UNSAID": lambda f, who: who == f.accused and Lapsed(f.top.seat) in f.events[f.events.index(f.top) :],
        "THEIR_HAND": lambda f, who, size: (who, size) == (NAMES[f.move.victim], f.size_seen(f.move.victim)),
        "BURIES_THE_PILE": lambda f, pile: isinstance(f.move, SpendJoker) and pile == f.pile_seen > 0,
        "HANDS_ON_THE_LEAD": lambda f: isinstance(f.move, SpendJoker) and not f.top,
        "ANY_PLAY_A_LIE": lambda f, rank, pile: rank is f.due and not true_in(f.hand, rank) and pile == f.pile_seen,
        "WINS_THE_LEAD": lambda f: f.top.seat == f.seat and len(f.position.passed) == len(f.position.hands) - 1,
        "KEEPS_FOR_LATER": lambda f, held: f.holds(held) and held.size and held.rank is f.due,
        "HAD_TRUE_CARDS": lambda f, held: f.holds(held) and held.size and held.rank is f.due,
        "NO_MOVE": lambda f: f.position.rules.why_not(f.position, f.seat, "call"),
    },
    "CallReason": {
        "MISCOUNT_SHOWED": lambda f, who, claimed, landed: (
            (who, claimed, landed) == (f.accused, f.top.claim.size, len(f.top.cards)) and claimed != landed
        ),
        "SKIPPED": lambda f, due, who, rank: who == f.accused and f.top.due is due is not rank is f.top.claim.rank,
        "NOT_IN_THE_DECK": lambda f, claim: claim == f.top.claim and claim.size > f.in_deck(claim.rank),
        "HELD": lambda f, held, most, who: f.counted(held.size, 0, most, who),
        "HELD_AND_SEEN": lambda f, held, seen, most, who: f.counted(held.size, seen, most, who),
        "SEEN": lambda f, seen, rank, most, who: rank is f.top.claim.rank and f.counted(0, seen, most, who),
        "PUT_DOWN": lambda f, played, most, who: (
            f.counted(0, played.size, most, who)
            and played.size == sum(true_in(play.cards, played.rank) for play in f.position.pile if play.seat == f.seat)
        ),
        "COUNTED_WITH_JOKERS": lambda f, rank, held, seen, most, who: (
            f.in_deck(rank) == 6 and f.counted(held, seen, most, who)
        ),
        "NOTHING_COUNTED": lambda f, rank: rank is f.top.claim.rank and not true_in(f.hand, rank),
        "MUST_BE_A_LIE": lambda f, claim: claim == f.top.claim and not f.top_is_true,
        "BLIND_DRAW": lambda f, who, among, true, rank, drawn: (
            f.top.blind
            and (who, drawn, rank) == (f.accused, *f.top.claim)
            and (among, true) == (len(f.shown_before_the_top()), true_in(f.shown_before_the_top(), rank))
        ),
        "PILE_OVERCLAIMED": lambda f, claimed, left: (
            claimed.size > left > 0
            and claimed.size
            == sum(p.claim.size for p in f.position.pile if p.seat != f.seat and p.claim.rank is claimed.rank)
            and left >= sum(true_in(p.cards, claimed.rank) for p in f.position.pile if p.seat != f.seat)
        ),
        "ODDS": lambda f, lie, pile: 0 < lie < 1 and pile == f.pile_seen,
        "NOTHING_TO_LOSE": lambda f: not f.position.hands[f.top.seat],
        "NEARLY_OUT": lambda f, who, size: (who, size) == (f.accused, f.size_seen(f.top.seat)),
        "ELSE_A_LIE": lambda f, rank: rank is f.due and not true_in(f.hand, rank),
        "CHEAP": lambda f: f.pile_seen <= 4,
        "CHEAP_FOR_THE_LEAD": lambda f: f.pile_seen <= 4 and f.position.rules.name == "psycho",
        "BIG_HAND": lambda f, size: size == len(f.hand),
        "SETS_THEM_BACK": lambda f, who: who == f.accused,
        "USES_THE_TURN": lambda f, held: f.holds(held) and held.rank is f.due and f.position.rules.name == "stockholm",
        "NEXT_SEAT_LEADS": lambda f, who, size: (
            (NAMES.index(who), size) == (f.position.left_of(f.seat), f.size_seen(NAMES.index(who)))
            and f.position.rules.name == "stockholm"
        ),
        "GIVES_THE_LEAD": lambda f, who, size: (
            (who, size) == (f.accused, f.size_seen(f.top.seat)) and f.position.rules.name == "psycho"
        ),
        "MUCH_TO_LOSE": lambda f, size: size == len(f.hand),
        "SHEDS_NOTHING": lambda f: f.top.seat != f.seat,
    },
    "PlayReason": {
        "TRUE_AND_OUT": lambda f: f.is_true and not f.left,
        "LEAVES_THE_NEXT_RANK": lambda f, kept, seats: (
            seats == len(f.position.hands)
            and [card.rank for card in f.left] == [f.coming] * kept.size
            and kept.rank is f.coming
        ),
        "KEEPS_THE_NEXT_RANK": lambda f, kept, seats: (
            seats == len(f.position.hands) and kept == (true_in(f.left, f.coming), f.coming) and kept.size
        ),
        "LEAVES_ONE_RANK": lambda f, left: [card.rank for card in f.left] == [left.rank] * left.size,
        "NOBODY_CAN_FOLLOW": lambda f, rank: true_in(f.hand, rank) == f.in_deck(rank) and rank is f.move.claim.rank,
        "TRUE_AND_KEEPS": lambda f, kept: f.is_true and true_in(f.left, kept.rank) == kept.size > 0,
        "TRUE": lambda f, shed: f.is_true and shed == len(f.move.cards),
        "BLIND": lambda f, true, among, rank: (true, among) == (true_in(f.move.among, rank), len(f.move.among)),
        "MISCOUNT_HIDES": lambda f, chance, shed: (
            shed == len(f.move.cards) and f.left and abs(chance - (3 - shed + f.move.claim.size) / 3) < 1e-9
        ),
        "CANNOT_BE_DISPROVED": lambda f, held, claim: (
            f.holds(held)
            and all(
                true_in(hand, claim.rank) + claim.size <= f.in_deck(claim.rank)
                for seat, hand in enumerate(f.position.hands)
                if seat != f.seat
            )
        ),
        "FORCED_LIE": lambda f, rank: rank is f.due and not true_in(f.hand, rank) and f.position.rules.name != "psycho",
        "LIE_ON_NO_PILE": lambda f, shed: not (f.is_true or f.top) and shed == len(f.move.cards),
        "LIE_ON_A_PILE": lambda f, shed, pile: not f.is_true and shed == len(f.move.cards) == pile - f.pile_seen,
        "HARD_TO_COUNT": lambda f, shed, disproving: (
            not f.is_true and shed == len(f.move.cards) and disproving.size + shed == f.in_deck(disproving.rank) + 1
        ),
        "LIE_WITH_LAST_CARDS": lambda f: not (f.is_true or f.left),
        "PLAIN_TO_SEE": lambda f: f.due not in (None, f.move.claim.rank) or len(f.move.cards) != f.move.claim.size,
        "SPENDS_THE_NEXT_RANK": lambda f, rank: rank is f.coming and true_in(f.move.cards, rank),
        "EASY_TO_DISPROVE": lambda f, disproving, claim: (
            claim == f.move.claim and not f.is_true and disproving.size + claim.size > f.in_deck(claim.rank)
        ),
        "RISKS_THE_PILE": lambda f, pile: not f.is_true and pile == f.pile_seen + len(f.move.cards),
        "SHEDS_FEWER": lambda f, shed: shed == len(f.move.cards),
    },
    "NoteText": {
        "CALL_WAS_RIGHT": lambda f, who, pile: f.called(True, pile, who),
        "CALL_WAS_WRONG": lambda f, pile: pile and f.called(False, pile),
        "LAST_CARDS_WERE_TRUE": lambda f: f.called(False, 0),
        "WAS_CAUGHT": lambda f, who, pile: f.called(True, pile, who),
        "WAS_DOUBTED": lambda f, who, pile: f.called(False, pile, who),
        "BETTER": lambda f, move, best, made: is_true_of(move, f) and round(100 * best) > round(100 * made),
        "BETTER_BY_A_LITTLE": lambda f, move: is_true_of(move, f),
        "WOULD_HAVE_WON": lambda f, move: (
            is_true_of(move, f) and (f.top_is_true if isinstance(f.move, Tod) else f.is_true and not f.left)
        ),
    },
    "HintText": {
        "PLAY": lambda f, claim: claim == f.move.claim and f.is_true,
        "LIE": lambda f, claim: claim == f.move.claim and not f.is_true,
        "CALL": lambda f: isinstance(f.move, Call),
        "ROB": lambda f, who: who == NAMES[f.move.victim],
        "SPEND_JOKER": lambda f: isinstance(f.move, SpendJoker),
        "PASS": lambda f: isinstance(f.move, Pass),
        "LET_IT_GO": lambda f: f.move is None,
        "CHANCE": lambda f, win: 0 < win < 1,
        "ABOUT_AS_GOOD": lambda f, move: not is_true_of(move, f),
    },
}


def is_true_of(reason, facts):
    check = CHECKS[type(reason.cause).__name__][reason.cause.name]
    return bool(check(facts, **{name: value for name, value in reason.details.items() if name != "past"}))
