"""Tod as the host on the screens around the table: a function that has him speak, and a control that shows him."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import cache
from itertools import cycle
from random import Random

from pygame import FRect

from game.ai.characters import NAMES
from game.banter.host_lines import HOST, HostCue, host_lines
from game.banter.spoken import phrases
from game.table import chance
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.audio.voices import Saying, Urgency
from game.ui.board.host_cameo import TAIL_ROOM, draw_host_bubble
from game.ui.board.host_portrait import draw_host_portrait
from game.ui.text.catalogue import for_audience
from game.ui.widgets.control import Control


def host_says(app: App, cue: HostCue) -> str:
    """Have Tod say the cue's next line aloud, after whoever is speaking. Returns the line, for a bubble.

    No line comes twice until all of the cue's have come.
    """
    line = next(_lines_in_turn(cue))
    shown = app.say.fill(line)
    app.speak(Saying(HOST, phrases(for_audience(line, app.settings)), Urgency.ANNOUNCEMENT), shown)
    return shown


def host_announces(app: App, cue: HostCue) -> None:
    """As `host_says`, for a screen that has no bubble for him. The line is shown as a notice."""
    app.notices.subtitle(app.say("moments.win.quote", who=NAMES[HOST], line=host_says(app, cue)))


@cache
def _lines_in_turn(cue: HostCue) -> Iterator[str]:
    lines = [line.text for line in host_lines(cue)]
    Random(chance.new_seed()).shuffle(lines)
    return cycle(lines)


@dataclass(eq=False)
class HostPanel(Control):
    """Tod's portrait, as tall as the control, with his words in a bubble to the right of it."""

    words: str
    mouth: Callable[[], int | None]
    _: KW_ONLY
    height: float = 130

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        portrait = FRect(rect.topleft, (rect.h, rect.h))
        draw_host_portrait(canvas, portrait, self.mouth())
        if self.words:
            left = portrait.right + TAIL_ROOM
            draw_host_bubble(canvas, self.words, FRect(left, rect.y, rect.right - left, rect.h), portrait)
