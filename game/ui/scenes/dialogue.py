"""Characters at a long table, who say their lines in turn: at a stop of the Road, or in the Lock-in."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.ai.characters import NAMES
from game.road.stops import DialogueLine
from game.ui.app.application import App
from game.ui.app.menu_scene import MenuScene
from game.ui.art.canvas import DESIGN_SIZE, Canvas, anchored
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_long_table, sag
from game.ui.art.rooms import backdrop_for, room_for
from game.ui.art.svg import line, path
from game.ui.art.theme import CREAM, INK
from game.ui.audio.music import piece_for
from game.ui.figures.figure import Act, Figure, Spot
from game.ui.widgets.boxes import Column, Gap, Plate, Row, pin
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler, Hotspot
from game.ui.widgets.labels import Label, Paragraph

_PAGE = "page"
_BEHIND_A_PAGE = 0.35
_SCALE = 0.84
_PITCH = 410
_TABLE_DEPTH = 172
_BUBBLE_ABOVE = 432
_WIDEST_BUBBLE = 860
_TAIL = path("M2 0 L16 30 L34 0Z", CREAM) + line("M4 4 L16 30 L31.6 4", INK, 3)


def _edge_of_the_table(canvas: Canvas) -> float:
    return (canvas.area.h + DESIGN_SIZE[1]) / 2 - _TABLE_DEPTH


class Setting(NamedTuple):
    room: str
    colour: str
    sign: str
    cast: tuple[str, ...]  # from left to right. Only those who speak are shown
    rattled: str = ""


class Dialogue(MenuScene):
    def __init__(
        self, app: App, setting: Setting, cues: Sequence[DialogueLine], ways_on: Sequence[Button], skip: Handler
    ) -> None:
        """`ways_on` are the buttons offered with the last line. The last of them gets the focus."""
        super().__init__(app)
        self.room = setting.room
        self._setting = setting
        self._cues = cues
        self._ways_on = ways_on
        self._skip = skip
        self.piece = piece_for(setting.room, setting.cast)
        speakers = {cue.speaker for cue in cues}
        self._figures = {character: Figure(character) for character in setting.cast if character in speakers}
        if setting.rattled in self._figures:
            self._figures[setting.rattled].rattled = True
        self._take_up(0)
        self.resized()

    @property
    def cue(self) -> DialogueLine:
        return self._cues[self._line]

    def entered(self) -> None:
        self._say_line(0)

    def back(self) -> None:
        if self._line < len(self._cues) - 1:
            self._say_line(len(self._cues) - 1)
        else:
            self._skip()

    def update(self, seconds: float) -> bool:
        self.move_mouths(self._figures.values())
        moved = [figure.update(seconds, self.app.settings.reduced_motion) for figure in self._figures.values()]
        return any(moved)

    def idle(self, drowsy: bool) -> bool:
        moved = [figure.idle(drowsy) for figure in self._figures.values()]
        return any(moved)

    def resized(self) -> None:
        self._prerendering = self.app.canvas.unscaled_steps(self._prerender(self.app.canvas))

    def use_spare_time(self) -> bool:
        return next(self._prerendering, False) is None

    def _prerender(self, canvas: Canvas) -> Iterator[None]:
        for cue in self._cues:
            yield from self._figures[cue.speaker].prerender(canvas, self._spot(canvas, cue.speaker), [Act(cue.act)])

    def controls(self) -> Sequence[Control]:
        if self._line == len(self._cues) - 1:
            return self.last_controls()
        anywhere = Hotspot(self._next, name="anywhere", meaning=self._line, rect=self.app.canvas.area)
        onward = Button(self.say("road.parley.next"), self._next, MAIN, name="next", meaning=self._line)
        return [anywhere, self._foot([onward], skipping=True)]

    def last_controls(self) -> list[Control]:
        return [self._foot(self._ways_on, skipping=False)]

    def under_the_line(self, choices: Control) -> list[Control]:
        """For a compact window: the last line and some tall controls, as one page that scrolls over the scene."""
        words = self.say("moments.win.quote", who=NAMES[self.cue.speaker], line=self.say.fill(self.cue.words))
        line = Paragraph(words, 20, INK, Font.BOLD, centred=True)
        page = Column(
            [Plate(line, fill=CREAM, edge=INK, announced=False), Gap(), choices], gap=8, name=_PAGE, focusable=False
        )
        return self.scrolled(page, self.app.canvas.area.inflate(0, -16))

    def _foot(self, onward: Sequence[Button], skipping: bool) -> Control:
        canvas = self.app.canvas
        skip = self.back_button(self.say("road.parley.skip"))
        skip.meaning = self._line
        skip.hidden = not skipping
        for button in onward:
            button.height = 62
        onward[-1].size = 28
        onward[-1].width = 270
        place = Label(self._setting.sign, 26, "#ffffff", Font.DISPLAY)
        sign = Plate(place, fill=self._setting.colour, edge=CREAM, radius=10, margin=(20, 6))
        signs = [] if canvas.is_compact else [sign]
        row = [*signs, Gap(), skip, *onward] if skipping else [*signs, skip, Gap(), *onward]
        foot = Row(row, width=canvas.area.w - 56)
        return pin(canvas, foot, (canvas.area.centerx, canvas.area.h - 22), "midbottom")

    def draw(self, canvas: Canvas) -> None:
        canvas.put(backdrop_for(canvas, self._setting.room), (0, 0), "topleft")
        with canvas.unscaled() as unit:
            edge = _edge_of_the_table(canvas)
            spots = {character: self._spot(canvas, character) for character in self._figures}
            for character, spot in spots.items():
                self._figures[character].draw_body(canvas, spot)
            draw_long_table(canvas, room_for(canvas, self._setting.room), edge)
            for figure in self._figures.values():
                figure.draw_arms(canvas)
        if self.tree.find(_PAGE):
            canvas.dim(_BEHIND_A_PAGE)
        else:
            self._draw_bubble(canvas, unit * Vector2(spots[self.cue.speaker].anchor[0], edge - _BUBBLE_ABOVE))
        super().draw(canvas)

    def draw_for_the_narrator(self, canvas: Canvas) -> None:
        words = self.say.fill(self.cue.words)
        if words not in self.app.sounds.narrator.voiced:
            words = self.say("moments.win.quote", who=NAMES[self.cue.speaker], line=words)
        canvas.describe(self._setting.sign)
        canvas.describe(words)
        self.tree.draw(canvas)

    def _draw_bubble(self, canvas: Canvas, above: Vector2) -> None:
        widest = min(_WIDEST_BUBBLE, canvas.area.w - 110)
        line = self.say.fill(self.cue.words)
        words = canvas.paragraph(line, 22 if canvas.is_compact else 30, INK, widest, Font.BOLD, centred=True)
        size = canvas.measure(words) + Vector2(60, 40)
        bubble = anchored(above, (max(size.x, 200), size.y), "midbottom").clamp(canvas.area.inflate(-48, -48))
        canvas.panel(bubble, CREAM, 28, INK, 3, shadow=True)
        canvas.shape(_TAIL, (36, 32), (above.x + 60, bubble.bottom - 5), 36, "midtop")
        canvas.put(words, bubble.center)
        canvas.label(
            self.say.name(NAMES[self.cue.speaker]),
            (bubble.x + 80, bubble.y),
            20,
            "#ffffff",
            self._setting.colour,
            Font.DISPLAY,
        )

    def _spot(self, canvas: Canvas, character: str) -> Spot:
        middle = canvas.area.centerx
        edge = _edge_of_the_table(canvas)
        offset = (list(self._figures).index(character) - (len(self._figures) - 1) / 2) * _PITCH
        return Spot((middle + offset, edge + sag(offset / middle) + 4), _SCALE, (offset < 0) - (offset > 0))

    def _next(self) -> None:
        self._say_line(self._line + 1)

    def _say_line(self, number: int) -> None:
        self._take_up(number)
        if not self.speak(self.cue.speaker, self.cue.words):
            self.app.sounds.play("talk")

    def _take_up(self, number: int) -> None:
        self._line = number
        order = list(self._figures)
        speaker = order.index(self.cue.speaker)
        act = Act(self.cue.act)
        for seat, figure in enumerate(self._figures.values()):
            figure.look((speaker > seat) - (speaker < seat))
            if seat == speaker or figure.doing is not Act.KNEELING:
                figure.act(act if seat == speaker else Act.REST, math.inf)
        self.tree.focus = "next" if number < len(self._cues) - 1 else "".join(each.name for each in self._ways_on[-1:])
