"""Games between mixed levels, for fitting and measuring the coach."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.ai.candidates import truthful_last_play
from game.ai.levels import LEVELS
from game.arena.series import Series
from game.coach import clues
from game.coach.advice import Advice, Adviser
from game.coach.clues import Clues
from game.engine import games
from game.engine.actions import Action, Call, Do, Play
from game.engine.events import faults_of
from game.engine.games import GAMES
from game.engine.reading import Record
from game.engine.state import Phase
from game.engine.views import view_of
from game.table import chance
from game.table.runner import GameRunner

_SEATS = (2, 3, 3, 4, 4, 4, 4, 4, 5, 6, 8)
_SAMPLED = 0.2  # a game's rows share one outcome, so more games are worth more than more rows


class Row(NamedTuple):
    subject: str
    clues: Clues
    came_true: bool


def mixed_game(game: str, seed: int, number: int) -> GameRunner:
    """Play a game with a random size of table and random levels. Some games change an option or have a short deal."""
    dice = chance.rng(seed, "table", number)
    usual = GAMES[game]()
    rules = GAMES[game].with_options({name: on != (dice.random() < 0.12) for name, on in usual.options.items()})
    players = dice.choices(list(LEVELS), k=max(rules.fewest_seats, dice.choice(_SEATS)))
    cards = dice.choice((5, 7, 10)) if dice.random() < 0.15 else None
    if dice.random() < 0.25:
        players = players[:1] * len(players)
    return Series(rules, players, seed, cards=cards).play(number).runner


def rows_of(record: Record, seat: int, dice: Random, share: float = _SAMPLED) -> Iterator[Row]:
    """A sample of one seat's decisions, and of the plays that it heard."""
    position = record.opening
    won = record.position.winner == seat
    adviser = Adviser(view_of(position, seat))
    for action in record.actions:
        sampled = dice.random() < share
        before = position
        position = games.apply(position, action)
        if sampled and action.seat == seat and action.is_move and before.phase in (Phase.RACE, Phase.TURN):
            advice = adviser.weigh(view_of(before, seat))
            if not (advice.view.may(Do.PLAY) and truthful_last_play(advice.view)):
                yield from _decision_rows(advice, action, won)
            if isinstance(action, Call):
                top = before.pile[-1]
                right = bool(faults_of(top.cards, top.claim, top.due))
                yield Row("call", advice.win_clues(advice.options()[0].action) | advice.call_clues(right), won)
        elif sampled and isinstance(action, Play) and action.seat != seat:
            advice = adviser.weigh(view_of(position, seat))
            top = position.pile[-1]
            if advice.lie and not (advice.lie.cards.proves_a_lie or advice.lie.cards.draw):
                yield Row("lie", advice.lie_clues(), bool(faults_of(top.cards, top.claim, top.due)))
            if position.phase is Phase.TURN and position.turn != seat and advice.view.may(Do.CALL):
                yield from _decision_rows(advice, None, won)


def _decision_rows(advice: Advice, action: Action | None, won: bool) -> Iterator[Row]:
    assert advice.view.seat is not None
    yield Row("win", advice.win_clues(action), won)
    yield Row("sizes", clues.of_hand_sizes(advice.view.hand_sizes, advice.view.seat), won)
