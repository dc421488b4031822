"""The queue of speech. One voice speaks at a time, and the game never waits for it."""

import math
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

import pygame

from game.ui.audio.clips import Recording, join
from game.ui.audio.mixer import VOICE_CHANNEL, Mixer, set_volume

# In seconds:
_GAP_BETWEEN_SPEAKERS = 0.08
_BARELY_BEGUN = 0.5
_NEARLY_DONE = 0.9
_SILENT_TAIL = 0.1  # at the end of a recording
_WIDEST_PAN = 0.4  # the share of the volume that the far ear loses


class Urgency(IntEnum):
    CUTS_IN = auto()
    MOVE = auto()
    ANNOUNCEMENT = auto()  # the host's. It waits for moves, but is not broken off for one
    CHATTER = auto()


# A saying that has waited for this many seconds is dropped.
_LONGEST_WAIT = {Urgency.CUTS_IN: math.inf, Urgency.MOVE: 3.0, Urgency.ANNOUNCEMENT: 6.0, Urgency.CHATTER: 3.5}


class Saying(NamedTuple):
    voice: str
    phrases: Sequence[str]
    urgency: Urgency = Urgency.CUTS_IN
    seat: int | None = None
    across: float = 0.0  # the speaker's place, from -1 on the left to 1 on the right
    speed: float = 1.0  # the game's speed; a faster game drops waiting speech sooner
    outlasts_the_scene: bool = False  # whether it goes on when another screen opens


@dataclass
class _Turn:
    saying: Saying
    recording: Future[Recording | None]
    clock: float = 0.0  # seconds spent waiting, and then seconds spent speaking

    @property
    def gives_way(self) -> bool:
        """Whether it is a remark that has barely begun. That restarts after a move, so the move is heard in time."""
        return self.saying.urgency is Urgency.CHATTER and self.clock < _BARELY_BEGUN

    @property
    def stale(self) -> bool:
        return self.clock * self.saying.speed > _LONGEST_WAIT[self.saying.urgency]


class Voices:
    """Speech is timed by the game's clock, so a device that has stopped playing does not block the queue."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._volume = 0.0
        self._waiting: list[_Turn] = []
        self._speaking: _Turn | None = None
        self._recording: Recording | None = None

    @property
    def busy(self) -> bool:
        return bool(self._speaking or self._waiting)

    @property
    def speaking(self) -> Saying | None:
        return self._speaking.saying if self._speaking else None

    @property
    def mouth(self) -> int | None:
        """How far the speaker's mouth is open, or None while nobody speaks."""
        return self._recording.mouth_at(self._speaking.clock) if self._speaking and self._recording else None

    def mouth_of(self, voice: str) -> int | None:
        return self.mouth if self.speaking and self.speaking.voice == voice else None

    def owes(self, saying: Saying) -> bool:
        """Whether any of this saying has yet to be spoken."""
        if self._speaking and self._recording and self._speaking.saying is saying:
            return self._recording.seconds - self._speaking.clock > _SILENT_TAIL
        return any(turn.saying is saying for turn in self._waiting)

    def speak(self, saying: Saying) -> None:
        if saying.urgency is Urgency.CUTS_IN:
            self.stop_all()
        elif saying.urgency is Urgency.MOVE and self._speaking and self._speaking.gives_way:
            self._waiting.insert(0, self._speaking)
            self._stop()
        self._waiting.append(_Turn(saying, self._mixer.decode(partial(join, saying.voice, saying.phrases))))
        self._waiting.sort(key=lambda turn: turn.saying.urgency)

    def hush(self) -> None:
        """Stop the speaker, and drop everything that is waiting, except what outlasts its scene."""
        self._waiting = [turn for turn in self._waiting if turn.saying.outlasts_the_scene]
        if not (self._speaking and self._speaking.saying.outlasts_the_scene):
            self._stop()

    def stop_all(self) -> None:
        self._waiting = []
        self._stop()

    def withdraw(self, saying: Saying) -> None:
        """Drop one saying, or stop it if it has begun."""
        self._waiting = [turn for turn in self._waiting if turn.saying is not saying]
        if self.speaking is saying:
            self._stop()

    def update(self, seconds: float, volume: float, held: bool = False) -> None:
        """While it is `held`, nobody begins to speak, and nothing that waits grows stale."""
        for turn in filter(None, (self._speaking, *(() if held else self._waiting))):
            turn.clock += seconds
        if (
            self._speaking
            and self._recording
            and self._speaking.clock > self._recording.seconds + _GAP_BETWEEN_SPEAKERS
        ):
            self._speaking = None  # the channel is not stopped, because a lagging device may still be playing
            self._recording = None
        self._waiting = [turn for turn in self._waiting if not turn.stale]
        if self._must_break_off():
            self._stop()
        if not (self._speaking or held) and self._waiting and self._waiting[0].recording.done():
            self._begin(self._waiting.pop(0), volume)
        elif self._recording and volume != self._volume:
            self._mixer.run(partial(set_volume, VOICE_CHANNEL, volume))
        self._volume = volume

    def _must_break_off(self) -> bool:
        """Whether a remark is keeping a move waiting, and has reached the end of a sentence."""
        if not (self._speaking and self._recording and self._waiting):
            return False
        in_the_way = (
            self._speaking.saying.urgency is Urgency.CHATTER and self._waiting[0].saying.urgency is Urgency.MOVE
        )
        clock = self._speaking.clock
        return in_the_way and self._recording.pauses_at(clock) and self._recording.seconds - clock > _NEARLY_DONE

    def _stop(self) -> None:
        if self._speaking:
            self._mixer.run(lambda: pygame.Channel(VOICE_CHANNEL).stop())
        self._speaking = None
        self._recording = None

    def _begin(self, turn: _Turn, volume: float) -> None:
        if recording := turn.recording.result():
            self._speaking = turn
            self._recording = recording
            turn.clock = 0.0
            self._mixer.run(partial(_play, recording, volume, turn.saying.across * _WIDEST_PAN))


def _play(recording: Recording, volume: float, pan: float) -> None:
    sound = pygame.Sound(buffer=recording.samples)
    sound.set_volume(volume)
    channel = pygame.Channel(VOICE_CHANNEL)
    channel.play(sound)
    channel.set_volume(min(1, 1 - pan), min(1, 1 + pan))
