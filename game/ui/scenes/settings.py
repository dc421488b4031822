"""Settings, and the keys."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.table.pace import Pace
from game.ui.app import App
from game.ui.art.fonts import Font
from game.ui.inputs import Input, KeyPress, Press
from game.ui.keys import COMMANDS, Command
from game.ui.scenes.form_scene import Sheet
from game.ui.widgets.controls import MAIN, OFF_ON, PLAIN, Button, Choice, Control, column

_VOLUMES = {level: str(level) if level else "Off" for level in range(11)}
_SPEEDS = {0.75: "Relaxed", 1.0: "Normal", 1.5: "Brisk", 2.0: "Fast", 3.0: "Very fast"}
_CLOCKS = {"normal": "Normal", "longer": "Longer", "untimed": "Untimed"}

# Each column's settings: the field, its label, its values and what it is for.
_COLUMNS: tuple[tuple[tuple[str, str, Mapping[Any, str], str], ...], ...] = (
    (
        ("speed", "Speed", _SPEEDS, "How fast cards move and opponents think. Your own clocks stay as long."),
        ("clocks", "Clocks", _CLOCKS, "Your time for the race, for a call out of turn, and for Tod."),
        ("reduced_motion", "Reduced motion", OFF_ON, "Cards go straight to their places, and nothing shakes or falls."),
        ("larger_text", "Larger text", OFF_ON, "Small text is a fifth larger."),
        ("four_colour", "Four-colour deck", OFF_ON, "Green clubs and blue diamonds."),
    ),
    (
        ("effects_volume", "Effects", _VOLUMES, "Cards, calls and clocks."),
        ("room_volume", "Room", _VOLUMES, "The quiet sound of the place."),
        ("muted", "Mute", OFF_ON, "No sound at all."),
        ("family", "Family-friendly", OFF_ON, "Nobody swears."),
        ("full_screen", "Full screen", OFF_ON, "The whole screen, or a window."),
    ),
)


class SettingsSheet(Sheet):
    heading = "Settings"
    size = (980, 490)

    def __init__(self, app: App, pace: Pace | None = None) -> None:
        """`pace` is that of the game in progress."""
        super().__init__(app)
        self._pace = pace

    def controls(self) -> list[Control]:
        app, sheet = self.app, self.sheet
        controls: list[Control] = []
        for index, rows in enumerate(_COLUMNS):
            place = column(sheet.x + 32 + index * 468, sheet.y + 92, 448, 48, 12)
            for name, label, values, about in rows:
                value = getattr(app.settings, name)
                controls.append(Choice(place(), label, values, value, partial(self._set, name), about=about))
        keys = Button(FRect(sheet.right - 222, sheet.bottom - 76, 190, 48), "Keys", lambda: app.push(KeysSheet(app)))
        return [*controls, self.back_button(), keys]

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        if self._pace and hasattr(self._pace, name):
            setattr(self._pace, name, value)
        self.app.save_settings()


class KeysSheet(Sheet):
    heading = "Keys"
    size = (1160, 660)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._changing: Command | None = None

    @property
    def takes_every_key(self) -> bool:
        return self._changing is not None

    def controls(self) -> list[Control]:
        sheet, keymap = self.sheet, self.app.keymap
        places = [column(sheet.x + 32 + index * 370, sheet.y + 92, 356, 42, 11) for index in range(3)]
        controls: list[Control] = []
        for index, (command, (label, _)) in enumerate(COMMANDS.items()):
            changing = command is self._changing
            controls.append(
                Button(
                    places[index // 9](),
                    "Press the new key…" if changing else label,
                    partial(self._change, command),
                    MAIN if changing else PLAIN,
                    keymap.label(command),
                    font=Font.BODY,
                    about="Choose a line, then press its new key. If that key is taken, the two are swapped.",
                )
            )
        reset = Button(FRect(sheet.right - 222, sheet.bottom - 76, 190, 48), "Defaults", self._reset)
        return [*controls, self.back_button(), reset]

    def handle(self, event: Input) -> None:
        if not self._changing:
            super().handle(event)
        elif isinstance(event, KeyPress | Press):
            if isinstance(event, KeyPress):
                self.app.keymap.bind(self._changing, event.key)
                self.app.save_settings()
            self._change(None)

    def _change(self, command: Command | None) -> None:
        self._changing = command

    def _reset(self) -> None:
        self.app.keymap.reset()
        self.app.save_settings()
