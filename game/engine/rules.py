"""What all the games share (A1 to A6). A game is a subclass that says how it differs; its fields are its options."""

from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from typing import ClassVar

from game.engine.actions import Action, Call, Do, Pass, Play, Say
from game.engine.cards import DECK, LARGEST_CLAIM, RANKS, Cards, Claim, Rank, without
from game.engine.errors import IllegalError
from game.engine.events import Called, Passed, PickedUp, Played, PutAside, Said, Won, faults_of
from game.engine.state import FullState, Phase, State, Steps, with_item

MOST_SEATS = 8


@dataclass(frozen=True)
class Rules(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    fewest_seats: ClassVar[int] = 2
    starting_jokers: ClassVar[int] = 0
    first_rank: ClassVar[Rank | None] = None
    rank_step: ClassVar[int] = 1  # how far the rank due moves with each play
    calls_out_of_turn: ClassVar[bool] = True
    passes_on_turn: ClassVar[bool] = False
    blind_plays: ClassVar[bool] = False

    @property
    def options(self) -> dict[str, bool]:
        return asdict(self)

    @property
    def deck(self) -> Cards:
        return DECK

    def has(self, do: Do) -> bool:
        """Whether this kind of action is part of the game at all."""
        return do in (Do.PLAY, Do.CALL, Do.PASS, Do.SAY)

    def first_turn(self, left_of_dealer: int) -> tuple[Phase, int | None]:
        return Phase.TURN, left_of_dealer

    def callers(self, player: int, seats: int) -> list[int]:
        """Who may call a seat's play, clockwise from it."""
        return [(player + away) % seats for away in range(1, seats if self.calls_out_of_turn else 2)]

    # What is legal. Each `why_not` gives the reason for a refusal, or None.

    def why_not(self, state: State, seat: int, do: Do) -> str | None:
        if state.phase is Phase.OVER:
            return "the game is over"
        if do is Do.SAY:
            return None
        if not self.has(do):
            return f'there is no "{do}" in this game of {self.title}'
        return self._why_not_move(state, seat, do)

    def _why_not_move(self, state: State, seat: int, do: Do) -> str | None:
        if state.phase is Phase.LAST_CALL:
            if do not in (Do.CALL, Do.PASS):
                return "the last cards must first be called or let go"
            return None if seat in state.waiting else "only a player who has yet to answer the last cards may do so"
        if do is Do.CALL:
            if not state.pile:
                return "there is no play to call"
            if state.pile[-1].seat == seat:
                return "nobody calls their own play"
            if self.calls_out_of_turn or seat == state.turn:
                return None
            return "only the player whose turn it is may call"
        if do is Do.PASS and not self.passes_on_turn:
            return f"a turn cannot be passed in {self.title}"
        if state.phase is Phase.TURN and seat != state.turn:
            return "it is another player's turn"
        if do is Do.PASS and not state.pile:
            return "the leader cannot pass"
        return None

    def why_not_rank(self, due: Rank | None, rank: Rank) -> str | None:
        return None if due is None or rank is due else f"{due.noun(2)} are due, and no other rank may be claimed"

    def why_not_count(self, real: int, claimed: int) -> str | None:
        return None if real == claimed else f"the count must be true: {claimed} claimed, but {real} played"

    def why_not_claim(self, due: Rank | None, real: int, claim: Claim) -> str | None:
        if not real:
            return "a play needs at least one card"
        if claim.rank is Rank.JOKER:
            return "jokers are not a rank that can be claimed"
        if not 1 <= claim.size <= LARGEST_CLAIM:
            return f"a claim is of 1 to {LARGEST_CLAIM} cards"
        return self.why_not_rank(due, claim.rank) or self.why_not_count(real, claim.size)

    def claimable_ranks(self, due: Rank | None) -> list[Rank]:
        return [rank for rank in RANKS if not self.why_not_rank(due, rank)]

    def claimable_counts(self, real: int) -> list[int]:
        return [count for count in range(1, LARGEST_CLAIM + 1) if not self.why_not_count(real, count)]

    def chance_to_show(self, real: int, claimed: int, hand_size: int) -> float:
        """How likely the table is to see the real number of cards land."""
        return 1.0

    # What an action does, once `why_not` has let it through.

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

    def _check_play(self, now: FullState, play: Play) -> None:
        check_held(now, play.seat, play.cards)
        if play.among is not None and not self.blind_plays:
            raise IllegalError(f"there is no blind play in {self.title}")
        if reason := self.why_not_claim(now.rank_due, len(play.cards), play.claim):
            raise IllegalError(reason)

    def _play(self, steps: Steps, play: Play) -> None:
        now, seat, real = steps.now, play.seat, len(play.cards)
        hand = without(now.hands[seat], play.cards)
        landed = real
        if self.chance_to_show(real, play.claim.size, len(now.hands[seat])) < 1:
            if play.shown is None:
                raise IllegalError('a play of one or two extra cards needs "shown": true or false')
            landed = real if play.shown else play.claim.size
        slipped = now.slipped[seat] + real - landed
        blind = play.among is not None
        event = Played(seat, now.plays, play.claim, now.rank_due, landed, play.cards, blind, 0 if hand else slipped)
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

    def _go_out(self, steps: Steps, seat: int) -> None:
        steps.amend(phase=Phase.LAST_CALL, turn=None, waiting=steps.now.all_but(seat))

    def _let_go(self, steps: Steps, seat: int) -> None:
        steps.emit(Passed(seat, on_last_cards=True), waiting=steps.now.waiting - {seat})

    def _call(self, steps: Steps, seat: int) -> None:
        top = steps.now.pile[-1]
        call = Called(seat, top.seat, top.cards, top.claim, top.due, faults_of(top.cards, top.claim, top.due))
        steps.emit(call)
        if steps.now.phase is Phase.LAST_CALL and not call.faults:
            self._win(steps)
        else:
            self._settle(steps, call)

    @abstractmethod
    def _settle(self, steps: Steps, call: Called) -> None:
        """Have the loser of a call pick up, and say who goes next."""

    def _pick_up(self, steps: Steps, seat: int) -> None:
        now, cards = steps.now, steps.now.pile_cards
        hands = with_item(now.hands, seat, tuple(sorted(now.hands[seat] + cards)))
        steps.emit(PickedUp(seat, len(cards), cards, now.slipped), hands=hands, **_no_pile(now))

    def _put_aside(self, steps: Steps, spender: int | None = None) -> None:
        now, cards = steps.now, steps.now.pile_cards
        steps.emit(PutAside(spender, len(cards), now.slipped), aside=now.aside + cards, **_no_pile(now))

    def _win(self, steps: Steps) -> None:
        seat = steps.now.pile[-1].seat
        steps.emit(Won(seat), phase=Phase.OVER, turn=None, waiting=frozenset(), winner=seat)


def _no_pile(now: FullState) -> dict[str, object]:
    return {"pile": (), "rank_due": None, "passed": frozenset(), "slipped": (0,) * len(now.hands)}


def check_held(now: FullState, seat: int, cards: Cards) -> None:
    for index, card in enumerate(cards):
        if card not in now.hands[seat]:
            raise IllegalError(f"seat {seat} does not hold {card}")
        if card in cards[:index]:
            raise IllegalError(f"{card} is listed twice")
