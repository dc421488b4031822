"""Who has the floor. One speaks at a time, and nothing waits for them but the next to speak."""

import math
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

import pygame

from game.ui.audio.clips import Recording, join
from game.ui.audio.mixer import VOICE_CHANNEL

_BREATH = 0.08  # seconds between two speakers
_BARELY_BEGUN = 0.5
_NEARLY_DONE = 0.9
_DYING_AWAY = 0.1
_HEAD_START = 0.016  # seconds before decoding, for the frame that draws the bubble, which is a slow one
_WIDEST_PAN = 0.4  # what the far ear loses

_decoder = ThreadPoolExecutor(1)


class Urgency(IntEnum):
    CUTS_IN = auto()
    MOVE = auto()
    CHATTER = auto()


# Seconds after which it is no longer worth beginning.
_PATIENCE = {Urgency.CUTS_IN: math.inf, Urgency.MOVE: 3.0, Urgency.CHATTER: 3.5}


class Saying(NamedTuple):
    voice: str
    phrases: Sequence[str]
    urgency: Urgency = Urgency.CUTS_IN
    seat: int | None = None
    across: float = 0.0  # where they are, from -1 on the left to 1 on the right
    speed: float = 1.0  # of the game, which it must keep up with


@dataclass
class _Turn:
    saying: Saying
    recording: Future[Recording | None]
    clock: float = 0.0  # how long it has waited, and then how long it has lasted

    @property
    def gives_way(self) -> bool:
        """A remark that has barely begun is begun again later, or a claim could be called before it was heard."""
        return self.saying.urgency is Urgency.CHATTER and self.clock < _BARELY_BEGUN

    @property
    def stale(self) -> bool:
        return self.clock * self.saying.speed > _PATIENCE[self.saying.urgency]


class Voices:
    """It keeps its own time, so a device that has stopped playing holds nothing up."""

    def __init__(self) -> None:
        self._waiting: list[_Turn] = []
        self._speaking: _Turn | None = None
        self._heard: Recording | None = None

    @property
    def busy(self) -> bool:
        return bool(self._speaking or self._waiting)

    @property
    def speaking(self) -> Saying | None:
        return self._speaking.saying if self._speaking else None

    @property
    def mouth(self) -> int | None:
        """How far open the speaker's is."""
        return self._heard.mouth_at(self._speaking.clock) if self._speaking and self._heard else None

    def mouth_of(self, voice: str) -> int | None:
        return self.mouth if self.speaking and self.speaking.voice == voice else None

    def owes(self, saying: Saying) -> bool:
        """Whether a word of it is still to come."""
        if self._speaking and self._heard and self._speaking.saying is saying:
            return self._heard.seconds - self._speaking.clock > _DYING_AWAY
        return any(turn.saying is saying for turn in self._waiting)

    def speak(self, saying: Saying) -> None:
        if saying.urgency is Urgency.CUTS_IN:
            self.hush()
        elif saying.urgency is Urgency.MOVE and self._speaking and self._speaking.gives_way:
            self._waiting.insert(0, self._speaking)
            self._stop()
        _decoder.submit(time.sleep, _HEAD_START)
        self._waiting.append(_Turn(saying, _decoder.submit(join, saying.voice, saying.phrases)))
        self._waiting.sort(key=lambda turn: turn.saying.urgency)

    def hush(self) -> None:
        self._waiting = []
        self._stop()

    def update(self, seconds: float, volume: float) -> None:
        for turn in filter(None, (self._speaking, *self._waiting)):
            turn.clock += seconds
        if self._speaking and self._heard and self._speaking.clock > self._heard.seconds + _BREATH:
            self._speaking = self._heard = None  # a device that lags may play it out
        self._waiting = [turn for turn in self._waiting if not turn.stale]
        if self._must_break_off():
            self._stop()
        if not self._speaking and self._waiting and self._waiting[0].recording.done():
            self._begin(self._waiting.pop(0), volume)
        elif self._heard:
            self._heard.sound.set_volume(volume)

    def finish_decoding(self) -> None:
        """The mixer must not go while a clip is being decoded for it."""
        _decoder.submit(int).result()

    def _must_break_off(self) -> bool:
        """A remark that keeps a move waiting ends with its sentence. The rest is in the bubble."""
        if not (self._speaking and self._heard and self._waiting):
            return False
        in_the_way = (
            self._speaking.saying.urgency is Urgency.CHATTER and self._waiting[0].saying.urgency is Urgency.MOVE
        )
        clock = self._speaking.clock
        return in_the_way and self._heard.pauses_at(clock) and self._heard.seconds - clock > _NEARLY_DONE

    def _stop(self) -> None:
        if self._speaking:
            pygame.Channel(VOICE_CHANNEL).stop()
        self._speaking = self._heard = None

    def _begin(self, turn: _Turn, volume: float) -> None:
        if heard := turn.recording.result():
            self._speaking = turn
            self._heard = heard
            turn.clock = 0.0
            channel = pygame.Channel(VOICE_CHANNEL)
            far = turn.saying.across * _WIDEST_PAN
            heard.sound.set_volume(volume)
            channel.play(heard.sound)
            channel.set_volume(min(1, 1 - far), min(1, 1 + far))
