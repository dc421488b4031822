"""Sound effects, the room tone and the music. With no audio device every call does nothing."""

from random import Random

import pygame

from game.resources import ASSETS
from game.storage.settings import Settings
from game.ui.audio.mixer import FIRST_MUSIC_CHANNEL, RATE, ROOM_CHANNEL, load
from game.ui.audio.music import LAYERS, Music, Tension
from game.ui.tween import approach

_STOPS_THE_MUSIC = {"suspense": 2.4, "win": 2.2}  # for so many seconds
_GOING_QUIET = 0.3  # seconds


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._music: Music | None = None
        self._room: str | None = None
        self._piece: str | None = None
        self._suspended, self._presence = False, 1.0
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
        self._music, room, self._room = Music(), self._room, None
        self.enter(room, self._piece)

    def close(self) -> None:
        if self._music:
            self._music.close()
            self._takes, self._music = {}, None
            pygame.mixer.quit()

    def suspend(self, hidden: bool) -> None:
        """A mixer costs power even when it is silent."""
        if hidden and self._music:
            self._suspended = True
            self.close()
        elif self._suspended and not hidden:
            self._suspended = False
            self.open()

    def play(self, name: str) -> None:
        if self._music and name in _STOPS_THE_MUSIC:
            self._music.stop_dead(_STOPS_THE_MUSIC[name])
        if name in self._takes and (volume := self._volume(self._settings.effects_volume)):
            take = self._dice.choice(self._takes[name])
            take.set_volume(volume)
            take.play()

    def enter(self, room: str | None, piece: str | None) -> None:
        changed, self._room, self._piece = room != self._room, room, piece
        if self._music and changed:
            self._set_the_rooms_volume()
            if tones := self._takes.get(f"room-{room}"):
                pygame.Channel(ROOM_CHANNEL).play(tones[0], loops=-1, fade_ms=600)
            else:
                pygame.Channel(ROOM_CHANNEL).fadeout(300)

    def update(self, seconds: float, in_front: bool, tension: Tension) -> None:
        self._presence = approach(self._presence, in_front, seconds / _GOING_QUIET)
        if self._music:
            self._set_the_rooms_volume()
            wanted = self._settings.music_volume and not self._settings.muted
            volume = self._volume(self._settings.music_volume)
            self._music.update(seconds, self._piece if wanted else None, tension, volume)

    def _set_the_rooms_volume(self) -> None:
        for tone in self._takes.get(f"room-{self._room}", ()):
            tone.set_volume(self._volume(self._settings.room_volume))

    def _volume(self, setting: int) -> float:
        return 0 if self._settings.muted else self._presence * setting / 10
