"""The bag that a party's dares are drawn from."""

from collections.abc import Iterable, Sequence
from random import Random

from game.storage import background
from game.storage.dares_file import dares_path, read_own_dares
from game.storage.file_errors import FileNotice, StorageError
from game.table.dare_list import ending_of


class DareBag:
    """Draws dares without repeats until all have come. Every second one is the host's own, while any are left."""

    def __init__(self) -> None:
        self._own: list[str] = []
        self._lasting: set[str] = set()  # those of the host's own that last
        self._drawn: set[str] = set()

    def load_own(self) -> None:
        """Read the host's own dares from the disk."""
        try:
            own = read_own_dares()
        except StorageError as error:
            self._own = []
            background.notices.append(FileNotice.CANNOT_OPEN(path=dares_path().name, cause=error.reason))
        else:
            self._own = own.dares
            self._lasting = set(filter(ending_of, own.dares))
            if own.warning:
                background.notices.append(FileNotice.ABOUT_A_FILE(path=dares_path().name, cause=own.warning))

    def mark_drawn(self, dares: Iterable[str]) -> None:
        self._drawn.update(dares)

    def draw(self, built_in: Sequence[str], dice: Random, may_last: bool = True) -> str:
        """Draw one of `built_in` or one of the host's own. Without `may_last`, the host's lasting dares are skipped."""
        own = self._own if may_last else [dare for dare in self._own if dare not in self._lasting]
        if self._drawn.issuperset([*built_in, *own]):
            self._drawn.clear()
        bags = [[dare for dare in bag if dare not in self._drawn] for bag in (own, built_in)]
        first = len(self._drawn) % 2
        dare = dice.choice(bags[first] or bags[1 - first])
        self._drawn.add(dare)
        return dare
