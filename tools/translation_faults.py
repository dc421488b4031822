"""Checks a language's blanks and plural forms against the English."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.language.grammar import Language
from game.language.icu import Part, parts_of
from game.language.po_files import KEYED, UNKEYED, PoFile, read_po
from game.resources import read_toml
from game.storage.settings import Settings
from game.ui.text.catalogue import for_audience

Blank = Mapping[str, Any]

_KINDS = {"number", "signed", "chance", "groups", "json", "month", "weekday", "time", "spoken", "many"}
_SELECTORS = {"other", "you", "she", "he", "true", "false"}
_COUNTS = range(120)


def faults_in(language: Language, files: Mapping[str, PoFile] | None = None) -> Iterator[str]:
    files = files or {name: read_po(language.code, name) for name in (*KEYED, *UNKEYED)}
    grammar = " ".join([*files["words"].texts.values(), str(read_toml("words.toml"))])
    forms = {*re.findall(r"(\w+) ?\{", grammar), *re.findall(r"gender ?\{(\w+)\}", grammar), "percent", ""}
    for name, file in files.items():
        for (key, english), text in file.texts.items():
            faults = (
                fault
                for settings in (Settings(), Settings(family=True))
                for fault in _faults(language, for_audience(english, settings), for_audience(text, settings), forms)
            )
            yield from (f"{language.code}/{name}.po: {key or english}: {fault}" for fault in dict.fromkeys(faults))


def _faults(language: Language, english: str, text: str, forms: set[str]) -> Iterator[str]:
    try:
        blanks = list(blanks_in(parts_of(text)))
    except SyntaxError as error:
        yield str(error)
        return
    originals = list(blanks_in(parts_of(english)))
    given = {each["name"] for each in originals}
    used = {each["name"] for each in blanks}
    yield from (f"there is no blank {{{name}}}" for name in sorted(used - given - {"form"}))
    yield from (f"{{{name}}} is left out" for name in sorted(_printed(originals) - used))
    if re.search(r"[\[\]|]", text):
        yield "a [rude|clean] choice is not whole"
    kinds = {*_KINDS, *forms, *read_toml("words.toml")["phrases"]}
    selectors = {*_SELECTORS, *forms, *(branch for each in originals for branch in each.get("options", ()))}
    for blank in blanks:
        if blank.get("type") == "plural":
            yield from _plural_faults(language, blank)
        elif "options" in blank:
            yield from (f"nothing selects {name}" for name in sorted(set(blank["options"]) - selectors))
        elif blank.get("type", "").lower() not in kinds or blank.get("format", "") not in kinds:
            yield f"words.po has no form for {{{blank['name']}, {blank['type']}, {blank.get('format', '')}}}"


def _plural_faults(language: Language, blank: Blank) -> Iterator[str]:
    """One that tells only exact numbers from the rest needs no more. Otherwise `other` stands for the last name."""
    branches = blank["options"]
    (*needed, last) = language.word("language.plural_names").split()
    named = {name for name in branches if name != "other" and not name.startswith("=")}
    yield from (f"{name} is not a plural form of this language" for name in sorted(named - {*needed, last}))
    for name in needed if named else ():
        counts = [each for each in _COUNTS if language.plural_name(each) == name and f"={each}" not in branches]
        if counts and name not in branches:
            yield f"{{{blank['name']}}} has no form {name}"
        elif len(counts) > 1 and _shows_the_count(blank, "other") and not _shows_the_count(blank, name):
            yield f"the form {name} leaves out the number, but it is also for {counts[1]}"


def _shows_the_count(blank: Blank, branch: str) -> bool:
    return blank["name"] in _printed(list(blanks_in(blank["options"][branch])))


def _printed(blanks: Sequence[Blank]) -> set[str]:
    return {each["name"] for each in blanks if "options" not in each}


def blanks_in(parts: Sequence[Part]) -> Iterator[Blank]:
    for part in parts:
        if not isinstance(part, str):
            yield part
            for branch in part.get("options", {}).values():
                yield from blanks_in(branch)
