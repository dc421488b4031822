"""Turns a person's own blunders into puzzles. The journal holds only where each is, and History the game."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.coach.grades import Grade
from game.coach.review import DecisionPoint, Review
from game.engine import games
from game.engine.errors import GameError
from game.engine.reading import Record
from game.engine.state import Phase
from game.history.past_games import History
from game.history.stored_game import read_stored_game
from game.setup.players import Players
from game.skill.puzzles import Puzzle
from game.storage import background
from game.storage.journal import Progress
from game.table.runner import GameRunner, gestures_in
from game.table.seats import Seat

_MOST_FROM_A_GAME = 2
_LEAST_COST = 0.08  # a costly mistake is taken too, since Psycho BS has few outright blunders


class BlunderCollector:
    """An observer for a `LiveGame`. It reviews a lone person's game when it ends, on the storage thread."""

    def __init__(self, players: Players) -> None:
        self._players = players
        self._started = False

    def __call__(self, game: GameRunner) -> None:
        if game.finished and len(game.people) == 1 and not self._started:
            self._started = True
            (seat,) = game.people
            review = Review(game.record, seat, [each.noted for each in game.seats], game.gestures)
            background.read(partial(_costliest, review), partial(self._keep, game.seats[seat], game.order))

    def _keep(self, person: Seat, order: str, actions: Sequence[int]) -> None:
        if actions:
            self._players.progress_of(person).blunders |= {f"{order} {action}": True for action in actions}
            self._players.save()


def own_blunders(progress: Progress, history: History) -> dict[str, Path]:
    """The record of each blunder, by its key and the newest first. A deleted game takes its blunders with it."""
    paths = {game.summary.order: game.path for game in history.games}
    keys = sorted(progress.blunders, reverse=True)
    return {key: path for key in keys if (path := paths.get(key.partition(" ")[0]))}


def read_blunder(key: str, path: Path) -> Puzzle | None:
    """Reads the disk. None if the record will not open, or today's coach sees no fault in the move."""
    try:
        stored = read_stored_game(path)
    except GameError:
        return None
    record = stored.record
    seat = next((index for index, each in enumerate(stored.seats) if each.is_person), 0)
    review = Review(record, seat, [each.noted for each in stored.seats], gestures_in(record.actions, stored.cues))
    faults = (each for each in review.finish().decision_points if not each.grade.is_sound)
    point = next((each for each in faults if str(each.action) == key.partition(" ")[2]), None)
    if not point:
        return None
    before = record.actions[: point.actions_before]
    position = record.opening
    for action in before:
        position = games.apply(position, action)
    seats = [replace(each, phone=False) for each in stored.seats]
    cues = {index: each for index, each in stored.cues.items() if index < len(before)}
    moves = [point.best.action, point.made.action]
    return Puzzle(key, Record(record.opening, before, position), seats, seat, moves, "coach", cues=cues)


def _costliest(review: Review) -> list[int]:
    while not review.done:
        background.let_the_frame_end()
        review.step()
    blunders = sorted(filter(_makes_a_puzzle, review.decision_points), key=lambda point: -point.cost)
    return [point.action for point in blunders[:_MOST_FROM_A_GAME]]


def _makes_a_puzzle(point: DecisionPoint) -> bool:
    is_grave = point.grade in (Grade.BLUNDER, Grade.MISTAKE) and point.cost >= _LEAST_COST
    return is_grave and point.view.phase in (Phase.RACE, Phase.TURN)
