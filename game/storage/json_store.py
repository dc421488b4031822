"""Keeps the settings, or the journal, in a file that people edit, and that other copies of the game write too."""

import json
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.engine.reading import Json
from game.engine.reasons import Reason
from game.storage import background
from game.storage.file_errors import BadFile, DamagedError, FileNotice, StorageError
from game.storage.files import keep_a_copy, set_aside, write_whole
from game.storage.json_files import read_json
from game.storage.salvage import salvage, summary_of

T = TypeVar("T", bound=msgspec.Struct)


_AMBIGUOUS = float("nan")  # which no field takes


class _NewerError(Exception):
    pass


class JsonStore(Generic[T]):
    """Loads at once. What cannot be understood is never overwritten, and a notice says what became of it."""

    def __init__(self, path: Path, kind: type[T], what: Reason, mend: Callable[[T], list[str]]) -> None:
        """`mend` puts right what is of the right type and still makes no sense, and names what it gave up."""
        background.finish()
        self._path = Path(os.path.realpath(path))  # a link stays a link
        self._kind = kind
        self._what = what
        self._mend = mend
        self._writable = True
        self._raw: Json = {}  # the file as it was last seen, unknown keys and all
        self.contents = kind()
        self._format: int = _plain(self.contents)["format"]
        self._open()

    def catch_up(self) -> None:
        """With what another copy of the game has stored. `contents` is then a new object."""
        background.finish()
        if self._writable:
            before = self._as_stored
            mine = _plain(self.contents)
            self._open()
            if mine != before:  # it could not be written
                self.contents = salvage(_with_changes(self._as_stored, before, mine), self._kind)[0]

    def save(self) -> None:
        """Store what has changed here, over whatever another copy of the game has stored meanwhile."""
        background.later(partial(self._store, _plain(self.contents)))

    def _open(self) -> None:
        try:
            self._load()
        except _NewerError:
            self._give_up()
        except StorageError as error:
            self._writable = False
            background.notices.append(FileNotice.KEPT_NOT_LOADED(what=self._what, cause=error.reason))
        self._as_stored = _plain(self.contents)

    def _load(self) -> None:
        try:
            raw = self._read()
        except DamagedError as error:
            spare = set_aside(self._path).name
            background.notices.append(FileNotice.KEPT_SET_ASIDE(what=self._what, spare=spare, cause=error.reason))
            return
        if raw is not None:
            self.contents, self._raw = self._repair(raw)

    def _store(self, now: Json) -> None:
        if not self._writable:
            return
        try:
            raw = self._read()
        except _NewerError:
            self._give_up()
            return
        except DamagedError as error:
            raw = None
            spare = set_aside(self._path).name
            background.notices.append(FileNotice.KEPT_REWRITTEN(what=self._what, spare=spare, cause=error.reason))
        latest = self._raw if raw is None else self._repair(raw)[1]
        merged = now | _with_changes(latest, self._as_stored, now)
        self._write(merged)
        self._raw = merged
        self._as_stored = now

    def _read(self) -> Json | None:
        if not os.path.exists(self._path):  # noqa: PTH110 - Path.exists raises in a folder that cannot be read
            return None
        raw = read_json(self._path, ambiguous=lambda key: _AMBIGUOUS)
        if not isinstance(raw, dict):
            raise DamagedError(BadFile.NOT_AN_OBJECT())
        if isinstance(raw.get("format"), int) and raw["format"] > self._format:
            raise _NewerError
        return raw

    def _repair(self, raw: Json) -> tuple[T, Json]:
        """Whatever has to change is changed in the file too, so that the player hears of it only once."""
        contents, lost = salvage(raw, self._kind)
        as_read = _plain(contents)
        lost += self._mend(contents)
        mended = _with_changes(raw, as_read, _plain(contents))
        try:
            if lost:
                spare = keep_a_copy(self._path).name
                background.notices.append(FileNotice.KEPT_RESET(what=self._what, values=summary_of(lost), spare=spare))
            if lost or as_read != _plain(contents):
                self._write(mended)
        except StorageError as error:
            background.notices.append(FileNotice.NOT_SAVING(cause=error.reason))
        return contents, mended

    def _write(self, raw: Json) -> None:
        # Half a surrogate pair, under a key that is not ours, goes back as the escape that it came as.
        write_whole(self._path, f"{json.dumps(raw, indent=2, ensure_ascii=False)}\n".encode(errors="backslashreplace"))

    def _give_up(self) -> None:
        self._writable = False
        background.notices.append(FileNotice.KEPT_NEWER(what=self._what))


def _plain(contents: msgspec.Struct) -> Json:
    plain: Json = json.loads(json.dumps(msgspec.to_builtins(contents)))
    return {name: value for name, value in plain.items() if value is not None}


def _with_changes(stored: Any, before: Any, after: Any) -> Any:
    """`stored`, changed wherever `after` differs from `before`, and nowhere else."""
    if before == after:
        return stored
    before = {} if before is None and isinstance(after, dict) else before  # both copies may have begun it
    if all(isinstance(value, dict) for value in (stored, before, after)):
        merged = {key: value for key, value in stored.items() if key in after or key not in before}
        for key, value in after.items():
            if key not in before or value != before[key]:
                merged[key] = _with_changes(stored.get(key), before.get(key), value)
        return merged
    if all(isinstance(value, list) and len(value) == len(after) for value in (after, stored, before)):
        return list(map(_with_changes, stored, before, after))
    return after
