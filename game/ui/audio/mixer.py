"""The audio device, and the threads that use it. The main thread only queues jobs, so no frame waits for sound."""

import ctypes
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from typing import TypeVar

import pygame

from game.ui.art.tween import Countdown
from game.ui.window.native import sdl

T = TypeVar("T")

RATE = 44100
BUFFER_FRAMES = 1024
ROOM_CHANNEL = 0
VOICE_CHANNEL = 1
LAYER_CHANNELS = (2, 3)

_CHANNELS = 24
_RETRY_SECONDS = 2.0
_SDL_DEVICE_IDS = range(1, 17)
_SDL_16_BIT = 0x8010  # AUDIO_S16LSB
_ALSA = "libasound.so.2"  # a constant, because PyInstaller would bundle a library that is named in the call

_playback_thread = ThreadPoolExecutor(1, "playback")
_decoding_thread = ThreadPoolExecutor(1, "decoding")  # separate, so that a long line of speech delays no effect


class Mixer:
    """Keeps the device open from `start` to `stop`, and tries again for as long as there is none."""

    def __init__(self, load: Callable[[], None], unload: Callable[[], None]) -> None:
        """`load` runs on the playback thread each time that the device opens, and `unload` before it closes."""
        self.is_open = False
        self.is_started = False
        self._load = load
        self._unload = unload
        self._opening: Future[bool] | None = None
        self._retry = Countdown()
        self._jobs: deque[Future[object]] = deque()

    def start(self) -> None:
        self.is_started = True
        if not (self.is_open or self._opening):
            self._opening = _playback_thread.submit(self._open)

    def stop(self) -> None:
        if self.is_open or self._opening:
            self._jobs.append(_playback_thread.submit(self._close))
        self.is_open = False
        self.is_started = False
        self._opening = None

    def reopen_soon(self) -> None:
        """Reopen the device after a wait, so that a sound server that is restarting gets the hardware first."""
        self.stop()
        self.is_started = True
        self._retry.start(_RETRY_SECONDS)

    def update(self, seconds: float) -> None:
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()  # raises a job's unexpected error on the main thread
        self._retry.update(seconds)
        if self._opening and self._opening.done():
            self.is_open = self._opening.result()
            self._opening = None
            self._retry.start(_RETRY_SECONDS)
        elif self.is_started and not self._retry:
            self.start()

    def run(self, job: Callable[[], object]) -> None:
        """Queue a job for the playback thread. It is dropped if the device is not open."""
        if self.is_open:
            self._jobs.append(_playback_thread.submit(job))

    def decode(self, job: Callable[[], T]) -> Future[T]:
        """Queue a job for the decoding thread. The device must be open, and stays open until the job ends."""
        return _decoding_thread.submit(job)

    def wait(self) -> None:
        """Block until every queued job has run."""
        _finish(_decoding_thread)
        _finish(_playback_thread)

    def _open(self) -> bool:
        if not _device_answers():
            return False
        try:
            # At any other rate the music would be resampled, and its layers would drift apart.
            pygame.mixer.init(RATE, buffer=BUFFER_FRAMES, allowedchanges=0)
        except pygame.error:
            return False
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(LAYER_CHANNELS[-1] + 1)
        self._load()
        return True

    def _close(self) -> None:
        _finish(_decoding_thread)
        self._unload()
        pygame.mixer.quit()


def set_volume(channel: int, volume: float) -> None:
    """Set the volume of the sound that a channel is playing, and leave the channel's own fade and pan alone."""
    if sound := pygame.Channel(channel).get_sound():
        sound.set_volume(volume)


@contextmanager
def mixing_paused() -> Iterator[None]:
    """Sounds that are started within this block begin on the same sample."""
    devices = [number for number in _SDL_DEVICE_IDS if sdl().SDL_GetAudioDeviceStatus(number)]
    for device in devices:
        sdl().SDL_LockAudioDevice(device)
    try:
        yield
    finally:
        for device in devices:
            sdl().SDL_UnlockAudioDevice(device)


class _AudioSpec(ctypes.Structure):
    """SDL_AudioSpec."""

    _fields_ = (
        ("rate", ctypes.c_int),
        ("format", ctypes.c_uint16),
        ("channels", ctypes.c_uint8),
        ("silence", ctypes.c_uint8),
        ("frames", ctypes.c_uint16),
        ("padding", ctypes.c_uint16),
        ("size", ctypes.c_uint32),
        ("callback", ctypes.c_void_p),
        ("userdata", ctypes.c_void_p),
    )


def _device_answers() -> bool:
    """Try the device through SDL. A failure can take seconds, and `pygame.mixer.init` would stop every thread."""
    if pygame.mixer.get_init():
        return True
    _silence_alsa_errors()
    if sdl().SDL_AudioInit(None):
        return False
    wanted = _AudioSpec(RATE, _SDL_16_BIT, 2, frames=BUFFER_FRAMES)
    device = sdl().SDL_OpenAudioDevice(None, 0, ctypes.byref(wanted), None, 0)
    sdl().SDL_AudioQuit()
    return bool(device)


@cache
def _silence_alsa_errors() -> None:
    """Stop ALSA printing eight lines at each try with no sound card. Any harmless C function serves as the handler."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL(_ALSA).snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


def _finish(thread: ThreadPoolExecutor) -> None:
    thread.submit(lambda: None).result()
