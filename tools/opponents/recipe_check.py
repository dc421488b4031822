"""Plays each recipe against a table of one level, at every size of table, and gives its wins as times the even share.

python -m tools.opponents.recipe_check --game psycho --level master
"""

import argparse
from pathlib import Path

from game.ai.levels import LEVELS
from game.arena.running import run_series
from game.arena.series import Series
from game.engine.games import GAMES
from game.table.game_features import features_of

RECIPES = {
    "psycho": ("Hoover", "Collector", "QuietCollector", "HonestCollector", "Parrot"),
    "stockholm": ("OneCard", "OneExtra", "FourCards"),
}


def recipe(name: str) -> str:
    return f"{Path(__file__).with_name('recipes.py')}:{name}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=RECIPES, required=True)
    parser.add_argument("--level", choices=LEVELS, default="master")
    parser.add_argument("--seats", type=int, nargs="+", help="default: every size")
    parser.add_argument("--recipes", nargs="+", metavar="NAME", help="default: all for the game")
    parser.add_argument("--cards", type=int, help="a short deal")
    parser.add_argument("--games", type=int, default=240)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    rules = GAMES[args.game]()
    for seats in args.seats or features_of(rules).seat_counts:
        cells = []
        for name in args.recipes or RECIPES[args.game]:
            series = Series(rules, [recipe(name), *[args.level] * (seats - 1)], args.seed, cards=args.cards)
            share = run_series(series, args.games, args.workers, None, "game").json()["wins"][0] / args.games
            cells.append(f"{name} {share:5.1%} ({share * seats:.2f})")
        print(f"{seats} seats:", *cells, sep="  ", flush=True)


if __name__ == "__main__":
    main()
