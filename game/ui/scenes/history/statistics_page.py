"""Your BS detector: how a person has done, in charts."""

from collections.abc import Sequence

from game.ai.habits import noticed
from game.engine.games import GAMES
from game.history.summaries import Summary
from game.history.track_record import Share, TrackRecord, track_record
from game.table import chance
from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, PLUM_EDGE, RED, SLATE, TEAL, VIOLET
from game.ui.figures.figure import Act
from game.ui.scenes.history.history_page import HistoryPage
from game.ui.text.menu_refusals import MenuRefusal
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import Button
from game.ui.widgets.character_widgets import Cameo, Quote, nothing_yet
from game.ui.widgets.charts import BarChart, ChartBar, ChartLine, LineChart
from game.ui.widgets.control import Control
from game.ui.widgets.fields import Choice
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.paper import FADED_INK, card_title, paper

_SKILLS = {"lies": GOLD, "bluffs_through": TEAL, "calls_right": VIOLET, "lies_let_pass": RED}
_TRENDS = {"won": "#b5651d", "bluffs_through": TEAL, "calls_right": VIOLET}
_CELL_HEIGHT = 300


def _fraction(share: Share) -> float | None:
    return share.part / share.whole if share.whole else None


class StatisticsPage(HistoryPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._person = ""
        self._game = "psycho"
        app.history.refresh(check_every_file=True)
        self.recompute()

    def recompute(self) -> None:
        history = self.app.history
        summaries = [summary for _, summary in history.games]
        self._people = self._names_in(summaries)
        if self._person not in self._people:
            latest = next((summary for summary in summaries if summary.people), None)
            self._person, self._game = (next(iter(latest.people)), latest.game) if latest else ("", self._game)
        self.form = track_record(summaries, self._person, self._game)
        self._habits = history.habits(self._person, self._game)

    def _names_in(self, summaries: Sequence[Summary]) -> dict[str, str]:
        names = {person: each.name for summary in summaries for person, each in summary.people.items()}
        return {person: self.say.name(self.app.history.name_of(person, name)) for person, name in names.items()}

    def layout(self) -> Control:
        say = self.say
        people = self._people or {"": self.say("detector.nobody")}
        person = Choice("", people, self._person, self._choose_person, name="person", width=270)
        game = Choice(
            "", {each: say.title(each) for each in GAMES}, self._game, self._choose_game, name="game", width=290
        )
        body = (
            self._charts(self.form)
            if self.form
            else nothing_yet("ingrid", Act.THINKING, self.scenery(), say("detector.empty"))
        )
        forget = Button(say("detector.forget"), self._forget, name="forget", about=say("detector.about_forgetting"))
        forget.meaning = self._person
        forget.refusal = None if self._person else MenuRefusal.NOTHING_TO_FORGET()
        redraw = Button(
            say("detector.new_tells"), self._draw_new_tells, name="tells", about=say("detector.about_tells")
        )
        redraw.meaning = self.app.settings.tells
        foot = Row([Label(self.about(), 17, CREAM, anchor="midright", grow=1), redraw, forget])
        return Column([self.header(say("detector.heading"), person, game), body, foot], gap=10)

    def _charts(self, form: TrackRecord) -> Control:
        say = self.say
        wins = [self._bar(say(f"detector.levels.{level}"), share, GOLD) for level, share in form.wins.items()]
        skills = [
            self._bar(say(f"detector.skills.{skill}"), getattr(form.skills, skill), colour)
            for skill, colour in _SKILLS.items()
        ]
        trends = [
            ChartLine(say(f"detector.trends.{skill}"), [_fraction(getattr(run, skill)) for run in form.runs], colour)
            for skill, colour in _TRENDS.items()
        ]
        cells = [
            _cell(say("detector.titles.wins"), BarChart(wins, grow=1)),
            _cell(say("detector.titles.skills"), BarChart(skills, grow=1)),
            _cell(say("detector.titles.trend"), LineChart(trends, say("detector.latest"), grow=1)),
            self._habits_noticed(),
        ]
        rows = [Row(pair, align="fill", height=_CELL_HEIGHT, grow=1) for pair in (cells[:2], cells[2:])]
        return Column(rows, grow=1)

    def _bar(self, label: str, share: Share, colour: str) -> ChartBar:
        fraction = _fraction(share)
        return ChartBar(label, fraction, self.say("detector.share", share=fraction or 0.0, count=share.whole), colour)

    def _habits_noticed(self) -> Control:
        say = self.say
        habits = self._habits
        seen = habits.lies + habits.truths
        reads = [say(f"detector.habits.{read}") for read in noticed(habits, GAMES[self._game]())]
        if seen or habits.chances:
            evidence = [
                say("detector.plays_seen", count=seen, lies=habits.lies),
                say("detector.calls_seen", count=habits.calls, chances=habits.chances),
            ]
            words = [
                *(Paragraph(read, 22, INK, Font.DISPLAY) for read in reads or [say("detector.nothing_stands_out")]),
                *(Paragraph(line, 18, FADED_INK) for line in evidence),
            ]
        else:
            words = [Paragraph(say("detector.nothing_remembered"), 22, INK, Font.DISPLAY)]
        title = Label(say("detector.titles.noticed"), 23, GOLD, Font.DISPLAY)
        speech = Column([Gap(), title, Quote(Column(words, gap=3)), Gap()], gap=6, grow=1)
        ingrid = Column([Gap(), Cameo("ingrid", Act.GLOATING if reads else Act.THINKING, height=284)], gap=0, width=180)
        return Plate(
            Row([ingrid, speech], gap=22, align="fill"), fill=SLATE, edge=PLUM_EDGE, radius=18, margin=(18, 3), grow=1
        )

    def _choose_person(self, person: str) -> None:
        self._person = person
        self.recompute()

    def _choose_game(self, game: str) -> None:
        self._game = game
        self.recompute()

    def _draw_new_tells(self) -> None:
        self.app.settings.tells = chance.new_seed()
        self.app.save_settings()
        self.app.notify(self.say("detector.tells_drawn"))

    def _forget(self) -> None:
        self.app.history.forget(self._person)
        self.app.save_settings()
        self.recompute()


def _cell(title: str, chart: Control) -> Control:
    return paper(Column([card_title(title), chart], gap=6), grow=1)
