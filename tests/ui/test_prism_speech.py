"""Speech on Windows and macOS, through Prism's own library, with a screen reader of the test's."""

import pytest

prism = pytest.importorskip("prism", reason="Prism is not used on Linux")


def speech_among(*readers):
    """The readers are given in order of priority, ahead of any real one."""
    from game.ui.audio.prism_speech import PrismSpeech

    builder = prism.RegistryBuilder()
    for index, reader in enumerate(readers):
        builder.add_backend(f"reader {index}", reader, priority=1000 - index)
    return PrismSpeech(prism.Context(builder.freeze()))


def reader(heard, is_running):
    class Reader(prism.CustomBackend):
        def is_supported(self):
            return is_running

        def output(self, text, interrupt):
            heard.append((text, interrupt))

        def stop(self):
            heard.append("stop")

    return Reader


def test_texts_queue_in_the_screen_reader_that_is_running():
    idle = []
    heard = []
    speech = speech_among(reader(idle, is_running=False), reader(heard, is_running=True))
    speech.speak("две дамы", "ru")
    speech.stop()
    assert (speech.is_a_screen_reader, speech.is_speaking()) == (True, None)
    assert (idle, heard) == ([], [("две дамы", False), "stop"])
    speech.close()
