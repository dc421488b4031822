"""Which deals were X-rayed while still being played. A mark is an empty file, so every running copy sees it."""

import os
from collections.abc import Sequence
from functools import partial
from hashlib import blake2b
from pathlib import Path

from game.engine.cards import Cards
from game.engine.reading import Record
from game.storage import background
from game.storage.files import home, write_whole


def mark(game: Record) -> None:
    background.later(partial(write_whole, _path_of(game.opening.hands), b""))


def is_marked(hands: Sequence[Cards]) -> bool:
    """Reads the disk. `hands` are those that were dealt."""
    return os.path.exists(_path_of(hands))  # noqa: PTH110 - Path.exists raises in a folder that cannot be read


def deal_key(hands: Sequence[Cards]) -> str:
    """The same for every save, copy and continuation of one deal."""
    deal = "|".join(" ".join(map(str, sorted(hand))) for hand in hands)
    return blake2b(deal.encode(), digest_size=8).hexdigest()


def _path_of(hands: Sequence[Cards]) -> Path:
    return home() / "xrayed" / deal_key(hands)
