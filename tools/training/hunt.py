"""Search a wide family of scripted tricks for those that take most from three masters.

python -m tools.training.hunt --game psycho
"""

import argparse
import random
from pathlib import Path

from tqdm import trange

from game.ai.network import weights_file
from game.arena.series_statistics import interval
from tools.training import ppo, tricks
from tools.training.model import Model
from tools.training.native import GAME_NUMBERS, TRICKS, Lineup, Player, Setup
from tools.training.tables import Tables
from tools.training.trick_population import TrickPopulation
from tools.training.tricks import Trick

_TABLE = Setup(4, lineup=Lineup.ONE_TRICK)
_FINALISTS = 4
_FINAL_GAMES = 2000


def search(game: str, master: Model, rounds: int, seed: int, founders: list[Trick]) -> TrickPopulation:
    population = TrickPopulation(random.Random(seed), founders)
    played = ppo.blank_experience()
    tables = Tables(game, [_TABLE] * ppo.TABLES, seed, population)
    for _ in (progress := trange(rounds, desc=game, unit="round")):
        ppo.play_round(tables, {Player.LEARNER: [master]}, played)
        population.breed()
        progress.set_postfix(best=f"{0.25 + population.best(1)[0][1]:.0%}", refresh=False)
    return population


def wins_of(game: str, master: Model, trick: Trick, seed: int) -> tuple[int, int]:
    """A trick's wins and games in new games, because the best of many was partly lucky in the search."""
    population = TrickPopulation(random.Random(seed), [])
    played = ppo.blank_experience()
    population.fill([trick] * TRICKS)
    tables = Tables(game, [_TABLE] * ppo.TABLES, seed, population)
    while (games := population.rows[:, -2].sum()) < _FINAL_GAMES:
        ppo.play_round(tables, {Player.LEARNER: [master]}, played)
    return round(float(population.rows[:, -1].sum() + games / 4)), int(games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=GAME_NUMBERS, required=True)
    parser.add_argument("--rounds", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--weights", type=Path, metavar="FILE", help="default: the weights that ship")
    parser.add_argument("--keep", action="store_true", help=f"add the finalists to {tricks.FOUND.name}, for the league")
    args = parser.parse_args()
    ppo.use_one_core(args.seed)
    master = Model().load(args.weights or weights_file(args.game))
    population = search(args.game, master, args.rounds, args.seed, tricks.found(args.game))
    # Tricks that score just the same in the same games differ only in traits that never come up.
    finalists = {wins_of(args.game, master, trick, args.seed + 1): trick for trick, _ in population.best(_FINALISTS)}
    print(f"The best of {population.tried:,} tricks, where even is 25%:")
    for (wins, games), trick in finalists.items():
        low, high = interval(wins, games)
        traits = ", ".join(f"{trait} {value}" for trait, value in trick.items() if value)
        print(f"{wins / games:.1%} of {games:,} games ({low:.1%} to {high:.1%}): {traits}")
    if args.keep:
        tricks.keep(args.game, list(finalists.values()))


if __name__ == "__main__":
    main()
