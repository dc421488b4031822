"""The music. A piece is a long bed that always plays, and two short layers that fade in as the game gets tense."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.engine.views import View
from game.resources import ASSETS
from game.ui.art.rooms import look_of
from game.ui.art.tween import Countdown, approach, clamp
from game.ui.audio.decoding import load_sound, read_ogg
from game.ui.audio.mixer import LAYER_CHANNELS, Mixer, mixing_paused, set_volume
from game.ui.window.native import sdl_mixer

THEME = "theme"
TODS = "tod"
PIECES = (THEME, "psycho", "stockholm", "classic", TODS)
BED = "bed"
LAYERS = (BED, "pile", "brink")

_SMALL_PILE = 3  # cards
_HUGE_PILE = 12  # cards
_NEARLY_OUT = 3  # cards
# Seconds from silence to full volume:
_PIECE_FADE = 0.6
_LAYER_FADE = 1.5
_SDL_FULL_VOLUME = 128


class Tension(NamedTuple):
    """The volume of each of the two short layers, from 0 to 1."""

    pile: float = 0.0
    brink: float = 0.0


def tension_at(view: View) -> Tension:
    assert view.seat is None, "everybody hears the music, so it must follow the public view"
    if view.winner is not None:
        return Tension()
    brink = (_NEARLY_OUT + 1 - min(view.hand_sizes)) / _NEARLY_OUT
    return Tension(clamp((view.pile_size - _SMALL_PILE) / (_HUGE_PILE - _SMALL_PILE)), clamp(brink))


def piece_for(room: str, characters: Iterable[str]) -> str:
    return TODS if TODS in characters else look_of(room).base


def file_of(piece: str, layer: str) -> Path:
    return ASSETS / "music" / f"{piece}-{layer}.ogg"


class Music:
    """Plays one piece at a time: the old one fades out before the new one starts."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._piece: str | None = None
        self._fade = 0.0
        self._tension = Tension()
        self._silence = Countdown()
        self._volumes: list[float] = []

    def silence_for(self, seconds: float) -> None:
        """Cut the music at once, and fade it in again after so many seconds."""
        self._fade = 0.0
        self._silence.start(seconds)
        self._set_volume(0)

    def update(self, seconds: float, piece: str | None, tension: Tension, volume: float) -> None:
        self._silence.update(seconds)
        if piece != self._piece and not self._fade:
            self._piece = piece
            self._volumes = []
            self._mixer.run(partial(_play, piece))
        audible = piece is not None and piece == self._piece and not self._silence
        self._fade = approach(self._fade, audible, seconds / _PIECE_FADE)
        self._tension = Tension(
            *(approach(*pair, step=seconds / _LAYER_FADE) for pair in zip(self._tension, tension, strict=True))
        )
        self._set_volume(volume * self._fade)

    def _set_volume(self, volume: float) -> None:
        volumes = [volume * level for level in (1.0, *self._tension)]
        if volumes != self._volumes:
            self._volumes = volumes
            self._mixer.run(partial(_set_volumes, *volumes))


def _play(piece: str | None) -> None:
    """Start every layer on the same sample, at no volume. The bed is streamed: decoded, it would take 12 MiB."""
    channels = [pygame.Channel(number) for number in LAYER_CHANNELS]
    for channel in channels:
        channel.stop()
    pygame.mixer.music.stop()
    pygame.mixer.music.unload()
    if piece is None:
        return
    sounds = [load_sound(file_of(piece, layer)) for layer in LAYERS[1:]]
    for sound in filter(None, sounds):
        sound.set_volume(0)
    _set_volumes(0)
    has_bed = _load_bed(file_of(piece, BED))
    with mixing_paused(), suppress(pygame.error):
        for channel, layer in zip(channels, sounds, strict=True):
            if layer:
                channel.play(layer, loops=-1)
        if has_bed:
            pygame.mixer.music.play(loops=-1)


def _load_bed(path: Path) -> bool:
    if read_ogg(path) is None:
        return False
    try:
        pygame.mixer.music.load(path)
    except (pygame.error, OSError):
        return False
    return True


def _set_volumes(bed: float, *layers: float) -> None:
    # pygame's own call waits for the mixer while it holds the GIL, which deadlocks if a sound ends just then.
    sdl_mixer().Mix_VolumeMusic(int(bed * _SDL_FULL_VOLUME))
    for number, volume in zip(LAYER_CHANNELS, layers, strict=False):
        set_volume(number, volume)
