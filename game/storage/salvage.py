"""Reads a stored file into its type. Every value that fits is kept, and those that do not are named."""

from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from game.engine.reading import Json
from game.plain_text import CONTROL_CHARACTERS

T = TypeVar("T", bound=Struct)

# Text that can be drawn, and stored again.
Text = Annotated[str, Meta(pattern=f"^[^{CONTROL_CHARACTERS}]*\\Z", max_length=200)]

_UNREADABLE = (msgspec.ValidationError, UnicodeError, OverflowError)


def salvage(raw: Json, kind: type[T], where: str = "") -> tuple[T, list[str]]:
    """Every field of `kind` needs a default. Bad values are taken out of `raw`, and unknown keys are left in it."""
    lost: list[str] = []
    return _read(raw, kind, where, lost), lost


def _read(raw: object, kind: Any, where: str, lost: list[str]) -> Any:
    if isinstance(raw, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        return _read_struct(raw, kind, where, lost)
    if isinstance(raw, dict) and get_origin(kind) is dict:
        return _read_dict(raw, kind, where, lost)
    if isinstance(raw, list) and get_origin(kind) is tuple and get_args(kind)[-1] is ...:
        return _read_items(raw, get_args(kind)[0], where, lost)
    return msgspec.convert(raw, kind, strict=False)  # so "8" is 8, as whoever typed it meant


def _read_struct(raw: Json, kind: type[Struct], where: str, lost: list[str]) -> Struct:
    values = {}
    for field in _fields(kind):
        key = field.encode_name
        place = f"{where}.{field.encode_name}".lstrip(".")
        if field.required:
            values[field.name] = _read(raw.get(key), field.type, place, lost)
        elif key in raw:
            try:
                values[field.name] = _read(raw[key], field.type, place, lost)
            except _UNREADABLE:
                lost.append(place)
                del raw[key]
    return kind(**values)


def _read_dict(raw: Json, kind: Any, where: str, lost: list[str]) -> dict[Any, Any]:
    key_kind, value_kind = get_args(kind)
    values = {}
    for key in list(raw):
        place = f"{where}.{key[:40]}"
        try:
            values[_read(key, key_kind, place, lost)] = _read(raw[key], value_kind, place, lost)
        except _UNREADABLE:
            lost.append(place)
            del raw[key]
    return values


def _read_items(raw: list[object], kind: type[Struct], where: str, lost: list[str]) -> tuple[Struct, ...]:
    """A bad item becomes an empty one, because its index may be a seat number."""
    for index, item in enumerate(raw):
        if not isinstance(item, dict):
            lost.append(f"{where}[{index}]")
            raw[index] = {}
    return tuple(_read(item, kind, f"{where}[{index}]", lost) for index, item in enumerate(raw))


@cache
def _fields(kind: type[Struct]) -> tuple[msgspec.structs.FieldInfo, ...]:
    return msgspec.structs.fields(kind)


def summary_of(lost: list[str], most: int = 4) -> list[str]:
    """The first few of the lost values' names, for a message."""
    names = list(dict.fromkeys(lost))
    return names if len(names) <= most else [*names[:most], "…"]
