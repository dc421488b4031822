"""Speech on Windows and macOS, through Prism: the screen reader if one is running, or else the system's voice."""

from contextlib import suppress

from prism import BackendId, Context, PrismError

from game.ui.audio.speech_service import NoSpeechError

_SYSTEM_VOICES = (BackendId.SAPI, BackendId.ONE_CORE, BackendId.AV_SPEECH)


def screen_reader_is_running() -> bool:
    with suppress(NoSpeechError):
        return PrismSpeech().is_a_screen_reader
    return False


def open_service() -> "PrismSpeech":
    return PrismSpeech()


class PrismSpeech:
    def __init__(self) -> None:
        try:
            self._context = Context()
            self._backend = self._context.create_best()
        except (PrismError, RuntimeError, ValueError) as error:
            raise NoSpeechError from error
        self.is_a_screen_reader: bool = self._context.id_of(self._backend.name) not in _SYSTEM_VOICES
        self._language = ""

    def speak(self, text: str, language: str) -> None:
        if language != self._language and not self.is_a_screen_reader:
            self._language = language
            self._choose_a_voice()
        try:
            self._backend.output(text)  # to a braille display too, where there is one
        except PrismError as error:
            raise NoSpeechError from error

    def stop(self) -> None:
        with suppress(PrismError):  # some raise when they are already silent
            self._backend.stop()

    def is_speaking(self) -> bool | None:
        with suppress(PrismError):
            return bool(self._backend.speaking)
        return None

    def close(self) -> None:
        del self._backend, self._context

    def _choose_a_voice(self) -> None:
        """The player's own voice stays, unless it is for another language and there is one for this."""
        backend = self._backend
        with suppress(PrismError):
            voices = (backend.voice, *range(backend.voices_count))
            suited = (voice for voice in voices if backend.get_voice_language(voice).startswith(self._language))
            backend.voice = next(suited, voices[0])
