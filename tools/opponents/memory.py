"""Measures what memory gains: a bot with a fixed habit plays opponents who remember it, and opponents who do not.

python -m tools.opponents.memory --game stockholm --bot Padder
"""

import argparse
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import mean, stdev

from msgspec.structs import replace

from game.ai.decision import Habits
from game.ai.habits import learn
from game.ai.levels import LEVELS
from game.arena.outside import make_opponent
from game.arena.running import in_batches
from game.engine.games import GAMES
from game.engine.rules import Rules
from game.engine.views import view_of
from game.table import chance
from game.table.play_out import play_out
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import take_seats

BOTS = Path(__file__).with_name("bots.py")
GAMES_IN_A_SERIES = 5


def share_of_wins(rules: Rules, players: list[str], seed: int, remembering: bool) -> float:
    """The first player's share of wins in a series. The first game is the same either way, so it is not counted."""
    person, *others = take_seats(players, seed)
    habits = Habits()
    wins = 0
    for number in range(0 if remembering else 1, GAMES_IN_A_SERIES):
        game_seed = chance.derive(seed, number)
        seats = [replace(person, habits=habits), *others]
        runner = GameRunner(fresh_deal(rules, len(seats), game_seed), seats, game_seed, make_opponent)
        play_out(runner)
        wins += number > 0 and runner.position.winner == 0
        if remembering:
            habits += learn([view_of(runner.position, seat) for seat in range(1, len(seats))], 0)
    return wins / (GAMES_IN_A_SERIES - 1)


def _both_ways(rules: Rules, players: list[str], seeds: range) -> list[list[float]]:
    return [[share_of_wins(rules, players, seed, remembering) for remembering in (False, True)] for seed in seeds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=GAMES, default="psycho")
    parser.add_argument("--bot", default="Padder", help=f"a class in {BOTS.name}")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--series", type=int, default=300)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    work = partial(_both_ways, GAMES[args.game](), [f"{BOTS}:{args.bot}", *[args.level] * 3])
    pairs = [pair for batch in in_batches(work, args.series, args.workers, "series") for pair in batch]
    losses = [wiped - remembered for wiped, remembered in pairs]
    wiped, remembered = map(mean, zip(*pairs, strict=True))
    print(f"{args.bot} wins {wiped:.1%} against wiped opponents and {remembered:.1%} against those who remember")
    print(f"The difference is {100 * mean(losses):.1f} ± {196 * stdev(losses) / sqrt(len(losses)):.1f} points (95%)")


if __name__ == "__main__":
    main()
