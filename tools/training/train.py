"""Train one network against itself, exploiters, its past selves, scripted styles and tricks.

python -m tools.training.train --network psycho
"""

import argparse
import copy
from pathlib import Path
from random import Random

import torch

from game.ai.network import weights_file
from tools.training import ppo, tricks
from tools.training.exploit import exploit
from tools.training.guests import Guests
from tools.training.leagues import LEAGUES, League
from tools.training.model import Model
from tools.training.native import Lineup, Player
from tools.training.progress import Progress, league_counts, tables_with
from tools.training.tables import Tables
from tools.training.trick_population import TrickPopulation

_FASTEST = 9e-4
_SLOWEST = 5e-5
_LEARNERS_SHARE = 0.5  # of a cycle's time; an exploiter has the rest
_LEAST_CYCLE_SHARE = 0.15  # the latest cycle's smallest weight in the running mean
_FROM_THE_LEARNER = 0.5  # the share of exploiters that start from the learner; the others go on from a guest


class Training:
    """Goes round in cycles: an exploiter is trained against the learner, and then the learner against it and others."""

    def __init__(self, league: League, learner: Model, guests: list[Model], seed: int) -> None:
        self._league = league
        self._learner = learner
        self._rng = Random(seed)
        self._setups = league.setups(ppo.TABLES, self._rng)
        self._played = ppo.blank_experience()
        self._tricks = TrickPopulation(self._rng, tricks.found(league.game))
        self._tables = Tables(league.game, self._setups, seed, self._tricks)
        self._optimiser = ppo.Optimiser(learner, Player.LEARNER)
        self._past = [copy.deepcopy(learner)]
        # The learner swings from answering one exploiter to the next, so its mean over cycles is harder to exploit.
        self.result: Model = copy.deepcopy(learner).requires_grad_(False)
        self._guests = Guests(self._setups, self._rng)
        for guest in guests:
            self._guests.add(guest)

    def add_exploiter(self, minutes: float) -> Model:
        fresh = not self._guests.leads or self._rng.random() < _FROM_THE_LEARNER
        exploiter: Model = copy.deepcopy(self.result if fresh else self._guests.draw()).requires_grad_()
        # It learns faster at one size of table, and small tables have the largest holes.
        sizes = self._league.sizes
        seats = self._rng.choices([*sizes], [share / seats**2 for seats, share in sizes.items()])[0]
        setups = self._league._replace(sizes={seats: 1}).setups(ppo.TABLES, self._rng)
        progress = Progress(f"exploiter at {seats} seats", minutes)
        exploit(self._league, setups, exploiter, self.result, progress, self._rng.getrandbits(32))
        self._guests.add(exploiter)
        return exploiter

    def learn(self, minutes: float, first_share: float, last_share: float) -> None:
        """The shares are of the fastest learning rate, at the start and at the end."""
        league = self._league
        styles = tables_with(self._setups, Lineup.ONE_STYLE, Lineup.BRED_STYLE, Lineup.MIXED_STYLES)
        prior_weight = league.prior_weight * torch.where(styles, league.prior_share_among_styles, 1.0)
        shared_reward = league.shared_reward * tables_with(self._setups, Lineup.ONE_TRICK, Lineup.ONE_GUEST)
        networks = {Player.LEARNER: [self._learner], Player.PAST_SELF: [self._rng.choice(self._past)]}
        progress = Progress("learner", minutes)
        for left in progress:
            ppo.play_round(self._tables, networks | {Player.GUEST: self._guests.present}, self._played)
            share = last_share + left * (first_share - last_share)
            settings = ppo.UpdateSettings(
                _SLOWEST + _FASTEST * share,
                prior_weight * (1 + share),
                shared_reward,
                league.wrong_call_penalty,
                league.caught_lead_penalty * ~styles,
                league.average_weight,
            )
            self._optimiser.learn(self._played, settings)
            self._tricks.breed()
            self._guests.after_round(self._played)
            progress.show(league_counts(self._played, self._setups))
        latest = self._optimiser.average
        self.result.move_towards(latest, max(_LEAST_CYCLE_SHARE, 1 / len(self._past)))
        self.result.lacks_a_critic = False
        self._past.append(copy.deepcopy(latest))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--network", choices=LEAGUES, required=True)
    parser.add_argument("--minutes", type=float, default=30, help="of one core")
    parser.add_argument("--cycles", type=int, default=15, help="each with a new exploiter")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="save the exploiters, as guests for a later run")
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
    league = LEAGUES[args.network]
    if args.start:
        learner.load(args.start)
    guests = [Model().load(path) for path in args.guests]
    training = Training(league.alone() if args.alone else league, learner, guests, args.seed)
    each = args.minutes / args.cycles
    for cycle in range(args.cycles):
        if not args.alone:
            exploiter = training.add_exploiter(each * (1 - _LEARNERS_SHARE))
            if args.keep:
                exploiter.save(args.keep / f"{args.network}-seed-{args.seed}-cycle-{cycle}.pt")
        shares = [args.fresh * (1 - done / args.cycles) for done in (cycle, cycle + 1)]
        training.learn(each * _LEARNERS_SHARE, *shares)
        training.result.sharpened(args.sharpen).save(args.out or weights_file(args.network))


if __name__ == "__main__":
    main()
