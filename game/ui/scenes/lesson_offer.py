"""Offers a game's lesson the first time that it is dealt, away from the Road."""

from game.road.stops import road
from game.ui.app.application import App
from game.ui.art.theme import SLATE
from game.ui.figures.figure import Act
from game.ui.popups.popup import Popup
from game.ui.scenes.lessons import Detour, note_the_offer, open_lesson, teacher
from game.ui.widgets.boxes import Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Paragraph


def offer_the_lesson(app: App, game: str, deal: Handler, after_the_lesson: Handler | None = None) -> None:
    """Deal at once unless the game is new on this computer. By default the lesson also ends in the deal."""

    def decide() -> None:
        if _is_new(app, game):
            app.push(LessonOffer(app, game, deal, after_the_lesson or deal))
        else:
            deal()

    if app.settings.lessons_offered.get(game):
        deal()
    else:
        app.loader.refresh(decide)


def _is_new(app: App, game: str) -> bool:
    """Releases before the offer did not note it, so their games and stops say who knows what."""
    played = {each.summary.game for each in app.history.games}
    taught = {
        stop.lesson for stop in road() for person in app.players.journal.people.values() if stop.id in person.stops
    }
    return game not in played | taught


class LessonOffer(Popup):
    width = 820.0

    def __init__(self, app: App, game: str, deal: Handler, after_the_lesson: Handler) -> None:
        super().__init__(app)
        self._game = game
        self._deal = deal
        self._after_the_lesson = after_the_lesson
        self.tree.focus = "lesson"

    def heading(self) -> str:
        return self.say("table.lesson.new_to", game=self.say.title(self._game))

    def body(self) -> Control:
        words = Paragraph(self.say(f"table.lesson.teaches.{self._game}"), 22, grow=1)
        return Plate(Row([teacher(self._game, Act.TALKING), words]), fill=SLATE, margin=(16, 0))

    def footer(self) -> Control:
        return self.foot(
            Button(self.say("road.parley.no_lesson"), self._skip, name="deal"),
            Button(self.say("road.parley.lesson"), self._learn, MAIN, name="lesson"),
        )

    def _skip(self) -> None:
        note_the_offer(self.app, self._game)
        self.back()
        self._deal()

    def _learn(self) -> None:
        open_lesson(self.app, self._game, detour=Detour("", self._after_the_lesson))
