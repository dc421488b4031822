"""The ways in which input is refused."""


class GameError(Exception):
    """A refusal whose message names the cause in words that a player can read."""


class MalformedError(GameError):
    """The input means nothing in any position."""


class IllegalError(GameError):
    """The action is well formed, but the rules forbid it here."""


class RecordError(GameError):
    """A record does not replay. `action` is the index of the action at fault, if one is."""

    def __init__(self, message: str, action: int | None = None) -> None:
        super().__init__(message)
        self.action = action


class NewerFormatError(RecordError):
    """A record is from a later version, which is no fault of its own."""


def sentence(clause: object) -> str:
    """Reasons are written as clauses, so that they can be joined; this finishes one."""
    text = str(clause)
    return text if "\n" in text else f"{text[:1].upper()}{text[1:].rstrip('.')}."
