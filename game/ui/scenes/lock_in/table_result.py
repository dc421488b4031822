"""After a table of the Lock-in: what it paid, or what it cost."""

from collections.abc import Sequence

from pygame import FRect

from game.ai.characters import NAMES
from game.lock_in.night_run import NightRun
from game.lock_in.offers import TODS
from game.storage.lock_in_progress import TableOffer
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import GOLD, INK, RED, TEAL
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.scenes.lock_in.night_page import NightPage
from game.ui.text.twist_text import title_of_twist
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import FADED_INK, paper


class TableResult(NightPage):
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
        news = [Paragraph(each, 24, INK, Font.BOLD) for each in self._news()]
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

    def _news(self) -> list[str]:
        say = self.say
        played = self._played
        night = self.run.night
        if not played.won:
            news = [say("lock_in.result.lives", count=night.lives)]
            news += [say("lock_in.result.stake_lost", title=title_of_twist(played.stake, say))] if played.stake else []
            return news + [say("lock_in.result.again")] * (played.danger == TODS and night.lives > 0)
        if played.danger == TODS:
            return [say("lock_in.result.tod")]
        news = [say("lock_in.result.trophy", count=len(self._table.trophies))]
        news += [say("lock_in.result.stake_won", title=title_of_twist(played.against, say))] if played.against else []
        news += [say("lock_in.result.tab", count=self._table.tab, total=night.tab)] * bool(self._table.tab)
        return news + [say("lock_in.result.lives_now", count=night.lives)] * self._table.life

    def _draw_the_rivals(self, canvas: Canvas, rect: FRect) -> None:
        played = self._played
        with before_rays(canvas, rect, TEAL if played.won else RED):
            pitch = rect.w / len(played.rivals)
            height = canvas.px(min(rect.h - 30, 1.55 * pitch))
            for index, character in sorted(enumerate(played.rivals), key=lambda each: each[1] == played.winner):
                beaten = Act.KNEELING if played.won and played.danger == TODS else Act.LOSING
                picture = still(character, Act.GLOATING if character == played.winner else beaten, height)
                canvas.put(picture, (rect.x + pitch * (index + 0.5), rect.bottom - 2), "midbottom")
