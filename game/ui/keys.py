"""What each key does. Keys are bound by their place on the keyboard, so they work on any layout."""

from enum import StrEnum

import pygame

from game.storage.settings import Key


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
    TALK = "talk"
    HINT = "hint"
    LOOK = "look"
    LOG_BACK = "log_back"
    LOG_ON = "log_on"
    PAUSE = "pause"
    RULES = "rules"
    MUTE = "mute"
    FULL_SCREEN = "full_screen"


# Each command's description and default key. The letters of the moves are in the same place on AZERTY and QWERTZ.
COMMANDS = {
    Command.LEFT: ("Move left", Key(pygame.KSCAN_LEFT, "Left")),
    Command.RIGHT: ("Move right", Key(pygame.KSCAN_RIGHT, "Right")),
    Command.UP: ("Up, or claim a higher rank", Key(pygame.KSCAN_UP, "Up")),
    Command.DOWN: ("Down, or claim a lower rank", Key(pygame.KSCAN_DOWN, "Down")),
    Command.PICK: ("Pick a card", Key(pygame.KSCAN_SPACE, "Space")),
    Command.PICK_RANK: ("Pick all of this rank", Key(pygame.KSCAN_R, "R")),
    Command.PICK_DUE: ("Pick all of the rank due", Key(pygame.KSCAN_D, "D")),
    Command.CLEAR: ("Put the picked cards back", Key(pygame.KSCAN_BACKSPACE, "Backspace")),
    Command.FEWER: ("Claim fewer", Key(pygame.KSCAN_F, "F")),
    Command.MORE: ("Claim more", Key(pygame.KSCAN_G, "G")),
    Command.PLAY: ("Play, or choose", Key(pygame.KSCAN_RETURN, "Enter")),
    Command.CALL: ("Call", Key(pygame.KSCAN_B, "B")),
    Command.PASS: ("Pass, or let it go", Key(pygame.KSCAN_P, "P")),
    Command.CATCH: ("Catch a missed Tod", Key(pygame.KSCAN_C, "C")),
    Command.JOKER: ("Spend a joker", Key(pygame.KSCAN_J, "J")),
    Command.TOD: ("Kneel before Tod!", Key(pygame.KSCAN_T, "T")),
    Command.SHOW: ("Show the picked cards", Key(pygame.KSCAN_S, "S")),
    Command.BLIND: ("Blind play on or off", Key(pygame.KSCAN_L, "L")),
    Command.TALK: ("Table talk", Key(pygame.KSCAN_V, "V")),
    Command.HINT: ("Hint", Key(pygame.KSCAN_H, "H")),
    Command.LOOK: ("Check or hide my hand", Key(pygame.KSCAN_O, "O")),
    Command.LOG_BACK: ("Scroll the log back", Key(pygame.KSCAN_PAGEUP, "PgUp")),
    Command.LOG_ON: ("Scroll the log on", Key(pygame.KSCAN_PAGEDOWN, "PgDn")),
    Command.PAUSE: ("Pause, or go back", Key(pygame.KSCAN_ESCAPE, "Esc")),
    Command.RULES: ("Rules", Key(pygame.KSCAN_F1, "F1")),
    Command.MUTE: ("Mute", Key(pygame.KSCAN_M, "M")),
    Command.FULL_SCREEN: ("Full screen", Key(pygame.KSCAN_F11, "F11")),
}

# Far from one another, and in the same place on the common layouts.
_BUZZERS = [Key(getattr(pygame, f"KSCAN_{label}"), label) for label in "10XN5K83EIU24679"]

_SHORT_NAMES = {"Return": "Enter", "Escape": "Esc", "PageUp": "PgUp", "PageDown": "PgDn"}


def key_of(event: pygame.Event) -> Key:
    if event.scancode == pygame.KSCAN_KP_ENTER:
        return COMMANDS[Command.PLAY][1]
    name = pygame.key.name(event.key, use_compat=False)
    return Key(event.scancode, name.upper() if len(name) == 1 else _SHORT_NAMES.get(name, name or "?"))


class Keymap:
    def __init__(self, changed: dict[str, Key]) -> None:
        """`changed` is the settings' own table, and is kept up to date."""
        self._changed = changed

    def key(self, command: Command) -> Key:
        return self._changed.get(command, COMMANDS[command][1])

    def label(self, command: Command) -> str:
        return self.key(command).label

    def command(self, key: Key) -> Command | None:
        return next((command for command in Command if self.key(command).scancode == key.scancode), None)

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
        choices = [own, *_BUZZERS, *(key for _, key in COMMANDS.values())]
        given[seat] = next(key for key in choices if key and key.scancode not in taken and not keymap.command(key))
    return given
