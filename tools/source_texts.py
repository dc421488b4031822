"""Every English text that a language translates, as the entries of its PO files."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from polib import POEntry

from game.ai.characters import NAMES
from game.resources import ASSETS, read_asset, read_toml

Path = tuple[str | int, ...]

# For each file that mixes words with data, the keys under which the words are.
_WORDS_UNDER = {
    "games.toml": {"title", "call", "last_call", "pitch", "options", "heading", "text", "cast"},
    "lessons.toml": {"title", "moral", "coach"},
    "road.toml": {
        "name",
        "city",
        "twist",
        "motto",
        "caption",
        "beaten",
        "lost",
        "before",
        "won",
        "between",
        "epilogue",
    },
    "lock_in.toml": {"door", "won", "lost", "cheats", "story", "lines", "label", "reply", "or_reply"},
    "dares.toml": {"on_the_spot", "in_play", "lasting"},
}
_DIALOGUE = {"before", "won", "between", "epilogue", "lines"}  # lists of a speaker, an act and the words
_UNKEYED = {
    "rules": ["games.toml", "lessons.toml", "feats.toml", "pads.toml"],
    "road": ["road.toml"],
    "lock_in": ["lock_in.toml", "goblets.toml"],
    "cast": ["lines.toml", *(f"lines/{name}.toml" for name in (*NAMES, "host"))],
    "dares": ["dares.toml"],
}
# The tables of reasons.toml that only the command line gives.
_NEVER_ON_SCREEN = {"badoption", "arenafault", "nowindow", "reviewtext"}
_PAD_BUTTON_WITH_A_WORD = re.compile(r"Cross|Circle|Square|Triangle|Left|Right|Up|Down|.*(button|[sS]tick).*")


def source_entries() -> dict[str, list[POEntry]]:
    """By the name of the PO file."""
    screens = sorted((ASSETS / "text").glob("*.toml"))
    files = {
        "words": list(_keyed("words.toml", ())),
        "screens": [entry for path in screens for entry in _keyed(f"text/{path.name}", (path.stem,))],
        "reasons": list(_keyed("reasons.toml", (), leaving_out=_NEVER_ON_SCREEN)),
    }
    seen: set[str] = set()  # a text with no key has one translation, wherever it stands
    for name, sources in _UNKEYED.items():
        files[name] = []
        for entry in (entry for source in sources for entry in _unkeyed(source)):
            if entry.msgid not in seen or name == "dares":
                seen.add(entry.msgid)
                files[name].append(entry)
    return files


def _keyed(file: str, prefix: Path, leaving_out: Collection[str] = ()) -> Iterator[POEntry]:
    notes = dict(re.findall(r'(?m)^\w+ = "(.*)" # (.*)$', read_asset(ASSETS / file).decode()))
    for path, text in _strings_in(read_toml(file), prefix):
        if text and path[0] not in leaving_out:
            key = ".".join(step for step in path if isinstance(step, str))
            yield _entry(text, notes.get(text, ""), key)


def _unkeyed(file: str) -> Iterator[POEntry]:
    table = read_toml(file)
    for path, text in _strings_in(table, ()):
        if file in _WORDS_UNDER and _WORDS_UNDER[file].isdisjoint(path):
            continue
        if file == "pads.toml" and (path[0] == "alphabets" or not _PAD_BUTTON_WITH_A_WORD.fullmatch(text)):
            continue
        if not _is_dialogue(file, path):
            yield _entry(text, _place(file, path))
        elif path[-1] == 2:
            yield _entry(text, f"{_place(file, path)}, {_at(table, path[:-1])[0]}")


def _is_dialogue(file: str, path: Path) -> bool:
    return file in _WORDS_UNDER and not _DIALOGUE.isdisjoint(path) and isinstance(path[-1], int)


def _place(file: str, path: Path) -> str:
    return f"{file.removesuffix('.toml')}: {' '.join(step for step in path if isinstance(step, str))}"


def _entry(text: str, note: str, key: str | None = None) -> POEntry:
    return POEntry(msgctxt=key, msgid=text, comment=note, flags=["icu-message-format"] * ("{" in text))


def _at(table: Any, path: Path) -> Any:
    for step in path:
        table = table[step]
    return table


def _strings_in(value: object, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, Mapping | list):
        for step, each in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _strings_in(each, (*path, step))
