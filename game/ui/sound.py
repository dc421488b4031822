"""Sound effects and the room tone. With no audio device every call does nothing."""

from random import Random

import pygame

from game.resources import ASSETS
from game.storage.settings import Settings


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._room: str | None = None
        self._suspended = False
        self._dice = Random()

    def open(self) -> None:
        """Call this after the first frame: a missing device can take seconds to say so."""
        try:
            pygame.mixer.init(buffer=512)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(24)
        pygame.mixer.set_reserved(1)
        for path in sorted((ASSETS / "sounds").glob("*.wav")):
            self._takes.setdefault(path.stem.rstrip("-0123456789"), []).append(pygame.Sound(path))
        room, self._room = self._room, None
        self.enter(room)

    def suspend(self, hidden: bool) -> None:
        """A mixer costs power even when it is silent."""
        if hidden and self._takes:
            self._takes, self._suspended = {}, True
            pygame.mixer.quit()
        elif self._suspended and not hidden:
            self._suspended = False
            self.open()

    def play(self, name: str) -> None:
        if self._takes and not self._settings.muted:
            take = self._dice.choice(self._takes[name])
            take.set_volume(self._settings.effects_volume / 10)
            take.play()

    def enter(self, room: str | None) -> None:
        changed, self._room = room != self._room, room
        if self._takes and changed:
            if room:
                pygame.Channel(0).play(self._takes[f"room-{room}"][0], loops=-1, fade_ms=600)
            else:
                pygame.Channel(0).fadeout(300)
        self.apply_volumes()

    def apply_volumes(self) -> None:
        if self._takes and self._room:
            self._takes[f"room-{self._room}"][0].set_volume(
                0 if self._settings.muted else self._settings.room_volume / 10
            )
