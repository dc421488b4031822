"""The bag that a party's dares are drawn from."""

from collections.abc import Iterable, Sequence
from random import Random

from game.storage import background
from game.storage.dares_file import dares_path, read_own_dares
from game.storage.file_errors import FileNotice, StorageError


class DareBag:
    """No dare comes twice until all have come. Every other one is the host's own, while those last."""

    def __init__(self) -> None:
        self._own: list[str] = []
        self._drawn: set[str] = set()

    def load_own(self) -> None:
        """Reads the disk."""
        try:
            own = read_own_dares()
        except StorageError as error:
            self._own = []
            background.notices.append(FileNotice.CANNOT_OPEN(path=dares_path().name, cause=error.reason))
        else:
            self._own = own.dares
            if own.warning:
                background.notices.append(FileNotice.ABOUT_A_FILE(path=dares_path().name, cause=own.warning))

    def mark_drawn(self, dares: Iterable[str]) -> None:
        self._drawn.update(dares)

    def draw(self, built_in: Sequence[str], dice: Random) -> str:
        if self._drawn.issuperset([*built_in, *self._own]):
            self._drawn.clear()
        bags = [[dare for dare in bag if dare not in self._drawn] for bag in (self._own, built_in)]
        first = len(self._drawn) % 2
        dare = dice.choice(bags[first] or bags[1 - first])
        self._drawn.add(dare)
        return dare
