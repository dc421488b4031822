"""What the characters say, from assets/lines.toml."""

from random import Random

from game.resources import read_toml
from game.storage.settings import Settings
from game.ui.wording import for_audience
from game.words import capitalised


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
        capitals = {name.capitalize(): capitalised(value) for name, value in blanks.items()}
        return for_audience(template, self._settings).format(**blanks, **capitals)

    def _lines(self, speaker: str, occasion: str) -> list[str]:
        if (speaker, occasion) not in self._unsaid:
            lines = self._book.get(speaker, {}).get(occasion, [])
            self._unsaid[speaker, occasion] = self._dice.sample(lines, len(lines))
        return self._unsaid[speaker, occasion]
