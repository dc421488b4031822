"""Psycho BS (P1 to P9)."""

from dataclasses import dataclass

from game.engine.actions import Action, Do, Pass, Play, Show
from game.engine.cards import DECK, JOKERS, Cards, without
from game.engine.errors import Illegal, IllegalError
from game.engine.events import Called, Passed, Showed
from game.engine.rules import Rules, check_held
from game.engine.state import FullState, Phase, Steps


@dataclass(frozen=True)
class Psycho(Rules):
    name = "psycho"
    rank_step = 0
    passes_on_turn = True
    blind_plays = True

    jokers: bool = False

    @property
    def deck(self) -> Cards:
        return DECK + JOKERS if self.jokers else DECK

    def has(self, do: Do) -> bool:
        return do is Do.SHOW or super().has(do)

    def first_turn(self, left_of_dealer: int) -> tuple[Phase, int | None]:
        return Phase.RACE, None

    def unfold(self, steps: Steps, action: Action) -> None:
        match action:
            case Pass() if steps.now.phase is Phase.TURN:
                self._pass(steps, action.seat)
            case Show():
                if not action.cards:
                    raise IllegalError(Illegal.NOTHING_SHOWN())
                check_held(steps.now, action.seat, action.cards)
                steps.emit(Showed(action.seat, action.cards))
            case _:
                super().unfold(steps, action)

    def _check_play(self, now: FullState, play: Play) -> None:
        super()._check_play(now, play)
        if play.among is not None:
            check_held(now, play.seat, play.among)
            if strays := without(play.cards, play.among):
                raise IllegalError(Illegal.NOT_AMONG(card=strays[0]))

    def _play(self, steps: Steps, play: Play) -> None:
        steps.learn_blind_play()
        super()._play(steps, play)

    def _pass(self, steps: Steps, seat: int) -> None:
        now = steps.now
        steps.emit(Passed(seat, on_last_cards=False), passed=now.passed | {seat}, turn=now.left_of(seat))
        if len(steps.now.passed) == len(now.seats):
            self._put_aside(steps)
            steps.give_turn(now.pile[-1].seat)
            self._after_sweep(steps, now.pile, None)
        elif steps.now.turn == now.pile[-1].seat:
            steps.learn_blind_play()

    def _resolve_call(self, steps: Steps, call: Called) -> None:
        steps.learn_blind_play()
        self._pick_up(steps, call.loser)
        steps.give_turn(call.winner)

    def _win(self, steps: Steps) -> None:
        steps.learn_blind_play()
        super()._win(steps)
