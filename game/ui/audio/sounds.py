"""Sound effects, the room tone, the music and the voices. With no audio device every call does nothing."""

from random import Random

import pygame

from game.resources import ASSETS
from game.storage.settings import Settings
from game.ui.art.tween import approach
from game.ui.audio.mixer import FIRST_MUSIC_CHANNEL, RATE, ROOM_CHANNEL, load
from game.ui.audio.music import LAYERS, Music, Tension
from game.ui.audio.voices import Saying, Voices

_STOPS_THE_MUSIC = {"suspense": 2.4, "win": 2.2}  # for so many seconds
_GOING_QUIET = 0.3  # seconds
_DUCKING = 0.1  # seconds
_RISING = 1.2  # seconds
_UNDER_SPEECH = 0.4  # what is left of everything else
_HUSHES_THE_ROOM = "tod"  # the voice under which the music and the room stop altogether


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._music: Music | None = None
        self._room: str | None = None
        self._piece: str | None = None
        self._suspended = self._unplugged = False
        self._presence = self._background = 1.0
        self.voices = Voices()
        self._dice = Random()

    def open(self) -> None:
        """Call this after the first frame: a missing device can take seconds to say so."""
        try:
            pygame.mixer.init(RATE, buffer=512, allowedchanges=0)  # resampled, the layers would drift apart
        except pygame.error:
            return
        pygame.mixer.set_num_channels(24)
        pygame.mixer.set_reserved(FIRST_MUSIC_CHANNEL + len(LAYERS))
        for path in sorted((ASSETS / "sounds").glob("*.ogg")):
            if take := load(path):
                self._takes.setdefault(path.stem.rstrip("-0123456789"), []).append(take)
        self._music = Music()
        room = self._room
        self._room = None
        self.enter(room, self._piece)

    def close(self) -> None:
        if self._music:
            self.voices.hush()
            self.voices.finish_decoding()
            self._music.close()
            self._takes = {}
            self._music = None
            pygame.mixer.quit()

    def suspend(self, hidden: bool) -> None:
        """A mixer costs power even when it is silent."""
        if hidden and self._music:
            self._suspended = True
            self.close()
        elif self._suspended and not hidden:
            self._suspended = False
            self.open()

    def follow_the_device(self, plugged_in: bool) -> None:
        """SDL plays on into nothing once its device has gone, so the next one to come must be opened afresh."""
        if plugged_in and self._unplugged and self._music:
            self.close()
            self.open()
        self._unplugged = not plugged_in

    def speak(self, saying: Saying) -> bool:
        """Whether there is anybody to hear it."""
        if audible := bool(self._music and self._volume(self._settings.voices_volume)):
            self.voices.speak(saying)
        return audible

    def play(self, name: str) -> None:
        if not self._music or self._music.decoding:
            return
        if name in _STOPS_THE_MUSIC:
            self._music.stop_dead(_STOPS_THE_MUSIC[name])
        if name in self._takes and (volume := self._volume(self._settings.effects_volume)):
            take = self._dice.choice(self._takes[name])
            take.set_volume(volume * (_UNDER_SPEECH if self.voices.busy else 1))
            take.play()

    def enter(self, room: str | None, piece: str | None) -> None:
        changed = room != self._room
        self._room = room
        self._piece = piece
        if self._music and changed:
            self._set_the_rooms_volume()
            if tones := self._takes.get(f"room-{room}"):
                pygame.Channel(ROOM_CHANNEL).play(tones[0], loops=-1, fade_ms=600)
            else:
                pygame.Channel(ROOM_CHANNEL).fadeout(300)

    def update(self, seconds: float, in_front: bool, tension: Tension) -> None:
        self._presence = approach(self._presence, in_front, seconds / _GOING_QUIET)
        if self._music:
            self.voices.update(seconds, self._volume(self._settings.voices_volume))
            self._duck(seconds)
            self._set_the_rooms_volume()
            wanted = self._settings.music_volume and not self._settings.muted
            volume = self._volume(self._settings.music_volume) * self._background
            self._music.update(seconds, self._piece if wanted else None, tension, volume)

    def _duck(self, seconds: float) -> None:
        speaking = self.voices.speaking
        level = 0 if speaking and speaking.voice == _HUSHES_THE_ROOM else _UNDER_SPEECH if self.voices.busy else 1
        self._background = approach(
            self._background, level, seconds / (_DUCKING if level < self._background else _RISING)
        )

    def _set_the_rooms_volume(self) -> None:
        for tone in self._takes.get(f"room-{self._room}", ()):
            tone.set_volume(self._volume(self._settings.room_volume) * self._background)

    def _volume(self, setting: int) -> float:
        return 0 if self._settings.muted else self._presence * setting / 10
