"""Speech on Linux, through the system's speech-dispatcher, which Orca also uses.

Prism, which serves the other systems, takes seconds to open here and cannot empty its queue.
"""

import ctypes
from contextlib import suppress
from pathlib import Path

from game.ui.audio.speech_service import NoSpeechError

_LIBRARY = "libspeechd.so.2"  # PyInstaller would bundle it if it were named in the call

# From libspeechd.h:
_THREADED = 1
_PRIORITY_MESSAGE = 2  # the one that queues
_END = 2
_CANCEL = 8

_Callback = ctypes.CFUNCTYPE(None, ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int)


class _Connection(ctypes.Structure):
    """The public start of SPDConnection."""

    _fields_ = (("on_begin", _Callback), ("on_end", _Callback), ("on_cancel", _Callback))


def screen_reader_is_running() -> bool:
    for name in Path("/proc").glob("[0-9]*/comm"):
        with suppress(OSError):  # the process has ended
            if name.read_bytes() == b"orca\n":
                return True
    return False


def open_service() -> "SpeechDispatcher":
    return SpeechDispatcher()


class SpeechDispatcher:
    def __init__(self) -> None:
        try:
            self._speechd = ctypes.CDLL(_LIBRARY)
        except OSError as error:
            raise NoSpeechError from error
        self._speechd.spd_open.restype = ctypes.POINTER(_Connection)
        self._connection = self._speechd.spd_open(b"kneel-before-tod", b"narrator", None, _THREADED)
        if not self._connection:
            raise NoSpeechError
        self._language = ""
        self._last_sent = 0  # the ids of messages, which only rise
        self._last_done = 0
        self._on_done = _Callback(self._note_done)
        self._connection.contents.on_end = self._connection.contents.on_cancel = self._on_done
        for event in (_END, _CANCEL):
            self._speechd.spd_set_notification_on(self._connection, event)

    def speak(self, text: str, language: str) -> None:
        if language != self._language:
            self._language = language
            self._speechd.spd_set_language(self._connection, language.encode())
        self._last_sent = self._speechd.spd_say(self._connection, _PRIORITY_MESSAGE, text.encode())
        if self._last_sent < 0:
            raise NoSpeechError

    def stop(self) -> None:
        self._speechd.spd_cancel(self._connection)
        self._last_done = self._last_sent

    def is_speaking(self) -> bool:
        return self._last_done < self._last_sent

    def close(self) -> None:
        self._speechd.spd_close(self._connection)

    def _note_done(self, message: int, client: int, event: int) -> None:
        self._last_done = max(self._last_done, message)
