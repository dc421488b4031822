"""Keeps the settings, or the journal, in a JSON file that people edit and that other running copies write too."""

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
from game.storage.json_merge import MergeRule, merge
from game.storage.locks import FileLock
from game.storage.salvage import salvage, summary_of

T = TypeVar("T", bound=msgspec.Struct)
_AMBIGUOUS = float("nan")  # stands for a key with two values, since no field accepts it


class _NewerError(Exception):
    pass


class JsonStore(Generic[T]):
    """What cannot be understood is never overwritten, and a notice says what became of it.

    `contents` and `_saved` belong to the main thread. Everything else belongs to the storage thread.
    """

    def __init__(
        self,
        path: Path,
        kind: type[T],
        name: Reason,
        *,
        migrate: Callable[[Json], bool] = lambda raw: False,
        repair: Callable[[T], list[str]] = lambda contents: [],
        rule: MergeRule | None = None,
    ) -> None:
        """Reads the file at once, so make it at start-up.

        `migrate` upgrades an older release's file in place, and returns whether it did. `repair` corrects values
        that have the right type but make no sense, and returns the names of those that it had to reset.
        """
        background.finish()
        self._path = Path(os.path.realpath(path))  # so that a link stays a link
        self._kind = kind
        self._name = name
        self._migrate = migrate
        self._repair = repair
        self._rule = rule
        self._lock = FileLock(path.stem)
        self._writable = True
        self._raw: Json = {}  # the file as it was last seen, with any unknown keys
        self._unwritten: list[tuple[Json, Json]] = []  # changes, as the contents before and after each
        self._format: int = _as_json(kind())["format"]
        self.contents = self._load() or kind()
        self._saved = msgspec.to_builtins(self.contents)

    def save(self) -> None:
        """Store what has changed here, on top of whatever another copy has stored meanwhile."""
        before = self._saved
        self._saved = msgspec.to_builtins(self.contents)
        background.later(partial(self._store, before, self._saved))

    def reload(self, then: Callable[[], object] = lambda: None) -> None:
        """Take in what another copy has stored. `contents` is updated in place, just before `then` is called."""
        if msgspec.to_builtins(self.contents) != self._saved:
            self.save()
        asked_at = self._saved

        def take_in(latest: T | None) -> None:
            if latest is not None:
                stored = msgspec.to_builtins(latest)
                mine = merge(stored, asked_at, msgspec.to_builtins(self.contents), self._rule)
                self._saved = merge(stored, asked_at, self._saved, self._rule)
                _copy_into(self.contents, msgspec.convert(mine, self._kind))
            then()

        background.read(self._load_again, take_in)

    def _load_again(self) -> T | None:
        if not self._writable or self._unwritten:  # then the file lacks some of this copy's own changes
            return None
        return self._load()

    def _load(self) -> T | None:
        try:
            try:
                raw = self._read()
            except DamagedError as error:
                spare = set_aside(self._path).name
                background.notices.append(FileNotice.STORE_SET_ASIDE(what=self._name, spare=spare, cause=error.reason))
                return None
        except _NewerError:
            self._leave_alone(FileNotice.STORE_NEWER(what=self._name))
            return None
        except StorageError as error:
            self._leave_alone(FileNotice.STORE_NOT_LOADED(what=self._name, cause=error.reason))
            return None
        if raw is None:
            return None
        contents, self._raw = self._upgrade_and_repair(raw)
        return contents

    def _store(self, before: Json, after: Json) -> None:
        if not self._writable:
            return
        after = _as_json(after)
        self._unwritten.append((_as_json(before), after))
        with self._lock:
            try:
                raw = self._read()
            except _NewerError:
                self._leave_alone(FileNotice.STORE_NEWER(what=self._name))
                return
            except DamagedError as error:
                raw = None
                spare = set_aside(self._path).name
                background.notices.append(FileNotice.STORE_REWRITTEN(what=self._name, spare=spare, cause=error.reason))
            merged = self._raw if raw is None else self._upgrade_and_repair(raw)[1]
            for change in self._unwritten:
                merged = merge(merged, *change, self._rule)
            merged = after | merged
            self._write(merged)
        self._raw = merged
        self._unwritten.clear()

    def _read(self) -> Json | None:
        if not os.path.exists(self._path):  # noqa: PTH110 - Path.exists raises in a folder that cannot be read
            return None
        # There is no limit on size, because the game itself may have let the file grow.
        raw = read_json(self._path, ambiguous=lambda key: _AMBIGUOUS, limit=None)
        if not isinstance(raw, dict):
            raise DamagedError(BadFile.NOT_AN_OBJECT())
        if isinstance(raw.get("format"), int) and raw["format"] > self._format:
            raise _NewerError
        return raw

    def _upgrade_and_repair(self, raw: Json) -> tuple[T, Json]:
        """Any change is written to the file too, so that the player hears of it only once."""
        migrated = self._migrate(raw)
        contents, lost = salvage(raw, self._kind)
        as_read = _as_json(contents)
        lost += self._repair(contents)
        repaired = _as_json(contents)
        raw = merge(raw, as_read, repaired)
        try:
            if lost:
                spare = keep_a_copy(self._path).name
                background.notices.append(FileNotice.STORE_RESET(what=self._name, values=summary_of(lost), spare=spare))
            if migrated or lost or as_read != repaired:
                self._write(raw)
        except StorageError as error:
            background.notices.append(FileNotice.NOT_SAVING(cause=error.reason))
        return contents, raw

    def _write(self, raw: Json) -> None:
        # Half a surrogate pair under an unknown key is written back as the escape that it was read from.
        write_whole(self._path, f"{json.dumps(raw, indent=2, ensure_ascii=False)}\n".encode(errors="backslashreplace"))

    def _leave_alone(self, why: Reason) -> None:
        self._writable = False
        background.notices.append(why)


def _as_json(contents: object) -> Json:
    """As it would be read back: tuples become lists."""
    plain: Json = json.loads(json.dumps(msgspec.to_builtins(contents)))
    return {name: value for name, value in plain.items() if value is not None}


def _copy_into(target: Any, source: Any) -> Any:
    """Structs and dicts are updated and not replaced, because screens hold on to them. Returns the value to keep."""
    if isinstance(target, msgspec.Struct):
        for name in target.__struct_fields__:
            setattr(target, name, _copy_into(getattr(target, name), getattr(source, name)))
    elif isinstance(target, dict):
        updated = {key: _copy_into(target.get(key), value) for key, value in source.items()}
        target.clear()
        target.update(updated)
    else:
        return source
    return target
