"""Play a series between opponents, and print its figures."""

import json
import signal
import sys
from argparse import Namespace

from game.arena.bot_process import Patience, stop_bots
from game.arena.outside import check_players
from game.arena.report import report
from game.arena.running import run_series
from game.arena.series import Series
from game.commands.options import check_short_deal, rules_from
from game.engine.games import check_seats


def run(args: Namespace) -> int:
    rules = rules_from(args.game, args.rule)
    check_seats(rules, len(args.seats))
    check_short_deal(args.cards, rules, len(args.seats))
    series = Series(rules, args.seats, args.seed, Patience(args.bot_seconds), args.cards)
    before = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))  # so that the bots are stopped
    try:
        check_players(args.seats, series.patience)
        figures = run_series(series, args.games, args.workers, args.records).json()
    finally:
        stop_bots()
        signal.signal(signal.SIGTERM, before)
    print(json.dumps(figures) if args.json else report(args.seats, figures))
    return 0
