"""Times Last one standing for scripted people on phones. Run: python -m tools.standing_pace"""

import argparse
import os
import tempfile
from random import Random
from statistics import mean, median

from game.ui.scenes.last_standing.standing_result import StandingResult
from tools.fake_phones import GUESTS, FakePhone, on_the_robots_clock
from tools.guest_script import PEOPLE, HumanTimes
from tools.robot import Robot

_CALLS = 0.07  # of the plays that each person could call
_BLUFFS = 0.3
_TO_PICK_A_GOBLET = 4.0


def move_for(phone: FakePhone, dice: Random) -> None:
    """Make whatever move the phone is asking for."""
    table = phone.snapshot.table
    if phone.may("goblet"):
        phone.send("goblet", value=str(dice.randrange(4)))
    elif phone.may("bet"):
        phone.send("bet", value=dice.choice(["lie", "truth"]))
    elif table and table.hand and phone.may("play"):
        ranks = [card[0] for card in table.hand.cards]
        true = [card for card in table.hand.cards if card[0] == (table.hand.due or max(ranks, key=ranks.count))]
        bluffs = len(ranks) > 1 and dice.random() < _BLUFFS
        if true or bluffs or not phone.may("pass"):
            phone.play(" ".join(true or table.hand.cards[:1]))
        else:
            phone.send("pass")
    elif table and phone.may("pass"):
        phone.send("call" if phone.may("call") and (table.your_turn or dice.random() < _CALLS) else "pass")


def _thinking_time(phone: FakePhone, times: HumanTimes, has_read: float) -> float | None:
    """As in `bench_night_pace`, reading the hand starts when the claim is seen."""
    if phone.may("goblet"):
        return _TO_PICK_A_GOBLET
    if phone.may("play"):
        return times.notice + max(0.0, times.read - has_read) + times.pick
    return times.notice if phone.may("pass") or phone.may("bet") else None


def play(seed: int, people: int) -> tuple[float, int]:
    """The seconds that it took, and the number of deals."""
    robot = Robot()
    robot.stop_drawing()
    robot.step_length = 0.1
    dice = Random(seed)
    with on_the_robots_clock(lambda: robot.clock):
        robot.choose("night")
        phones = [FakePhone(robot).join(name) for name in GUESTS[:people]]
        assert robot.app.night
        robot.app.night.practised |= set(GUESTS)
        robot.choose("last_standing", "deal")
        began = seen_at = robot.clock
        claim = ("", "")
        asked_at: dict[FakePhone, float] = {}
        while not isinstance(robot.scene, StandingResult):
            if (table := phones[0].snapshot.table) and (table.speaker, table.claim) != claim:
                claim = (table.speaker, table.claim)
                seen_at = robot.clock
            for phone in phones:
                has_read = asked_at.get(phone, robot.clock) - seen_at
                if (thinking := _thinking_time(phone, HumanTimes(), max(0.0, has_read))) is None:
                    asked_at.pop(phone, None)
                elif robot.clock >= asked_at.setdefault(phone, robot.clock) + thinking:
                    del asked_at[phone]
                    move_for(phone, dice)
            robot.frame()
        result = robot.clock - began, robot.board.scoreboard.knockout.deal
        robot.close()
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--people", type=int, default=PEOPLE)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    results = []
    for seed in range(args.runs):
        with tempfile.TemporaryDirectory() as os.environ["KNEEL_BEFORE_TOD_HOME"]:
            results.append(play(seed, args.people))
    minutes = [seconds / 60 for seconds, _ in results]
    deals = mean(count for _, count in results)
    print(f"median {median(minutes):.1f} minutes, from {min(minutes):.1f} to {max(minutes):.1f}; {deals:.1f} deals")


if __name__ == "__main__":
    main()
