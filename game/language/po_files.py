"""Reads a language's folder of PO files, in assets/languages."""

import marshal
import sys
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.resources import ASSETS, read_asset

FOLDER = ASSETS / "languages"
SOURCE = "en"  # the language that the assets are written in. It has no folder

# The executables carry the files compiled, since parsing them slows start-up.
COMPILED = ".parsed"
_SUFFIX = COMPILED if getattr(sys, "frozen", False) else ".po"

KEYED = ("words", "screens", "reasons")  # in these an entry's context is its key
UNKEYED = ("rules", "road", "lock_in", "cast", "dares")  # in these an entry is found by its English alone


class PoFile(NamedTuple):
    texts: Mapping[tuple[str, str], str] = {}  # by context and English, so a reworded original loses its translation
    plural_rule: str = "n != 1"


@cache
def language_codes() -> tuple[str, ...]:
    return (SOURCE, *sorted(path.parent.name for path in FOLDER.glob(f"*/words{_SUFFIX}")))


@cache
def read_po(code: str, name: str) -> PoFile:
    """A file that is missing has no entries."""
    if code == SOURCE:
        return PoFile()
    try:
        data = read_asset(FOLDER / code / f"{name}{_SUFFIX}")
    except FileNotFoundError:
        return PoFile()
    return PoFile(*marshal.loads(data)) if _SUFFIX == COMPILED else _parsed(data)


def compiled(po: bytes) -> bytes:
    (texts, plural_rule) = _parsed(po)
    return marshal.dumps((dict(texts), plural_rule))


def _parsed(po: bytes) -> PoFile:
    """Entries that are empty, fuzzy or obsolete are left out."""
    import polib  # English does not wait for it

    parsed = polib.pofile(po.decode("utf-8-sig"))
    texts = {(entry.msgctxt or "", entry.msgid): entry.msgstr for entry in parsed.translated_entries()}
    return PoFile(texts, parsed.metadata["Plural-Forms"].partition("plural=")[2].strip("; "))
