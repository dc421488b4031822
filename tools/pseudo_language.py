"""A made-up language, which is English with every vowel marked and 40% more letters.

A plain vowel on screen is then text that was not translated, and what does not fit is what a real language may cut.
"""

import re
from collections.abc import Sequence
from functools import cache

from game.language.grammar import Language
from game.language.icu import Part, parts_of
from game.language.po_files import PoFile
from tools.source_texts import source_entries

CODE = "pseudo"
PLAIN_VOWEL = re.compile("[aeiouAEIOU]")

_MARKED = str.maketrans("aeiouAEIOU", "åéîöüÅÉÎÖÜ")
_LONGER = 0.4
_LEFT_AS_THEY_ARE = ("language.plural_names", "language.thousands", "rank_letters.")


@cache
def pseudo_language() -> Language:
    files = {
        name: PoFile(
            {(each.msgctxt or "", each.msgid): _translated(each.msgctxt or "", each.msgid) for each in entries}
        )
        for name, entries in source_entries().items()
    }
    return Language(CODE, files.__getitem__)


def _translated(key: str, english: str) -> str:
    return english if key.startswith(_LEFT_AS_THEY_ARE) else _written(parts_of(english))


def _written(parts: Sequence[Part]) -> str:
    return "".join(_stretched(part) if isinstance(part, str) else _blank(part) for part in parts)


def _blank(blank: Part) -> str:
    assert not isinstance(blank, str)
    branches = " ".join(f"{name} {{{_written(parts)}}}" for name, parts in blank.get("options", {}).items())
    return "{" + ", ".join(filter(None, (blank["name"], blank.get("type"), blank.get("format"), branches))) + "}"


def _stretched(text: str) -> str:
    """The extra letters are the vowels again, spread evenly."""
    vowels = len(PLAIN_VOWEL.findall(text))
    extra = round(_LONGER * len(text))
    shares = iter([(extra + index) // vowels for index in range(vowels)])
    return PLAIN_VOWEL.sub(lambda vowel: vowel[0] + vowel[0].lower() * next(shares), text).translate(_MARKED)
