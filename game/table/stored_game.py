"""A record on disk, with the keys that a table adds to it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.ai.decision import Cues
from game.ai.roster import PLAYERS
from game.engine.errors import RecordError
from game.engine.reading import Record, read_record
from game.storage.files import read_json
from game.table import chance
from game.table.croupier import Croupier
from game.table.scoreboard import Scoreboard
from game.table.seats import PERSON, OpponentMaker, Seat, built_in, clean_name, take_seats


class _Table(Struct):
    seed: int | None = None
    seats: tuple[Seat, ...] = ()
    scoreboard: Scoreboard = msgspec.field(default=Scoreboard(), name="night")


class _Action(Struct):
    cues: Cues | None = None


class _Added(Struct):
    table: _Table = msgspec.field(default_factory=_Table)
    actions: list[_Action] = []


class StoredGame(NamedTuple):
    record: Record
    seed: int | None
    seats: tuple[Seat, ...]
    scoreboard: Scoreboard
    cues: dict[int, Cues]

    def resume(self, seats: Sequence[Seat] = (), seed: int | None = None, maker: OpponentMaker = built_in) -> Croupier:
        """With its own seats and seed unless others are given, so that no draw comes out differently."""
        seed = next(seed for seed in (seed, self.seed, chance.new_seed()) if seed is not None)
        croupier = Croupier(self.record, seats or self.seats, seed, maker, self.scoreboard)
        croupier.cues.update(self.cues)
        return croupier


def read_stored_game(path: Path) -> StoredGame:
    raw = read_json(path)
    record = read_record(raw)
    try:
        added = msgspec.convert(raw, _Added, str_keys=True)
    except msgspec.ValidationError as error:
        raise RecordError(f"the keys that describe its table are wrong: {error}") from None
    table, seats = added.table, record.opening.seats
    if not set(seats) >= {*table.scoreboard.wins, *table.scoreboard.forfeits} or len(table.seats) not in (
        0,
        len(seats),
    ):
        raise RecordError(f"the keys that describe its table do not fit its {len(seats)} hands")
    cues = {index: action.cues for index, action in enumerate(added.actions) if action.cues}
    known = [_trusted(seat, number) for number, seat in enumerate(table.seats, start=1)]
    return StoredGame(record, table.seed, tuple(known or take_seats(["easy"] * len(seats), 0)), table.scoreboard, cues)


def _trusted(seat: Seat, number: int) -> Seat:
    """Records get passed around, so one never decides which code is loaded: an outside bot becomes a built-in one."""
    player = seat.player if seat.player in (PERSON, *PLAYERS) else "normal"
    return replace(seat, player=player, name=clean_name(seat.name) or f"Player {number}")
