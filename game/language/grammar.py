"""One language: its translations, and how it words counts, cards, names and dates."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from datetime import date, datetime
from fractions import Fraction
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from game.engine.cards import Card, Claim, Rank
from game.engine.reasons import Reason
from game.language.icu import fill_blanks
from game.language.po_files import KEYED, SOURCE, UNKEYED, PoFile, read_po
from game.plain_text import escaped
from game.resources import read_toml

_LARGEST_ODDS = 10
_WORDS_KEPT = 1024


class You(str):
    """The name of whoever is reading, such as a phone's owner. A message can then speak to them."""


def english_entry(file: str, path: Iterable[str]) -> Any:
    found: Any = read_toml(file)
    for step in path:
        found = found[step]
    return found


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def language_named(code: str) -> "Language":
    return Language(code, partial(read_po, code))


class Language:
    def __init__(self, code: str, po_file: Callable[[str], PoFile]) -> None:
        """`po_file` gives each of its files by name. English fills any gap in them."""
        self.code = code
        self._po_file = po_file
        self.word = lru_cache(_WORDS_KEPT, typed=True)(self._word)

    def load(self) -> None:
        """Parse every file now, so that no frame has to. They take about 4 MiB, so load only a language in use."""
        for name in (*KEYED, *UNKEYED):
            self._po_file(name)

    @property
    def own_name(self) -> str:
        return self.word("language.name")

    def keyed(self, file: str, key: str, english: str) -> str:
        """The translation of the entry that has this key and this English."""
        return self._po_file(file).texts.get((key, english), english)

    def translated(self, english: str, files: Sequence[str] = UNKEYED) -> str:
        """The translation of a line, a rule or a dare, which have no keys."""
        return next(filter(None, (self._po_file(name).texts.get(("", english)) for name in files)), english)

    def fill(self, message: str, blanks: Mapping[str, object]) -> str:
        return fill_blanks(message, blanks, self)

    def message_for(self, reason: Reason) -> str:
        path = (type(reason.cause).__name__.lower(), reason.cause.name.lower())
        return self.keyed("reasons", ".".join(path), english_entry("reasons.toml", path))

    def sentence(self, reason: Reason) -> str:
        return self.fill(self.message_for(reason), reason.details)

    def name(self, stored: str) -> str:
        """A player's name as it is shown. Only the characters' names and the default ones are translated."""
        if self.code == SOURCE:
            return stored
        if numbered := _numbered_name().fullmatch(stored):
            return self.word("default_names.among_friends", number=int(numbered[1]))
        return self.word(_known_names()[stored]) if stored in _known_names() else stored

    def plural_branches(self, value: object) -> Sequence[str]:
        count = value.size if isinstance(value, Claim) else len(value) if isinstance(value, list | tuple) else value
        return (f"={count}", self.plural_name(abs(count))) if isinstance(count, int) else ()

    def plural_name(self, count: int) -> str:
        return dict(enumerate(self.word("language.plural_names").split())).get(self._plural_rule(count), "other")

    def select_branch(self, value: object) -> str:
        match value:
            case Claim(rank=rank) | (Rank() as rank):
                return self.word(f"ranks.{rank.code}", form="gender")
            case You():
                return "you"
            case bool():
                return str(value).lower()
            case str() if value.casefold() == english_entry("words.toml", ("default_names", "alone")).casefold():
                return "you"
            case str() if value in _known_names():
                return _known_names()[value].split(".")[1]  # she or he
        return str(value)

    def in_words(self, value: object, kind: str = "", form: str = "") -> str:
        """A `kind` that starts with a capital gives its words one."""
        words = self._in_words(value, kind.lower(), form)
        return capitalised(words) if kind[:1].isupper() else words

    def _in_words(self, value: object, kind: str, form: str) -> str:
        match value, kind:
            case Reason() as reason, _:
                return self.sentence(reason)
            case Claim() as claim, _:
                return self.word("phrases.claim", count=claim.size, rank=claim.rank, form=kind)
            case Rank() as rank, _:
                return self.word(f"ranks.{rank.code}", form=kind)
            case Card(), "":
                return str(value)
            case Card(rank=Rank.JOKER), _:
                return self._in_words(Rank.JOKER, "one", "")
            case Card(rank=rank, suit=suit), _:
                return self.word("phrases.card", rank=rank, suit=self.word(f"suits.{suit.name.lower()}"), form=kind)
            case list() | dict(), "json":
                return self.word(f"json.{type(value).__name__}")
            case _, "json":
                return str(value)
            case list() | tuple() as items, _:
                return self._listed(items, kind, form)
            case int() | float() as number, _ if kind:
                return self._number(number, kind, form)
            case date() as day, _ if kind:
                return self._date(day, kind, form)
        return escaped(self.name(str(value)))

    def _listed(self, items: Sequence[object], kind: str, form: str) -> str:
        words = [
            self.word("phrases.group", count=each.size, rank=each.rank, claim=each, form=form)
            if isinstance(each, Claim) and kind == "groups"
            else self._in_words(each, form, "")
            for each in items
        ]
        if kind in ("and", "groups") and len(words) > 1:
            return self.word("phrases.and", others=", ".join(words[:-1]), last=words[-1], form=words[-1][:1].upper())
        return ", ".join(words)

    def _number(self, number: float, kind: str, form: str) -> str:
        match kind, form:
            case "number", "percent":
                return self.word("phrases.percent", value=f"{100 * number:.0f}")
            case "number", _:
                return f"{number:,}".removesuffix(".0").replace(",", self.word("language.thousands"))
            case "signed", _:
                return f"{number:+}"
            case "chance", _:  # only what is certain reads as 0% or 100%
                return self._number(number if number in (0, 1) else min(0.99, max(0.01, number)), "number", "percent")
            case "odds", _:
                (times, tries) = Fraction(number).limit_denominator(_LARGEST_ODDS).as_integer_ratio()
                return self.word("phrases.odds", times=times, tries=tries, form=form)
        return self.word(f"phrases.{kind}", value=number, form=form)

    def _date(self, day: date, kind: str, form: str) -> str:
        if isinstance(day, datetime) and kind == "time":
            return f"{day:%H:%M}"
        return self.word(f"months.{day.month}" if kind == "month" else f"weekdays.{day.isoweekday()}", form=form)

    def _word(self, key: str, **blanks: Hashable) -> str:
        """An entry of assets/words.toml."""
        return self.fill(self.keyed("words", key, english_entry("words.toml", key.split("."))), blanks)

    @cached_property
    def _plural_rule(self) -> Callable[[int], int]:
        from gettext import c2py

        return c2py(self._po_file("words").plural_rule)


@cache
def _known_names() -> dict[str, str]:
    """The key in assets/words.toml for each name that is translated."""
    words = read_toml("words.toml")
    cast = {name: f"names.{sex}.{key}" for sex, names in words["names"].items() for key, name in names.items()}
    return cast | {words["default_names"]["alone"]: "default_names.alone"}


@cache
def _numbered_name() -> re.Pattern[str]:
    return re.compile(read_toml("words.toml")["default_names"]["among_friends"].format(number="([1-9])"))
