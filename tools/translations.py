"""List what each language lacks or has wrong, or update its files. Run: python -m tools.translations

A new code with --update starts a language. docs/languages.md explains the files.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

import polib
from polib import POEntry, POFile

from game.language.grammar import language_named
from game.language.po_files import FOLDER, SOURCE, language_codes
from tools.source_texts import source_entries
from tools.translation_faults import faults_in

_ALIKE = 0.7  # how much of a reworded text must be left, for its old translation to be kept as a draft
_ENGLISH_PLURALS = "nplurals=2; plural=n != 1;"


def updated(path: Path, sources: Sequence[POEntry]) -> POFile:
    """The file with exactly the sources' entries. One whose English has changed keeps its translation, as fuzzy."""
    old = polib.pofile(str(path)) if path.exists() else POFile()
    new = POFile(wrapwidth=0)
    new.metadata = old.metadata or {
        "Language": path.parent.name,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": _ENGLISH_PLURALS,
    }
    known = {(each.msgctxt, each.msgid): each for each in old if each.msgstr}
    wanted = {(each.msgctxt, each.msgid) for each in sources}
    orphans = [each for key, each in known.items() if key not in wanted]
    for source in sources:
        entry = POEntry(msgctxt=source.msgctxt, msgid=source.msgid, comment=source.comment, flags=[*source.flags])
        if before := known.get((source.msgctxt, source.msgid)) or _before_rewording(source, orphans):
            entry.msgstr = before.msgstr
            entry.tcomment = before.tcomment
            if before.fuzzy or before.msgid != source.msgid:
                entry.flags.append("fuzzy")
                entry.previous_msgid = before.previous_msgid or before.msgid
        new.append(entry)
    return new


def _before_rewording(source: POEntry, orphans: Sequence[POEntry]) -> POEntry | None:
    same_key = {each.msgid: each for each in orphans if each.msgctxt == source.msgctxt}
    closest = get_close_matches(source.msgid, same_key, 1, 0 if source.msgctxt else _ALIKE)
    return same_key[closest[0]] if closest else None


def gaps(folder: Path) -> Iterator[tuple[str, str, POEntry]]:
    """Each entry that the game would show in English: "missing" or "stale", its file, and the entry."""
    for name, sources in source_entries().items():
        for entry in updated(folder / f"{name}.po", sources):
            if not entry.translated():
                yield "stale" if entry.fuzzy else "missing", name, entry


def update(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, sources in source_entries().items():
        path = folder / f"{name}.po"
        path.write_bytes(str(updated(path, sources)).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as sv (default: every language)")
    parser.add_argument("--update", action="store_true", help="rewrite the files, with an entry for each gap")
    args = parser.parse_args()
    found = 0
    for code in args.codes or (code for code in language_codes() if code != SOURCE):
        if args.update:
            update(FOLDER / code)
        lacking = list(gaps(FOLDER / code))
        for kind, name, entry in lacking:
            print(f"{code}/{name}.po: {kind}: {entry.msgctxt or entry.msgid}")
        faults = list(faults_in(language_named(code)))
        print(*faults, f"{code}: {len(lacking)} missing or stale, {len(faults)} faulty", sep="\n")
        found += len(lacking) + len(faults)
    sys.exit(bool(found) and not args.update)


if __name__ == "__main__":
    main()
