"""What each key does. Keys are bound by their place on the keyboard, so they work on any layout."""

from collections.abc import Callable, Mapping
from enum import StrEnum

import pygame

from game.storage.settings import Key
from game.ui.window import desktop


class Command(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    PICK = "pick"
    PICK_RANK = "pick_rank"
    PICK_DUE = "pick_due"
    CLEAR = "clear"
    FEWER = "fewer"
    MORE = "more"
    PLAY = "play"
    CALL = "call"
    PASS = "pass"
    CATCH = "catch"
    JOKER = "joker"
    TOD = "tod"
    SHOW = "show"
    BLIND = "blind"
    ACT = "act"
    TALK = "talk"
    HINT = "hint"
    LOOK = "look"
    PEEK = "peek"
    KEEP_PASSING = "keep_passing"
    SORT = "sort"
    LOG = "log"
    LOG_BACK = "log_back"
    LOG_ON = "log_on"
    PAUSE = "pause"
    RULES = "rules"
    MUTE = "mute"
    FULL_SCREEN = "full_screen"
    NARRATOR = "narrator"
    READ = "read"
    NEXT = "next"  # these two move the cursor in order, and cannot be bound
    PREVIOUS = "previous"


# The letters of the moves are in the same place on AZERTY and QWERTZ.
DEFAULT_KEYS = {
    Command.LEFT: Key(pygame.KSCAN_LEFT, "Left"),
    Command.RIGHT: Key(pygame.KSCAN_RIGHT, "Right"),
    Command.UP: Key(pygame.KSCAN_UP, "Up"),
    Command.DOWN: Key(pygame.KSCAN_DOWN, "Down"),
    Command.PICK: Key(pygame.KSCAN_SPACE, "Space"),
    Command.PICK_RANK: Key(pygame.KSCAN_R, "R"),
    Command.PICK_DUE: Key(pygame.KSCAN_D, "D"),
    Command.CLEAR: Key(pygame.KSCAN_BACKSPACE, "Backspace"),
    Command.FEWER: Key(pygame.KSCAN_F, "F"),
    Command.MORE: Key(pygame.KSCAN_G, "G"),
    Command.PLAY: Key(pygame.KSCAN_RETURN, "Enter"),
    Command.CALL: Key(pygame.KSCAN_B, "B"),
    Command.PASS: Key(pygame.KSCAN_P, "P"),
    Command.CATCH: Key(pygame.KSCAN_C, "C"),
    Command.JOKER: Key(pygame.KSCAN_J, "J"),
    Command.TOD: Key(pygame.KSCAN_T, "T"),
    Command.SHOW: Key(pygame.KSCAN_S, "S"),
    Command.BLIND: Key(pygame.KSCAN_L, "L"),
    Command.ACT: Key(pygame.KSCAN_A, "A"),
    Command.TALK: Key(pygame.KSCAN_V, "V"),
    Command.HINT: Key(pygame.KSCAN_H, "H"),
    Command.LOOK: Key(pygame.KSCAN_O, "O"),
    Command.PEEK: Key(pygame.KSCAN_Q, "Q"),
    Command.KEEP_PASSING: Key(pygame.KSCAN_W, "W"),
    Command.SORT: Key(pygame.KSCAN_F3, "F3"),
    Command.LOG: Key(pygame.KSCAN_F2, "F2"),
    Command.LOG_BACK: Key(pygame.KSCAN_PAGEUP, "PgUp"),
    Command.LOG_ON: Key(pygame.KSCAN_PAGEDOWN, "PgDn"),
    Command.PAUSE: Key(pygame.KSCAN_ESCAPE, "Esc"),
    Command.RULES: Key(pygame.KSCAN_F1, "F1"),
    Command.MUTE: Key(pygame.KSCAN_M, "M"),
    Command.FULL_SCREEN: Key(pygame.KSCAN_F11, "F11"),
    Command.NARRATOR: Key(pygame.KSCAN_F4, "F4"),
    Command.READ: Key(pygame.KSCAN_F12, "F12"),
}

# No letter or digit, which people press for ranks and counts, and no neighbour of a key that is used in play.
_BUZZERS = [
    Key(pygame.KSCAN_GRAVE, "`"),
    Key(pygame.KSCAN_SLASH, "/"),
    *(Key(getattr(pygame, f"KSCAN_{name.upper()}"), name) for name in ("F5", "F9", "F7", "Home", "F6", "F8")),
]
_SPARE_BUZZERS = [Key(getattr(pygame, f"KSCAN_{name.upper()}"), name) for name in ("F10", "End", "Insert", "Delete")]

# A backtick alone is too small to read.
_LABELS = {"`": "`~", "Return": "Enter", "Escape": "Esc", "PageUp": "PgUp", "PageDown": "PgDn"}


def key_of(event: pygame.Event) -> Key:
    if event.scancode == pygame.KSCAN_KP_ENTER:
        return DEFAULT_KEYS[Command.PLAY]
    return Key(event.scancode, _label_of(event.key) or "?")


def _label_of(keycode: int) -> str:
    name = pygame.key.name(keycode, use_compat=False)
    return _LABELS.get(name) or (name.upper() if len(name) == 1 else name)


def _as_on_this_keyboard(key: Key) -> Key:
    if len(key.label) > 1:
        return key
    return Key(key.scancode, _label_of(desktop.keycode_at(key.scancode)) or key.label)


class Keymap:
    def __init__(self, changed: dict[str, Key], translated: Callable[[str], str] = str) -> None:
        """`changed` is the settings' own table, and is kept up to date. `translated` is for a key's name."""
        self._translated = translated
        self._changed = changed
        self.on_the_pad: Mapping[Command, str] = {}  # the labels to show in place of the keys' while a pad is in use

    def key(self, command: Command) -> Key:
        return self._changed.get(command) or _as_on_this_keyboard(DEFAULT_KEYS[command])

    def label(self, command: Command) -> str:
        return self.on_the_pad.get(command) or self._translated(self.key(command).label)

    def command(self, key: Key) -> Command | None:
        """If a key that the player chose is also a default, their choice wins."""
        commands = sorted(DEFAULT_KEYS, key=lambda command: command not in self._changed)
        return next((command for command in commands if self.key(command).scancode == key.scancode), None)

    def bind(self, command: Command, key: Key) -> None:
        """A command that had the key takes this one's old key, so that none is ever left without."""
        if rival := self.command(key):
            self._changed[rival.value] = self.key(command)
        self._changed[command.value] = key

    def reset(self) -> None:
        self._changed.clear()


def give_buzzers(wanted: dict[int, Key | None], keymap: Keymap) -> dict[int, Key]:
    """A key for each person: their own where it is free, and otherwise the next spare one."""
    given: dict[int, Key] = {}
    for seat, own in sorted(wanted.items(), key=lambda item: item[1] is None):
        taken = {key.scancode for key in given.values()}
        choices = [own, *map(_as_on_this_keyboard, (*_BUZZERS, *_SPARE_BUZZERS, *DEFAULT_KEYS.values()))]
        given[seat] = next(key for key in choices if key and key.scancode not in taken and not keymap.command(key))
    return given
