"""The events of a game, shared by all its positions so that a long game costs no more a move than a short one."""

from collections.abc import Callable, Iterator

from game.engine.events import Event


def _unchanged(event: Event) -> Event:
    return event


class History:
    """An immutable run of events: the first `length` of a list that only grows, read through a `lens`."""

    __slots__ = ("_events", "_length", "_lens")

    def __init__(self, events: list[Event], length: int, lens: Callable[[Event], Event] = _unchanged) -> None:
        self._events, self._length, self._lens = events, length, lens

    def then(self, event: Event) -> "History":
        # Only a second future for the same position needs a list of its own.
        events = self._events if len(self._events) == self._length else self._events[: self._length]
        events.append(event)
        return History(events, self._length + 1)

    def seen_by(self, seat: int | None) -> "History":
        return History(self._events, self._length, lambda event: event.seen_by(seat))

    def since(self, start: int) -> Iterator[Event]:
        return map(self._lens, self._events[start : self._length])

    @property
    def last(self) -> Event:
        return self._lens(self._events[self._length - 1])

    def __iter__(self) -> Iterator[Event]:
        return self.since(0)

    def __len__(self) -> int:
        return self._length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and list(self) == list(other)
