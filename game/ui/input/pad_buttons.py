"""Which of a pad's buttons gives each command, and what is printed on that button."""

import re
from collections.abc import Callable, Mapping, Set
from typing import Literal

from game.resources import read_toml
from game.ui.input.keymap import Command

Make = Literal["xbox", "playstation", "nintendo", "left_joy_con", "right_joy_con", "retro"]
Chord = tuple[str, ...]  # one button, or a button that is held and another
Layout = Mapping[Command, Chord]

CANCEL = "b"
DIRECTIONS = ("left", "right", "up", "down")

# Buttons have SDL's names: as on an Xbox pad, or as they are lettered on Nintendo's.
# "shift" is the first of these that the pad has.
_SHIFTS = ("right_shoulder", "back", "left_shoulder", "y", "x")
_SECOND_SHIFT = "start"  # used only on a pad that has too few buttons otherwise
# The commands from most to least needed. Each takes the first of its chords that the pad has and that is free.
_CHOICES = {
    Command.LEFT: "left",
    Command.RIGHT: "right",
    Command.UP: "up",
    Command.DOWN: "down",
    Command.PICK: "a",
    Command.PASS: "b",
    Command.PLAY: "x start",
    Command.CALL: "right_trigger left_shoulder shift+a",
    Command.PAUSE: "start shift+start",
    Command.TOD: "left_shoulder back left_stick shift+up",
    Command.CATCH: "shift+right_trigger shift+left_shoulder shift+b",
    Command.JOKER: "shift+left",
    Command.LOOK: "shift+right",
    Command.FEWER: "aim_left start+left",
    Command.MORE: "aim_right start+right",
    Command.SHOW: "shift+a start+a",
    Command.BLIND: "shift+x start+b",
    Command.PICK_DUE: "y shift+down",
    Command.ACT: "shift+y",
    Command.PEEK: "left_trigger start+down",
    Command.TALK: "shift+up",
    Command.HINT: "shift+down",
    Command.KEEP_PASSING: "shift+b",
    Command.RULES: "back start+y",
    Command.LOG: "shift+start",
    Command.CLEAR: "right_stick start+b",
    Command.PICK_RANK: "shift+back start+a",
    Command.SORT: "left_stick start+x",
    Command.LOG_BACK: "aim_up start+up",
    Command.LOG_ON: "aim_down",
    Command.READ: "shift+right_stick start+right",
}
_NEEDED_FOR_A_GAME = list(_CHOICES)[: list(_CHOICES).index(Command.JOKER) + 1]
_MAKES: dict[Make, str] = {
    "playstation": r"ps[1-5]|playstation|dualshock|dualsense",
    "left_joy_con": r"joy-?con \(l\)|left joy-?con",
    "right_joy_con": r"joy-?con \(r\)|right joy-?con",
    "retro": r"\bs?nes|famicom",
    "nintendo": r"nintendo|switch|joy-?con",
    "xbox": r"x-?box|xinput",
}


class PadLabel(str):
    """As a string it is the names of a chord's buttons. A control draws it as their pictures."""

    make: Make
    buttons: Chord

    @classmethod
    def of(cls, make: Make, *buttons: str, translate: Callable[[str], str] = str) -> "PadLabel":
        names = _button_names(make)
        label = cls("+".join(translate(names[button]) for button in buttons))
        label.make = make
        label.buttons = buttons
        return label

    def translated(self, translate: Callable[[str], str]) -> "PadLabel":
        return self.of(self.make, *self.buttons, translate=translate)


def _button_names(make: str) -> dict[str, str]:
    table: dict[str, dict[str, str]] = read_toml("pads.toml")
    like = table[make].get("like")
    return (_button_names(like) if like else table["every"]) | table[make]


def make_of(name: str, buttons: Set[str]) -> Make:
    """A pad whose name says nothing is labelled like an Xbox pad, or like a SNES pad if it has no triggers."""
    unknown: Make = "xbox" if "right_trigger" in buttons else "retro"
    return next((make for make, words in _MAKES.items() if re.search(words, name.lower())), unknown)


def layout_for(buttons: Set[str]) -> Layout | None:
    """The chord for each command on a pad with these buttons, or None if they are too few to play with.

    Where there are more commands than chords, the least needed commands are left to the keyboard.
    """
    shift = next((button for button in _SHIFTS if button in buttons), None)
    if shift is None or not buttons >= {*DIRECTIONS, "a", CANCEL}:
        return None
    others = sorted(buttons - {shift})
    free: list[Chord] = [*((button,) for button in others), *((shift, button) for button in others)]
    if len(free) < len(_CHOICES) and _SECOND_SHIFT in buttons:
        free += [(_SECOND_SHIFT, button) for button in others if button != _SECOND_SHIFT]
    commands = list(_CHOICES)[: len(free)]
    layout = {}
    for command in commands:
        choices = [tuple(choice.replace("shift", shift).split("+")) for choice in _CHOICES[command].split()]
        if chord := next((choice for choice in choices if choice in free), None):
            layout[command] = chord
            free.remove(chord)
    layout |= zip([command for command in commands if command not in layout], free, strict=False)
    return layout if layout.keys() >= set(_NEEDED_FOR_A_GAME) else None
