"""Puzzles: a moment of a game with a few moves to choose from. Those that ship are in assets/puzzles.toml."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.ai.decision import Cues
from game.coach.advice import Adviser
from game.coach.move_names import name_of
from game.coach.move_reasons import Evidence
from game.engine.actions import Action
from game.engine.reading import Record, read_action, read_record
from game.engine.reasons import Reason
from game.engine.views import view_of
from game.resources import read_toml
from game.storage.journal import Progress
from game.storage.settings import SeatSetup
from game.table import chance, scripted_tables
from game.table.runner import GameRunner
from game.table.seats import PERSON, Seat, seats_from

SECONDS = 10  # to answer in, for a star

Proof = Literal["counting", "play-outs", "coach"]


class Puzzle(NamedTuple):
    key: str
    record: Record  # up to the decision
    seats: Sequence[Seat]
    seat: int
    moves: Sequence[Action | None]  # the best first
    proof: Proof
    wins: Sequence[int] = ()  # for each move, if play-outs proved it
    play_outs: int = 0
    cues: dict[int, Cues] | None = None

    @property
    def order(self) -> list[int]:
        """The order in which the moves are offered."""
        return sorted(range(len(self.moves)), key=lambda index: chance.derive(0, "puzzle", self.key, index))

    def table(self) -> GameRunner:
        return GameRunner(self.record, self.seats, 0, cues=self.cues)

    def move_names(self) -> list[Reason]:
        view = view_of(self.record.position, self.seat)
        return [name_of(move, view, [seat.name for seat in self.seats]) for move in self.moves]

    def explanation(self, other: int) -> tuple[list[Reason], list[Reason]]:
        """The reasons for the best move, and what else is wrong with one of the others."""
        view = view_of(self.record.position, self.seat)
        runner = self.table()
        lie = Adviser(view, [seat.noted for seat in self.seats]).weigh(view, runner.gestures).lie
        evidence = Evidence(view, [seat.name for seat in self.seats], lie)
        reasons = evidence.why(self.moves[0])
        flaws = evidence.why_not(self.moves[other], self.moves[0])
        return reasons, [flaw for flaw in flaws if flaw not in reasons]


class WrittenPuzzle(Struct, frozen=True, omit_defaults=True):
    """Seat 0 is the solver's. Moves are written as in table/scripted_tables.py."""

    game: str
    dealer: int
    hands: tuple[str, ...]
    before: str
    moves: tuple[str, ...]
    options: dict[str, bool] = {}
    wins: tuple[int, ...] = ()
    play_outs: int = 0

    @property
    def key(self) -> str:
        """It outlives a change in the order of the puzzles."""
        return blake2b(repr((self.hands, self.before)).encode(), digest_size=5).hexdigest()

    def read(self) -> Puzzle:
        raw = scripted_tables.record_json(self.game, self.hands, self.before, (), **self.options)
        setups = [SeatSetup(PERSON), *[SeatSetup("normal")] * (len(self.hands) - 1)]
        return Puzzle(
            self.key,
            read_record(raw | {"dealer": self.dealer}),
            seats_from(setups, chance.derive(0, "cast", self.key)),
            0,
            [read_action(*scripted_tables.actions(move)) for move in self.moves],
            "play-outs" if self.wins else "counting",
            self.wins,
            self.play_outs,
        )


@cache
def written_puzzles() -> tuple[WrittenPuzzle, ...]:
    """The easiest first."""
    return msgspec.convert(read_toml("puzzles.toml")["puzzles"], tuple[WrittenPuzzle, ...])


def note_answer(progress: Progress, key: str, right: bool, in_time: bool) -> None:
    """Only a first answer can earn the star, and a later one never takes anything away."""
    before = progress.puzzles.get(key)
    if right and before in (None, "missed"):
        progress.puzzles[key] = "starred" if in_time and not before else "solved"
    elif not before:
        progress.puzzles[key] = "missed"
