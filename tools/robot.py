"""Drives the game through posted input events and a clock of its own, for tests, the gallery and benchmarks."""

from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from types import ModuleType
from weakref import WeakSet

import ifaddr
import pygame
from pygame import Vector2
from pygame.typing import Point

from game.engine.cards import Card
from game.engine.games import GAMES
from game.phones.addresses import LOOPBACK, Serving, listen
from game.storage import background
from game.table.prompt import Ask, Prompt
from game.table.runner import GameRunner
from game.ui.app.application import NO_OVERRIDES, Overrides
from game.ui.app.scene import Scene
from game.ui.art.display_list import Frame
from game.ui.audio import narrator
from game.ui.audio.speech_service import NoSpeechError
from game.ui.board.board import Board
from game.ui.input.keymap import Command
from game.ui.launch import Opening, open_app
from game.ui.scenes.table.table_scene import TableScene
from game.ui.widgets.control import Control
from game.ui.widgets.guard import GUARD
from game.ui.window import desktop

FRAME = 1 / 60


def _no_speech() -> ModuleType:
    raise NoSpeechError


class Robot:
    def __init__(
        self,
        runner: GameRunner | None = None,
        size: tuple[int, int] = (960, 600),
        speed: float = 1.0,
        newcomer: bool = False,
        overrides: Overrides = NO_OVERRIDES,
        scale: float = 1.0,
    ) -> None:
        """The seats of `runner` that are phones wait for phones to join. Only a `newcomer` is offered lessons."""
        serving = Serving(listen(LOOPBACK, 0)) if runner and runner.phones else None
        ifaddr.get_adapters = lambda: []  # type: ignore[misc, assignment]  # so a game night listens on loopback
        pygame.system.get_pref_locales = lambda: []  # so that the language is not this computer's
        narrator.system_speech = _no_speech  # nor does it ever speak aloud
        opening = Opening(runner, speed=speed, serving=serving) if runner else None
        self.loop = open_app(opening, size, overrides)
        self.app = self.loop.app
        self.usual_scale = scale
        if scale != 1:
            self.app.settings.scale = scale
            self.app.renderer.apply_settings()
        if not newcomer:
            self.app.settings.lessons_offered = dict.fromkeys(GAMES, True)
        self.step_length = FRAME
        self.clock = 0.0
        self.watch: Callable[[], object] = lambda: None  # called after every frame
        self.phones: list[Callable[[], object]] = []  # likewise, before `watch`
        self._undrawn: Callable[[], None] | None = None
        pygame.event.clear()
        background.finish()  # or the first frame races the first save
        self.frame(0)

    def close(self) -> None:
        self.app.close()

    @property
    def scene(self) -> Scene:
        return self.app.scenes[-1]

    @property
    def table(self) -> TableScene:
        return next(scene for scene in self.app.scenes if isinstance(scene, TableScene))

    @property
    def board(self) -> Board:
        return self.table.board

    @property
    def prompt(self) -> Prompt:
        return self.table.mode.prompt()

    def frame(self, seconds: float | None = None) -> None:
        seconds = self.step_length if seconds is None else seconds
        self.clock += seconds
        self.loop.frame(seconds)
        background.finish()  # the robot's clock does not count time spent on the disk
        self.app.sounds.narrator.wait()
        if self.app.loader.busy:
            self.frame(0)
        for update in self.phones:
            update()
        self.watch()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self.step_length)):
            self.frame()

    def until(self, done: Callable[[], object], within: float = 60) -> None:
        for _ in range(round(within / self.step_length)):
            if done():
                return
            self.frame()
        raise TimeoutError(f"still waiting after {within} s of game time")

    def until_asked(self, ask: Ask) -> None:
        self.until(lambda: self.prompt.ask is ask and not self.table.director.busy)

    def settle(self) -> None:
        """Run frames until the screen has caught up with the table."""
        self.frame(0)
        self.until(lambda: not self.table.director.busy)

    def post(self, kind: int, **details: object) -> None:
        self.queue(pygame.Event(kind, details))
        self.frame(0)

    def queue(self, event: pygame.Event) -> None:
        """Every input goes through here."""
        pygame.event.post(event)

    def scancode(self, scancode: int, key: int = 0, release: bool = True) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP)[: 1 + release]:
            self.queue(pygame.Event(kind, scancode=scancode, key=key, mod=0))
        self._answer_a_tap()

    def _answer_a_tap(self) -> None:
        """One frame takes the whole tap, which is quicker than one for each event. The next takes what it started."""
        self.frame(0)
        self.frame(0)

    def key(self, *commands: Command) -> None:
        for command in commands:
            scancode = pygame.KSCAN_TAB if command is Command.NEXT else self.app.keymap.key(command).scancode
            self.scancode(scancode, desktop.keycode_at(scancode))

    def hold(self, command: Command) -> None:
        self.scancode(self.app.keymap.key(command).scancode, release=False)

    def let_go(self, command: Command) -> None:
        self.post(pygame.KEYUP, scancode=self.app.keymap.key(command).scancode)

    def mouse(self, kind: int, at: Point, button: int = pygame.BUTTON_LEFT, clicks: int = 1) -> None:
        self._queue_mouse(kind, at, button, clicks)
        self.frame(0)

    def _queue_mouse(self, kind: int, at: Point, button: int, clicks: int) -> None:
        pixel = tuple(Vector2(at) * self.app.canvas.unit)
        self.queue(pygame.Event(kind, pos=pixel, button=button, clicks=clicks))

    def point(self, at: Point) -> None:
        self.mouse(pygame.MOUSEMOTION, at)

    def click(self, at: Point, button: int = pygame.BUTTON_LEFT, clicks: int = 1) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._queue_mouse(kind, at, button, clicks)
        self._answer_a_tap()

    def drag(self, start: Point, end: Point, drop: bool = True) -> None:
        self.point(start)
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.point(Vector2(start).lerp(end, 0.5))
        self.point(end)
        if drop:
            self.mouse(pygame.MOUSEBUTTONUP, end)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.resize(size)
        self.frame(0)
        self.frame(0.2)

    def control(self, name: str) -> Control:
        """The top scene's control of that name."""
        found = self.scene.tree.find(name)
        assert found, f"no {name} among {[each.name for each in self.scene.tree.controls if each.name]}"
        return found

    def read(self) -> None:
        """Let the guard's time pass, so that the next press is accepted."""
        self.frame(GUARD)

    def choose(self, *names: str) -> None:
        """Read the screen and click a control, for each name."""
        for name in names:
            self.read()
            self.click(self.control(name).rect.center)

    def press(self, *commands: Command) -> None:
        """Read the screen and press a key, for each command."""
        for command in commands:
            self.read()
            self.key(command)

    def place_of(self, card: Card | str) -> Vector2:
        """A point on the corner of a card in the hand, which no other card covers."""
        x, y, width, angle = next(pose for side, (pose, _) in self.board.hand.looks().items() if str(side) == str(card))
        return Vector2(x, y) + Vector2(-0.39 * width, -0.5 * width).rotate(angle)

    def pick(self, cards: str) -> None:
        for card in cards.split():
            self.click(self.place_of(card))

    def play(self, cards: str) -> None:
        self.until(lambda: not self.table.director.busy)
        self.read()
        self.pick(cards)
        self.key(Command.PLAY)

    def buzz(self, seat: int) -> None:
        buzzer = self.table.live_game.seats[seat].buzzer
        assert buzzer
        self.scancode(buzzer.scancode)

    def look(self) -> None:
        """Wait for the next curtain, and open it."""
        self.until(lambda: self.scene.tree.find("curtain") and not self.table.director.busy)
        self.press(Command.PLAY)
        self.confirm()
        self.read()

    def confirm(self) -> None:
        """Say that it is the next person, if the table asks."""
        if self.scene.tree.find("confirm"):
            self.choose("confirm")

    def compose(self) -> Frame:
        """The strokes, texts and controls of the screen as it is now, without painting them."""
        self.app.renderer.compose()
        return self.app.canvas.take_frame()

    def texts(self) -> list[str]:
        """Every text on screen, as it is drawn."""
        return [region.name for region in self.compose().regions if region.is_text]

    def stop_drawing(self) -> None:
        """Keep running frames but draw nothing, which is much quicker."""
        self.app.renderer.draw = lambda: None  # type: ignore[method-assign]

    def draw_one_frame_in(self, frames: int) -> None:
        """Draw a scene's first frame and only some of the rest, which is quicker. `pixels` draws a skipped frame."""
        draw = self.app.renderer.draw
        turns = cycle(range(frames))
        drawn_before: WeakSet[Scene] = WeakSet()

        def draw_or_skip() -> None:
            self._undrawn = draw if next(turns) and self.scene in drawn_before else None
            drawn_before.add(self.scene)
            if not self._undrawn:
                draw()

        self.app.renderer.draw = draw_or_skip  # type: ignore[method-assign]

    def pixels(self) -> bytes:
        if self._undrawn:
            self._undrawn()
            self._undrawn = None
        return self.app.window.surface.get_buffer().raw

    def screenshot(self, path: Path) -> None:
        pygame.image.save(self.app.window.surface, path)
