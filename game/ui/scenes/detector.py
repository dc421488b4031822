"""Your BS detector: how a person has done, in charts."""

from collections.abc import Sequence

from pygame import FRect

from game.ai.decision import Read
from game.ai.habits import noticed
from game.ai.levels import LEVELS
from game.engine.games import GAMES
from game.table.summaries import FRIENDS, Showing
from game.ui import wording
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.scenes.history import HistorySheet
from game.ui.theme import CREAM, GOLD, MINT, MUTED, ROSE, SLATE
from game.ui.widgets import charts
from game.ui.widgets.controls import Button, Choice, Control

_HABITS = {
    Read.BLUFFS_OFTEN: "You lie most of the time.",
    Read.BLUFFS_RARELY: "You hardly ever lie.",
    Read.CALLS_OFTEN: "You call a lot.",
    Read.CALLS_RARELY: "You hardly ever call.",
}
_MOST_POINTS = 20


class Detector(HistorySheet):
    size = (1160, 740)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heading = wording.for_audience("Your [BS|bluff] detector", app.settings)
        self._person, self._game = "", "psycho"
        self._gather()

    def update(self, seconds: float) -> bool:
        if self.games is not self._gathered:
            self._gather()
            return True
        return super().update(seconds)

    def controls(self) -> list[Control]:
        sheet, titles = self.sheet, {name: wording.title(game(), self.app.settings) for name, game in GAMES.items()}
        forget = FRect(sheet.right - 252, sheet.bottom - 76, 220, 48)
        about = "The opponents forget this player's habits, in every game. The charts stay."
        return [
            Choice(
                FRect(sheet.x + 32, sheet.y + 86, 542, 46),
                "Player",
                self._people,
                self._person,
                self._choose_person,
                340,
            ),
            Choice(FRect(sheet.x + 586, sheet.y + 86, 542, 46), "Game", titles, self._game, self._choose_game, 340),
            self.back_button(),
            Button(forget, "Make them forget", self._forget, about=about),
        ]

    def draw_contents(self, canvas: Canvas) -> None:
        sheet, showings = self.sheet, [showing for _, showing in self._showings]
        if not showings:
            canvas.text("Finish a game of this, and the charts will start.", sheet.center, 22, MUTED)
            return
        cells = [
            FRect(sheet.x + 32 + 554 * (index % 2), sheet.y + 146 + 254 * (index // 2), 542, 242) for index in range(4)
        ]
        titles = ("Wins, by the strongest opponent", "Lies and calls", "Your trend", "What the opponents have noticed")
        for cell, title in zip(cells, titles, strict=True):
            canvas.panel(cell, SLATE, 14)
            canvas.text(title, (cell.x + 18, cell.y + 25), 21, GOLD, Font.DISPLAY, "midleft")
        wins, skills, trend, habits = (cell.inflate(-36, -66).move(0, 18) for cell in cells)
        by_level = {level: [each.won for met, each in self._showings if met == level] for level in (*LEVELS, FRIENDS)}
        charts.draw_bars(
            canvas, wins, [(level.capitalize(), sum(won), len(won), GOLD) for level, won in by_level.items()]
        )
        charts.draw_bars(canvas, skills, _skills(showings))
        charts.draw_lines(canvas, trend, _trends(showings[::-1]))
        canvas.put(canvas.paragraph(self._noticed, 20, CREAM, habits.w), habits.topleft, "topleft")

    def _gather(self) -> None:
        self._gathered = self.games
        summaries = [summary for _, summary in self._gathered]
        if not self._person and (latest := next((summary for summary in summaries if summary.people), None)):
            self._person, self._game = next(iter(latest.people)), latest.game
        names = {person: each.name for summary in summaries for person, each in summary.people.items()}
        self._people = names or {"": "Nobody yet"}
        played = (summary for summary in summaries if summary.game == self._game and self._person in summary.people)
        self._showings = [(summary.level, summary.people[self._person]) for summary in played]
        habits = self.app.history.habits(self._person, self._game)
        seen = habits.lies + habits.truths
        evidence = f"They remember {seen} of your plays, and {habits.lies} of those were lies. "
        evidence += f"You called {habits.calls} times in {habits.chances} chances."
        reads = [_HABITS[read] for read in noticed(habits, GAMES[self._game]())] or ["Nothing stands out yet."]
        self._noticed = (
            "\n".join([*reads, "", evidence]) if seen or habits.chances else "They remember nothing about you."
        )

    def _choose_person(self, person: str) -> None:
        self._person = person
        self._gather()

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._gather()

    def _forget(self) -> None:
        if self._person:
            self.app.history.forget(self._person)
        self.app.save_settings()
        self._gather()


def _skills(showings: Sequence[Showing]) -> list[charts.Bar]:
    def total(field: str) -> int:
        return sum(getattr(showing, field) for showing in showings)

    return [
        ("Plays that were lies", total("bluffs"), total("plays"), GOLD),
        ("Bluffs that got through", total("bluffs_through"), total("bluffs"), MINT),
        ("Calls that were right", total("calls_right"), total("calls"), MINT),
        ("Lies that you let pass", total("lies_let_pass"), total("lies_heard"), ROSE),
    ]


def _trends(oldest_first: Sequence[Showing]) -> list[charts.Series]:
    """Each point is a run of games."""
    run = max(min(5, len(oldest_first) // 4 + 1), -(-len(oldest_first) // _MOST_POINTS))
    runs = [oldest_first[start : start + run] for start in range(0, len(oldest_first), run)]
    skills = [_skills(each) for each in runs]
    return [
        ("won", [sum(showing.won for showing in each) / len(each) for each in runs], GOLD),
        ("bluffs through", [bars[1][1] / bars[1][2] if bars[1][2] else None for bars in skills], MINT),
        ("calls right", [bars[2][1] / bars[2][2] if bars[2][2] else None for bars in skills], "#8fd8ff"),
    ]
