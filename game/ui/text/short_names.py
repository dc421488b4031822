"""Names for where there is little room."""

from collections.abc import Sequence
from os.path import commonprefix

_FITS = 10  # letters
_HEAD = 3  # letters
_ALIKE = 6  # letters


def short_names(names: Sequence[str]) -> list[str]:
    """A name may still be cut at its end. So of long ones that begin alike, the part that they share is left out."""
    return [_told_apart(name, [other for other in names if other != name]) for name in names]


def _told_apart(name: str, others: Sequence[str]) -> str:
    forks = sorted({len(commonprefix([name, other])) for other in others})  # noqa: RUF071 - they are not paths
    forks = [fork for fork in forks if fork >= _ALIKE]
    if len(name) <= _FITS or not forks:
        return name
    starts = [_start_of_word(name, fork) for fork in forks]
    parts = [name[start : fork + 1] for start, fork in zip(starts[:-1], forks, strict=False) if fork < starts[-1]]
    return "…".join([name[:_HEAD], *parts, name[starts[-1] :]])


def _start_of_word(name: str, at: int) -> int:
    """If that is near. A name that ends here keeps its last letters."""
    start = name.rfind(" ", 0, at) + 1
    return start if at - start <= 2 else at if at < len(name) else at - 2
