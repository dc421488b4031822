"""A record of what a screen says, in the order that it is drawn. The narrator reads from it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.cards import Cards
from game.engine.reasons import Reason

Description = str | Reason | Cards  # the narrator words the last two


class ScreenText:
    def __init__(self) -> None:
        self.items: list[tuple[Description, tuple[object, ...]]] = []  # each with what it is within, outermost first
        self._within: tuple[object, ...] = ()

    def add(self, description: Description) -> None:
        item = (description, self._within)
        if description and self.items[-1:] != [item]:  # a shadow is its text, drawn again
            self.items.append(item)

    @contextmanager
    def within(self, control: object) -> Iterator[None]:
        self._within += (control,)
        yield
        self._within = self._within[:-1]
