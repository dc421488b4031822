"""What the narrator speaks through."""

from pathlib import Path
from typing import Protocol


class NoSpeechError(Exception):
    """There is no speech service, or it has stopped answering."""


class SpeechService(Protocol):
    """It is opened and used on the narrator's thread alone."""

    def speak(self, text: str, language: str) -> None:
        """Queue the text behind whatever is being said. `language` is a code, such as "sv"."""

    def stop(self) -> None:
        """Stop speaking, and empty the queue."""

    def is_speaking(self) -> bool | None:
        """None if the service does not tell."""

    def close(self) -> None: ...


class SpeechFile:
    """For --speak-to: each text is appended as a line."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._append("")  # so that a bad path is refused at once

    def speak(self, text: str, language: str) -> None:
        try:
            self._append(f"{text}\n")
        except OSError as error:
            raise NoSpeechError from error

    def stop(self) -> None:
        pass

    def is_speaking(self) -> None:
        return None

    def close(self) -> None:
        pass

    def _append(self, text: str) -> None:
        with self._path.open("ab") as file:
            file.write(text.encode())
