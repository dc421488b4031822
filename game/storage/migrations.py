"""Upgrades what older releases stored, where it is read. No other module knows the old forms."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.engine.reading import Json
from game.storage import background
from game.storage.dares_file import dares_path, decode_dares
from game.storage.file_errors import FileNotice, StorageError
from game.storage.files import home, keep_a_copy, write_whole
from game.storage.journal import Journal
from game.storage.json_files import read_bytes
from game.storage.settings import REVISION

_LARGER_TEXT = 1.25  # the scale that is nearest to what that switch did
_OLD_GESTURES = ("sweat", "glance", "blink", "grin", "fidget", "pause", "phrase")
# The keys of the commands that were added after 0.1.0, by scancode; and keys that no release uses for anything.
_ADDED_KEYS = {"act": 4, "peek": 20, "keep_passing": 26, "narrator": 61, "read": 69}
_SPARE_KEYS = {"Z": 29, "Y": 28, "F5": 62, "F6": 63, "F7": 64, "F8": 65, "F9": 66, "F10": 67, "INSERT": 73, "END": 77}
# The guest's look that most resembles each character.
_LOOKALIKES = {
    "ingrid": "guest-6-9-0-4",
    "dez": "guest-3-0-3-8",
    "mali": "guest-16-6-5-1",
    "nils": "guest-10-3-0-6",
    "priya": "guest-19-8-6-3",
    "rocco": "guest-9-2-2-7",
    "shaz": "guest-18-5-0-2",
    "tod": "guest-5-12-7-0",
}


def upgrade_folder(settings: Json) -> bool:
    """Takes the contents of settings.json, whose `revision` says which release last used the folder.

    Returns whether there was anything to do. The caller then stores the settings, so this happens once.
    """
    if "revision" in settings:
        return False
    settings["revision"] = REVISION
    if settings.pop("larger_text", False) is True:
        settings["scale"] = _LARGER_TEXT
    _move_added_keys(settings)
    _convert_dares()
    _remove_draft_folders()
    return True


def upgrade_cues(cues: object, gestures: Sequence[str]) -> None:
    """0.1.0 had seven gestures for everybody. Each becomes the first of its character's own `gestures`."""
    if isinstance(cues, dict) and cues.get("tell") in _OLD_GESTURES:
        cues["tell"] = gestures[0] if gestures else None


def current_id(person: str, journal: Journal) -> str:
    """Up to 0.2.0 a person's id changed with their name, and records may still hold the id from before."""
    return journal.former_ids.get(person, person)


def current_look(worn: str) -> str:
    """People used to wear the characters' faces. Each becomes a look that resembles it; anything else is unchanged."""
    return _LOOKALIKES.get(worn, worn)


def _move_added_keys(settings: Json) -> None:
    """A key or a buzzer that the player chose stays theirs, and the newer command that wants it moves."""
    keys = settings.setdefault("keys", {})
    taken = set(_scancodes_in(settings))
    spares = ({"scancode": code, "label": label.title()} for label, code in _SPARE_KEYS.items() if code not in taken)
    for command, scancode in _ADDED_KEYS.items():
        if isinstance(keys, dict) and command not in keys and scancode in taken and (spare := next(spares, None)):
            keys[command] = spare


def _scancodes_in(value: object) -> Iterator[int]:
    if isinstance(value, dict) and isinstance(value.get("scancode"), int):
        yield value["scancode"]
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _scancodes_in(item)


def _convert_dares() -> None:
    """0.2.0 also read Windows' Western encoding. If this fails, the file gets the usual message when it is read."""
    path = Path(os.path.realpath(dares_path()))
    with suppress(StorageError):
        data = read_bytes(path, limit=None)
        try:
            decode_dares(data)
        except StorageError:
            text = decode_dares(data, "cp1252")
            spare = keep_a_copy(path, "original-")
            write_whole(path, text.encode())
            background.notices.append(FileNotice.DARES_CONVERTED(spare=spare.name))


def _remove_draft_folders() -> None:
    """In 0.1.0 a file that was being written lay in a folder of its own, which a kill could leave behind."""
    with suppress(OSError):
        for draft in [*home().glob(".writing-*/draft"), *home().glob("*/.writing-*/draft")]:
            draft.unlink()
            draft.parent.rmdir()
