"""Games between mixed levels, for fitting and measuring the coach."""

from collections.abc import Iterator

from game.ai.candidates import truthful_last_play
from game.ai.levels import LEVELS
from game.arena.series import Series
from game.coach.advice import Adviser
from game.coach.clues import Clues
from game.engine import games
from game.engine.actions import Do, Play
from game.engine.events import faults_of
from game.engine.games import GAMES
from game.engine.reading import Record
from game.engine.state import Phase
from game.engine.views import view_of
from game.table import chance

Row = tuple[str, Clues, bool]  # the subject, the clues, and whether it came true
_SEATS = (2, 3, 3, 4, 4, 4, 4, 4, 5, 6, 8)


def mixed_game(game: str, seed: int, number: int) -> Record:
    """Play a game with a random size of table and random levels. Some games change an option or have a short deal."""
    dice = chance.rng(seed, "table", number)
    usual = GAMES[game]()
    rules = GAMES[game](**{name: on != (dice.random() < 0.12) for name, on in usual.options.items()})
    players = dice.choices(list(LEVELS), k=max(rules.fewest_seats, dice.choice(_SEATS)))
    cards = 6 if dice.random() < 0.1 else None
    return Series(rules, players, seed, cards=cards).play(number).runner.record


def rows_of(record: Record, seat: int) -> Iterator[Row]:
    position = record.opening
    won = record.position.winner == seat
    adviser = Adviser(view_of(position, seat))
    for action in record.actions:
        if action.seat == seat and action.is_move and position.phase in (Phase.RACE, Phase.TURN):
            view = view_of(position, seat)
            if not (view.may(Do.PLAY) and truthful_last_play(view)):
                yield "win", adviser.weigh(view).win_clues(action), won
        position = games.apply(position, action)
        if isinstance(action, Play) and action.seat != seat:
            advice = adviser.weigh(view_of(position, seat))
            top = position.pile[-1]
            if clues := advice.lie_clues():
                yield "lie", clues, bool(faults_of(top.cards, top.claim, top.due))
            if position.phase is Phase.TURN and position.turn != seat and advice.view.may(Do.CALL):
                yield "win", advice.win_clues(None), won
