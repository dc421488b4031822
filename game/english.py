"""English, for the command line and the voice clips, which are in no other language."""

import sys
from collections.abc import Iterable

from game.engine.cards import Claim, Rank
from game.engine.reasons import Reason
from game.language.grammar import language_named
from game.language.po_files import SOURCE

ENGLISH = language_named(SOURCE)


def sentence(reason: Reason) -> str:
    return ENGLISH.sentence(reason)


def sentences(reasons: Iterable[Reason]) -> str:
    return " ".join(map(sentence, reasons))


def tell(reason: Reason) -> None:
    print(sentence(reason), file=sys.stderr, flush=True)


def number(count: int) -> str:
    return ENGLISH.in_words(count, "words")


def noun(rank: Rank, count: int) -> str:
    return ENGLISH.in_words(rank, "one" if count == 1 else "")


def spoken(claim: Claim) -> str:
    return ENGLISH.in_words(claim)
