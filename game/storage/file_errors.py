"""What can go wrong with a file."""

from enum import auto

from game.engine.errors import GameError
from game.engine.reasons import Cause


class BadFile(Cause):
    """Why a file cannot be read or written."""

    UNREADABLE = auto()
    TOO_LARGE = auto()
    EMPTY = auto()
    NOT_TEXT = auto()
    BINARY = auto()
    CUT_OFF = auto()
    NOT_JSON = auto()
    TOO_DEEP = auto()
    LONG_NUMBER = auto()
    KEY_TWICE = auto()
    NOT_AN_OBJECT = auto()
    UNWRITABLE = auto()
    UNMOVABLE = auto()
    NOT_MOVED = auto()
    NOT_PLAIN = auto()


class FileNotice(Cause):
    """What became of a player's file."""

    NOT_SAVING = auto()
    TOO_LONG_TO_SAVE = auto()
    MOVED = auto()
    CANNOT_OPEN = auto()
    ABOUT_A_FILE = auto()
    GAME_SET_ASIDE = auto()
    GAME_LEFT_ALONE = auto()
    VALUES_LEFT_OUT = auto()
    DARES_CONVERTED = auto()
    STORE_RESET = auto()
    STORE_SET_ASIDE = auto()
    STORE_REWRITTEN = auto()
    STORE_NEWER = auto()
    STORE_NOT_LOADED = auto()


class StoreName(Cause):
    """What a `JsonStore` holds, for its notices."""

    SETTINGS = auto()
    JOURNAL = auto()


class StorageError(GameError):
    """A file cannot be read or written."""


class DamagedError(StorageError):
    """A file was read, but makes no sense."""


def system_says(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
