"""The screen's text, in the player's language. `say("menu.quit")` is `quit` in assets/text/menu.toml."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.engine.reasons import Reason
from game.engine.rules import Rules
from game.english import ENGLISH
from game.language.grammar import Language, english_entry
from game.resources import read_toml
from game.storage.settings import Settings
from game.ui.art.card_style import CardStyle
from game.ui.input.keymap import DEFAULT_KEYS, Keymap

_RUDE_OR_CLEAN = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")


def for_audience(text: str, settings: Settings) -> str:
    """Choose between the halves of each [rude|clean] in the text, by the family setting."""
    return _RUDE_OR_CLEAN.sub(r"\2" if settings.family else r"\1", text) if "[" in text else text


class TextCatalogue:
    def __init__(self, settings: Settings, keymap: Keymap, language: Language = ENGLISH) -> None:
        self.language = language
        self._settings = settings
        self._keymap = keymap

    def __call__(self, entry: str, /, **blanks: object) -> str:
        file, *path = entry.split(".")
        return self._fill(self.language.keyed("screens", entry, english_entry(f"text/{file}.toml", path)), blanks)

    @contextmanager
    def speaking(self, language: Language) -> Iterator[None]:
        """Within this block, everything is worded in another language, such as a phone's."""
        usual = self.language
        self.language = language
        try:
            yield
        finally:
            self.language = usual

    def choices(self, entry: str) -> list[str]:
        """An entry that is a list."""
        file, *path = entry.split(".")
        return [self.language.keyed("screens", entry, each) for each in english_entry(f"text/{file}.toml", path)]

    def fill(self, english: str, /, **blanks: object) -> str:
        """Translate and fill in a text that has no key, such as a character's line or a rule."""
        return self._fill(self.language.translated(english), blanks)

    def with_keys(self, english: str, rules: Rules) -> str:
        """Fill in {shout}, and keys such as {call}, for the rule pages and the lessons."""
        return self.fill(english, shout=self.shout(rules.name), **self.keys())

    def keys(self) -> dict[str, str]:
        """The blanks for keys, such as {call}."""
        return {command.value: self._keymap.label(command) for command in DEFAULT_KEYS}

    def reason(self, reason: Reason) -> str:
        return self._fill(self.language.message_for(reason), reason.details)

    def reasons(self, reasons: Iterable[Reason]) -> str:
        return " ".join(map(self.reason, reasons))

    def name(self, stored: str) -> str:
        """A name that stands alone. One that fills a blank needs no translating."""
        return self.language.name(stored)

    def names(self, stored: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.name, stored))

    def key_name(self, label: str) -> str:
        return self.language.word(f"keys.{label}") if label in read_toml("words.toml")["keys"] else label

    def dare(self, stored: str) -> str:
        """A built-in dare is stored in English. The host's own is shown as it was typed."""
        return self.language.translated(stored, ["dares"])

    def words(self, value: object, kind: str = "", form: str = "") -> str:
        """What would fill the blank {value, kind, form}."""
        return self.language.in_words(value, kind, form)

    def card_style(self) -> CardStyle:
        letters = tuple(self.language.word(f"rank_letters.{code}") for code in "JQKA")
        return CardStyle(self._settings.four_colour, self._settings.jumbo_ranks, letters)

    def title(self, game: str) -> str:
        return self.fill(read_toml("games.toml")[game]["title"])

    def pitch(self, game: str) -> str:
        return self.fill(read_toml("games.toml")[game]["pitch"])

    def shout(self, game: str) -> str:
        return self.fill(read_toml("games.toml")[game]["call"])

    def last_call(self, game: str) -> str:
        """What a call on last cards is known as, in a game that has a name for it."""
        return self.fill(read_toml("games.toml")[game].get("last_call", ""))

    def _fill(self, message: str, blanks: dict[str, object]) -> str:
        return self.language.fill(for_audience(message, self._settings), blanks)


def english_call(game: str) -> str:
    """For the voices."""
    return str(read_toml("games.toml")[game]["call"])


def english_tod() -> str:
    return str(english_entry("text/moments.toml", ("tod", "shout")))
