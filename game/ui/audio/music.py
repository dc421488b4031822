"""A piece is a bed that always plays, and two short layers over it that come up as the game tightens."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pygame

from game.engine.views import View
from game.resources import ASSETS
from game.ui.art.rooms import look_of
from game.ui.art.tween import Countdown, approach, clamp
from game.ui.audio.mixer import FIRST_MUSIC_CHANNEL, load

THEME = "theme"
TODS = "tod"
PIECES = (THEME, "psycho", "stockholm", "classic", TODS)
BED = "bed"
LAYERS = (BED, "pile", "brink")

_SMALL_PILE = 3  # cards
_HUGE_PILE = 12  # cards
_NEARLY_OUT = 3  # cards
# Seconds, from silence to full:
_CHANGE = 0.6
_SWELL = 1.5

_Layers = list[pygame.Sound | None]
_decoder = ThreadPoolExecutor(1)  # a bed takes several frames to decode


class Tension(NamedTuple):
    """How far up each of the two layers is."""

    pile: float = 0.0
    brink: float = 0.0


def tension_at(view: View) -> Tension:
    assert view.seat is None, "the whole room hears it, so it follows only what the whole room knows"
    if view.winner is not None:
        return Tension()
    brink = (_NEARLY_OUT + 1 - min(view.hand_sizes)) / _NEARLY_OUT
    return Tension(clamp((view.pile_size - _SMALL_PILE) / (_HUGE_PILE - _SMALL_PILE)), clamp(brink))


def piece_for(room: str, company: Iterable[str]) -> str:
    return TODS if TODS in company else look_of(room).base


def file_of(piece: str, layer: str) -> Path:
    return ASSETS / "music" / f"{piece}-{layer}.ogg"


def _decode(piece: str) -> _Layers:
    return [load(file_of(piece, layer)) for layer in LAYERS]


class Music:
    """Only one piece is in memory at a time, so the old one fades out before the new one is read."""

    def __init__(self) -> None:
        self._channels = [pygame.Channel(FIRST_MUSIC_CHANNEL + index) for index in range(len(LAYERS))]
        self._piece: str | None = None
        self._coming: Future[_Layers] | None = None
        self._fade = 0.0
        self._tension = Tension()
        self._dead = Countdown()

    @property
    def decoding(self) -> bool:
        """SDL locks the mixer meanwhile, so whoever touches a channel waits."""
        return self._coming is not None and not self._coming.done()

    def stop_dead(self, seconds: float) -> None:
        self._fade = 0.0
        self._dead.start(seconds)
        for channel in self._channels:
            channel.set_volume(0)

    def update(self, seconds: float, piece: str | None, tension: Tension, volume: float) -> None:
        self._dead.update(seconds)
        if self._coming and self._coming.done():
            self._begin(self._coming.result())
        if piece != self._piece and not (self._fade or self._coming):
            self._change_to(piece)
        wanted = piece == self._piece and not (self._coming or self._dead)
        self._fade = approach(self._fade, wanted, seconds / _CHANGE)
        self._tension = Tension(
            *(approach(*pair, step=seconds / _SWELL) for pair in zip(self._tension, tension, strict=True))
        )
        if not self.decoding:
            for channel, level in zip(self._channels, (1.0, *self._tension), strict=True):
                channel.set_volume(volume * self._fade * level)

    def close(self) -> None:
        """The mixer must not go while a piece is being decoded for it."""
        if self._coming:
            self._coming.result()

    def _change_to(self, piece: str | None) -> None:
        for channel in self._channels:
            channel.stop()
        self._piece = piece
        self._coming = _decoder.submit(_decode, piece) if piece else None

    def _begin(self, layers: _Layers) -> None:
        """All at once, to be in step. Playing puts a channel to full volume."""
        self._coming = None
        for channel, layer in zip(self._channels, layers, strict=True):
            if layer:
                channel.play(layer, loops=-1)
                channel.set_volume(0)
