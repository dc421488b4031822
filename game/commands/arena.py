"""Play a series between opponents, and print its figures."""

import json
from argparse import Namespace

from game.arena.figures import Figures
from game.arena.outside import check_players
from game.arena.series import play_series
from game.commands.options import rules_from
from game.engine.games import check_seats
from game.storage.records import write_record


def run(args: Namespace) -> int:
    rules = rules_from(args.game, args.rule)
    check_seats(rules, len(args.seats))
    check_players(args.seats)
    figures = Figures(args.seats)
    for number, game in enumerate(play_series(rules, args.seats, args.games, args.seed), start=1):
        figures.add(game)
        if args.records:
            name = f"{rules.name}-{args.seed}-{number:0{len(str(args.games))}}.json"
            write_record(args.records / name, game.croupier.record_json())
    print(json.dumps(figures.json()) if args.json else figures.text())
    return 0
