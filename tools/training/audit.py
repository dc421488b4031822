"""Finds the holes in `master`: at each of a dozen tables, train a network only to beat it, and score that.

python -m tools.training.audit
python -m tools.training.audit --tables psycho-2 --minutes 2 --keep build/guests
"""

import argparse
from pathlib import Path

import torch

from game.ai.network import network_name, weights_file
from game.arena.series_statistics import interval
from tools.training import ppo
from tools.training.exploit import exploit
from tools.training.leagues import LEAGUES, USUAL_EXPLOITER_RATE
from tools.training.model import Model
from tools.training.native import Lineup, Player, Setup
from tools.training.progress import Progress
from tools.training.tables import Tables

TABLES = {
    "psycho-2": ("psycho", Setup(2)),
    "psycho-2-seven-cards": ("psycho", Setup(2, cards=7)),
    "psycho-3": ("psycho", Setup(3)),
    "psycho-4": ("psycho", Setup(4)),
    "psycho-6": ("psycho", Setup(6)),
    "psycho-4-seven-cards": ("psycho", Setup(4, cards=7)),
    "psycho-4-wild-jokers": ("psycho", Setup(4, wilds=True)),
    "stockholm-3": ("stockholm", Setup(3)),
    "stockholm-4": ("stockholm", Setup(4)),
    "stockholm-6": ("stockholm", Setup(6)),
    "stockholm-4-seven-cards": ("stockholm", Setup(4, cards=7)),
    "stockholm-4-no-miscounts": ("stockholm", Setup(4, miscounts=False)),
    "classic-2": ("classic", Setup(2)),
    "classic-4": ("classic", Setup(4)),
    "classic-6": ("classic", Setup(6)),
}
_STARTS = ("master", "nothing")
_SCORED_GAMES = 3000


def score(game: str, setup: Setup, networks: ppo.Networks, player: Player, seed: int) -> tuple[int, int]:
    """A player's wins and games. Every table plays as many games, so that short games count no more than long ones."""
    played = ppo.blank_experience()
    tables = Tables(game, [setup] * ppo.TABLES, seed)
    each = _SCORED_GAMES // ppo.TABLES + 1
    games = torch.zeros(ppo.TABLES, dtype=torch.int64)
    wins = 0
    while games.min() < each:
        ppo.play_round(tables, networks, played)
        ended = played.seen.ended[1:]
        wins += ppo.wins_of(player, played, games + ended.cumsum(dim=0) <= each)[0]
        games += ended.sum(dim=0)
    return wins, each * ppo.TABLES


def as_share(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ± {50 * (high - low):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", choices=TABLES, nargs="+", default=TABLES, metavar="TABLE", help="%(choices)s")
    parser.add_argument("--starts", choices=_STARTS, nargs="+", default=_STARTS, help="what an exploiter starts from")
    parser.add_argument("--minutes", type=float, default=10, help="of one core, for each table and start")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--weights", type=Path, metavar="FILE", help="to audit (default: the weights that ship)")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="save each table's better exploiter, as a guest")
    args = parser.parse_args()
    ppo.use_one_core(args.seed)
    for name in args.tables:
        game, setup = TABLES[name]
        network = network_name(game, setup.seats)
        weights = args.weights or weights_file(network)
        master = Model().load(weights)
        most_wins = -1
        for start in args.starts:
            league = LEAGUES[network]
            exploiter = Model()
            if start == "master":
                exploiter.load(weights)
            else:
                league = league._replace(exploiter_rate=USUAL_EXPLOITER_RATE)
            exploit(league, [setup] * ppo.TABLES, exploiter, master, Progress(name, args.minutes), args.seed)
            networks = {Player.LEARNER: [master], Player.EXPLOITER: [exploiter]}
            wins, games = score(
                game, setup._replace(lineup=Lineup.ONE_EXPLOITER), networks, Player.EXPLOITER, args.seed + 1
            )
            lead = 100 * (wins / games - 1 / setup.seats)
            print(f"{name}, from {start}: {as_share(wins, games)}, {lead:+.0f} on an even share", flush=True)
            if args.keep and wins > most_wins:
                exploiter.save(args.keep / f"{name}-seed-{args.seed}.pt")
            most_wins = max(most_wins, wins)


if __name__ == "__main__":
    main()
