"""Where typing goes, in the field that has the focus."""

from dataclasses import dataclass

from game.ui.input.input_events import Typed


@dataclass
class Caret:
    field: str = ""
    from_the_end: int = 0  # letters
    composing: str = ""  # what an input method is still composing

    def split(self, text: str) -> tuple[str, str]:
        at = max(0, len(text) - self.from_the_end)
        return text[:at], text[at:]

    def move(self, text: str, step: int) -> bool:
        """Move the caret. Returns False if it was already at that end."""
        wanted = min(self.from_the_end, len(text)) - step
        self.from_the_end = max(0, min(len(text), wanted))
        return self.from_the_end == wanted

    def edited(self, text: str, typed: Typed, longest: int) -> str:
        before, after = self.split(text)
        self.composing = typed.text if typed.edit == "compose" else ""
        match typed.edit:
            case "insert":
                before += typed.text[: max(0, longest - len(text))]
            case "backspace":
                before = before[:-1]
            case "delete":
                after = after[1:]
            case "home":
                before = ""
                after = text
            case "end":
                before = text
                after = ""
        self.from_the_end = len(after)
        return before + after
