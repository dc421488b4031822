"""Measures twists with seven cards each at a table of four `hard`. Run: python -m tools.twist_balance --help"""

import argparse
from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

from game.arena.running import in_batches
from game.arena.series import Series
from game.arena.series_statistics import interval
from game.commands.options import rules_from
from game.engine import events
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import TWISTS, ids_of

_TABLE = ("hard",) * 4
_EVEN = 1 / len(_TABLE)
_CARDS = 7
_SET = 4
_BEST_SETS = 20


def _play(series: Series, numbers: range) -> Counter[str]:
    totals: Counter[str] = Counter()
    for number in numbers:
        runner, entrants = series.play(number)
        winner = runner.position.winner
        totals.update(games=1, wins=winner is not None and entrants[winner] == 0, unfinished=winner is None)
        totals.update(type(event).__name__ for event in runner.position.events)
        totals["lies"] += sum(
            isinstance(each, events.Played) and bool(events.faults_of(each.cards, each.claim, each.due))
            for each in runner.position.events
        )
    return totals


def measure(game: str, twists: Sequence[str], games: int, seed: int, workers: int | None) -> Counter[str]:
    series = Series(rules_from(game, [], twists), _TABLE, seed, cards=_CARDS)
    return sum(in_batches(partial(_play, series), games, workers), Counter())


def _singles(args: argparse.Namespace) -> None:
    for twist in args.ids or ids_of(TwistKind.TROPHY):
        for game in (game for game in TWISTS[twist].games if args.game in (None, game)):
            totals = measure(game, [f"{twist}@0"], args.games, args.seed, args.workers)
            low, high = interval(totals["wins"], args.games)
            gain = 100 * (totals["wins"] / args.games - _EVEN)
            acts = totals["Acted"] / args.games
            print(f"{twist:14}{game:11}{gain:+5.1f} ± {50 * (high - low):.1f}  acts {acts:.2f}", flush=True)


def _house(args: argparse.Namespace) -> None:
    for twist in args.ids or ["none", *ids_of(TwistKind.HOUSE)]:
        games = TWISTS[twist].games if twist in TWISTS else ("psycho", "stockholm", "classic")
        for game in (game for game in games if args.game in (None, game)):
            totals = measure(game, [twist] if twist in TWISTS else [], args.games, args.seed, args.workers)
            plays = totals["Played"]
            shares = f"lies {totals['lies'] / plays:.0%}  called {totals['Called'] / plays:.0%}"
            counts = f"plays {plays / args.games:.0f}  acts {totals['Acted'] / args.games:.1f}"
            print(f"{twist:16}{game:11}{counts}  {shares}  unfinished {totals['unfinished']}", flush=True)


def _sets(args: argparse.Namespace) -> None:
    """Random sets, then three rounds in which the best are kept and changed by one trophy. The last is held out."""
    dice = Random(args.seed)
    pool = ids_of(TwistKind.TROPHY, args.game)
    wins: Counter[frozenset[str]] = Counter()
    played: Counter[frozenset[str]] = Counter()

    def rate(trophies: frozenset[str], games: int, seed: int) -> int:
        return measure(args.game, [f"{each}@0" for each in trophies], games, seed, args.workers)["wins"]

    def best(count: int) -> list[frozenset[str]]:
        mean = wins.total() / played.total()
        return sorted(played, key=lambda each: -(wins[each] + 40 * mean) / (played[each] + 40))[:count]

    trying = [frozenset(dice.sample(pool, _SET)) for _ in range(4 * _BEST_SETS)]
    for _ in range(3):
        for trophies in trying:
            wins[trophies] += rate(trophies, args.games, dice.getrandbits(32))
            played[trophies] += args.games
        trying = best(_BEST_SETS)
        for parent in trying[:]:
            kept = dice.sample(sorted(parent), _SET - 1)
            trying.append(frozenset([*kept, dice.choice([each for each in pool if each not in parent])]))
    for trophies in best(3):
        games = 10 * args.games
        print(f"{rate(trophies, games, dice.getrandbits(32)) / games:.0%} of {games} fresh games:", *sorted(trophies))
    print("In the best twenty:", Counter(each for trophies in best(_BEST_SETS) for each in trophies).most_common())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    reports = {"singles": _singles, "house": _house, "sets": _sets}
    parser.add_argument("report", choices=reports, help="one trophy at a time, one house twist, or a search for four")
    parser.add_argument("ids", nargs="*", help="only these twists")
    parser.add_argument("--game", help="only this game; `sets` needs one")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    reports[args.report](args)


if __name__ == "__main__":
    main()
