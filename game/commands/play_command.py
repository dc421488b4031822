"""Open the window: on the menu, at a table, or on the X-ray of a record."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.commands.options import BadOption, check_short_deal, open_record, rules_from
from game.engine.errors import GameError
from game.engine.reasons import Reason
from game.engine.twists.twist_list import read_twists
from game.english import tell
from game.history.stored_game import StoredGame
from game.language.grammar import language_named
from game.road.daily import deal_for
from game.storage.file_errors import BadFile
from game.storage.files import sweep_drafts
from game.storage.record_copy import RecordCopy
from game.storage.record_text import RecordText
from game.storage.settings import SeatSetup
from game.table import chance
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import PERSON, OpponentMaker, Seat, built_in, is_built_in, take_seats
from game.ui.app.application import Overrides
from game.ui.audio.speech_service import SpeechFile
from game.ui.launch import Launcher, Opening

if TYPE_CHECKING:
    from game.phones.addresses import Serving

_PHONE = "phone"
_USUAL_SEATS = (PERSON, "easy", "easy", "easy")


def run(args: Namespace) -> int:
    launcher = Launcher(
        Overrides(args.language and language_named(args.language), args.speak_to and _speech(args.speak_to))
    )
    if args.command is None:
        launcher.launch(None)
    elif args.command == "xray":
        launcher.launch(_stored(args.file, launcher))
    else:
        source = _stored(args.source, launcher) if args.source and not args.daily else None
        runner = _daily(args) if args.daily else _resumed(args, source, launcher) if source else _dealt(args, launcher)
        serving = _serving(args, runner)
        copies = [RecordCopy(args.record, tell)] if args.record else []
        for copy in copies:
            sweep_drafts(args.record.parent)
            copy.write(bytes(RecordText(runner.record_json())))  # a bad path is refused before the window opens
        remember = args.seed is None and not args.source
        launcher.launch(
            Opening(runner, copies, args.speed, args.size, args.quit, remember, args.daily, source, serving)
        )
    return 0


def _speech(path: Path) -> SpeechFile:
    try:
        return SpeechFile(path)
    except OSError as error:
        raise GameError(BadFile.UNWRITABLE(path=str(path), error=error.strerror)) from error


def _serving(args: Namespace, runner: GameRunner) -> "Serving | None":
    """A record alone never opens a port, since it may be anybody's: its phones' seats are then played at the screen."""
    if not (args.listen or args.public_url or _PHONE in (args.seats or ())):
        return None
    if not runner.phones:
        raise GameError(BadOption.NO_PHONES())
    from game.phones.addresses import Serving, listen

    return Serving(listen(*args.listen or ()), args.public_url or "")


def _take_seats(players: Sequence[str], seed: int) -> list[Seat]:
    seats = take_seats([PERSON if player == _PHONE else player for player in players], seed)
    return [replace(seat, phone=player == _PHONE) for seat, player in zip(seats, players, strict=True)]


def _daily(args: Namespace) -> GameRunner:
    given = {
        "--game": args.game,
        "--rule": args.rule or None,
        "--twist": args.twist or None,
        "--seats": args.seats,
        "--seed": args.seed,
        "--cards": args.cards,
        "--from": args.source,
    }
    if option := next((option for option, value in given.items() if value is not None), None):
        raise GameError(BadOption.NOT_WITH_DAILY(option=option))
    return deal_for(args.daily, SeatSetup(PERSON), counts=False)


def _dealt(args: Namespace, launcher: Launcher) -> GameRunner:
    rules = rules_from(args.game or "psycho", args.rule, args.twist)
    players = args.seats or _USUAL_SEATS
    seed = chance.new_seed() if args.seed is None else args.seed
    check_short_deal(args.cards, rules, len(players))
    deal = fresh_deal(rules, len(players), seed, cards=args.cards)
    maker = _maker_for(players, args.bot_seconds, launcher)
    return GameRunner(deal, _take_seats(players, seed), seed, maker, cards=args.cards)


def _resumed(args: Namespace, source: StoredGame, launcher: Launcher) -> GameRunner:
    stored = source.as_free_play()
    rules = stored.record.opening.rules
    hands = len(stored.seats)
    other_options = any(rules.options.get(name) != value for name, value in args.rule)
    if args.game not in (None, rules.name) or other_options or {*read_twists(args.twist, rules.name)} - {*rules.twists}:
        raise GameError(BadOption.NOT_THE_RECORDS_RULES(game=rules.name))
    if args.cards is not None:
        raise GameError(BadOption.ALREADY_DEALT())
    if not args.seats:
        return stored.resume(seed=args.seed)
    if len(args.seats) != hands:
        raise GameError(BadOption.NOT_THE_RECORDS_SEATS(hands=hands, seats=len(args.seats)))
    maker = _maker_for(args.seats, args.bot_seconds, launcher)
    return stored.resume(_take_seats(args.seats, stored.seed or 0), args.seed, maker)


def _maker_for(players: Sequence[str], bot_seconds: float, launcher: Launcher) -> OpponentMaker:
    outsiders = [player for player in players if player != _PHONE and not is_built_in(player)]
    if not outsiders:
        return built_in
    # Imported here, because the modules for starting processes would slow every other start.
    from game.arena.bot_process import BotWaitPolicy
    from game.arena.outside import check_players, make_opponent

    patience = BotWaitPolicy(bot_seconds, partial(_tell_both, launcher), launcher.keep_alive)
    check_players(outsiders, patience)
    return partial(make_opponent, patience=patience)


def _stored(path: Path, launcher: Launcher) -> StoredGame:
    stored = open_record(path)
    for warning in stored.warnings:
        _tell_both(launcher, warning)
    return stored


def _tell_both(launcher: Launcher, reason: Reason) -> None:
    tell(reason)
    launcher.notify(reason)
