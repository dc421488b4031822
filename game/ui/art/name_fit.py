"""Shortens a name to a width, so that it cannot be mistaken for any other name on screen."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence

ELLIPSIS = "…"
_JOINERS = "\u200c\u200d"
_VIRAMA = 9  # the combining class of the sign that joins two Indic consonants


def shorten_name(name: str, names: Sequence[str], fits: Callable[[str], bool]) -> str:
    """The name with parts replaced by ellipses, in a form that matches no other of `names`.

    Where no such form fits, it is the name's first letters and its number among `names`, such as "Aaa#2".
    """
    if fits(name):
        return name
    others = set(names) - {name}
    letters = letters_of(name)
    for form in _abbreviations(letters):
        pattern = ".*".join(map(re.escape, form.split(ELLIPSIS)))
        if not any(re.fullmatch(pattern, other) for other in others) and fits(form):
            return form
    number = f"#{sorted({name, *names}).index(name) + 1}"
    numbered = ("".join(letters[:end]).rstrip() + number for end in range(len(letters), 0, -1))
    return next((form for form in numbered if form not in others and fits(form)), number)


def letters_of(text: str) -> list[str]:
    """The text split only where it may be cut: each letter keeps its accents and vowel signs."""
    letters: list[str] = []
    for code in text:
        joined = letters and (letters[-1][-1] in _JOINERS or unicodedata.combining(letters[-1][-1]) == _VIRAMA)
        if letters and (joined or code in _JOINERS or unicodedata.category(code).startswith("M")):
            letters[-1] += code
        else:
            letters.append(code)
    return letters


def _abbreviations(letters: Sequence[str]) -> Iterator[str]:
    """The most readable first: the start alone, then the start with a later word, then with any later part."""
    count = len(letters)

    def form(head: int, start: int, end: int) -> str:
        later = "".join(letters[start:end]).strip()
        return "".join(letters[:head]).rstrip() + ELLIPSIS + later + (ELLIPSIS if later and end < count else "")

    for head in range(count - 1, 0, -1):
        yield form(head, count, count)
    word_starts = [start for start in range(2, count) if letters[start - 1] in " -"]
    for starts in (word_starts, range(2, count)):
        for start in starts:
            yield from (form(head, start, count) for head in range(start - 1, min(3, start - 1) - 1, -1))
        for start in starts:
            yield from (form(head, start, count) for head in (2, 1) if head < start)
        for length in range(count - 3, 0, -1):
            yield from (form(1, start, start + length) for start in starts if start + length < count)
