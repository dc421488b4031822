"""The quiet background noise of a room."""

from functools import partial

import pygame

from game.resources import ASSETS
from game.ui.audio.decoding import load_sound
from game.ui.audio.mixer import ROOM_CHANNEL, Mixer, set_volume

_FADE_IN_MS = 600
_FADE_OUT_MS = 300


class RoomTone:
    """Plays the tone of one room. No other is held in memory."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._room: str | None = None
        self._volume = 0.0

    def update(self, room: str | None, volume: float) -> None:
        if room != self._room:
            self._mixer.run(partial(_play, room, volume))
        elif volume != self._volume:
            self._mixer.run(partial(set_volume, ROOM_CHANNEL, volume))
        self._room = room
        self._volume = volume


def _play(room: str | None, volume: float) -> None:
    if room and (tone := load_sound(ASSETS / "sounds" / f"room-{room}.ogg")):
        tone.set_volume(volume)
        pygame.Channel(ROOM_CHANNEL).play(tone, loops=-1, fade_ms=_FADE_IN_MS)
    else:
        pygame.Channel(ROOM_CHANNEL).fadeout(_FADE_OUT_MS)
