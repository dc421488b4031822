"""The Settings page, and the page that rebinds keys."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple, get_args

from pygame import FRect

from game.language.grammar import language_named
from game.language.po_files import language_codes
from game.storage.settings import Clocks, HandOrder, Key
from game.table.pace import Pace
from game.table.seats import PERSON, Seat, names_of
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.theme import DARK_RED, INK
from game.ui.audio.voices import Saying
from game.ui.figures.figure import Act
from game.ui.input.keymap import DEFAULT_KEYS, Command, give_buzzers
from game.ui.scenes.page import Page
from game.ui.scenes.settings.own_voices import SAMPLE, OwnVoices
from game.ui.text.menu_refusals import MenuRefusal
from game.ui.widgets.boxes import Column, Gap, Row, columns
from game.ui.widgets.buttons import Button
from game.ui.widgets.character_widgets import Cameo, quote
from game.ui.widgets.control import Control, Hotspot
from game.ui.widgets.fields import Choice, KeyCatcher
from game.ui.widgets.paper import PAPER_SHADE, NotedSwitch, Slider, caption, card_title, draw_keycap, paper, pills


class _Group(NamedTuple):
    host: str
    act: Act
    fields: tuple[str, ...]


_GROUPS = {
    "play": _Group("ingrid", Act.THINKING, ("speed", "clocks", "hand_order", "log_pinned", "family", "gamepads")),
    "looks": _Group(
        "rocco", Act.GLOATING, ("scale", "full_screen", "four_colour", "jumbo_ranks", "high_contrast", "reduced_motion")
    ),
    "sound": _Group(
        "shaz", Act.TALKING, ("voices_volume", "music_volume", "effects_volume", "room_volume", "muted", "narrator")
    ),
}
# For each setting, its values and the keys of their names in assets/text/settings.toml.
_OPTIONS: Mapping[str, Mapping[object, str]] = {
    "speed": {0.75: "relaxed", 1.0: "normal", 1.5: "brisk", 2.0: "fast", 3.0: "very_fast"},
    "clocks": {each: each for each in get_args(Clocks)},
    "hand_order": {each: each for each in get_args(HandOrder)},
}
_LOUDEST = 10
_SCALES = (1.0, 1.25, 1.5, 1.75, 2.0)
_HOST_HEIGHT = 120
_CAP_WIDTH = 100


class SettingsPage(Page):
    def __init__(self, app: App, pace: Pace | None = None, seats: Sequence[Seat] = ()) -> None:
        """`pace` and `seats` are those of the game in progress."""
        super().__init__(app)
        self._pace = pace
        self._seats = seats

    def layout(self) -> Control:
        keys = Button(
            self.say("settings.keys.heading"),
            lambda: self.app.push(KeysPage(self.app, self._seats)),
            name="keys",
            width=190,
        )
        voices = Button(
            self.say("settings.voices.heading"),
            lambda: self.app.push(OwnVoices(self.app, self._seats)),
            name="own_voices",
            width=190,
        )
        cards = Row([self._card(name, group) for name, group in _GROUPS.items()], gap=16, align="fill", grow=1)
        names = {code: language_named(code).own_name for code in language_codes()}
        label = self.say("settings.language")
        language = Choice(label, names, self.say.language.code, self.app.choose_language, name="language", width=300)
        return Column([self.header(self.say("settings.heading"), language, voices, keys), cards], gap=4)

    def _card(self, name: str, group: _Group) -> Control:
        rows = [each for field in group.fields for each in (Gap(), self._setting(field))]
        card = paper(Column([card_title(self.say(f"settings.groups.{name}")), *rows, Gap(grow=0.5)], gap=0), grow=1)
        muted = name == "sound" and self.app.settings.muted
        host = Cameo(group.host, Act.SHOCKED if muted else group.act, height=_HOST_HEIGHT, shown=0.8)
        return card if self.app.canvas.is_compact else Column([host, card], gap=0, grow=1)

    def _setting(self, field: str) -> Control:
        say = self.say
        value = self.app.sounds.narrator.is_on if field == "narrator" else getattr(self.app.settings, field)
        change = partial(self._set, field)
        label = say(f"settings.labels.{field}")
        note = say(f"settings.notes.{field}")
        if isinstance(value, bool):
            return NotedSwitch(label, note, value, change, name=field)
        chooser: Control
        if field == "scale":
            chooser = pills(field, {each: say.words(each, "number", "percent") for each in _SCALES}, value, change)
        elif field in _OPTIONS:
            names = {each: say(f"settings.values.{key}") for each, key in _OPTIONS[field].items()}
            chooser = pills(field, names, value, change)
        else:
            chooser = Slider(value, _LOUDEST, say("settings.volume", count=value), change, name=field)
        return Column([caption(label, note), chooser], gap=5, is_group=True)

    def _set(self, field: str, value: object) -> None:
        if field == "gamepads" and self.app.pads.in_use is not None:  # a pad could not turn them on again
            self.app.notify(self.say("settings.pads_stay_on"))
            return
        setattr(self.app.settings, field, value)
        if self._pace and hasattr(self._pace, field):
            setattr(self._pace, field, value)
        if field == "voices_volume":
            self.app.sounds.speak(Saying(_GROUPS["sound"].host, SAMPLE))
        if field == "narrator":
            self.app.switch_narrator(bool(value))
        if field == "gamepads":
            self.app.pads.switch(bool(value))
            self.app.keymap.on_the_pad = {}
        self.app.save_settings()


@dataclass(eq=False)
class Binding(Hotspot):
    label: str
    key: str
    changing: bool
    _: KW_ONLY
    focusable: bool = True
    height: float = 42
    least: tuple[float, float] = (370, 0)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        if hot or self.changing:
            canvas.panel(rect, PAPER_SHADE)
        cap = FRect(rect.x + 4, rect.y + 3, _CAP_WIDTH, rect.h - 6)
        draw_keycap(canvas, self.key, cap, lit=self.changing)
        ink = DARK_RED if self.changing else INK
        room = rect.right - cap.right - 16
        canvas.text(self.label, (cap.right + 12, rect.centery), 19, ink, anchor="midleft", widest=room)


def _buzzers_in_use(app: App, seats: Sequence[Seat]) -> dict[int, str]:
    """The owner's name for each buzzer's scancode, in the game in progress and in each saved table setup."""
    owners: dict[int, str] = {}
    for table in app.settings.tables.values():
        wanted = {index: setup.buzzer for index, setup in enumerate(table.setups) if setup.player == PERSON}
        if len(wanted) > 1:
            names = names_of(table.setups)
            owners |= {key.scancode: names[index] for index, key in give_buzzers(wanted, app.keymap).items()}
    return owners | {seat.buzzer.scancode: seat.name for seat in seats if seat.buzzer}


class KeysPage(Page):
    def __init__(self, app: App, seats: Sequence[Seat]) -> None:
        super().__init__(app)
        self._buzzers = _buzzers_in_use(app, seats)
        self._changing: Command | None = None

    def controls(self) -> Sequence[Control]:
        if self._changing is None:
            return super().controls()
        caught = partial(self._bind, self._changing)
        give_up = partial(self._change, None)
        return [*super().controls(), KeyCatcher(caught, give_up, name="key")]

    def layout(self) -> Control:
        say = self.say
        reset = Button(say("settings.keys.defaults"), self._reset, name="defaults", width=190)
        advice = say("settings.keys.waiting") if self._changing else say("settings.keys.advice")
        tip = Row(
            [Gap(), Cameo("priya", Act.REST, width=130, height=146, shown=0.72), quote(advice, 20), Gap()], gap=24
        )
        keys = paper(columns([self._line(command) for command in DEFAULT_KEYS], 3, gap=3))
        return Column([self.header(say("settings.keys.heading"), reset), Gap(), tip, keys], gap=0)

    def _line(self, command: Command) -> Control:
        changing = command is self._changing
        label = self.say("settings.keys.press") if changing else self.say(f"commands.{command}")
        key = self.app.keymap.label(command)
        return Binding(partial(self._change, command), label, key, changing, name=f"bind.{command}")

    def _change(self, command: Command | None) -> None:
        self._changing = command

    def _bind(self, command: Command, key: Key) -> None:
        self._changing = None
        if not self._are_buzzers([key]):
            self.app.keymap.bind(command, key)
            self.app.save_settings()

    def _reset(self) -> None:
        if not self._are_buzzers(DEFAULT_KEYS.values()):
            self.app.keymap.reset()
            self.app.save_settings()

    def _are_buzzers(self, keys: Iterable[Key]) -> bool:
        """Whether any of the keys is somebody's buzzer. If so, it also shows a notice."""
        taken = next((key for key in keys if key.scancode in self._buzzers), None)
        if taken:
            self.app.notify(
                self.say.reason(MenuRefusal.BUZZER_TAKEN(key=taken.label, name=self._buzzers[taken.scancode]))
            )
        return taken is not None
