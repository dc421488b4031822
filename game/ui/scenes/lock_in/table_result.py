"""After a table of the Lock-in: what it paid, or what it cost."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.ai.characters import NAMES, TOD
from game.ai.decision import Mood
from game.lock_in.night_run import NightRun
from game.lock_in.night_tables import hand_sizes
from game.lock_in.offers import TODS
from game.storage.lock_in_progress import TableOffer
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import GOLD, INK, RED, TEAL
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.scenes.lock_in.night_page import NightPage, draw_lives
from game.ui.text.twist_text import title_of_twist
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import FADED_INK, paper
from game.ui.widgets.twist_badge import TwistBadge

_PICTURE = 76
_ROOM_FOR_ARMS = 100


class TableResult(NightPage):
    looks_ahead = False

    def __init__(self, app: App, run: NightRun, table: TableOffer, buttons: Sequence[Button], onward: Handler) -> None:
        super().__init__(app, run)
        self._table = table
        self._played = run.night.played[-1]
        self._buttons = buttons
        self._onward = onward
        self.tree.focus = "onward"

    def layout(self) -> Control:
        say = self.say
        played = self._played
        if played.won:
            heading = say("lock_in.result.won")
        else:
            heading = (
                say("lock_in.result.lost", who=NAMES[played.winner]) if played.winner else say("lock_in.result.forfeit")
            )
        news = [Row([picture, Paragraph(line, 23, INK, Font.BOLD, grow=1)], gap=16) for picture, line in self._news()]
        figures = Paragraph(
            say("lock_in.result.figures", lies=played.lies_through, catches=played.catches), 19, FADED_INK
        )
        card = paper(Column([Gap(), *news, Gap(), figures], gap=14), grow=1, margin=(28, 20))
        onward = Button(say("lock_in.onward"), self._onward, MAIN, name="onward", size=28, width=250, height=58)
        foot = Row([self.back_button(say("common.menu")), *self._buttons, self.help_line(), onward])
        middle = Row([Drawing(self._draw_the_rivals, width=640), card], align="fill", grow=1)
        return Column(
            [self.strip(), Label(heading, 46, GOLD, Font.DISPLAY, anchor="center", height=58), middle, foot], gap=10
        )

    def _news(self) -> Iterator[tuple[Control, str]]:
        """Each line, with its picture."""
        say = self.say
        played = self._played
        night = self.run.night
        table = self._table
        heart = Drawing(partial(draw_lives, played.won, 1), width=_PICTURE, height=_PICTURE)
        tod = Face(TOD, _PICTURE, Mood.DESPAIRING if played.won else Mood.SMUG)
        if not played.won:
            yield heart, say("lock_in.result.lives", count=night.lives)
            if played.stake:
                lost = title_of_twist(played.stake, say)
                yield TwistBadge(played.stake, _PICTURE, faded=True), say("lock_in.result.stake_lost", title=lost)
            if played.danger == TODS and night.lives:
                yield tod, say("lock_in.result.again")
            return
        if played.danger == TODS:
            yield tod, say("lock_in.result.tod")
        if table.trophies:
            prizes = Row([TwistBadge(each, _PICTURE) for each in table.trophies], gap=-_PICTURE / 3)
            yield prizes, say("lock_in.result.trophy", count=len(table.trophies))
        if played.against:
            won = title_of_twist(played.against, say)
            yield TwistBadge(played.against, _PICTURE), say("lock_in.result.stake_won", title=won)
        if table.tab:
            yield tod, say("lock_in.result.tab", cards=hand_sizes(self.run, night.last_table)[1])
        if table.life:
            yield heart, say("lock_in.result.lives_now", count=night.lives)

    def _draw_the_rivals(self, canvas: Canvas, rect: FRect) -> None:
        played = self._played
        with before_rays(canvas, rect, TEAL if played.won else RED):
            inside = rect.inflate(-_ROOM_FOR_ARMS, 0)
            pitch = inside.w / len(played.rivals)
            height = canvas.px(min(rect.h - 30, 1.3 * pitch))
            for index, character in sorted(enumerate(played.rivals), key=lambda each: each[1] == played.winner):
                beaten = Act.KNEELING if played.won and played.danger == TODS else Act.LOSING
                picture = still(character, Act.GLOATING if character == played.winner else beaten, height)
                canvas.put(picture, (inside.x + pitch * (index + 0.5), rect.bottom - 2), "midbottom")
