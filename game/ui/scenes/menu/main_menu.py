"""The title screen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.ai.characters import NAMES
from game.engine.cards import DECK, Card
from game.lock_in.tiers import TABLES
from game.road.daily import has_a_try
from game.road.stops import WIN, furthest, most_stars, stars_at, total_stars
from game.setup.new_game import last_table
from game.storage import background, record_folders, timestamps
from game.storage.settings import TableSetup
from game.table.seats import PERSON, names_of
from game.ui.app.application import App
from game.ui.app.menu_scene import MenuScene
from game.ui.art.backs import Back, back_named
from game.ui.art.canvas import DESIGN_SIZE, Canvas, anchored
from game.ui.art.card_pictures import card_picture
from game.ui.art.fonts import Font
from game.ui.art.logo import draw_logo
from game.ui.art.phone_picture import draw_phone
from game.ui.art.posters import draw_fan
from game.ui.art.rooms import backdrop_for, room_for
from game.ui.art.theme import CREAM, GLASS, GOLD, INK, RED, VIOLET, mix
from game.ui.board.card_positions import HAND_CARD
from game.ui.figures.figure import Act
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.input.keymap import Command
from game.ui.scenes.menu.menu_cast import HOST, MenuCast
from game.ui.text.catalogue import TextCatalogue, english_tod
from game.ui.text.refusals import Refusal
from game.ui.text.spoken_text import in_one_breath
from game.ui.widgets.boxes import Column, Gap, Plate, Row, pin
from game.ui.widgets.buttons import MAIN, PLAIN, QUIET, ROYAL, Button, Style, draw_slab
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control, Handler, Hotspot, flatten
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import PAPER
from game.ui.widgets.stars import Star
from game.ui.widgets.twist_badge import TwistBadge

_GAME_TILES = {"psycho": "AC AD AS AH AC", "stockholm": "KH QS 7D joker"}  # with the cards on each one's tile
_ROOM = "stockholm"
# Heights, in a window of the design's own:
_LOGO = 76
_SMALL_LOGO = 124
_TABLE_EDGE = 360
_FOOT = 796
_WIDTH = 1220
_SIDE_WIDTH = 262
_TILE_HEIGHT = 58
_PICTURE = 80
_FAN_CARD = 31
_DEAL = (116, 44)
_HOSTS_PLACE = (170, 270)
# Past these, a table is billed by its numbers:
_MOST_NAMED = 3
_MOST_LETTERS = 36

_GUESTS = [character for character in (*NAMES, "stranger") if character != HOST]
# How the cast reacts to whatever the player is about to choose.
_REACTIONS: Mapping[str, Mapping[str, Act]] = {
    "psycho": {"shaz": Act.CALLING, "nils": Act.SHOCKED, "rocco": Act.SHOWING, "dez": Act.GLOATING},
    "stockholm": {"ingrid": Act.THINKING, "mali": Act.GLOATING, HOST: Act.GLOATING, "nils": Act.ACCUSED},
    "road": {HOST: Act.STARING, "nils": Act.PLEADING, "shaz": Act.GLOATING, "dez": Act.WINNING},
    "night": {HOST: Act.GLOATING, "shaz": Act.WINNING, "dez": Act.WINNING, "stranger": Act.SHOWING},
    "lock_in": {HOST: Act.SMIRKING, "rocco": Act.SHOWING, "dez": Act.WINNING, "nils": Act.SHOCKED},
    "last_standing": {HOST: Act.STARING, **dict.fromkeys(_GUESTS, Act.ACCUSED)},
    "notebook": {"dez": Act.GESTURE, "nils": Act.GESTURE, "rocco": Act.GESTURE},
    "puzzles": {"ingrid": Act.THINKING, "nils": Act.THINKING, "dez": Act.THINKING},
    "detector": {"ingrid": Act.CALLING},
    "quit": dict.fromkeys(_GUESTS, Act.LOSING),
    "host": {HOST: Act.COMMANDING, **dict.fromkeys(_GUESTS, Act.KNEELING)},
}


@dataclass(eq=False)
class GameTile(Plate):
    """One click anywhere on it does what its button says."""

    verb: str
    action: Handler

    def __post_init__(self) -> None:
        words = (each.text for each in flatten([self.item]) if isinstance(each, Label | Paragraph))
        self.spoken = in_one_breath([*words, self.verb])

    def draw(self, canvas: Canvas, hot: bool) -> None:
        fill = mix(PAPER, "#ffffff", 0.5) if hot else PAPER
        canvas.panel(self.rect, fill, 20, GOLD if hot else INK, 4 if hot else 3, shadow=True)
        face = draw_slab(canvas, anchored(self.rect.move(-10, -7).bottomright, _DEAL, "bottomright"), MAIN, hot)
        canvas.text(self.verb, face.center, 24, INK, Font.DISPLAY, widest=face.w - 16)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


def table_summary(table: TableSetup, say: TextCatalogue) -> str:
    """A line that says who is at a table."""
    seats = list(zip(names_of(table.setups), table.setups, strict=True))
    people = [name for name, setup in seats if setup.player == PERSON]
    named = [name for name, setup in seats if setup.player != PERSON and name]
    levels = [setup.player for name, setup in seats if not name]
    rivals = len(named) + len(levels)
    if len(people) > _MOST_NAMED or (len("".join(people + named[:_MOST_NAMED])) > _MOST_LETTERS and len(people) > 1):
        return say("menu.company.crowd", people=len(people), count=rivals)
    if not rivals:
        return say("menu.company.friends", people=people)
    if named:
        shown = named[:_MOST_NAMED]
        return say("menu.company.named", people=people, rivals=shown, count=rivals - len(shown))
    if len(set(levels)) > 1:
        return say("menu.company.mixed", people=people, count=rivals)
    return say(f"menu.against.{levels[0]}", people=people, count=rivals)


def _group(heading: str, items: Sequence[Control], width: float) -> Control:
    """With no `width`, it takes the room that is left."""
    title = Label(heading, 20, GOLD, Font.DISPLAY, anchor="midtop", height=33)
    return Plate(
        Column([title, *items], gap=4), fill=GLASS, radius=20, margin=(8, 5), width=width, grow=not width, is_group=True
    )


class Menu(MenuScene):
    """The menu has no back button, so that an extra press of Esc does not quit."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cast = MenuCast()
        self._has_saves = bool(record_folders.save_files())  # this is before the first frame
        self._today = timestamps.today()
        self._hot = ""  # the name of the control under the pointer or the cursor
        self.resized()

    def resized(self) -> None:
        self._prerendering = self._prerender(self.app.canvas)

    def use_spare_time(self) -> bool:
        return next(self._prerendering, False) is None

    def _prerender(self, canvas: Canvas) -> Iterator[None]:
        """What the first frame of most screens, and of a table, would otherwise have to render."""
        settings = self.app.settings
        yield from canvas.load_common_fonts()
        sides: list[Card | Back] = [back_named(settings.card_back), *DECK]
        for side in sides:
            card_picture(side, canvas.px(HAND_CARD), canvas.card_style, None)
            yield

    def uncovered(self) -> None:
        background.read(record_folders.save_files, lambda files: setattr(self, "_has_saves", bool(files)))

    def update(self, seconds: float) -> bool:
        self.app.history.catch_up()
        new_day = self._today != timestamps.today()
        self._today = timestamps.today()
        hot = self.tree.hot
        was_hot = self._hot
        self._hot = hot.name if hot else ""
        self.cast.react(_REACTIONS.get(self._hot, {}))
        self.move_mouths(self.cast.figures.values())
        return self.cast.update(seconds, self.app.settings.reduced_motion) or new_day or was_hot != self._hot

    def idle(self, drowsy: bool) -> bool:
        return self.cast.idle(drowsy)

    def controls(self) -> Sequence[Control]:
        canvas = self.app.canvas
        groups = Row([self._alone(), self._with_friends(), self._getting_better()], gap=10, align="fill")
        credit = Label(self.say("menu.credit"), 16, "#c4d6f2", anchor="center", announced=False)
        offer = self.say("narrator.offer", key=self.app.keymap.key(Command.NARRATOR).label)
        offer_plate = Plate(Label(offer, 16, CREAM), fill=GLASS, margin=(10, 3), announced=False)
        page = Column([groups, self._the_rest(), credit], gap=5)
        rules = partial(self.app.loader.after_preloading, self._open_rules)
        rules_key = Hotspot(rules, name="rules", commands=[Command.RULES], hidden=True)
        if canvas.is_compact:
            logo = Drawing(self._draw_small_logo, height=_SMALL_LOGO / canvas.scale)
            return [*self.scrolled(Column([logo, offer_plate, page], gap=5), canvas.area.inflate(0, -16)), rules_key]
        foot = (canvas.area.centerx, self._height(_FOOT))
        size = (_WIDTH, page.measure(canvas, _WIDTH).y)
        host = anchored((canvas.area.centerx, self._height(_TABLE_EDGE)), _HOSTS_PLACE, "midbottom")
        return [
            Hotspot(self._have_tod_shout, name="host", rect=host),
            pin(canvas, offer_plate, (12, 10), "topleft"),
            page.place(canvas, anchored(foot, size, "midbottom")),
            rules_key,
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.put(backdrop_for(canvas, _ROOM), (0, 0), "topleft")
        if not canvas.is_compact:
            self._draw_logo(canvas, self._height(_LOGO))
            self.cast.draw(canvas, room_for(canvas, _ROOM), self._height(_TABLE_EDGE))
        super().draw(canvas)

    def _draw_logo(self, canvas: Canvas, y: float) -> None:
        draw_logo(canvas, (canvas.area.centerx, y), self.say("menu.logo"), self.say("menu.logo_name"))

    def _draw_small_logo(self, canvas: Canvas, rect: FRect) -> None:
        with canvas.unscaled() as unit:
            self._draw_logo(canvas, rect.top / unit + _LOGO)

    def _height(self, designed: float) -> float:
        return designed + (self.app.canvas.area.h - DESIGN_SIZE[1]) / 2

    def _alone(self) -> Control:
        daily = self._button(
            "daily", self.say("daily.heading"), ROYAL if has_a_try(self.app.players, self._today) else PLAIN
        )
        others = Row([daily, self._button("setup", self.say("menu.setup"))], gap=6)
        return _group(
            self.say("menu.groups.alone"),
            [self._road_tile(), self._lock_in_tile(), *map(self._tile, _GAME_TILES), others],
            0,
        )

    def _with_friends(self) -> Control:
        words = [
            Row(
                [Drawing(draw_phone, width=64), Label(self.say("night.heading"), 26, VIOLET, Font.DISPLAY, grow=1)],
                gap=4,
                align="fill",
                height=72,
            ),
            Paragraph(self.say("menu.night.pitch"), 17, INK),
        ]
        night = GameTile(
            Column(words, gap=2),
            self.say("menu.night.verb"),
            partial(self._go, "night"),
            name="night",
            margin=(14, 10),
            least=(0, 180),
            grow=1,
        )
        others = [
            self._button("hot_seat", self.say("menu.hot_seat")),
            self._button("last_standing", self.say("standing.heading")),
        ]
        for button in others:
            button.grow = 0
        return _group(self.say("menu.groups.friends"), [night, *others], _SIDE_WIDTH)

    def _getting_better(self) -> Control:
        say = self.say
        labels = {
            "learn": say("menu.learn"),
            "puzzles": say("puzzles.heading"),
            "rating": say("rating.heading"),
            "notebook": say("notebook.heading"),
            "detector": say("menu.detector"),
        }
        return _group(say("menu.groups.better"), [self._button(*each) for each in labels.items()], _SIDE_WIDTH)

    def _the_rest(self) -> Control:
        say = self.say
        resume = self._button("continue", say("menu.continue"), MAIN)
        resume.refusal = None if self._has_saves else Refusal.NOTHING_TO_CONTINUE()
        family = say("menu.family_on") if self.app.settings.family else say("menu.family_off")
        buttons = [
            resume,
            self._button("history", say("menu.history"), QUIET),
            self._button("family", family, QUIET, self._flip_family),
            self._button("settings", say("menu.settings"), QUIET),
            self._button("quit", say("menu.quit"), QUIET, self.app.quit),
        ]
        for button in buttons:
            button.height = 40
            button.size = 19
        return Row(buttons, gap=8)

    def _button(self, name: str, label: str, style: Style = PLAIN, action: Handler | None = None) -> Button:
        return Button(label, action or partial(self._go, name), style, name=name, grow=1, size=21, height=42)

    def _road_tile(self) -> Control:
        say = self.say
        progress = self.app.players.current
        stop = furthest(progress)
        if WIN in stars_at(progress, stop):
            news = say("menu.road.done")
        else:
            news = say("menu.road.next", stop=say.fill(stop.name)) if progress.stops else say("menu.road.pitch")
        stars = Label(say("road.stars", stars=total_stars(progress), most=most_stars()), 16, INK, Font.DISPLAY)
        title = Row([Label(say("road.heading"), 26, VIOLET, Font.DISPLAY), Star(True, 18), stars], gap=5, height=30)
        verb = say("menu.road.go_on") if progress.stops else say("menu.road.set_off")
        return self._game_tile("road", Face(stop.host, 52, width=_PICTURE), [title, Label(news, 17, INK)], verb)

    def _lock_in_tile(self) -> Control:
        say = self.say
        night = self.app.players.current.lock_in.night
        news = say("lock_in.menu.pitch")
        verb = say("lock_in.menu.begin")
        if night.code and not night.result:
            news = say("lock_in.menu.in_progress", table=min(TABLES, len(night.played) + 1), count=night.lives)
            verb = say("menu.road.go_on")
        words = [Label(say("lock_in.heading"), 26, VIOLET, Font.DISPLAY, height=30), Label(news, 17, INK)]
        return self._game_tile("lock_in", TwistBadge("rabbit", 50, width=_PICTURE), words, verb)

    def _game_tile(self, route: str, picture: Control, words: Sequence[Control], verb: str) -> Control:
        face = Row(
            [picture, Column(words, gap=0, grow=1), Gap(width=_DEAL[0], grow=0)], gap=8, align="fill", wraps=False
        )
        return GameTile(face, verb, partial(self._go, route), name=route, margin=(12, 3), height=_TILE_HEIGHT)

    def _tile(self, game: str) -> Control:
        """It says what the game is until the pointer or the cursor is on it, and then who is at its table."""
        hot = self._hot == game
        line = table_summary(last_table(self.app.settings, game), self.say) if hot else self.say.pitch(game)
        words = [Label(self.say.title(game), 26, RED, Font.DISPLAY, height=30), Label(line, 17, INK)]
        return self._game_tile(
            game, Drawing(partial(self._draw_fan, game), width=_PICTURE), words, self.say("menu.deal")
        )

    def _draw_fan(self, game: str, canvas: Canvas, rect: FRect) -> None:
        draw_fan(canvas, _GAME_TILES[game].split(), rect.move(-4, -3).center, _FAN_CARD)

    def _have_tod_shout(self) -> None:
        self.speak(HOST, english_tod())
        self.app.sounds.play("tod")

    def _open_rules(self) -> None:
        from game.ui.scenes.routes import open_the_rules

        open_the_rules(self.app, self.tree.focus if self.tree.focus in _GAME_TILES else next(iter(_GAME_TILES)))

    def _go(self, route: str) -> None:
        self.app.loader.after_preloading(partial(self._open_route, route))

    def _open_route(self, route: str) -> None:
        from game.ui.scenes.routes import open_route

        open_route(self.app, route)

    def _flip_family(self) -> None:
        self.app.settings.family = not self.app.settings.family
        self.app.save_settings()
