"""What all the games share (A1 to A6). A game is a subclass that says how it differs; its fields are its options."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import ClassVar, Self

from game.engine.actions import Action, Call, Do, Pass, Play, Say, Use
from game.engine.cards import DECK, LARGEST_CLAIM, RANKS, Cards, Claim, Rank, without
from game.engine.errors import Illegal, IllegalError
from game.engine.events import Called, Passed, PickedUp, Played, PutAside, Said, Won, faults_of
from game.engine.reasons import Reason
from game.engine.state import FullState, Phase, State, Steps, with_item
from game.engine.twists.twist import SettledCall, Twist

MOST_SEATS = 8
_IN_EVERY_GAME = (Do.PLAY, Do.CALL, Do.PASS, Do.SAY)


@dataclass(frozen=True)
class Rules(ABC):
    name: ClassVar[str]
    fewest_seats: ClassVar[int] = 2
    starting_jokers: ClassVar[int] = 0
    first_rank: ClassVar[Rank | None] = None
    rank_step: ClassVar[int] = 1  # how far the rank due moves with each play
    calls_out_of_turn: ClassVar[bool] = True
    passes_on_turn: ClassVar[bool] = False
    blind_plays: ClassVar[bool] = False

    twists: tuple[Twist, ...] = field(default=(), kw_only=True)  # in the order in which they act

    @classmethod
    def with_options(cls, options: Mapping[str, bool], twists: tuple[Twist, ...] = ()) -> Self:
        """Another game's options are left out."""
        own = cls().options
        return cls(**{name: on for name, on in options.items() if name in own}, twists=twists)

    @property
    def options(self) -> dict[str, bool]:
        return {each.name: getattr(self, each.name) for each in fields(self) if each.name != "twists"}

    @property
    def deck(self) -> Cards:
        return DECK

    @property
    def one_rank_a_pile(self) -> bool:
        return self.rank_step == 0

    @property
    def ranks_are_never_chosen(self) -> bool:
        return self.first_rank is not None

    def has(self, do: Do) -> bool:
        """Whether this kind of action is part of the game at all."""
        return any(twist.on_demand for twist in self.twists) if do is Do.USE else do in _IN_EVERY_GAME

    def first_turn(self, left_of_dealer: int) -> tuple[Phase, int | None]:
        return Phase.TURN, left_of_dealer

    def callers(self, player: int, seats: int) -> list[int]:
        """Who may call a seat's play, clockwise from it."""
        anybody = self.calls_out_of_turn and not any(twist.limits_callers for twist in self.twists)
        return [(player + away) % seats for away in range(1, seats if anybody else 2)]

    def usable(self, state: State, seat: int) -> list[Twist]:
        """The seat's trophies that wait to be used, whether or not this is a moment for them."""
        return [each for each in self.twists if each.on_demand and each.holder == seat and not each.is_spent(state)]

    # What is legal. Each `why_not` gives the reason for a refusal, or None.

    def why_not(self, state: State, seat: int, do: Do) -> Reason | None:
        if state.phase is Phase.OVER:
            return Illegal.GAME_OVER()
        if do is Do.SAY:
            return None
        if not self.has(do):
            return Illegal.NOT_IN_THIS_GAME(do=do)
        return self._why_not_use(state, seat) if do is Do.USE else self._why_not_move(state, seat, do)

    def _why_not_use(self, state: State, seat: int) -> Reason | None:
        if not self.usable(state, seat):
            return Illegal.NO_TROPHY_TO_USE()
        if state.phase is not Phase.TURN or self._why_not_move(state, seat, Do.CALL):
            return Illegal.NO_PLAY_TO_LOOK_AT()
        return Illegal.ALL_SEEN() if len(state.glimpsed_by(seat)) >= state.pile[-1].claim.size else None

    def _why_not_move(self, state: State, seat: int, do: Do) -> Reason | None:
        if state.phase is Phase.LAST_CALL:
            if do not in (Do.CALL, Do.PASS):
                return Illegal.LAST_CARDS_FIRST()
            return None if seat in state.waiting else Illegal.ALREADY_ANSWERED()
        if do is Do.CALL:
            if not state.pile:
                return Illegal.NOTHING_TO_CALL()
            if state.pile[-1].seat == seat:
                return Illegal.OWN_PLAY()
            if state.pile[-1].number == state.shielded:
                return Illegal.PLAY_SHIELDED()
            if seat in self.callers(state.pile[-1].seat, len(state.seats)):
                return None
            return Illegal.ONLY_THE_NEXT_CALLS() if self.calls_out_of_turn else Illegal.CALL_OUT_OF_TURN()
        if do is Do.PASS and not self.passes_on_turn:
            return Illegal.NO_PASSING()
        if state.phase is Phase.TURN and seat != state.turn:
            return Illegal.NOT_YOUR_TURN()
        if do is Do.PASS and not state.pile:
            return Illegal.LEADER_PASSES()
        return None

    def why_not_rank(self, due: Rank | None, rank: Rank) -> Reason | None:
        return None if due is None or rank is due else Illegal.RANK_NOT_DUE(due=due)

    def why_not_count(self, real: int, claimed: int) -> Reason | None:
        return None if real == claimed else Illegal.MISCOUNT(claimed=claimed, real=real)

    def why_not_claim(self, due: Rank | None, real: int, claim: Claim) -> Reason | None:
        if not real:
            return Illegal.NO_CARDS()
        if claim.rank is Rank.JOKER:
            return Illegal.JOKERS_CLAIMED()
        if not 1 <= claim.size <= LARGEST_CLAIM:
            return Illegal.COUNT_OUT_OF_RANGE(most=LARGEST_CLAIM)
        return self.why_not_rank(due, claim.rank) or self.why_not_count(real, claim.size)

    def claimable_ranks(self, due: Rank | None) -> list[Rank]:
        return [rank for rank in RANKS if not self.why_not_rank(due, rank)]

    def victims(self, state: State, thief: int) -> list[int]:
        """The seats that hold a joker for `thief` to take."""
        return [seat for seat in state.seats if seat != thief and state.jokers[seat]]

    def chance_to_show(self, real: int, claimed: int, hand_size: int) -> float:
        """How likely the table is to see the real number of cards land."""
        return 1.0

    # What an action does, once `why_not` has allowed it.

    def unfold(self, steps: Steps, action: Action) -> None:
        match action:
            case Play():
                self._check_play(steps.now, action)
                self._play(steps, action)
            case Call():
                self._call(steps, action.seat)
            case Pass():
                self._let_go(steps, action.seat)
                if not steps.now.waiting:
                    self._win(steps)
            case Say():
                steps.emit(Said(action.seat, action.line, action.holding))
            case Use():
                twist = next((each for each in self.usable(steps.now, action.seat) if each.id == action.twist), None)
                if twist is None:
                    raise IllegalError(Illegal.NO_TROPHY_TO_USE())
                twist.use(steps)

    def _check_play(self, now: FullState, play: Play) -> None:
        check_held(now, play.seat, play.cards)
        if play.among is not None and not self.blind_plays:
            raise IllegalError(Illegal.NO_BLIND_PLAY())
        if reason := self.why_not_claim(now.rank_due, len(play.cards), play.claim):
            raise IllegalError(reason)

    def _play(self, steps: Steps, play: Play) -> None:
        now = steps.now
        seat = play.seat
        real = len(play.cards)
        hand = without(now.hands[seat], play.cards)
        landed = real
        if self.chance_to_show(real, play.claim.size, len(now.hands[seat])) < 1:
            if play.shown is None:
                raise IllegalError(Illegal.DRAW_MISSING())
            landed = real if play.shown else play.claim.size
        slipped = now.slipped[seat] + real - landed
        event = Played(
            seat=seat,
            number=now.plays,
            claim=play.claim,
            due=now.rank_due,
            landed=landed,
            cards=play.cards,
            blind=play.among is not None,
            slipped=0 if hand else slipped,
        )
        steps.emit(
            event,
            hands=with_item(now.hands, seat, hand),
            slipped=with_item(now.slipped, seat, slipped if hand else 0),
            face_down=None if play.among is None else without(play.among, play.cards),
            pile=(*now.pile, event),
            plays=now.plays + 1,
            rank_due=play.claim.rank.above(self.rank_step),
            passed=frozenset(),
            phase=Phase.TURN,
            turn=now.left_of(seat),
        )
        if not hand:
            self._go_out(steps, seat)
            return
        for twist in self._live_twists(steps):
            twist.after_play(steps, event)
        self._after_survival(steps, now.top)

    def _live_twists(self, steps: Steps) -> Iterator[Twist]:
        return (twist for twist in self.twists if not twist.is_spent(steps.now))

    def _after_survival(self, steps: Steps, play: Played | None) -> None:
        if play:
            for twist in self._live_twists(steps):
                twist.after_survival(steps, play)

    def _after_sweep(self, steps: Steps, pile: tuple[Played, ...], spender: int | None) -> None:
        self._after_survival(steps, pile[-1] if pile else None)
        for twist in self._live_twists(steps):
            twist.after_sweep(steps, pile, spender)

    def _go_out(self, steps: Steps, seat: int) -> None:
        steps.amend(phase=Phase.LAST_CALL, turn=None, waiting=frozenset(self.callers(seat, len(steps.now.seats))))

    def _let_go(self, steps: Steps, seat: int) -> None:
        steps.emit(Passed(seat, on_last_cards=True), waiting=steps.now.waiting - {seat})

    def _call(self, steps: Steps, seat: int) -> None:
        for twist in self._live_twists(steps):
            twist.before_call(steps, seat)
        pile = steps.now.pile
        top = pile[-1]
        call = Called(seat, top.seat, top.cards, top.claim, top.due, faults_of(top.cards, top.claim, top.due))
        steps.emit(call)
        if steps.now.phase is Phase.LAST_CALL and not call.faults:
            self._win(steps)
            return
        self._resolve_call(steps, call)
        for twist in self._live_twists(steps):
            twist.after_call(steps, SettledCall(call, pile))

    @abstractmethod
    def _resolve_call(self, steps: Steps, call: Called) -> None:
        """Have the loser of a call pick up, and say who goes next."""

    def _pick_up(self, steps: Steps, seat: int) -> None:
        now = steps.now
        cards = steps.now.pile_cards
        hands = with_item(now.hands, seat, tuple(sorted(now.hands[seat] + cards)))
        steps.emit(PickedUp(seat, len(cards), cards, now.slipped), hands=hands, **_no_pile(now))

    def _put_aside(self, steps: Steps, spender: int | None = None) -> None:
        now = steps.now
        cards = steps.now.pile_cards
        steps.emit(PutAside(spender, len(cards), now.slipped), aside=now.aside + cards, **_no_pile(now))

    def _win(self, steps: Steps) -> None:
        seat = steps.now.pile[-1].seat
        steps.emit(Won(seat), phase=Phase.OVER, turn=None, waiting=frozenset(), winner=seat)


def _no_pile(now: FullState) -> dict[str, object]:
    return {"pile": (), "rank_due": None, "passed": frozenset(), "slipped": (0,) * len(now.hands)}


def check_held(now: FullState, seat: int, cards: Cards) -> None:
    for index, card in enumerate(cards):
        if card not in now.hands[seat]:
            raise IllegalError(Illegal.NOT_HELD(seat=seat, card=card))
        if card in cards[:index]:
            raise IllegalError(Illegal.LISTED_TWICE(card=card))
