"""One person whose journal is being kept: the notebook's verdicts, and at a stop its stars."""

from dataclasses import dataclass

from game.ai.characters import NAMES
from game.road import notebook
from game.road.feats import ACES, FEATS, VERDICT, aces_claimed
from game.road.progress_tracker import PersonTracker
from game.road.stops import Stop, words_for
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK
from game.ui.art.tween import Countdown
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.modes.mode import TableContext
from game.ui.modes.solo_mode import SoloMode
from game.ui.text import game_story
from game.ui.widgets.boxes import Overlay, Plate, Row
from game.ui.widgets.buttons import MAIN, QUIET, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label
from game.ui.widgets.stars import Star

_NEWS_LASTS = 4.5
_ROOM_FOR_THE_MATCH = 110


@dataclass(eq=False)
class _Chip(Plate):
    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self.rect, QUIET.fill, 12, GOLD if hot else None)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


class NotebookMode(SoloMode):
    """Solo play that announces the notebook's news. Each item waits until its event has been animated."""

    def __init__(self, table: TableContext, person_tracker: PersonTracker) -> None:
        super().__init__(table)
        self._tracker = person_tracker
        self._verdicts_told = 0
        self._news: list[tuple[str, bool]] = []  # each with whether it announces a star
        self._showing = Countdown()

    @property
    def _acted_out(self) -> int:
        return len(self.table.live_game.view(self._hand_controls.seat).events)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self._gather_news()
        if self.table.board.cutscene:
            return changed
        if self._showing.update(seconds):
            del self._news[0]
            changed = True
        if self._news and not self._showing:
            self._showing.start(_NEWS_LASTS)
            self.table.app.sounds.play("chime")
            changed = True
        return changed

    def standings(self) -> list[Control]:
        """The controls in the middle of the toolbar. News replaces them while it is shown."""
        if not self._showing:
            return self._usual_standings()
        (words, starred) = self._news[0]
        board = self.table.board
        line = Row([*[Star(True, 28)] * starred, Label(words, 19, INK, Font.BOLD, anchor="center", grow=1)], gap=8)
        width = board.layout.advice.w - _ROOM_FOR_THE_MATCH * (board.scoreboard.night.match > 1) - 60
        return [Overlay(line, fill=CREAM, edge=GOLD, margin=(12, 0), width=width, height=36, announced=True)]

    def _usual_standings(self) -> list[Control]:
        return []

    def _gather_news(self) -> None:
        person_tracker = self._tracker
        for at, character in person_tracker.verdicts[self._verdicts_told :]:
            if at <= self._acted_out:
                self._verdicts_told += 1
                reading = person_tracker.reading(character)
                app = self.table.app
                if not reading.told:
                    self._news.append((app.say("notebook.ripe", who=NAMES[character]), False))
                    continue
                verdict = game_story.verdict_of_the_notebook(character, reading, self.table.live_game.tells, app.say)
                if self.table.board.view.winner is None:
                    self._news.append((verdict, False))
                else:  # the table is about to close
                    app.notify(verdict)


class RoadMode(NotebookMode):
    def __init__(
        self, table: TableContext, person_tracker: PersonTracker, explain: Handler, open_notebook: Handler
    ) -> None:
        super().__init__(table, person_tracker)
        assert person_tracker.stop
        self._stop: Stop = person_tracker.stop
        self._explain = explain
        self._open_notebook = open_notebook
        self._held = set(person_tracker.stars_before)
        self._evidence = 0

    def _usual_standings(self) -> list[Control]:
        say = self.table.app.say
        reading = self._tracker.reading(self._stop.host)
        wanted = self._evidence >= notebook.EVIDENCE_NEEDED and not reading.mark
        label = say("road.table.mark_it") if wanted else say("notebook.heading")
        button = Button(label, self._open_notebook, MAIN if wanted else QUIET, name="notebook", focusable=False)
        button.size = 17
        button.font = Font.BOLD
        button.height = 32
        return [button, *map(self._chip, self._stop.feats if self._tracker.counts else ())]

    def _chip(self, feat: str) -> Control:
        (done, needed) = self._progress(feat)
        words = self.table.app.say.fill(words_for(self._stop, feat).name)
        held = feat in self._held
        if needed > 1 and not held:
            words = self.table.app.say("road.table.progress", name=words, done=min(done, needed), needed=needed)
        line = Row([Star(held, 24, is_a_goal=True), Label(words, 16, GOLD if held else CREAM, Font.BOLD)], gap=5)
        return _Chip(line, self._explain, name=f"feat.{feat}", focusable=False, margin=(9, 0), height=32)

    def _progress(self, feat: str) -> tuple[int, int]:
        if feat == VERDICT:
            return self._evidence, notebook.EVIDENCE_NEEDED
        if feat == "fifteenth_ace":
            return aces_claimed(self.table.board.view.pile), ACES
        return self._hits(feat), FEATS[feat].needed

    def _hits(self, feat: str) -> int:
        return sum(at <= self._acted_out for at in self._tracker.hits[feat])

    def _gather_news(self) -> None:
        super()._gather_news()
        reading = self._tracker.reading(self._stop.host)
        caught_up = self.table.live_game.caught_up
        if caught_up:
            self._evidence = notebook.evidence(reading)
        for feat in self._stop.feats if self._tracker.counts else ():
            earned = reading.told and caught_up if feat == VERDICT else self._hits(feat) >= FEATS[feat].needed
            if earned and feat not in self._held:
                self._held.add(feat)
                say = self.table.app.say
                self._news.append((say("road.table.star", goal=say.fill(words_for(self._stop, feat).goal)), True))
