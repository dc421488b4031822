"""Fills in a message that is written in ICU MessageFormat."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

from pyicumessageformat import Parser

Part = str | Mapping[str, Any]  # plain text, or a blank


class Grammar(Protocol):
    def plural_branches(self, value: object) -> Sequence[str]:
        """The names of the branches that suit the value, the best first."""

    def select_branch(self, value: object) -> str: ...

    def in_words(self, value: object, kind: str, form: str) -> str:
        """The text for {value, kind, form}."""


@lru_cache(maxsize=2048)
def parts_of(message: str) -> Sequence[Part]:
    parts: Sequence[Part] = Parser().parse(message)
    return parts


def fill_blanks(message: str, blanks: Mapping[str, object], grammar: Grammar) -> str:
    return _joined(parts_of(message), blanks, grammar) if "{" in message else message


def _joined(parts: Sequence[Part], blanks: Mapping[str, object], grammar: Grammar) -> str:
    return "".join([part if isinstance(part, str) else _filled(part, blanks, grammar) for part in parts])


def _filled(blank: Mapping[str, Any], blanks: Mapping[str, object], grammar: Grammar) -> str:
    value = blanks[blank["name"]]
    if "options" not in blank:
        return grammar.in_words(value, blank.get("type", ""), blank.get("format", ""))
    branches = blank["options"]
    wanted = grammar.plural_branches(value) if blank["type"] == "plural" else [grammar.select_branch(value)]
    return _joined(next((branches[name] for name in wanted if name in branches), branches["other"]), blanks, grammar)
