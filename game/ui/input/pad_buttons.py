"""What each of a pad's buttons does, and what is printed on it."""

import re
from typing import Literal

from game.resources import read_toml
from game.ui.input.keymap import Command

Make = Literal["xbox", "playstation", "nintendo"]

SHIFT = "right_shoulder"
CANCEL = "b"
# SDL names a button as on an Xbox pad, or as it is lettered on Nintendo's.
PLAIN = {
    "left": Command.LEFT,
    "right": Command.RIGHT,
    "up": Command.UP,
    "down": Command.DOWN,
    "a": Command.PICK,
    "b": Command.PASS,
    "x": Command.PLAY,
    "y": Command.PICK_DUE,
    "left_shoulder": Command.TOD,
    "left_trigger": Command.PEEK,
    "right_trigger": Command.CALL,
    "start": Command.PAUSE,
    "back": Command.RULES,
    "left_stick": Command.SORT,
    "right_stick": Command.CLEAR,
    "aim_left": Command.FEWER,
    "aim_right": Command.MORE,
    "aim_up": Command.LOG_BACK,
    "aim_down": Command.LOG_ON,
}
SHIFTED = {
    "left": Command.JOKER,
    "right": Command.LOOK,
    "up": Command.TALK,
    "down": Command.HINT,
    "a": Command.SHOW,
    "b": Command.KEEP_PASSING,
    "x": Command.BLIND,
    "y": Command.ACT,
    "right_trigger": Command.CATCH,
    "start": Command.LOG,
    "back": Command.PICK_RANK,
}
_MAKES: dict[Make, str] = {
    "playstation": r"ps[345]|playstation|dualshock|dualsense",
    "nintendo": r"nintendo|switch|joy-con",
}


class PadLabel(str):
    """In a sentence it reads as the names of its buttons. On a control it is drawn as their pictures."""

    make: Make
    buttons: tuple[str, ...]

    @classmethod
    def of(cls, make: Make, *buttons: str) -> "PadLabel":
        names = read_toml("pads.toml")
        label = cls("+".join(names[make].get(button) or names["every"][button] for button in buttons))
        label.make = make
        label.buttons = buttons
        return label


def make_of(name: str) -> Make:
    return next((make for make, words in _MAKES.items() if re.search(words, name.lower())), "xbox")


def labels_on(make: Make) -> dict[Command, PadLabel]:
    plain = {command: PadLabel.of(make, button) for button, command in PLAIN.items()}
    return plain | {command: PadLabel.of(make, SHIFT, button) for button, command in SHIFTED.items()}
