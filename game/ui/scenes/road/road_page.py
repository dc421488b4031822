"""The map, and a ticket for the chosen stop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.ai.characters import NAMES
from game.history.saved_games import counted_saves
from game.road.stops import WIN, Stop, furthest, most_stars, road, stars_at, total_stars
from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import INK
from game.ui.figures.figure import Act, Figure
from game.ui.input.keymap import Command
from game.ui.scenes.notebook_page import NotebookPage
from game.ui.scenes.page import Page
from game.ui.scenes.player_chooser import who_button
from game.ui.scenes.road.goals import Goals, goal_rows
from game.ui.scenes.road.line_map import LineMap, Station
from game.ui.scenes.road.souvenirs import SouvenirShelf
from game.ui.text.spoken_text import in_one_breath
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.character_widgets import AloneAtTheTable, faces
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.paper import paper
from game.ui.widgets.stars import Star
from game.ui.widgets.states import ControlState
from game.ui.widgets.ticket import FADED_PRINT, ticket

_HOST_WIDTH = 390
_TABLE_SHOWN = 76
_STUB = 230


class RoadPage(Page):
    def __init__(
        self,
        app: App,
        stop: Stop | None,
        sit_down: Callable[[Stop, Path | None], object],
        go_on: Callable[[Stop], object],
    ) -> None:
        """`sit_down` is also given the unfinished try that a new deal would replace."""
        super().__init__(app)
        self._sit_down = sit_down
        self._go_on = go_on
        self._progress = app.players.current
        self._choices = 0  # choosing a stop moves the cursor to its ticket, and a double press must not then deal
        self._show(stop or furthest(self._progress))
        self.tree.focus = "sit"

    def scenery(self) -> str:
        return self.stop.id

    def uncovered(self) -> None:
        before = self._progress
        self._progress = self.app.players.current
        if before is not self._progress:
            self._show(furthest(self._progress))

    def update(self, seconds: float) -> bool:
        focused = self.tree.focused
        if isinstance(focused, Station) and self.tree.cursor_shown and not (focused.refusal or focused.chosen):
            self._show(focused.stop)
            return True
        return self._host.update(seconds, self.app.settings.reduced_motion)

    def idle(self, drowsy: bool) -> bool:
        return self._host.idle(drowsy)

    def layout(self) -> Control:
        app = self.app
        say = self.say
        progress = self._progress
        tools = [
            who_button(app),
            Button(say("notebook.heading"), self._open_notebook, name="notebook", size=19, height=46),
            Button(
                say("road.souvenirs.heading"),
                lambda: app.push(SouvenirShelf(app)),
                name="souvenirs",
                size=19,
                height=46,
            ),
        ]
        count = Label(say("road.stars", stars=total_stars(progress), most=most_stars()), 26, INK, Font.DISPLAY)
        count.spoken = say.reason(ControlState.STARS(count=total_stars(progress), of=most_stars()))
        title = Label(say("road.heading"), 40, INK, Font.DISPLAY, grow=1)
        top = Row([self.back_button(say("common.menu")), title, *tools, Row([Star(True, 38), count])], gap=12)
        host = AloneAtTheTable(self._host, self.stop.id, grow=1)
        seat = Column([host, Gap(height=_TABLE_SHOWN, grow=0)], gap=0, width=_HOST_WIDTH)
        if app.canvas.is_compact:
            return Column([paper(top), self._ticket(), paper(LineMap(progress, self.stop, self._choose, say))], gap=8)
        below = Row([seat, Column([Gap(), self._ticket(), Gap()], gap=0, grow=1)], align="fill", grow=1)
        return Column([paper(Column([top, LineMap(progress, self.stop, self._choose, say)], gap=6)), below], gap=8)

    def _ticket(self) -> Control:
        say = self.say
        stop = self.stop
        games = say.title(stop.games[0]) if len(stop.games) == 1 else say("road.ticket.both_games")
        heading = say("road.ticket.heading", number=road().index(stop) + 1, stop=say.fill(stop.name), games=games)
        how = Button(say("road.ticket.how"), self._explain, name="how", size=17, height=40)
        how.commands = [Command.RULES]
        how.key = self.app.keymap.label(Command.RULES)
        goals = Column(goal_rows(self.app, stop, stars_at(self._progress, stop)), gap=8, grow=1)
        words = [
            Label(say("road.ticket.motto", words=say.fill(stop.motto)), 25, INK, Font.DISPLAY),
            Paragraph(say.fill(stop.twist), 18, FADED_PRINT, Font.BOLD),
            Gap(),
            goals,
            Row([how]),
        ]
        card = ticket(heading, stop.colour, Column(words, gap=6), self._stub())
        card.grow = 0
        card.height = 0 if self.app.canvas.is_compact else 370
        return card

    def _stub(self) -> Control:
        say = self.say
        stop = self.stop
        save = self._save()
        others = [rival.character for rival in stop.rivals if rival.character != stop.host]
        names_line = say("road.ticket.company") if others else say("road.ticket.alone")
        deal = partial(self._sit_down, stop, save)
        buttons = [Button(say("road.ticket.sit"), deal, MAIN, name="sit", size=30, height=66)]
        if save:
            buttons[0].label = say("road.ticket.carry_on")
            buttons[0].action = partial(self._go_on, stop)
            buttons.insert(0, Button(say("road.ticket.afresh"), deal, name="afresh", size=19, height=44))
        for button in buttons:
            button.meaning = stop.id, self._choices
        heads = faces(others or [stop.host], 100 if len(others) < 3 else 70)
        caption = Label(names_line, 16, FADED_PRINT, anchor="center")
        caption.spoken = in_one_breath(
            [say.name(NAMES[stop.host]), names_line, say.words([NAMES[each] for each in others], "and")]
        )
        return Column([Gap(), heads, caption, Gap(), *buttons], gap=5, width=_STUB)

    def _save(self) -> Path | None:
        unfinished = counted_saves(self.app.history, self.app.players.current_id)
        return next((save for origin, save in unfinished if origin.stop == self.stop.id), None)

    def _choose(self, stop: Stop) -> None:
        self._show(stop)
        self.tree.focus = "sit"
        self._choices = self._choices + 1

    def _show(self, stop: Stop) -> None:
        self.stop = stop
        self.room = stop.id
        self._host = Figure(stop.host)
        self._host.cards = 5
        self._host.act(Act.FUMING if WIN in stars_at(self._progress, stop) else Act.GLOATING)

    def _explain(self) -> None:
        self.app.push(Goals(self.app, self.stop, self._progress))

    def _open_notebook(self) -> None:
        self.app.push(NotebookPage(self.app, self._progress, self.stop.host))
