"""Open the window: on the menu, at a table, or on the X-ray of a record."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from game.arena.outside import check_players, make_opponent
from game.commands.options import rules_from
from game.engine.errors import GameError, MalformedError
from game.storage.records import write_record
from game.table import chance
from game.table.croupier import Croupier, fresh_deal
from game.table.seats import PERSON, Seat, take_seats
from game.table.stored_game import StoredGame, read_stored_game
from game.ui.launch import Opening, launch

_USUAL_SEATS = (PERSON, "easy", "easy", "easy")


def run(args: Namespace) -> int:
    if args.command is None:
        launch(None)
    elif args.command == "xray":
        launch(_stored(args.file, "open"))
    else:
        croupier = _resumed(args) if args.source else _dealt(args)
        if args.record:
            write_record(args.record, croupier.record_json())  # a bad path is refused before the window opens
        launch(
            Opening(
                croupier,
                [args.record] if args.record else [],
                args.speed,
                args.size,
                args.quit,
                remember=args.seed is None and not args.source,
            )
        )
    return 0


def _dealt(args: Namespace) -> Croupier:
    rules, seed = rules_from(args.game or "psycho", args.rule), chance.new_seed() if args.seed is None else args.seed
    deal = fresh_deal(rules, len(args.seats or _USUAL_SEATS), seed)
    return Croupier(deal, _seats(args.seats or _USUAL_SEATS, seed), seed, make_opponent)


def _resumed(args: Namespace) -> Croupier:
    stored = _stored(args.source, "go on from")
    rules, hands = stored.record.opening.rules, len(stored.record.opening.seats)
    if args.game not in (None, rules.name) or any(rules.options.get(name) != value for name, value in args.rule):
        raise MalformedError(f"--game and --rule must agree with the record, which is of {rules.name}")
    players = args.seats or [PERSON, *["easy"] * (hands - 1)]
    if len(players) != hands:
        raise MalformedError(f"the record has {hands} hands, but --seats names {len(players)}")
    return stored.resume(_seats(players, stored.seed or 0), args.seed, make_opponent)


def _seats(players: Sequence[str], seed: int) -> Sequence[Seat]:
    check_players(player for player in players if player != PERSON)
    return take_seats(players, seed)


def _stored(path: Path, purpose: str) -> StoredGame:
    try:
        return read_stored_game(path)
    except GameError as error:
        raise GameError(f"cannot {purpose} {path}: {error}") from None
