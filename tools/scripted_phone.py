"""What the phones without a browser have in common."""

from game.phones.snapshots import PhoneButton, Snapshot


class ScriptedPhone:
    def __init__(self) -> None:
        self.snapshot = Snapshot("join", "")

    def button(self, do: str) -> PhoneButton | None:
        moves = self.snapshot.table.moves if self.snapshot.table else ()
        return next((each for each in (*moves, *self.snapshot.buttons) if each.do == do), None)

    def may(self, do: str) -> bool:
        return (button := self.button(do)) is not None and button.enabled
