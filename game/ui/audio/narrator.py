"""The narrator's queue. Its speech service may block, so that is used on a thread of its own."""

import sys
from collections.abc import Callable
from enum import auto
from queue import Empty, Queue
from threading import Thread
from types import ModuleType

from game.engine.reasons import Cause
from game.plain_text import one_line
from game.storage import background
from game.ui.audio.speech_service import NoSpeechError, SpeechService

# For a service that does not tell when it has finished. This is slow, so that no clock starts early.
_LETTERS_A_SECOND = 14
_BREATH = 0.3  # seconds between two texts
_PATIENCE = 3  # a service that does tell is believed for up to this many times as long
_POLL = 0.05  # seconds
_LONGEST_JOB = 10.0  # seconds, after which a service that has not answered counts as none
_CLOSING = 1.0  # seconds for which quitting waits for the thread


class NoSpeech(Cause):
    NO_SERVICE = auto()


def system_speech() -> ModuleType:
    if sys.platform == "linux":
        from game.ui.audio import linux_speech as speech
    else:
        try:
            from game.ui.audio import prism_speech as speech
        except (ImportError, OSError) as error:  # its library does not load on an old system
            raise NoSpeechError from error
    return speech


class Narrator:
    def __init__(self, service: SpeechService | None = None) -> None:
        """With no `service`, the system's is opened when it is first needed."""
        self.is_on = False
        self.language = "en"
        # At a shared table, the id of the person who wears the headphones, or "" for nobody. None until it is asked.
        self.listener: str | None = None
        self.voiced: set[str] = set()  # lines that a character has said aloud, and that need no subtitle
        self.has_explained_a_table = False
        self.has_found_a_screen_reader = False
        self._service = service
        self._jobs: Queue[Callable[[], object] | None] = Queue()
        self._thread: Thread | None = None
        self._is_speaking: bool | None = None  # as the service last told
        self._seconds_expected = 0.0  # for everything that has been said since the last silence
        self._seconds_gone = 0.0
        self._is_on_a_job = False
        self._seconds_on_the_job = 0.0

    @property
    def busy(self) -> bool:
        """Whether it is still saying something."""
        if self._is_speaking is None:
            return self._seconds_gone < self._seconds_expected
        is_plausible = self._seconds_gone < _PATIENCE * self._seconds_expected
        return is_plausible and (self._is_speaking or self._jobs.unfinished_tasks > 0)

    def switch(self, on: bool) -> None:
        self.is_on = on
        self.has_found_a_screen_reader = False
        self.listener = None

    def look_for_a_screen_reader(self) -> None:
        """The answer comes shortly, in `has_found_a_screen_reader`."""
        self._run(self._look_for_a_screen_reader)

    def tell(self, text: str) -> None:
        if self.is_on and (line := one_line(text).replace(" · ", ", ")):
            if not self.busy:
                self._seconds_expected = self._seconds_gone = 0.0
            self._seconds_expected += _BREATH + len(line) / _LETTERS_A_SECOND
            language = self.language
            self._run(lambda: self._opened().speak(line, language))

    def interrupt(self) -> None:
        """Only a press may do this."""
        self._seconds_expected = 0.0
        if self.is_on:
            self._run(self._stop)

    def update(self, seconds: float) -> None:
        self._seconds_gone += seconds
        self._seconds_on_the_job += seconds * self._is_on_a_job
        if self._seconds_on_the_job > _LONGEST_JOB:
            self._give_up()

    def wait(self) -> None:
        """Block until the service has been given everything."""
        self._jobs.join()

    def close(self) -> None:
        if self._thread:
            self.interrupt()
            self._jobs.put(None)
            self._thread.join(_CLOSING)
            self._thread = None

    def _run(self, job: Callable[[], object]) -> None:
        self._jobs.put(job)
        if not self._thread:
            self._thread = Thread(target=self._serve, name="narrator", daemon=True)
            self._thread.start()

    def _give_up(self) -> None:
        self._seconds_expected = 0.0
        if self.is_on:
            self.is_on = False
            background.notices.append(NoSpeech.NO_SERVICE())

    # On the narrator's thread:

    def _serve(self) -> None:
        while True:
            try:
                job = self._jobs.get(timeout=_POLL if self._is_speaking else None)
            except Empty:
                self._is_speaking = self._service.is_speaking() if self._service else None
                continue
            if job is None:
                break
            self._do(job)
            self._jobs.task_done()
        self._drop_the_service()
        self._jobs.task_done()

    def _do(self, job: Callable[[], object]) -> None:
        self._is_on_a_job = True
        try:
            job()
        except NoSpeechError:
            self._drop_the_service()
            self._give_up()
        self._is_on_a_job = False
        self._seconds_on_the_job = 0.0
        # A service may start a moment after it is asked to, so it counts as speaking until it is next polled.
        self._is_speaking = True if self._service and self._service.is_speaking() is not None else None

    def _opened(self) -> SpeechService:
        self._service = self._service or system_speech().open_service()
        return self._service

    def _stop(self) -> None:
        if self._service:
            self._service.stop()

    def _drop_the_service(self) -> None:
        if self._service:
            self._service.close()
        self._service = None

    def _look_for_a_screen_reader(self) -> None:
        self.has_found_a_screen_reader = system_speech().screen_reader_is_running()
