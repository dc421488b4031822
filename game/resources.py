"""The game's own files."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent
# A wheel or an executable carries them inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


@cache
def read_asset(path: Path) -> bytes:
    """The contents of one of the game's small files, which are then kept in memory."""
    return path.read_bytes()


@cache
def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads(read_asset(ASSETS / name).decode())


def toml_names() -> list[str]:
    """The name of every file that `read_toml` can read."""
    return sorted(path.relative_to(ASSETS).as_posix() for path in ASSETS.rglob("*.toml"))
