"""The events that have happened but are not yet on screen, and the game as far as the screen has got."""

from collections import deque
from typing import NamedTuple

from game.ai.decision import Cues
from game.engine.events import Called, Event, Lapsed, Passed, Said, Showed, TodSaid
from game.engine.position import Position
from game.engine.views import View, Viewer, view_of
from game.table.runner import NO_CUES


class Beat(NamedTuple):
    """One event to act out: the last of the view's events."""

    view: View
    cues: Cues


class BeatQueue:
    def __init__(self, start: Position) -> None:
        """`start` is queued too: it is the deal, or the position that a game goes on from."""
        self.presented = start
        self._waiting = deque([(start, NO_CUES)])
        self._begun = False  # whether the screen has started on the oldest
        self._views: dict[Viewer, View] = {}  # cached, since each frame asks many times

    def __bool__(self) -> bool:
        return bool(self._waiting)

    @property
    def moves_cards(self) -> bool:
        """Whether any waiting event moves cards or the turn. Talk, Tod and answers to last cards do not."""
        return any(position is self.presented or not _is_quiet(position.events.last) for position, _ in self._waiting)

    @property
    def caller(self) -> int | None:
        """Whose call the screen is acting out, until it gives the verdict."""
        if not self._begun or (position := self._waiting[0][0]) is self.presented:
            return None
        return position.events.last.seat if isinstance(position.events.last, Called) else None

    def add(self, position: Position, cues: Cues) -> None:
        self._waiting.append((position, cues))

    def begin(self, viewer: Viewer) -> Beat | None:
        if not self._waiting:
            return None
        position, cues = self._waiting[0]
        self._begun = True
        return Beat(view_of(position, viewer), cues)

    def present(self) -> None:
        self.presented, _ = self._waiting.popleft()
        self._begun = False
        self._views.clear()

    def view(self, viewer: Viewer) -> View:
        if viewer not in self._views:
            self._views[viewer] = view_of(self.presented, viewer)
        return self._views[viewer]


def _is_quiet(event: Event) -> bool:
    return isinstance(event, Said | Showed | TodSaid | Lapsed) or (isinstance(event, Passed) and event.on_last_cards)
