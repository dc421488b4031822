"""The pace of a table of five people, who are scripted and use the keys. Run: python -m tools.bench_evening

Each deal is played twice, to the same plays and calls: with the curtain opened for every turn, and then with quick
looks and passing until the rank changes.
"""

import argparse
import os
from dataclasses import dataclass, field
from statistics import mean
from tempfile import TemporaryDirectory

import pygame

from game.engine.actions import Action, Do, Pass
from game.engine.events import Passed, Played
from game.engine.games import GAMES
from game.table.prompt import Ask
from game.ui.input.keymap import Command
from game.ui.scenes.table.table_scene import TableScene
from tools.guest_script import NO_TIME, PEOPLE, GuestScript, HumanTimes, deal_for_five
from tools.players import SeveralPlayers
from tools.robot import Robot


@dataclass
class Tally:
    looks: int = 0
    seconds: float = 0
    moves: list[Action] = field(default_factory=list)  # without passes, which a call may overtake
    waits: list[float] = field(default_factory=list)  # from a move until the next hand is open


class Guests(SeveralPlayers):
    def __init__(self, robot: Robot, seed: int, curtains: bool, times: HumanTimes) -> None:
        super().__init__(robot)
        self.tally = Tally()
        self._seed = seed
        self._curtains = curtains
        self._moved: tuple[float, int] | None = None  # the time of the last move, and the events before it
        self._script = GuestScript(seed)
        self._times = times

    def finish_the_game(self) -> None:
        while isinstance(self.robot.scene, TableScene):
            self.robot.frame()
            if isinstance(self.robot.scene, TableScene) and self.robot.table.live_game.caught_up:
                self.act()
                self.robot.confirm()

    def act(self) -> None:
        robot = self.robot
        hot_seat = self._hot_seat
        if (caller := self._caller()) is not None:
            self._moved = None
            robot.buzz(caller) if robot.board.features.buzzer is Do.CALL else robot.key(Command.CALL)
        elif hot_seat.curtain is not None:
            if not robot.table.director.busy:
                self._try_to_look()
        elif robot.prompt.ask is Ask.RACE:
            robot.buzz((hot_seat.unready or [self._seed % PEOPLE])[0])
        elif robot.prompt.ask is Ask.STEAL:
            self.steal()
        elif robot.prompt.ask is Ask.LAST_CARDS:
            robot.key(Command.CALL if len(robot.prompt.callers) == 1 else Command.PICK)

    def _caller(self) -> int | None:
        caller = self._script.caller(self.robot.board.view, self._hot_seat.who_may(Do.CALL))
        if caller is not None and self._times.read:  # they look at their hand first
            self.tally.looks += 1
            self.robot.wait(self._times.notice + self._times.look_away + self._times.read)
        return caller

    def _try_to_look(self) -> None:
        robot = self.robot
        by_curtain = self._curtains or self._hot_seat.waiting_for_a_look  # a quick look does not move the curtain on
        opener = Command.PLAY if by_curtain else Command.PEEK
        scancode = robot.app.keymap.key(opener).scancode
        robot.wait(self._times.notice + self._times.look_away)
        robot.read()
        robot.scancode(scancode, release=by_curtain)
        robot.confirm()
        if (seat := self._hot_seat.looking) is not None:
            self._count_the_look()
            robot.settle()
            robot.read()
            if self._hot_seat.waiting_for_a_look:
                robot.wait(self._times.read)
                self.press(Command.PLAY)
            else:
                self._move(seat)
        robot.post(pygame.KEYUP, scancode=scancode)
        if seat is not None and robot.board.view.rules.passes_on_turn and not self._curtains:
            robot.table.live_game.keep_passing(seat, True)

    def _count_the_look(self) -> None:
        self.tally.looks += 1
        if self._moved:
            since = self.robot.board.view.events.since(self._moved[1])
            if len(since) == 1 and isinstance(since[0], Played | Passed):
                self.tally.waits.append(self.robot.clock - self._moved[0])
        self._moved = None

    def _move(self, seat: int) -> None:
        view = self.robot.board.view
        cards = self._script.cards_to_play(view)
        self._moved = self.robot.clock, len(view.events)
        self.robot.wait(self._times.read + self._times.pick * len(cards))
        self.play(cards) if cards else self.press(Command.PASS)
        if len(cards) == len(view.hand) and view.rules.has(Do.TOD):
            self.press(Command.TOD)


def play(game: str, seed: int, curtains: bool, times: HumanTimes = NO_TIME) -> Tally:
    runner = deal_for_five(game, seed)
    robot = Robot(runner)
    robot.step_length = 1 / 10
    robot.stop_drawing()
    guests = Guests(robot, seed, curtains, times)
    guests.finish_the_game()
    assert runner.finished
    guests.tally.seconds = robot.clock
    robot.close()
    guests.tally.moves = [action for action in runner.actions if not isinstance(action, Pass)]
    return guests.tally


def report(way: str, games: list[Tally]) -> None:
    looks = [game.looks for game in games]
    waits = [wait for game in games for wait in game.waits]
    print(f"{way}: hands shown {looks}, {mean(looks):.1f} a game")
    print(
        f"  waiting round a turn without a call: mean {mean(waits):.2f} s, longest {max(waits):.2f} s, of {len(waits)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=GAMES, default="psycho")
    parser.add_argument("--games", type=int, default=20)
    args = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ |= {"KNEEL_BEFORE_TOD_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        slow, quick = ([play(args.game, seed, curtains) for seed in range(args.games)] for curtains in (True, False))
    assert [game.moves for game in slow] == [game.moves for game in quick], "the two ways played different games"
    report("Curtains", slow)
    report("Quick looks", quick)


if __name__ == "__main__":
    main()
