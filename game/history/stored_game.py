"""A record on disk, with the keys that a table adds to it. A bad value under one of those keys is left out."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.ai.characters import CAST
from game.ai.decision import Cues
from game.engine.cards import DECK
from game.engine.games import GAMES
from game.engine.reading import Json, Record, read_record, unknown_options
from game.engine.reasons import Reason
from game.engine.rules import MOST_SEATS
from game.storage import timestamps, xray_marks
from game.storage.file_errors import FileNotice
from game.storage.json_files import read_json
from game.storage.migrations import current_look, upgrade_cues
from game.storage.salvage import salvage, summary_of
from game.storage.settings import FEWEST_CARDS
from game.table import chance
from game.table.knockout import Knockout
from game.table.revealed_game import RevealedGame
from game.table.runner import NO_CUES, GameRunner
from game.table.scoreboard import Origin, Scoreboard
from game.table.seats import (
    PERSON,
    OpponentMaker,
    Seat,
    built_in,
    clean_name,
    default_name,
    first_id,
    is_built_in,
    take_seats,
)


class _Table(Struct, frozen=True):
    id: str = ""
    order: str = ""
    seed: int | None = None
    tells: int | None = None
    cards: Annotated[int, Meta(ge=FEWEST_CARDS, le=len(DECK))] | None = None
    seats: tuple[Seat, ...] = ()
    scoreboard: Scoreboard = msgspec.field(default=Scoreboard(), name="night")


class _AddedToRecord(Struct):
    table: _Table = _Table()


class _AddedToAction(Struct):
    cues: Cues = NO_CUES


class StoredGame(NamedTuple):
    record: Record
    id: str
    seed: int | None
    seats: tuple[Seat, ...]
    scoreboard: Scoreboard
    cues: dict[int, Cues]
    warnings: list[Reason]  # about values in the file that are not used
    tells: int | None = None
    cards: int | None = None
    order: str = ""

    @property
    def is_in_play(self) -> bool:
        return self.record.position.winner is None and any(seat.is_person for seat in self.seats)

    def as_free_play(self) -> "StoredGame":
        """The game without its stars, daily try or rating, since a file can be played from any number of times."""
        night = replace(self.scoreboard.night, last_standing=False)
        return self._replace(
            scoreboard=replace(self.scoreboard, night=night, origin=Origin(), fresh=False, knockout=Knockout())
        )

    def mark_as_xrayed(self) -> None:
        xray_marks.mark(self.record)

    def revealed(self) -> RevealedGame:
        return RevealedGame(self.record, self.seats, self.cues, self.scoreboard, self.seed, self.tells)

    def resume(
        self,
        seats: Sequence[Seat] = (),
        seed: int | None = None,
        maker: OpponentMaker = built_in,
        tells: int | None = None,
    ) -> GameRunner:
        """Go on with the game's own seats and seed, unless others are given, so that no draw comes out differently.

        `tells` are for a record that has none. The game gets a new id, so that a second copy cannot overwrite it.
        """
        seed = next(seed for seed in (seed, self.seed, chance.new_seed()) if seed is not None)
        seats = seats or [_with_current_look(seat) for seat in self._with_a_person()]
        tells = tells if self.tells is None else self.tells
        runner = GameRunner(
            self.record, seats, seed, maker, self.scoreboard, tells=tells, cards=self.cards, cues=self.cues
        )
        if runner.finished and timestamps.is_id(self.id):  # nothing goes on, and History knows a copy by its id
            runner.id = self.id
            runner.order = self.order if timestamps.is_stamp(self.order) else timestamps.stamp_in(self.id)
        return runner

    def _with_a_person(self) -> tuple[Seat, ...]:
        if any(seat.is_person for seat in self.seats):
            return self.seats
        return (*take_seats([PERSON], 0), *self.seats[1:])


def _with_current_look(seat: Seat) -> Seat:
    return replace(seat, portrait=current_look(seat.portrait)) if seat.is_person else seat


def read_stored_game(path: Path) -> StoredGame:
    return stored_game(read_json(path))


def stored_game(raw: object) -> StoredGame:
    record = read_record(raw)
    assert isinstance(raw, dict)
    seats = record.opening.seats
    added, lost = salvage(raw, _AddedToRecord)
    table = added.table
    if len(table.seats) == len(seats):
        known = tuple(_safe_seat(seat, index, lost) for index, seat in enumerate(table.seats))
    else:
        lost += ["table.seats"] if table.seats else []
        known = take_seats(["easy"] * len(seats), table.seed or 0)
    cues = _read_cues(raw.get("actions", []), [known[action.seat] for action in record.actions], lost)
    scoreboard = replace(table.scoreboard.of(seats), knockout=_safe_knockout(table.scoreboard.knockout, known))
    if scoreboard != table.scoreboard:
        lost.append("table.night")
    warnings = unknown_options(raw)
    if lost:
        warnings.append(FileNotice.VALUES_LEFT_OUT(values=summary_of(lost)))
    return StoredGame(
        record, table.id, table.seed, known, scoreboard, cues, warnings, table.tells, table.cards, table.order
    )


def table_in(raw: object) -> tuple[tuple[Seat, ...], Scoreboard]:
    """Who a record says is at its table, and their score, without playing the game through."""
    table = salvage(raw, _AddedToRecord)[0].table if isinstance(raw, dict) else _Table()
    return tuple(_safe_seat(seat, index, []) for index, seat in enumerate(table.seats[:MOST_SEATS])), table.scoreboard


def _read_cues(actions: list[Json], actors: Sequence[Seat], lost: list[str]) -> dict[int, Cues]:
    """`actors` has the seat that made each action."""
    found = {}
    for index, (action, seat) in enumerate(zip(actions, actors, strict=True)):
        if "cues" in action:
            upgrade_cues(action["cues"], CAST[seat.face].gestures if seat.face in CAST else ())
            added, lost_here = salvage(action, _AddedToAction, f"actions[{index}]")
            found[index] = added.cues
            lost += lost_here
    return found


def _safe_knockout(knockout: Knockout, seats: Sequence[Seat]) -> Knockout:
    """One that does not fit its table is dropped, which leaves a single deal."""
    entrants = tuple(_safe_seat(seat, index, []) for index, seat in enumerate(knockout.entrants))
    standing = [seat.id for seat in entrants if seat.id not in knockout.out]
    fits = sorted(standing) == sorted({seat.id for seat in seats}) and len(standing) == len(seats)
    fits = fits and knockout.game in GAMES and GAMES[knockout.game].fewest_seats <= len(entrants) <= MOST_SEATS
    return replace(knockout, entrants=entrants) if fits else Knockout()


def _safe_seat(seat: Seat, index: int, lost: list[str]) -> Seat:
    """Records get passed around, so one never decides which code is loaded: an outside bot becomes a built-in one."""
    name = clean_name(seat.name) or default_name(index + 1, alone=False)
    player = seat.player.strip().lower()
    if not is_built_in(player):
        player = PERSON if seat.id.startswith(first_id("")) else "normal"
        if ".py:" not in seat.player:
            lost.append(f"table.seats[{index}].player")
    seat_id = seat.id or (first_id(name) if player == PERSON else "")
    return replace(seat, player=player, id=seat_id, name=name)
