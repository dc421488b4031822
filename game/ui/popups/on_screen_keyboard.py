"""Letters on the screen, for typing with a pad."""

from functools import partial

from game.resources import read_toml
from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import INK
from game.ui.input.keymap import Command
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.paper import FADED_INK, paper
from game.ui.widgets.text_field import TextField


def open_keyboard(app: App, field: TextField) -> None:
    app.push(OnScreenKeyboard(app, field))


def _alphabet_of(word: str) -> int:
    alphabets = read_toml("pads.toml")["alphabets"]["rows"]
    return next((index for index, rows in enumerate(alphabets) if word[0].lower() in "".join(rows)), 0)


class OnScreenKeyboard(Popup):
    width = 860.0
    has_a_grid = True

    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self._field = field
        self._text = field.text
        self._alphabet = _alphabet_of(app.say.language.own_name)
        self._capital = not field.text

    def heading(self) -> str:
        return self.say("pads.spelling.heading")

    def body(self) -> Control:
        text = self._text
        alphabets = read_toml("pads.toml")["alphabets"]["rows"]
        words = Paragraph(f"{text}_" if text else self._field.placeholder, 28, INK if text else FADED_INK, Font.BOLD)
        rows = alphabets[self._alphabet % len(alphabets)]
        keys = [Row([self._key(f"{y}.{x}", each) for x, each in enumerate(row)], gap=6) for y, row in enumerate(rows)]
        tools = [
            self._tool("capital", Command.TOD, self._flip_case),
            self._tool("more", Command.RULES, self._next_alphabet),
            self._tool("space", Command.PICK_DUE, partial(self._type, " ")),
            self._tool("erase", Command.PLAY, self._erase),
        ]
        return Column([paper(words), *keys, Row(tools, gap=6)], gap=8)

    def footer(self) -> Control:
        return self.back_button(self.say("pads.spelling.done"), MAIN)

    def _key(self, place: str, letter: str) -> Button:
        letter = letter.upper() if self._capital and len(letter.upper()) == 1 else letter
        key = Button(letter, partial(self._type, letter), name=f"letter.{place}", guarded=False, grow=1)
        key.font = Font.BOLD
        key.size = 28
        key.height = 58
        return key

    def _tool(self, name: str, command: Command, action: Handler) -> Button:
        label = self.say(f"pads.spelling.tools.{name}")
        key = self.app.keymap.label(command)
        return Button(label, action, name=name, key=key, commands=[command], guarded=False, size=20, grow=1)

    def _type(self, letter: str) -> None:
        self._set((self._text + letter)[: self._field.longest])
        self._capital = False

    def _erase(self) -> None:
        self._set(self._text[:-1])
        self._capital = not self._text

    def _set(self, text: str) -> None:
        self._text = text
        self._field.change(text)

    def _flip_case(self) -> None:
        self._capital = not self._capital

    def _next_alphabet(self) -> None:
        self._alphabet += 1
