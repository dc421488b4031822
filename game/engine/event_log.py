"""The events of a game, as a linked list that positions share, so a move costs the same however long the game is."""

from collections.abc import Iterator

from msgspec import Struct

from game.engine.events import Event


class EventLog(Struct, eq=False):
    """An immutable sequence of events: the `last` one, and the log that came before it."""

    last: Event
    _earlier: "EventLog | None" = None
    _length: int = 1
    _as_seen: "dict[int | None, EventLog] | None" = None

    def then(self, event: Event) -> "EventLog":
        return EventLog(event, self, self._length + 1)

    def seen_by(self, seat: int | None) -> "EventLog":
        """A copy without the secrets, and with no reference to this log. Each event is copied once for each viewer."""
        unseen: list[EventLog] = []
        log: EventLog | None = self
        seen = None
        while log is not None:
            if log._as_seen and seat in log._as_seen:
                seen = log._as_seen[seat]
                break
            unseen.append(log)
            log = log._earlier
        for log in reversed(unseen):
            if log._as_seen is None:
                log._as_seen = {}
            seen = log._as_seen[seat] = EventLog(log.last.seen_by(seat), seen, log._length)
        assert seen is not None
        return seen

    def since(self, start: int) -> list[Event]:
        return [log.last for log in self.each_since(start)]

    def each_since(self, start: int) -> "list[EventLog]":
        """The log as it stood after each event from that index on."""
        logs = []
        log: EventLog | None = self
        while log is not None and log._length > start:
            logs.append(log)
            log = log._earlier
        return logs[::-1]

    def __iter__(self) -> Iterator[Event]:
        return iter(self.since(0))

    def __reversed__(self) -> Iterator[Event]:
        log: EventLog | None = self
        while log is not None:
            yield log.last
            log = log._earlier

    def __len__(self) -> int:
        return self._length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, EventLog) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{self._length} events, up to {self.last}>"
