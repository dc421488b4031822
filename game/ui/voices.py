"""What the characters say, from assets/lines.toml."""

import re
from random import Random

from game.engine.cards import Claim
from game.engine.rules import Rules
from game.storage.settings import Settings
from game.ui.assets import read_toml

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_RUDE_OR_CLEAN = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")


def number(count: int) -> str:
    words = _NUMBERS.split()
    return words[count] if count < len(words) else str(count)


def spoken(claim: Claim) -> str:
    return f"{number(claim.size)} {claim.rank.noun(claim.size)}"


def cards(count: int) -> str:
    return f"{count} card{'s' * (count != 1)}"


def for_audience(text: str, settings: Settings) -> str:
    """Text is written [rude|clean] wherever the family setting matters."""
    return _RUDE_OR_CLEAN.sub(r"\2" if settings.family else r"\1", text)


def title(rules: Rules, settings: Settings) -> str:
    return for_audience(read_toml("games.toml")[rules.name]["title"], settings)


def shout(rules: Rules, settings: Settings) -> str:
    return for_audience(read_toml("games.toml")[rules.name]["call"], settings)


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
