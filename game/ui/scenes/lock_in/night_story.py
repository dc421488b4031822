"""The end of a night, told table by table."""

from collections import Counter

from pygame import FRect

from game.ai.characters import NAMES, TOD
from game.lock_in.interludes import interludes
from game.lock_in.night_run import SCENES_AFTER, NightRun
from game.lock_in.offers import TODS
from game.lock_in.tiers import TABLES, TIERS
from game.lock_in.trophy_pool import batch_of
from game.resources import read_toml
from game.storage.lock_in_progress import PlayedTable
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import CREAM, GOLD, GREEN, INK, RED, VIOLET
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.scenes.lock_in.night_page import NightPage
from game.ui.text.twist_text import title_of_twist
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import paper

_LEFT = 400


class NightStory(NightPage):
    def __init__(self, app: App, run: NightRun, again: Handler, cabinet: Handler) -> None:
        super().__init__(app, run)
        self._again = again
        self._cabinet = cabinet
        self._won = run.night.result == "won"
        self._last_word = read_toml("lock_in.toml")["tod"]["won" if self._won else "lost"]
        self.tree.focus = "again"

    def entered(self) -> None:
        self.speak(TOD, self._last_word)

    def layout(self) -> Control:
        say = self.say
        night = self.run.night
        heading = say("lock_in.story.won") if self._won else say("lock_in.story.lost")
        carried = Row([Gap(), *(self.badge(each, 60, f"carried.{each}") for each in night.trophies), Gap()], gap=6)
        tod = Drawing(self._draw_tod, grow=1)
        left = Column(
            [tod, Plate(Paragraph(say.fill(self._last_word), 19, INK, Font.BOLD, centred=True), fill=CREAM), carried],
            gap=8,
            width=_LEFT,
        )
        rows = [self._row(each, line) for each, line in self._tables()] or [
            Paragraph(say("lock_in.story.nothing"), 21, INK)
        ]
        story = paper(Column([*rows, *self._afterwards()], gap=2), grow=1, margin=(18, 10))
        foot = [
            self.back_button(say("common.menu")),
            Button(say("lock_in.cabinet.heading"), self._cabinet, name="cabinet"),
            self.help_line(say("lock_in.story.seed", seed=night.code)),
            Button(say("lock_in.story.again"), self._again, MAIN, name="again", size=26, height=58),
        ]
        title = Label(heading, 46, GOLD, Font.DISPLAY, anchor="center", height=56)
        return Column([title, Row([left, story], align="fill", grow=1), Row(foot)], gap=8)

    def _tables(self) -> list[tuple[PlayedTable, str]]:
        """Tod's table is one row, however many tries it took."""
        night = self.run.night
        scenes = dict(zip(SCENES_AFTER, night.scenes, strict=False))
        rows = []
        for number, table in enumerate(night.played[: TABLES - 1], start=1):
            after = [self._scene(scenes[number])] if number in scenes else []
            rows.append((table, " ".join([*self._sentences(table), *after])))
        if tries := night.played[TABLES - 1 :]:
            cheat = title_of_twist(night.last_table.rivals[0].trophies[0], self.say)
            key = "beat_tod" if self._won else "tod_won"
            rows.append((tries[-1], self.say(f"lock_in.story.{key}", count=len(tries), cheat=cheat)))
        return rows

    def _scene(self, name: str) -> str:
        scene = interludes()[name]
        answer = scene.answers.get(self.run.night.scenes[name])
        story = self.say.fill(scene.story)
        return self.say("lock_in.story.scene", story=story, answer=self.say.fill(answer.label)) if answer else story

    def _sentences(self, table: PlayedTable) -> list[str]:
        say = self.say
        rivals = [NAMES[each] for each in table.rivals]
        if not table.won:
            lost = (
                say("lock_in.story.beaten", who=NAMES[table.winner], game=say.title(table.game))
                if table.winner
                else say("lock_in.story.left", rivals=rivals)
            )
            return [
                lost,
                *([say("lock_in.story.stake_lost", title=title_of_twist(table.stake, say))] if table.stake else []),
            ]
        if table.lies_through > table.catches:
            won = say("lock_in.story.by_lies", rivals=rivals, game=say.title(table.game), count=table.lies_through)
        else:
            won = say("lock_in.story.by_calls", rivals=rivals, game=say.title(table.game), count=table.catches)
        return [
            won,
            *([say("lock_in.story.stake_won", title=title_of_twist(table.against, say))] if table.against else []),
        ]

    def _row(self, table: PlayedTable, line: str) -> Control:
        face = Face(TOD if table.danger == TODS else table.winner or table.rivals[0], 60)
        verdict = self.say("lock_in.story.table_won") if table.won else self.say("lock_in.story.table_lost")
        mark = Label(verdict, 20, GREEN if table.won else RED, Font.DISPLAY, width=56)
        return Row([face, mark, Paragraph(line, 19, INK, grow=1)], gap=10, height=70)

    def _afterwards(self) -> list[Control]:
        say = self.say
        run = self.run
        night = run.night
        lines = []
        for trophy, times in sum((Counter(each.acts) for each in night.played), Counter[str]()).most_common(1):
            lines.append(say("lock_in.story.best_trophy", title=title_of_twist(trophy, say), count=times))
        if self._won and night.repeat:
            lines.append(say("lock_in.story.repeat"))
        elif self._won and run.code.tier == run.progress.tiers_won < TIERS:
            lines.append(say("lock_in.story.tier_open", tier=run.code.tier + 1))
        if run.pool_has_just_grown:
            lines.append(
                say("lock_in.story.new_trophies", titles=[title_of_twist(each, say) for each in batch_of(run.pool)])
            )
        return [Gap(), Paragraph(" ".join(lines), 19, VIOLET, Font.BOLD)]

    def _draw_tod(self, canvas: Canvas, rect: FRect) -> None:
        with before_rays(canvas, rect, VIOLET if self._won else RED):
            picture = still(TOD, Act.KNEELING if self._won else Act.GLOATING, canvas.px(min(rect.h - 10, rect.w)))
            canvas.put(picture, (rect.centerx, rect.bottom - 2), "midbottom")
