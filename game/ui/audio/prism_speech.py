"""Speech on Windows and macOS, through Prism: the screen reader if one is running, or else the system's voice."""

from contextlib import suppress

from prism import Backend, BackendId, Context, PrismError

from game.ui.audio.speech_service import NoSpeechError

_SYSTEM_VOICES = (BackendId.ONE_CORE, BackendId.SAPI, BackendId.AV_SPEECH, BackendId.SPEECH_DISPATCHER, BackendId.SPIEL)


def screen_reader_is_running() -> bool:
    context = _new_context()
    return _running_screen_reader(context) is not None


def open_service() -> "PrismSpeech":
    return PrismSpeech(_new_context())


def _new_context() -> Context:
    try:
        return Context()
    except RuntimeError as error:
        raise NoSpeechError from error


def _running_screen_reader(context: Context) -> Backend | None:
    """Prism's own choice will not do. UI Automation, which Windows' Narrator hears, opens even if nothing listens."""
    for each in map(context.id_of, range(context.backends_count)):
        if each not in _SYSTEM_VOICES:
            with suppress(PrismError, ValueError):
                if (backend := context.create(each)).features.is_supported_at_runtime:
                    return backend
    return None


def _system_voice(context: Context) -> Backend:
    for each in _SYSTEM_VOICES:
        with suppress(PrismError, ValueError):
            return context.create(each)
    raise NoSpeechError


class PrismSpeech:
    def __init__(self, context: Context) -> None:
        self._context = context  # it must outlive the backend
        screen_reader = _running_screen_reader(context)
        self.is_a_screen_reader = screen_reader is not None
        self._backend = screen_reader or _system_voice(context)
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
