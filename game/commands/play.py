"""Open the window: on the menu, or straight at a table."""

from argparse import Namespace

from game.arena.outside import check_players, make_opponent
from game.commands.options import rules_from
from game.engine.errors import GameError, MalformedError
from game.storage.records import write_record
from game.table import chance
from game.table.croupier import Croupier, fresh_deal
from game.table.resuming import Resumed, read_resumed
from game.table.seats import PERSON, take_seats
from game.ui.launch import Opening, launch


def run(args: Namespace) -> int:
    if args.command is None:
        launch(None)
        return 0
    croupier = _croupier(args)
    if args.record:
        write_record(args.record, croupier.record_json())  # a bad path is refused before the window opens
    launch(Opening(croupier, [args.record] if args.record else [], args.speed, args.size, args.quit))
    return 0


def _croupier(args: Namespace) -> Croupier:
    resumed = _resumed(args) if args.source else None
    players = args.seats or [PERSON, *["easy"] * (len(resumed.record.opening.seats) - 1 if resumed else 3)]
    if players.count(PERSON) > 1:
        raise MalformedError('a table takes one person at most, so only one seat can be "you"')
    check_players(player for player in players if player != PERSON)
    seeds = (args.seed, resumed.seed if resumed else None, chance.new_seed())
    seed = next(seed for seed in seeds if seed is not None)
    record = resumed.record if resumed else fresh_deal(rules_from(args.game or "psycho", args.rule), len(players), seed)
    if len(players) != len(record.opening.seats):
        raise MalformedError(f"the record has {len(record.opening.seats)} hands, but --seats names {len(players)}")
    croupier = Croupier(record, take_seats(players, seed), seed, make_opponent)
    croupier.cues.update(resumed.cues if resumed else {})
    return croupier


def _resumed(args: Namespace) -> Resumed:
    try:
        resumed = read_resumed(args.source)
    except GameError as error:
        raise GameError(f"cannot go on from {args.source}: {error}") from None
    rules = resumed.record.opening.rules
    if args.game not in (None, rules.name) or any(rules.options.get(name) != value for name, value in args.rule):
        raise MalformedError(f"--game and --rule must agree with the record, which is of {rules.title}")
    return resumed
