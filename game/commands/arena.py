"""Play a series between opponents, and print its figures."""

import json
from argparse import Namespace

from game.arena.outside import check_players
from game.arena.report import report
from game.arena.running import run_series
from game.arena.series import Series
from game.commands.options import rules_from
from game.engine.games import check_seats


def run(args: Namespace) -> int:
    rules = rules_from(args.game, args.rule)
    check_seats(rules, len(args.seats))
    check_players(args.seats)
    figures = run_series(Series(rules, args.seats, args.seed), args.games, args.workers, args.records).json()
    print(json.dumps(figures) if args.json else report(args.seats, figures))
    return 0
