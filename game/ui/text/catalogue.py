"""The screen's text. `say("menu.quit")` is the sentence under `quit` in assets/text/menu.toml.

An entry is a sentence, or a table of forms. The form named after a blank is for when that blank is the player
("You win"), `one` and `none` are for such a `count`, and `other` is for the rest.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from game import english
from game.engine.rules import Rules
from game.resources import read_toml
from game.storage.settings import Settings
from game.table.seats import Seat
from game.ui.input.keymap import DEFAULT_KEYS, Keymap

_RUDE_OR_CLEAN = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")
_COUNTS: dict[object, str] = {0: "none", 1: "one"}


@dataclass(frozen=True)
class Who:
    """Somebody in a sentence."""

    name: str
    is_you: bool = False

    def __str__(self) -> str:
        return self.name

    def __format__(self, form: str) -> str:
        return self.name


def who(seat: Seat) -> Who:
    return Who(seat.name, seat.is_nameless)


def for_audience(text: str, settings: Settings) -> str:
    """Choose between the halves of each [rude|clean] in the text, by the family setting."""
    return _RUDE_OR_CLEAN.sub(r"\2" if settings.family else r"\1", text) if "[" in text else text


class TextCatalogue:
    def __init__(self, settings: Settings, keymap: Keymap) -> None:
        self._settings = settings
        self._keymap = keymap

    def __call__(self, entry: str, /, **blanks: object) -> str:
        file, *path = entry.split(".")
        found: Any = read_toml(f"text/{file}.toml")
        for step in path:
            found = found[step]
        return self.fill(found if isinstance(found, str) else _form(found, blanks), **blanks)

    def fill(self, template: str, /, **blanks: object) -> str:
        return english.fill(for_audience(template, self._settings), blanks)

    def with_keys(self, template: str, rules: Rules) -> str:
        """Fill in {shout}, and keys such as {call}, for the rule pages and the lessons."""
        keys = {command.value: self._keymap.label(command) for command in DEFAULT_KEYS}
        return self.fill(template, shout=self.shout(rules.name), **keys)

    def title(self, game: str) -> str:
        return self.fill(read_toml("games.toml")[game]["title"])

    def shout(self, game: str) -> str:
        return self.fill(read_toml("games.toml")[game]["call"])

    def last_call(self, game: str) -> str:
        """What a call on last cards is known as, in a game that has a name for it."""
        return self.fill(read_toml("games.toml")[game].get("last_call", ""))


def _form(forms: Mapping[str, str], blanks: Mapping[str, object]) -> str:
    wanted = [name for name, value in blanks.items() if isinstance(value, Who) and value.is_you]
    wanted += [_COUNTS.get(blanks.get("count"), "other"), "other"]
    return next(forms[name] for name in wanted if name in forms)
