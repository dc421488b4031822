"""The dares of one game: setting them as they are earned, ending those that last, and settling them."""

from collections.abc import Callable
from typing import Protocol

from game.engine.events import Called, Event, Passed, PickedUp, Played, PutAside, Won
from game.engine.position import Position
from game.engine.state import Phase
from game.table.dare_list import DareEnding, ending_of
from game.table.notes import Note, NoteKind, OpenDare, pinned_dares
from game.table.runner import GameRunner
from game.table.scoreboard import Forfeit

DrawDare = Callable[[bool], str]  # its argument is whether the dare may be one that lasts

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

    def pinned(self) -> list[OpenDare]:
        """The lasting dares that are in force at the presented position. A seat has one at most."""
        return self._pinned_at(self._presented())

    def set_for(self, after: Position) -> None:
        """Note the dares that the position's last event ends or earns.

        The notes are saved with the action, so that a restart brings the same dares back.
        """
        runner = self._runner
        if runner.scoreboard.night.party != "dares":
            return
        for dare in self._pinned_at(after):
            if _is_over(dare, after):
                for seat in dare.seats:
                    runner.add_note(Note("dare_ended", len(after.events), seat, dare.text))
        if self._draw:
            self._set_new(after, self._draw)

    def forfeits_behind(self, dare: OpenDare) -> list[Forfeit]:
        now = self._presented()
        events = next((log for log in now.events.each_since(0) if len(log) == dare.after), now.events)
        return [each for each in self._runner.scoreboard.forfeits_for(events, now.seats) if each.seat in dare.seats]

    def settle(self, dare: OpenDare, outcome: NoteKind) -> None:
        """Mark the open dare, or a pinned one, as done or waived. A dare that is already settled is left alone."""
        if dare == self._runner.scoreboard.open_dare or dare in self.pinned():
            self._store(*(Note(outcome, len(self._presented().events), seat, dare.text) for seat in dare.seats))

    def _pinned_at(self, position: Position) -> list[OpenDare]:
        return pinned_dares(self._runner.scoreboard.notes, len(position.events))

    def _set_new(self, after: Position, draw: DrawDare) -> None:
        runner = self._runner
        forfeits = runner.scoreboard.forfeits_for(after.events, after.seats)
        owed = [each for each in forfeits if each.seat in runner.people]
        for _ in range(min(owed[0].size, _MOST_DARES) if owed else 0):
            has_one = any(each.seat in dare.seats for dare in self._pinned_at(after) for each in owed)
            may_last = not (runner.finished or has_one)
            text = draw(may_last)
            kind: NoteKind = "dare_pinned" if may_last and ending_of(text) else "dare"
            for forfeit in owed:
                runner.add_note(Note(kind, len(after.events), forfeit.seat, text))


def _is_over(dare: OpenDare, now: Position) -> bool:
    """Whether the position's last event ends a pinned dare. No event that would reveal a missed Tod ends one."""
    event = now.events.last
    if isinstance(event, Won):
        return True
    match ending_of(dare.text):
        case DareEnding.TURN_STARTS:
            # A turn that the owner gets with the dare itself is not their next.
            has_moved_on = any(_turn_taker(each) is not None for each in now.events.since(dare.after))
            return now.phase is Phase.TURN and now.turn in dare.seats and has_moved_on
        case DareEnding.TURN_ENDS:
            return _turn_taker(event) in dare.seats
        case DareEnding.OWN_CLAIM:
            return isinstance(event, Played) and event.seat in dare.seats
        case DareEnding.PLAY:
            return isinstance(event, Played)
        case DareEnding.CALL:
            return isinstance(event, Called)
        case DareEnding.PICKUP:
            return isinstance(event, PickedUp)
    return False


def _turn_taker(event: Event) -> int | None:
    """The seat that spent its turn on the event, if any did."""
    match event:
        case Played() | Passed(on_last_cards=False):
            return event.seat
        case PutAside():
            return event.spender
    return None
