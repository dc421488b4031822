"""Keeps one person's extra press from opening the next person's hand, or passing for them.

The same few keys serve everybody in turn. If one is pressed again soon after it acted for somebody else, the table
cannot tell whose finger it is. So it asks the next person to confirm, with their own buzzer.
"""

import math
from collections.abc import Callable
from functools import partial

from game.ui.input.keymap import Command
from game.ui.modes.mode import TableContext
from game.ui.popups.choose_person import ConfirmPerson
from game.ui.widgets.control import Handler

_SAME_FINGER = 2.0  # seconds since the key was last let go


class Handover:
    def __init__(self, table: TableContext, holder_of_the_pad: Callable[[], int | None]) -> None:
        self._table = table
        self._holder_of_the_pad = holder_of_the_pad
        self._now = 0.0
        self._last_seat: int | None = None
        self._used_at: dict[Command, float] = {}  # the keys that the last person has used

    def update(self, seconds: float) -> None:
        self._now += seconds

    def note_key(self, command: Command | None) -> None:
        """A key that has done nothing counts too, so that drumming on one never gets through."""
        if command:
            self._used_at[command] = self._now

    def note_act(self, seat: int, command: Command) -> None:
        self._last_seat = seat
        self._used_at[command] = self._now

    def act(self, seat: int, command: Command, action: Handler, confirmed: Handler | None = None) -> None:
        """Run `action` for a person now, or once they have confirmed it. Then it is `confirmed`, if that differs."""
        app = self._table.app

        def run(handler: Handler) -> None:
            self.note_act(seat, command)
            handler()

        just_used = self._now - self._used_at.get(command, -math.inf) < _SAME_FINGER
        if self._last_seat in (None, seat) or not just_used or self._holder_of_the_pad() == seat:
            run(action)
            return
        board = self._table.board
        question = app.say(
            "evening.confirm.pass" if command is Command.PASS else "evening.confirm.look", who=board.names[seat]
        )
        app.push(ConfirmPerson(app, question, board.players[seat], command, partial(run, confirmed or action)))
