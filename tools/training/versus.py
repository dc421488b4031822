"""Scores `master` against a table of another network.

python -m tools.training.versus --table psycho-4 tools/training/rivals/psycho-202.bin
"""

import argparse
from pathlib import Path

from game.ai.network import network_name, weights_file
from tools.training import ppo
from tools.training.audit import TABLES, as_share, score
from tools.training.model import Model
from tools.training.native import Lineup, Player


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rivals", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("--table", choices=TABLES, required=True, metavar="TABLE", help="%(choices)s")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--weights", type=Path, metavar="FILE", help="to score (default: the weights that ship)")
    args = parser.parse_args()
    ppo.use_one_core(args.seed)
    game, setup = TABLES[args.table]
    master = Model().load(args.weights or weights_file(network_name(game, setup.seats)))
    for path in args.rivals:
        networks = {Player.LEARNER: [master], Player.PAST_SELF: [Model().load(path)]}
        result = score(game, setup._replace(lineup=Lineup.PAST_SELVES), networks, Player.LEARNER, args.seed)
        print(f"Against {path.name} it wins {as_share(*result)}; even is {1 / setup.seats:.0%}")


if __name__ == "__main__":
    main()
