"""After a deal of Last one standing, each player with most cards goes before Tod in turn."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.ai.characters import TOD
from game.ai.decision import Mood
from game.resources import read_toml
from game.table import chance
from game.table.knockout import GOBLETS
from game.table.live_game import LiveGame
from game.ui.app.application import App
from game.ui.app.menu_scene import MenuScene
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.goblet_picture import POISON
from game.ui.art.theme import CREAM, GLASS, GOLD
from game.ui.audio.music import Tension
from game.ui.input.keymap import Command
from game.ui.scenes.last_standing.goblet_phones import GobletPhones
from game.ui.scenes.last_standing.goblet_stage import THRONE_ROOM, GobletStage, goblet_place
from game.ui.scenes.last_standing.goblet_visit import GobletVisit, VisitStep
from game.ui.widgets.boxes import Column, Plate, Row, pin
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control, Handler, Hotspot
from game.ui.widgets.labels import Label

_SOUNDS = {
    VisitStep.SUMMONED: "tod",
    VisitStep.LIFTING: "clink",
    VisitStep.DRINKING: "gulp",
    VisitStep.FIRST_SHOWN: "clink",
    VisitStep.SECOND_SHOWN: "clink",
}
_HEARTBEATS = {VisitStep.CHOOSING: 1.0, VisitStep.FIRST_SHOWN: 0.6, VisitStep.SECOND_SHOWN: 0.45}  # seconds apart
_IN_MOTION = (VisitStep.LIFTING, VisitStep.DRINKING, VisitStep.VERDICT)
_DITHER = (1, 2, 0, 3, 2)  # the goblets that the computer's hand passes over


class GobletScene(MenuScene):
    room = THRONE_ROOM
    piece = "tod"

    def __init__(self, app: App, game: LiveGame, pause: Handler, then: Callable[[], object]) -> None:
        """Somebody must be waiting to drink. `then` is called once everybody has."""
        super().__init__(app)
        self._game = game
        self._pause = pause
        self._then = then
        self._summon()
        if app.night:
            self.phone_screen = GobletPhones(app.night, game, self.say, lambda: self.visit, self.status)

    def status(self, player: str) -> tuple[str, str]:
        """A heading and a note, for the screen and for the phones."""
        visit = self.visit
        say = self.say
        if visit.is_out:
            return say("standing.out", who=player), say("standing.left", count=len(self._game.goblets.standing()))
        if visit.is_out is not None:
            poisons = visit.poisons + 1
            warning = say(
                "standing.next_time" if poisons < GOBLETS else "standing.all_next_time", count=poisons, of=GOBLETS
            )
            return say("standing.safe", who=player), warning
        if visit.picked is not None:
            even = visit.step is VisitStep.SECOND_SHOWN and visit.poisons < GOBLETS
            return say("standing.drinks", who=player), say("standing.two_left") if even else ""
        poisons = visit.poisons
        cards = self._game.goblets.cards_left
        odds = say("standing.odds" if poisons < GOBLETS else "standing.no_hope", count=poisons, of=GOBLETS, cards=cards)
        return say("standing.summoned", who=player), odds

    def entered(self) -> None:
        self._begin_the_step()

    def back(self) -> None:
        self._pause()

    def pause(self) -> None:
        self._pause()

    def update(self, seconds: float) -> bool:
        if self.app.loader.busy or not self.app.is_watched:
            return False
        speed = self._game.pace.speed
        if not (speed and self.app.sounds.holds_the_clocks):
            self.visit.update(seconds * speed if speed else math.inf)
        changed = self.visit.step is not self._step
        if self.visit.step is VisitStep.OVER and self._game.goblets.next_to_drink is None:
            self._then()
            return True
        if self.visit.step is VisitStep.OVER:
            self._summon()
        if changed:
            self._begin_the_step()
        self._beat(seconds)
        self.move_mouths(self._stage.figures)
        moved = [figure.update(seconds, self.app.settings.reduced_motion) for figure in self._stage.figures]
        dithering = self.visit.step is VisitStep.CHOOSING and not self.visit.by_a_person
        return changed or any(moved) or dithering or self.visit.step in _IN_MOTION

    def resized(self) -> None:
        self._prerendering = self.app.canvas.unscaled_steps(self._stage.prerender(self.app.canvas))

    def use_spare_time(self) -> bool:
        return next(self._prerendering, False) is None

    def controls(self) -> Sequence[Control]:
        canvas = self.app.canvas
        visit = self.visit
        (heading, note) = self.status(self._game.seats[visit.seat].name)
        ink = CREAM if visit.is_out is None else POISON if visit.is_out else GOLD
        lines = [
            Label(heading, 28 if canvas.is_compact else 46, ink, Font.DISPLAY, anchor="center"),
            Label(note, 18 if canvas.is_compact else 22, CREAM, Font.BOLD, anchor="center", height=32),
        ]
        sign = Plate(Column(lines, gap=0), fill=GLASS, radius=22, margin=(30, 8), width=min(900, canvas.area.w - 16))
        controls = [pin(canvas, sign, (canvas.area.centerx, 14), "midtop"), self._the_others()]
        if visit.may_pick:
            controls += [
                Hotspot(
                    partial(visit.pick, each),
                    name=f"goblet.{each}",
                    meaning=visit.seat,
                    spoken=self.say(f"standing.goblets.{each}"),
                    focusable=True,
                    rect=goblet_place(canvas, each),
                )
                for each in range(GOBLETS)
            ]
        return [*controls, Hotspot(self._pause, name="pause", commands=[Command.PAUSE], hidden=True)]

    def draw(self, canvas: Canvas) -> None:
        with canvas.unscaled():
            self._stage.draw(canvas, self._considered(), self.app.settings.reduced_motion)
        self._stage.draw_bubble(canvas)
        super().draw(canvas)

    def _considered(self) -> int | None:
        visit = self.visit
        if visit.step is VisitStep.CHOOSING and not visit.by_a_person:
            return _DITHER[min(len(_DITHER) - 1, int(visit.progress * len(_DITHER)))]
        hot = self.tree.hot
        return int(hot.name.removeprefix("goblet.")) if hot and hot.name.startswith("goblet.") else None

    def _the_others(self) -> Control:
        """Along the foot: how to pick, or else the faces of the others who are still in."""
        canvas = self.app.canvas
        seat = self._game.seats[self.visit.seat]
        if self.visit.may_pick:
            words = self.say("standing.pick_on_the_phone", who=seat.name) if seat.phone else self.say("standing.pick")
            foot: Control = Label(words, 22, GOLD, Font.DISPLAY)
        else:
            mood = {None: Mood.NERVOUS, False: Mood.SUSPICIOUS, True: Mood.SHOCKED}[self.visit.is_out]
            foot = Row([Face(each.face, 54, mood) for each in self._watching], gap=8)
        plate = Plate(foot, fill=GLASS, radius=20, margin=(16, 3))
        return pin(canvas, plate, (canvas.area.centerx, canvas.area.h - 8), "midbottom")

    def _summon(self) -> None:
        game = self._game
        seat = game.goblets.next_to_drink
        assert seat is not None
        self._dice = chance.rng(game.cosmetic_seed, "visit", seat)
        self.visit = GobletVisit(game.goblets, seat, seat in game.present, self._dice)
        self._watching = [each for each in game.goblets.standing() if each is not game.seats[seat]]
        self._stage = GobletStage(game.seats[seat].face, self.visit)
        self._step = self.visit.step
        self._since_a_beat = 0.0
        self.tree.focus = "goblet.1"
        self.resized()

    def _begin_the_step(self) -> None:
        visit = self.visit
        lines = read_toml("goblets.toml")
        self._step = visit.step
        self._stage.strike_the_pose()
        self.tension = Tension(1.0, 1.0) if visit.step in _HEARTBEATS else Tension()
        if visit.step is VisitStep.SUMMONED:
            self._have_tod_say(lines["summons"][visit.poisons - 1])
        elif visit.step is VisitStep.VERDICT:
            self.app.sounds.play("knell" if visit.is_out else "truth")
            self._have_tod_say(lines["out" if visit.is_out else "safe"])
        elif visit.picked is not None:
            self._stage.words = ""
        if visit.step in _SOUNDS:
            self.app.sounds.play(_SOUNDS[visit.step])

    def _have_tod_say(self, lines: Sequence[str]) -> None:
        """They are taken in turn through the deals, so that none comes twice running."""
        goblets = self._game.goblets
        drinks = sum(goblets.knockout.visits.values()) + goblets.summoned.index(self.visit.seat)
        line = lines[(self._game.tells + drinks) % len(lines)]
        self._stage.words = self.say.fill(line)
        self.speak(TOD, line)

    def _beat(self, seconds: float) -> None:
        self._since_a_beat += seconds
        if self._since_a_beat >= _HEARTBEATS.get(self.visit.step, math.inf):
            self._since_a_beat = 0.0
            self.app.sounds.play("heartbeat")
