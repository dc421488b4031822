"""The bag that a party's dares are drawn from."""

from collections.abc import Iterable, Sequence
from random import Random

from game.storage import background
from game.storage.dares_file import dares_path, read_dares
from game.storage.file_errors import FileNotice, StorageError


class DareBag:
    """None comes twice until all have come. Every other one is the host's own, while those last."""

    def __init__(self) -> None:
        self._own: list[str] = []
        self._drawn: list[str] = []

    def load_own(self) -> None:
        try:
            self._own = read_dares(dares_path())
        except StorageError as error:
            background.notices.append(FileNotice.CANNOT_OPEN(path=dares_path().name, cause=error.reason))

    def draw(self, ours: Sequence[str], dice: Random, done: Iterable[str] = ()) -> str:
        """`done` are those of a game that was saved and continued."""
        self._drawn += [dare for dare in dict.fromkeys(done) if dare not in self._drawn]
        if set(self._drawn).issuperset([*ours, *self._own]):
            self._drawn.clear()
        bags = [[dare for dare in bag if dare not in self._drawn] for bag in (self._own, ours)]
        first = len(self._drawn) % 2
        self._drawn.append(dice.choice(bags[first] or bags[1 - first]))
        return self._drawn[-1]
