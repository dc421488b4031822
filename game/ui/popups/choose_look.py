"""A popup in which a person puts their figure together."""

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from random import Random

from game.ai.decision import Mood
from game.table.guest_looks import PARTS, Look, is_look, look_for, parse_look, random_look
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import CREAM, GOLD, INK, PLUM, PLUM_EDGE, VIOLET
from game.ui.figures.figure import Act
from game.ui.figures.portrait import portrait, still
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.character_widgets import TICK
from game.ui.widgets.control import Control, Hotspot
from game.ui.widgets.labels import Label

_GRID_HEIGHT = 480
_GAP = 8
_PREVIEW_WIDTH = 380
_OUTFIT_HEIGHT = 1.1  # of a whole figure, as a share of its tile's height


@dataclass(eq=False)
class _Preview(Control):
    look: str

    def draw(self, canvas: Canvas, hot: bool) -> None:
        with before_rays(canvas, self.rect, VIOLET):
            picture = still(self.look, Act.REST, canvas.px(self.rect.h - 4), cards=3, slot="preview")
            canvas.put(picture, self.rect.midbottom, "midbottom")


@dataclass(eq=False)
class _Option(Hotspot):
    """One choice of a part, shown on the person's own figure."""

    look: str
    shows_outfit: bool
    _: KW_ONLY
    focusable: bool = True

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        canvas.panel(rect, PLUM_EDGE if hot else PLUM, 14, GOLD if self.chosen else INK, 3)
        if self.shows_outfit:
            picture = still(self.look, Act.REST, canvas.px(rect.h * _OUTFIT_HEIGHT), slot=self.name)
            canvas.put(picture, (rect.centerx, rect.y + 3), "midtop", above=rect.bottom - 3)
        else:
            mood = Mood.GLEEFUL if self.chosen else Mood.CALM
            canvas.put(portrait(self.look, canvas.px(min(rect.size) - 4), mood, slot=self.name), rect.center)
        if self.chosen:
            canvas.shape(TICK, (26, 26), (rect.right - 18, rect.y + 18), 26)


class ChooseLook(Popup):
    """Starts from `look`, or from the name's default if that is empty. Done closes it and passes the look to `then`."""

    width = 1100.0

    def __init__(self, app: App, name: str, look: str, then: Callable[[str], object]) -> None:
        super().__init__(app)
        self.look = parse_look(look if is_look(look) else look_for(name, ()))
        self._name = name
        self._then = then
        self._part = next(iter(PARTS))
        self._surprises = Random()
        self.tree.focus = f"{self._part}.{self.look.face}"

    def draw(self, canvas: Canvas) -> None:
        canvas.names = (self._name,)
        super().draw(canvas)

    def heading(self) -> str:
        return self.say("setup.look.heading", who=self._name)

    def body(self) -> Control:
        tabs = Row([self._tab(part) for part in PARTS], gap=_GAP)
        across = math.ceil(math.sqrt(PARTS[self._part]))
        rows = math.ceil(PARTS[self._part] / across)
        height = (_GRID_HEIGHT - _GAP * (rows - 1)) / rows
        options = [self._option(index, height) for index in range(PARTS[self._part])]
        grid = [Row(options[first : first + across], gap=_GAP) for first in range(0, len(options), across)]
        worn = Label(
            self._title(getattr(self.look, self._part)),
            22,
            CREAM,
            Font.DISPLAY,
            anchor="center",
            height=50,
            announced=False,
        )
        preview = Column([_Preview(self.look.id, height=_GRID_HEIGHT), worn], gap=_GAP, width=_PREVIEW_WIDTH)
        choices = Column([tabs, *grid], gap=_GAP, grow=1)
        return Row([choices, preview] if self.app.canvas.is_compact else [preview, choices], gap=20)

    def footer(self) -> Control:
        surprise = Button(self.say("setup.look.surprise"), self._surprise, name="surprise")
        return self.foot(surprise, Button(self.say("setup.look.done"), self._done, MAIN, name="done", width=150))

    def _tab(self, part: str) -> Button:
        style = MAIN if part == self._part else PLAIN
        return Button(
            self.say(f"looks.parts.{part}"),
            partial(self._open, part),
            style,
            name=f"part.{part}",
            chosen=style is MAIN,
            grow=1,
        )

    def _option(self, index: int, height: float) -> _Option:
        look = self.look._replace(**{self._part: index})
        shown = look._replace(hat=0) if self._part == "hair" else look
        return _Option(
            partial(self._wear, look),
            shown.id,
            self._part == "colour",
            name=f"{self._part}.{index}",
            chosen=look == self.look,
            about=self._title(index),
            height=height,
            grow=1,
        )

    def _title(self, index: int) -> str:
        titles = self.say.choices(f"looks.{self._part}")
        return titles[index]

    def _open(self, part: str) -> None:
        self._part = part

    def _wear(self, look: Look) -> None:
        self.look = look

    def _surprise(self) -> None:
        self.look = random_look(self._surprises)

    def _done(self) -> None:
        self.back()
        self._then(self.look.id)
