"""The card backs and the rooms that stars open, and which of them are in use."""

from dataclasses import dataclass
from functools import partial

from game.road.stops import STARS_FOR_A_ROOM, prices_of_backs, road, souvenirs
from game.ui.app.application import App
from game.ui.art.backs import back_named
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import card_when_ready
from game.ui.art.fonts import Font
from game.ui.art.rooms import postcard
from game.ui.art.theme import CREAM, GLASS, GOLD, INK, MUTED, PLUM, PLUM_EDGE
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.scenes.page import Page
from game.ui.text.refusals import Refusal
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label
from game.ui.widgets.stars import draw_star

_IN_A_ROW = 7


@dataclass(eq=False)
class BackPicture(Control):
    back: str

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.put(card_when_ready(back_named(self.back), canvas.px(self.rect.w), canvas.card_style), self.rect.center)


@dataclass(eq=False)
class RoomPicture(Control):
    room: str

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.put(postcard(self.room, (canvas.px(self.rect.w), canvas.px(self.rect.h))), self.rect.center)


@dataclass(eq=False)
class _PriceTag(Plate):
    """The stars that a souvenir needs, over its picture while it is locked."""

    stars: int

    def parts(self) -> tuple[Control, ...]:
        return ()

    def draw(self, canvas: Canvas, hot: bool) -> None:
        self.item.draw(canvas, hot)
        if self.stars:
            canvas.panel(self.rect.inflate(4, 4), GLASS, 8)
            draw_star(canvas, self.rect.move(-19, 0).center, 34)
            canvas.text(str(self.stars), self.rect.move(2, 0).center, 28, CREAM, Font.DISPLAY, "midleft")


@dataclass(eq=False)
class _Souvenir(Plate):
    in_use: bool
    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self.rect, GOLD if self.in_use else PLUM, 14, GOLD if hot and not self.refusal else PLUM_EDGE, 3)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


class SouvenirShelf(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._open = souvenirs(app.players.current)
        self._rooms_rendered = 0  # one more room is rendered in each frame, since all twelve would make one late

    def scenery(self) -> str:
        return next((stop.id for stop in road() if stop.id == self.app.settings.room), super().scenery())

    def update(self, seconds: float) -> bool:
        self._rooms_rendered += 1
        return self._rooms_rendered <= len(road()) + 1

    def layout(self) -> Control:
        say = self.say
        backs = [self._back(name, price) for name, price in {"": 0, **prices_of_backs()}.items()]
        rooms = [self._room(index, stop.id, say.fill(stop.name)) for index, stop in enumerate(road(), start=1)]
        rooms = [self._room(0, "", say("road.souvenirs.usual_room")), *rooms, Gap()]
        return Column(
            [
                self.header(say("road.souvenirs.heading")),
                Gap(),
                Label(say("road.souvenirs.backs"), 24, GOLD, Font.DISPLAY),
                Row(backs),
                Gap(),
                Label(say("road.souvenirs.rooms"), 24, GOLD, Font.DISPLAY),
                Row(rooms[:_IN_A_ROW]),
                Row(rooms[_IN_A_ROW:]),
                Gap(),
            ],
            gap=10,
        )

    def _back(self, name: str, price: int) -> Control:
        title = self.say(f"road.back.{name or 'usual'}")
        shut = bool(name) and name not in self._open.backs
        picture = BackPicture(name, width=120, height=168)
        souvenir = self._souvenir("card_back", name, title, _PriceTag(picture, price * shut, margin=(0, 0)))
        souvenir.refusal = Refusal.BACK_NOT_OPEN(stars=price) if shut else None
        return souvenir

    def _room(self, index: int, room: str, title: str) -> Control:
        shut = bool(room) and room not in self._open.rooms
        picture = RoomPicture(room or "psycho") if index < self._rooms_rendered else Control()
        picture.width = 146
        picture.height = 104
        souvenir = self._souvenir("room", room, title, _PriceTag(picture, STARS_FOR_A_ROOM * shut, margin=(0, 0)))
        souvenir.refusal = Refusal.ROOM_NOT_OPEN(stars=STARS_FOR_A_ROOM, stop=title) if shut else None
        return souvenir

    def _souvenir(self, setting: str, value: str, title: str, picture: _PriceTag) -> Control:
        in_use = getattr(self.app.settings, setting) == value
        ink = INK if in_use else MUTED if picture.stars else CREAM
        face = Column([picture, Label(title, 18, ink, Font.BOLD)], gap=4, align="centre")
        use = partial(self._use, setting, value)
        return _Souvenir(
            face,
            in_use,
            use,
            name=f"{setting}.{value}",
            chosen=in_use,
            spoken=title,
            guarded=False,
            margin=(6, 9),
            grow=1,
        )

    def _use(self, setting: str, value: str) -> None:
        setattr(self.app.settings, setting, value)
        self.app.save_settings()
