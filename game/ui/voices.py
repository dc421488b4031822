"""What the characters say, from assets/lines.toml."""

import re
from random import Random

from game.engine.rules import Rules
from game.storage.settings import Settings
from game.ui.assets import read_toml
from game.ui.keys import Command, Keymap

_RUDE_OR_CLEAN = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")


def cards(count: int) -> str:
    return f"{count} card{'s' * (count != 1)}"


def for_audience(text: str, settings: Settings) -> str:
    """Text is written [rude|clean] wherever the family setting matters."""
    return _RUDE_OR_CLEAN.sub(r"\2" if settings.family else r"\1", text)


def title(rules: Rules, settings: Settings) -> str:
    return for_audience(read_toml("games.toml")[rules.name]["title"], settings)


def shout(rules: Rules, settings: Settings) -> str:
    return for_audience(read_toml("games.toml")[rules.name]["call"], settings)


def does(name: str, you: str, they: str) -> str:
    """A name and its verb: "You win", "Nils wins"."""
    return f"{name} {you if name == 'You' else they}"


def as_object(name: str) -> str:
    return "you" if name == "You" else name


def with_keys(text: str, rules: Rules, settings: Settings, keymap: Keymap) -> str:
    """Fill in {shout} and the keys, such as {call}."""
    keys = {command.value: keymap.label(command) for command in Command}
    return for_audience(text, settings).format(shout=shout(rules, settings), **keys)


class Voices:
    """Deals out lines without repeating one: a character's own first, then everybody's, and at last the plain one."""

    def __init__(self, settings: Settings, dice: Random) -> None:
        self._settings, self._dice = settings, dice
        self._book = read_toml("lines.toml")
        self._unsaid: dict[tuple[str, str], list[str]] = {}

    def line(self, character: str | None, occasion: str, **blanks: str) -> str:
        """Empty when there is nothing left to say. With no character, the plain line."""
        speakers = (character, "anyone") if character else ()
        unsaid = next((lines for speaker in speakers if (lines := self._lines(speaker, occasion))), None)
        template = unsaid.pop() if unsaid else self._book["plain"].get(occasion, "")
        capitals = {name.capitalize(): value[:1].upper() + value[1:] for name, value in blanks.items()}
        return for_audience(template, self._settings).format(**blanks, **capitals)

    def _lines(self, speaker: str, occasion: str) -> list[str]:
        if (speaker, occasion) not in self._unsaid:
            lines = self._book.get(speaker, {}).get(occasion, [])
            self._unsaid[speaker, occasion] = self._dice.sample(lines, len(lines))
        return self._unsaid[speaker, occasion]
