"""Train the network for one game against itself, its past selves and scripted styles.

python -m tools.training.train --game psycho
"""

import argparse
import copy
import random
from pathlib import Path

import torch
from tqdm import tqdm

from game.ai.network import weights_file
from tools.training import ppo
from tools.training.model import Model
from tools.training.native import Company
from tools.training.tables import Tables

ROUNDS = {"psycho": 1200, "stockholm": 1900, "classic": 1100}
_ROUNDS_PER_SELF, _PAST_SELVES = 50, 24
# Each company's percentage of the tables. Self-play makes the learner harder to exploit in Psycho BS, but in Stockholm
# Syndrome it soon settles into customs that work only against itself.
_LEAGUE = {
    Company.SELVES: {"psycho": 33, "stockholm": 5, "classic": 10},
    Company.PAST_SELVES: {"psycho": 12, "stockholm": 7, "classic": 10},
    Company.INTRUDER: {"psycho": 8, "stockholm": 10, "classic": 10},
    Company.MIXED_STYLES: {"psycho": 5, "stockholm": 5, "classic": 10},
    Company.ONE_STYLE: {"psycho": 17, "stockholm": 13, "classic": 20},
    Company.BRED_STYLE: {"psycho": 25, "stockholm": 60, "classic": 40},
}


def train(game: str, rounds: int, seed: int, start: Path | None, out: Path) -> None:
    torch.manual_seed(seed)
    rng, learner, played = random.Random(seed), Model(), ppo.blank_experience()
    if start:
        learner.load(start)
    hundred = [company for company, shares in _LEAGUE.items() for _ in range(shares[game])]
    companies = [hundred[table * len(hundred) // ppo.TABLES] for table in range(ppo.TABLES)]
    tables, improver = Tables(game, companies, seed), ppo.Improver(learner)
    watched = {kind.name.lower(): torch.tensor(companies) == kind for kind in (Company.ONE_STYLE, Company.BRED_STYLE)}
    past = [copy.deepcopy(learner)]
    progress = tqdm(range(1, rounds + 1), desc=game, unit="round")
    for number in progress:
        ppo.play_round(tables, learner, rng.choice(past), played)
        left = 1 - number / rounds
        improver.learn(played, rate=3e-5 + 1.1e-3 * left, curiosity=0.003 + 0.022 * left)
        scores = {name: ppo.first_seat_wins(played, marked) for name, marked in watched.items()}
        progress.set_postfix({name: f"{wins / max(1, games):.0%}" for name, (wins, games) in scores.items()}, False)
        if number % _ROUNDS_PER_SELF == 0 or number == rounds:
            past = [*past[1 - _PAST_SELVES :], copy.deepcopy(learner)]
            learner.save(out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=ROUNDS, required=True)
    parser.add_argument("--rounds", type=int, help=f"of {ppo.TABLES * ppo.STEPS:,} decisions each (default: {ROUNDS})")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, metavar="FILE", help="go on from these weights")
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: the weights that the game ships")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(args.game, args.rounds or ROUNDS[args.game], args.seed, args.start, args.out or weights_file(args.game))


if __name__ == "__main__":
    main()
