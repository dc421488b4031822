"""The arena command: plays a series between opponents and prints its statistics."""

import json
import signal
import sys
from argparse import Namespace

from game.arena.bot_process import BotWaitPolicy, stop_bots
from game.arena.outside import check_players
from game.arena.report import report
from game.arena.running import run_series
from game.arena.series import Series
from game.commands.options import check_short_deal, rules_from
from game.engine.games import check_seats
from game.resources import read_toml


def run(args: Namespace) -> int:
    text = read_toml("commands.toml")
    rules = rules_from(args.game, args.rule, args.twist)
    check_seats(rules, len(args.seats))
    check_short_deal(args.cards, rules, len(args.seats))
    series = Series(rules, args.seats, args.seed, BotWaitPolicy(args.bot_seconds), args.cards)
    before = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))  # so that the bots are stopped
    try:
        check_players(args.seats, series.patience)
        statistics = run_series(series, args.games, args.workers, args.records, text["progress_units"]["arena"]).json()
    finally:
        stop_bots()
        signal.signal(signal.SIGTERM, before)
    print(json.dumps(statistics) if args.json else report(args.seats, statistics, text["arena_report"]))
    return 0
