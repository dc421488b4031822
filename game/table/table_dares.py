"""The dares of one game: setting them as they are earned, and settling them."""

from collections.abc import Callable
from typing import Protocol

from game.engine.position import Position
from game.table.notes import Note, NoteKind, OpenDare
from game.table.runner import GameRunner
from game.table.scoreboard import Forfeit

DrawDare = Callable[[bool], str]  # it is told whether the game goes on

_MOST_DARES = 2  # for one forfeit, however big the pile


class StoreNotes(Protocol):
    def __call__(self, *notes: Note) -> None: ...


class TableDares:
    def __init__(
        self, runner: GameRunner, draw: DrawDare | None, presented: Callable[[], Position], store: StoreNotes
    ) -> None:
        """`presented` gives the position that the screen has reached."""
        self._runner = runner
        self._draw = draw
        self._presented = presented
        self._store = store

    def set_for(self, after: Position) -> None:
        """Dares are drawn and noted with the action that earns them, so that a restart brings the same ones back."""
        runner = self._runner
        if runner.scoreboard.night.party != "dares" or self._draw is None:
            return
        forfeits = runner.scoreboard.forfeits_for(after.events, after.seats)
        owed = [each for each in forfeits if each.seat in runner.people]
        for _ in range(min(owed[0].size, _MOST_DARES) if owed else 0):
            text = self._draw(not runner.finished)
            for forfeit in owed:
                runner.add_note(Note("dare", len(after.events), forfeit.seat, text))

    def forfeits_behind(self, dare: OpenDare) -> list[Forfeit]:
        now = self._presented()
        events = next((log for log in now.events.each_since(0) if len(log) == dare.after), now.events)
        return [each for each in self._runner.scoreboard.forfeits_for(events, now.seats) if each.seat in dare.seats]

    def settle(self, dare: OpenDare, outcome: NoteKind) -> None:
        self._store(*(Note(outcome, len(self._presented().events), seat, dare.text) for seat in dare.seats))
