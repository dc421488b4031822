"""Fits the levels' fixed ratings, and checks that the rating finds them again.

python -m tools.rating fit
python -m tools.rating careers
"""

import argparse
from collections import Counter
from functools import partial
from itertools import pairwise, product
from math import log10
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai.levels import LEVELS
from game.arena.running import in_batches
from game.engine.games import GAMES
from game.skill.rating import Rating, rating_after
from tools.coach.games import mixed_game

_CAREER = 30  # games
_ROUNDS = 200


class Result(NamedTuple):
    levels: list[str]
    winner: int


def _results(game: str, seed: int, numbers: range) -> list[Result]:
    played = (mixed_game(game, seed, number) for number in numbers)
    rated = ((each.seats, each.position.winner) for each in played if not each.cards)
    return [Result([seat.player for seat in seats], winner) for seats, winner in rated if winner is not None]


def fitted(results: list[Result]) -> dict[str, int]:
    """The most likely ratings under Luce's choice rule, with easy at 1000."""
    strength = dict.fromkeys(LEVELS, 1.0)
    wins = Counter(each.levels[each.winner] for each in results)
    for _ in range(_ROUNDS):
        expected = dict.fromkeys(LEVELS, 0.0)
        for levels, _ in results:
            total = sum(strength[level] for level in levels)
            for level in levels:
                expected[level] += strength[level] / total
        strength = {level: strength[level] * wins[level] / expected[level] for level in LEVELS}
    return {level: round(1000 + 400 * log10(strength[level] / strength["easy"])) for level in LEVELS}


def careers(results: list[Result], game: str, level: str) -> list[float]:
    """The rating after each run of 30 games in which that level had a seat, as if a person had played them."""
    ends = []
    rating = Rating()
    own = [each for each in results if level in each.levels]
    for count, (levels, winner) in enumerate(own, start=1):
        seat = levels.index(level)
        rating = rating_after(rating, game, levels[:seat] + levels[seat + 1 :], winner == seat)
        if count % _CAREER == 0:
            ends.append(rating.value)
            rating = Rating()
    return ends


def _report(results: list[Result], game: str) -> None:
    ends = {level: careers(results, game, level) for level in LEVELS}
    print(game, *(f"{level} {fmean(each):.0f} ± {stdev(each):.0f} ({len(each)})" for level, each in ends.items()))
    for gap in (1, 2, 3):
        pairs = zip(ends.values(), list(ends.values())[gap:], strict=False)
        right = fmean(low < high for lower, higher in pairs for low in lower for high in higher)
        print(f"  two careers that are {gap} levels apart are in order {right:.0%} of the time")
    in_order = fmean(all(a < b for a, b in pairwise(four)) for four in product(*ends.values()))
    print(f"  four careers, one of each level, are all in order {in_order:.0%} of the time")
    rating = Rating()
    for _ in range(1000):
        rating = rating_after(rating, game, ["easy"] * 3, won=True)
    print(f"  a thousand wins over easy come to {rating.value:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=("fit", "careers"))
    args = parser.parse_args()
    seed, count = (1, 2000) if args.part == "fit" else (1000, 1000)
    for game in GAMES:
        results = [each for batch in in_batches(partial(_results, game, seed), count, None) for each in batch]
        if args.part == "fit":
            print(game, fitted(results))
        else:
            _report(results, game)


if __name__ == "__main__":
    main()
