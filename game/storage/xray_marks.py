"""Which deals were X-rayed while still being played. A mark is an empty file, so every running copy sees it."""

import os
from functools import partial
from hashlib import blake2b
from pathlib import Path

from game.engine.reading import Record
from game.storage import background
from game.storage.files import home, write_whole


def mark(game: Record) -> None:
    background.later(partial(write_whole, _path_of(game), b""))


def is_marked(game: Record) -> bool:
    background.finish()
    return os.path.exists(_path_of(game))  # noqa: PTH110 - Path.exists raises in a folder that cannot be read


def _path_of(game: Record) -> Path:
    """By the deal alone, which a copy of the save shares, and so does the game when it is continued."""
    deal = "|".join(" ".join(map(str, sorted(hand))) for hand in game.opening.hands)
    return home() / "xrayed" / blake2b(deal.encode(), digest_size=8).hexdigest()
