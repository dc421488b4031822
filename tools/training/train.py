"""Train the network for one game against itself, its past selves, scripted styles and tricks.

python -m tools.training.train --game psycho
"""

import argparse
import copy
import random
from pathlib import Path

import torch
from tqdm import tqdm

from game.ai.network import weights_file
from tools.training import ppo, tricks
from tools.training.leagues import LEAGUES, League
from tools.training.model import Model
from tools.training.native import Lineup
from tools.training.tables import Tables
from tools.training.trick_population import TrickPopulation

_ROUNDS_PER_SELF = 25
_PAST_SELVES = 24
_WARM_UP = 8  # rounds in which only the critic learns, since shipped weights come without one
_FASTEST = 9e-4
_SLOWEST = 3e-5


def train(game: str, league: League, learner: Model, guests: list[Model], args: argparse.Namespace) -> None:
    rng = random.Random(args.seed)
    played = ppo.blank_experience()
    lineups = league.lineups(ppo.TABLES)
    population = TrickPopulation(rng, tricks.found(game))
    tables = Tables(game, lineups, args.seed, population)
    optimiser = ppo.Optimiser(learner)
    at = {lineup: torch.tensor(lineups) == lineup for lineup in Lineup}
    among_styles = at[Lineup.ONE_STYLE] | at[Lineup.BRED_STYLE] | at[Lineup.MIXED_STYLES]
    shared_reward = league.shared_reward * at[Lineup.ONE_TRICK]
    past = [copy.deepcopy(learner)]
    report = ppo.Report()
    progress = tqdm(range(1, args.rounds + 1), desc=game, unit="round")
    for number in progress:
        ppo.play_round(tables, learner, rng.choice(guests if guests and number % 2 else past), played)
        left = args.fresh * (1 - number / args.rounds)
        prior_weight = (
            league.prior_weight * (1 + left) * torch.where(among_styles, league.prior_share_among_styles, 1.0)
        )
        settings = ppo.UpdateSettings(
            _SLOWEST + _FASTEST * left, prior_weight, shared_reward, league.wrong_call_penalty
        )
        optimiser.learn(played, settings, critic_only=number <= _WARM_UP and args.start is not None)
        population.breed()
        progress.set_postfix(
            report.after(played, at) | {"best_trick": f"{population.best(1)[0][1]:+.0%}"}, refresh=False
        )
        if number % _ROUNDS_PER_SELF == 0 or number == args.rounds:
            past = [*past[1 - _PAST_SELVES :], copy.deepcopy(learner)]
            learner.sharpened(args.sharpen).save(args.out or weights_file(game))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=LEAGUES, required=True)
    parser.add_argument("--rounds", type=int, default=2000, help=f"of {ppo.TABLES * ppo.STEPS:,} decisions each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, metavar="FILE", help="go on from these weights")
    parser.add_argument("--fresh", type=float, default=1.0, help="the share of the learning rate to start with")
    parser.add_argument("--sharpen", type=float, default=1.0, metavar="TIMES", help="multiply the scores when saving")
    parser.add_argument("--guests", type=Path, nargs="*", default=[], metavar="FILE", help="more networks to meet")
    parser.add_argument("--without", nargs="*", default=[], metavar="WORD", help="leave out features named so")
    parser.add_argument("--alone", action="store_true", help="only against itself, as a rival to measure against")
    parser.add_argument("--out", type=Path, metavar="FILE", help="a .bin or a .pt (default: the weights that ship)")
    args = parser.parse_args()
    ppo.use_one_core(args.seed)
    learner = Model(args.without)
    league = LEAGUES[args.game]
    if args.start:
        learner.load(args.start)
    guests = [Model().load(path) for path in args.guests]
    train(args.game, league.alone() if args.alone else league, learner, guests, args)


if __name__ == "__main__":
    main()
