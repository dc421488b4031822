"""A table with phones. The screen shows only what is public, but for the curtain of anybody without a phone."""

from collections.abc import Sequence
from functools import partial

from game.banter.host_lines import HostCue
from game.engine.reasons import Reason
from game.table.prompt import Ask, Prompt
from game.ui.art.tween import Countdown
from game.ui.board.animations import plays
from game.ui.controls import night_controls
from game.ui.controls.buzzer_plate import Tab
from game.ui.controls.control_context import ControlContext
from game.ui.controls.toolbar import Tool, score
from game.ui.input.input_events import ButtonUp, PointerUp
from game.ui.input.keymap import Command
from game.ui.modes.friends_mode import FriendsMode, wins_tonight
from game.ui.modes.mode import Mode, TableContext
from game.ui.modes.solo_mode import SoloMode
from game.ui.night.game_night import GameNight
from game.ui.night.practice_tips import tip_for
from game.ui.night.table_phones import TablePhones
from game.ui.night.table_status import Status
from game.ui.widgets.control import Control

_TIME_TO_RECONNECT = 8.0  # seconds for which a continued game waits for its phones


class NightMode(Mode):
    def __init__(self, table: TableContext, night: GameNight) -> None:
        super().__init__(table)
        app = table.app
        game = table.live_game
        self._night = night
        self._friends = FriendsMode(table) if game.phones != set(game.people) else None
        self._phones = self.phone_screen = TablePhones(night, game, app.say, self._screen_is_busy, self._tip)
        self._reconnecting = Countdown()
        self._reconnecting.start(0 if game.between_games else _TIME_TO_RECONNECT)
        self._counted_down = False
        self._remarked_on: set[int] = set()
        self._shown: object = None
        self._score = wins_tonight(table)
        self.newcomers = {seat for seat in game.people if not app.history.has_played(game.seats[seat].id)}

    @property
    def _at_the_screen(self) -> FriendsMode | None:
        return self._friends if self.table.live_game.at_the_screen else None

    def prompt(self) -> Prompt:
        """That of the people at the screen, unless only phones are left to answer the ring or last cards."""
        game = self.table.live_game
        own = self._at_the_screen.prompt() if self._at_the_screen else super().prompt()
        if own.ask in (Ask.RING, Ask.LAST_CARDS):
            return own
        return next(map(game.prompt, self._phones.status.asked(Ask.RING, Ask.LAST_CARDS)), own)

    def controls(self) -> list[Control]:
        board = self.table.board
        friends = self._at_the_screen
        controls = friends.controls() if friends else []
        if board.effects.dark or (friends and friends.fills_the_hand):
            return controls
        missing = self._phones.status.held_up_by
        can_stand_in = missing and len(missing) < len(self.table.live_game.present)  # somebody must stay
        stand_in = partial(self._let_the_computer_play, missing) if can_stand_in else None
        layout = board.layout
        room = layout.hand if friends else layout.hand.move_to(width=layout.play.right - layout.hand.left)
        if layout.is_compact:  # a latecomer's way in is in the pause menu's list of guests
            room = layout.hand if friends and not stand_in else layout.hand.union(layout.call)
            if stand_in:
                controls.append(night_controls.bare_invitation(room, self._night.invitation))
                room = room.move_to(width=room.w - room.h - 6).move_to(right=room.right)
            return [*controls, night_controls.status(board, room, self.status(), stand_in, self.table.app.keymap)]
        controls.append(night_controls.status(board, room, self.status(), stand_in, self.table.app.keymap))
        if missing or not (friends or self._night.book.locked):
            corner = layout.play if friends else layout.call
            controls.append(night_controls.invitation(board, corner, self._night.invitation, self._night.stored.code))
        return controls

    def status(self) -> Status:
        return self._phones.status.for_the_room()

    def foremost(self) -> list[Control]:
        board = self.table.board
        game = self.table.live_game
        friends = self._at_the_screen
        tags = dict.fromkeys(self._phones.missing, board.say("night.tag.missing"))
        unmarked = game.phones if friends else game.people
        tags |= {seat: board.say("table.tab.away") for seat in unmarked if seat not in game.present}
        raised = board.scoreboard.night.match > 1
        tabs = [Tab(lambda: None, tag, board.layout.seats[seat].plate, raised) for seat, tag in tags.items()]
        return [*tabs, *(friends.foremost() if friends else ())]

    def hand_on_screen(self) -> ControlContext | None:
        return self._at_the_screen.hand_on_screen() if self._at_the_screen else None

    def tools(self) -> list[Tool]:
        return self._at_the_screen.tools() if self._at_the_screen else []

    def standings(self) -> list[Control]:
        return [score(self.table.board, self._score)]

    def update(self, seconds: float) -> bool:
        game = self.table.live_game
        self._phones.update(seconds)
        self._reconnecting.update(seconds)
        self._tell_the_host()
        if not self._phones.missing & set(game.present):
            self._reconnecting.start(0)
        changed = False
        if friends := self._at_the_screen:
            if friends.hot_seat.looking is not None and game.move_in_flight:  # a phone has called
                friends.cancel_looks()
            changed = friends.update(seconds)
        elif not self._counted_down and self._phones.status.asked(Ask.RACE):
            self._counted_down = True
            self.table.director.interject(plays.count_down)
        shown = (self.status(), self._phones.missing, game.present)
        changed |= shown != self._shown
        self._shown = shown
        return changed

    @property
    def holds_the_clocks(self) -> bool:
        return bool(self._reconnecting) or bool(self._at_the_screen and self._at_the_screen.holds_the_clocks)

    @property
    def holds_the_stage(self) -> bool:
        return bool(self._at_the_screen and self._at_the_screen.holds_the_stage)

    @property
    def skipping_keys(self) -> Sequence[Command]:
        return self._at_the_screen.skipping_keys if self._at_the_screen else [Command.PICK]

    @property
    def may_skip(self) -> bool:
        return not self._phones.status.asked(Ask.RACE)

    def let_go(self, event: ButtonUp | PointerUp) -> None:
        if self._friends:
            self._friends.let_go(event)

    def interrupted(self) -> None:
        if self._friends:
            self._friends.interrupted()

    def _tell_the_host(self) -> None:
        """He remarks once on a missing phone that holds the table up, and never on its owner's slowness."""
        host = self.table.director.host
        host.excused = self._phones.missing
        self._remarked_on &= host.excused
        if not self._reconnecting and (missing := set(self._phones.status.held_up_by) - self._remarked_on):
            self._remarked_on |= missing
            host.remark(HostCue.MISSING)

    def _screen_is_busy(self) -> bool:
        friends = self._at_the_screen
        return friends is not None and (friends.hot_seat.looking is not None or friends.hot_seat.waiting_for_a_look)

    def _tip(self, seat: int) -> str:
        return tip_for(self.table.live_game, self.table.app.say, seat) if seat in self.newcomers else ""

    def _let_the_computer_play(self, seats: Sequence[int]) -> Reason | None:
        refusals = [self.table.live_game.set_away(seat, True) for seat in seats]
        return next(filter(None, refusals), None)


class WatchedSoloMode(SoloMode):
    """A game night's table whose only person plays at the screen. They need no curtain, and any phones watch."""

    def __init__(self, table: TableContext, night: GameNight) -> None:
        super().__init__(table)
        self.phone_screen = TablePhones(night, table.live_game, table.app.say, lambda: False, lambda seat: "")
