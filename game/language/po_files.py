"""Reads a language's folder of PO files, in assets/languages."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.resources import ASSETS, read_asset

FOLDER = ASSETS / "languages"
SOURCE = "en"  # the language that the assets are written in. It has no folder

KEYED = ("words", "screens", "reasons")  # in these an entry's context is its key
UNKEYED = ("rules", "road", "lock_in", "cast", "dares")  # in these an entry is found by its English alone


class PoFile(NamedTuple):
    texts: Mapping[tuple[str, str], str] = {}  # by context and English, so a reworded original loses its translation
    plural_rule: str = "n != 1"


@cache
def language_codes() -> tuple[str, ...]:
    return (SOURCE, *sorted(path.parent.name for path in FOLDER.glob("*/words.po")))


@cache
def read_po(code: str, name: str) -> PoFile:
    """Entries that are empty, fuzzy or obsolete are left out, and a file that is missing has none."""
    if code == SOURCE:
        return PoFile()
    import polib  # English does not wait for it

    try:
        parsed = polib.pofile(read_asset(FOLDER / code / f"{name}.po").decode("utf-8-sig"))
    except FileNotFoundError:
        return PoFile()
    texts = {(entry.msgctxt or "", entry.msgid): entry.msgstr for entry in parsed.translated_entries()}
    return PoFile(texts, parsed.metadata["Plural-Forms"].partition("plural=")[2].strip("; "))
