"""Phones for the robot, which use the game's mailboxes with no network. They keep to the robot's clock."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import msgspec

from game.phones import mailboxes, rate_limit
from game.phones.requests import PhoneIntent
from game.phones.snapshots import HeldCards, Snapshot, TableState
from game.table.runner import GameRunner
from game.ui.night.game_night import GameNight
from tools.robot import Robot
from tools.scripted_phone import ScriptedPhone

GUESTS = ("Ann", "Bo", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")


@dataclass
class _RunningClock:
    meaning: str
    ends: float | None  # None once that has been reported


class FakePhone(ScriptedPhone):
    """It does what the page does: it polls while it is awake, and reports the end of each clock."""

    def __init__(self, robot: Robot, token: str = "") -> None:
        super().__init__()
        self.token = token or secrets.token_hex(16)
        self.awake = True
        self.language = ""
        self.delay = 0.0  # seconds that each intent takes to arrive
        self.received: list[tuple[float, bytes]] = []  # each snapshot, and when it came
        self._robot = robot
        self._version = ""
        self._clock: _RunningClock | None = None
        self._on_the_way: list[tuple[float, PhoneIntent]] = []
        self._sent = 0
        robot.phones.append(self.update)

    @property
    def table(self) -> TableState:
        assert self.snapshot.table, self.snapshot
        return self.snapshot.table

    @property
    def hand(self) -> HeldCards:
        assert self.table.hand
        return self.table.hand

    def scan(self) -> "FakePhone":
        self._night.mailboxes.enter(self.token, self._night.stored.secret)
        self._robot.frame(0)
        return self

    def join(self, name: str, look: str = "") -> "FakePhone":
        self.scan().send("join", value=name, look=look)
        return self

    def queue(self, do: str, **details: Any) -> None:
        """Send an intent, which by default answers what the phone now shows."""
        button = self.button(do)
        self._sent += 1
        fields = {"id": f"{self._sent}", "do": do, "answers": button.meaning if button else ""} | details
        self._on_the_way.append((self._robot.clock + self.delay, msgspec.convert(fields, PhoneIntent)))
        self._deliver()

    def send(self, do: str, **details: Any) -> str:
        """Send an intent and run a frame. Returns the refusal, if there is one by then."""
        self.queue(do, **details)
        self._robot.frame(0)
        return self.snapshot.refusal

    def play(self, cards: str, rank: str = "", **details: Any) -> str:
        picked = cards.split()
        claim = {"cards": picked, "rank": rank or self.hand.due or picked[0][0], "count": len(picked)}
        return self.send("play", **claim | details)

    def update(self) -> None:
        if not (self.awake and self._robot.app.night):
            return
        try:
            news = self._night.mailboxes.poll(self.token, self._version, 0, language=self.language)
        except mailboxes.RefusedError:  # it has not scanned yet
            return
        if news:
            self._version = news[0]
            self.received.append((self._robot.clock, news[1]))
            self.snapshot = msgspec.json.decode(news[1], type=Snapshot)
        self._run_the_clock()
        self._deliver()

    @property
    def _night(self) -> GameNight:
        assert self._robot.app.night
        return self._robot.app.night

    def _run_the_clock(self) -> None:
        shown = self.snapshot.table.clock if self.snapshot.table else None
        if shown is None:
            self._clock = None
        elif self._clock is None or self._clock.meaning != shown.meaning:
            self._clock = _RunningClock(shown.meaning, self._robot.clock + shown.seconds)
        elif self._clock.ends is not None and self._robot.clock >= self._clock.ends:
            self._clock.ends = None
            self.queue("time_up", answers=shown.meaning)

    def _deliver(self) -> None:
        while self._on_the_way and self._on_the_way[0][0] <= self._robot.clock:
            self._night.mailboxes.send(self.token, [self._on_the_way.pop(0)[1]])


@contextmanager
def on_the_robots_clock(now: Callable[[], float]) -> Iterator[None]:
    """Phones then go missing by the robot's time, and its frames of no length use up no allowance of requests."""
    with (
        patch.object(mailboxes, "time", SimpleNamespace(monotonic=now)),
        patch.object(rate_limit, "time", SimpleNamespace(monotonic=count().__next__)),
    ):
        yield


def with_phones(runner: GameRunner, seats: tuple[int, ...]) -> GameRunner:
    runner.seats = tuple(msgspec.structs.replace(seat, phone=index in seats) for index, seat in enumerate(runner.seats))
    return runner
