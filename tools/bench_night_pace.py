"""The same games by five scripted people, at hot-seat and on phones. Run: python -m tools.bench_night_pace

At hot-seat they use quick looks and pass until the rank changes, and only whoever calls looks at their hand first.
On phones nobody lets a ring go early. Both favour hot-seat.
"""

import argparse
import io
import os
from collections.abc import Iterator
from contextlib import redirect_stdout
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.engine.actions import Action, Do, Pass, Play
from game.engine.games import GAMES
from game.engine.state import Phase
from game.ui.scenes.table.table_scene import TableScene
from tools import bench_evening
from tools.fake_phones import GUESTS, FakePhone, on_the_robots_clock, with_phones
from tools.guest_script import NO_TIME, PEOPLE, GuestScript, HumanTimes, deal_for_five
from tools.robot import Robot

_GUARD = 0.4  # the page's


class PhoneGuest:
    """Their hand is always in sight, so they read it from the moment that they see a claim."""

    def __init__(
        self, robot: Robot, phone: FakePhone, seat: int, seed: int, script: GuestScript, times: HumanTimes
    ) -> None:
        self._robot = robot
        self._phone = phone
        self._seat = seat
        self._wins_the_race = seat == seed % PEOPLE
        self._script = script
        self._times = times
        self._claim = ""
        self._claim_seen = 0.0
        self._doing: Iterator[None] = iter(())

    def step(self) -> None:
        if self._phone.snapshot.table is None:
            return
        view = self._robot.table.live_game.view(self._seat)
        if (claim := f"{view.top and view.top.number}") != self._claim:
            self._claim = claim
            self._claim_seen = self._robot.clock
        if next(self._doing, True):
            self._doing = self._next_move()

    def _next_move(self) -> Iterator[None]:
        phone = self._phone
        view = self._robot.table.live_game.view(self._seat)
        times = self._times
        if not view.top:
            callers = []
        elif view.rules.calls_out_of_turn:
            callers = [seat for seat in view.seats if seat != view.top.seat]
        else:
            callers = [view.left_of(view.top.seat)]
        caller = self._script.caller(view, callers)
        last_cards = view.top is not None and not view.hand_sizes[view.top.seat]
        if last_cards and len(callers) == 1:
            caller = callers[0]
        if caller is not None:
            if caller == self._seat and phone.may("call"):
                yield from self._after(times.read, "call")
        elif phone.may("steal"):
            yield from self._after(0, "steal", value=phone.snapshot.buttons[-1].value)
        elif last_cards and phone.may("pass"):
            yield from self._after(0, "pass")
        elif phone.may("play") and (view.phase is not Phase.RACE or self._wins_the_race):
            yield from self._take_the_turn()

    def _take_the_turn(self) -> Iterator[None]:
        phone = self._phone
        view = self._robot.table.live_game.view(self._seat)
        cards = [str(card) for card in self._script.cards_to_play(view)]
        thinking = self._times.read + self._times.pick * len(cards)
        if cards:
            yield from self._after(thinking, "play", cards=cards, rank=phone.hand.due or cards[0][0], count=len(cards))
        else:
            yield from self._after(thinking, "pass")
        if len(cards) == len(view.hand) and view.rules.has(Do.TOD):
            phone.queue("tod")
        while view.rules.passes_on_turn and self._robot.table.live_game.move_in_flight:
            yield
        if phone.may("keep_passing"):
            phone.queue("keep_passing")

    def _after(self, thinking: float, do: str, **details: object) -> Iterator[None]:
        """Tap once the prompt has been noticed, and the thinking that began with the claim is done."""
        times = self._times
        due = max(self._robot.clock + max(times.notice, _GUARD), self._claim_seen + times.notice + thinking)
        while self._robot.clock < due:
            yield
        self._phone.queue(do, **details)
        yield


def play_on_phones(game: str, seed: int, times: HumanTimes) -> tuple[float, list[Action]]:
    robot = Robot(with_phones(deal_for_five(game, seed), tuple(range(PEOPLE))))
    robot.step_length = 1 / 10
    robot.stop_drawing()
    script = GuestScript(seed)
    moves: list[Action] = []
    with on_the_robots_clock(lambda: robot.clock):
        guests = [
            PhoneGuest(robot, FakePhone(robot).join(GUESTS[seat]), seat, seed, script, times) for seat in range(PEOPLE)
        ]
        robot.frame(0)
        robot.table.live_game.add_observer(lambda runner: moves.__setitem__(slice(None), runner.actions))
        while isinstance(robot.scene, TableScene):
            assert robot.board.view.seat is None, "a hand was on the big screen"
            for guest in guests:
                guest.step()
            robot.frame()
        robot.close()
    return robot.clock, [move for move in moves if not isinstance(move, Pass)]


def _in_order(moves: list[Action]) -> list[Action]:
    """The order in which cards were picked makes no difference."""
    return [replace(move, cards=tuple(sorted(move.cards))) if isinstance(move, Play) else move for move in moves]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=GAMES, default="psycho")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--instant", action="store_true", help="people take no time, which leaves the table's own")
    args = parser.parse_args()
    times = NO_TIME if args.instant else HumanTimes()
    with TemporaryDirectory() as home, redirect_stdout(io.StringIO()):
        os.environ |= {"KNEEL_BEFORE_TOD_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        hot_seat = [bench_evening.play(args.game, seed, False, times) for seed in range(args.games)]
        phones = [play_on_phones(args.game, seed, times) for seed in range(args.games)]
    same = sum(_in_order(each.moves) == _in_order(moves) for each, (_, moves) in zip(hot_seat, phones, strict=True))
    slow = sum(each.seconds for each in hot_seat) / args.games
    quick = sum(seconds for seconds, _ in phones) / args.games
    print(f"Hot-seat: {slow:.0f} s a game, with {sum(each.looks for each in hot_seat) / args.games:.0f} look-aways")
    print(
        f"Phones: {quick:.0f} s a game, with none: {quick / slow:.1%}. The same moves in {same} of {args.games} games"
    )


if __name__ == "__main__":
    main()
