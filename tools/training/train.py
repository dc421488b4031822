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
from tools.training import native, ppo
from tools.training.model import Model
from tools.training.native import Company
from tools.training.tables import Tables

ROUNDS = {"psycho": 320, "stockholm": 750, "classic": 100}
_ROUNDS_PER_SELF, _PAST_SELVES = 25, 24
# Shares of the tables. With more self-play the learner settles into customs that work only against itself.
_LEAGUE = {
    Company.SELVES: 7,
    Company.PAST_SELVES: 12,
    Company.INTRUDER: 8,
    Company.MIXED_STYLES: 11,
    Company.ONE_STYLE: 32,
    Company.BRED_STYLE: 30,
}


def train(game: str, rounds: int, seed: int, start: Path | None, out: Path) -> None:
    torch.manual_seed(seed)
    rng, learner, played = random.Random(seed), Model(), ppo.blank_experience()
    if start:
        learner.load(start)
    companies = rng.choices(list(_LEAGUE), list(_LEAGUE.values()), k=ppo.TABLES)
    tables, improver = Tables(game, companies, seed), ppo.Improver(learner)
    watched = {kind.name.lower(): torch.tensor(companies) == kind for kind in (Company.ONE_STYLE, Company.BRED_STYLE)}
    past = [copy.deepcopy(learner)]
    # At half of the tables a past self has likes and dislikes, as the characters have.
    quirks = torch.randn(ppo.TABLES, native.CHOICES) * 2 * (torch.rand(ppo.TABLES, 1) < 0.5)
    quirks[:, native.MOVES :] = 0
    progress = tqdm(range(1, rounds + 1), desc=game, unit="round")
    for number in progress:
        ppo.play_round(tables, learner, rng.choice(past), quirks, played)
        left = 1 - number / rounds
        improver.learn(played, rate=5e-5 + 1.5e-3 * left, curiosity=0.004 + 0.025 * left)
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
