"""How often scripted players win each stop of the Road. Run: python -m tools.climb [STOP...]"""

import argparse
from functools import partial
from math import sqrt
from pathlib import Path

from msgspec.structs import replace

from game.ai.decision import Opponent, TableHabits
from game.arena.outside import make_opponent
from game.arena.running import in_batches
from game.road.dealing import deal_at, next_in_the_match, rivals_at
from game.road.stops import Stop, road
from game.storage.settings import SeatSetup
from game.table import chance
from game.table.play_out import play_out
from game.table.runner import GameRunner
from game.table.seats import PERSON, OpponentMaker, Seat

PLAYERS = {"beginner": f"{Path(__file__).parent / 'opponents' / 'bots.py'}:Beginner", "hard": "hard"}
_SCRIPTED = "scripted"


def _with_a_script(rivals: OpponentMaker, seat: Seat, past_habits: TableHabits, seed: int, tells: int) -> Opponent:
    return (make_opponent if seat.id == _SCRIPTED else rivals)(seat, past_habits, seed, tells)


def wins_at(stop: Stop, player: str, seed: int) -> bool:
    """One try. Within a match the rivals learn the script's habits, as they would a person's."""
    game = deal_at(stop, SeatSetup(PERSON), seed, seed)
    while True:
        person, *rivals = game.seats
        seats = [replace(person, player=player, id=_SCRIPTED), *rivals]
        maker = rivals_at(game.scoreboard.origin)
        played = GameRunner(game.record, seats, game.seed, partial(_with_a_script, maker), tells=game.tells)
        play_out(played)
        game = GameRunner(played.record, game.seats, game.seed, maker, game.scoreboard, tells=game.tells)
        if not (score := game.scoreboard.after(game.position)).match_goes_on:
            return score.champion == 0
        game = next_in_the_match(game)


def _wins(stop: Stop, player: str, seed: int, numbers: range) -> int:
    return sum(wins_at(stop, player, chance.derive(seed, stop.id, number)) for number in numbers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stops", nargs="*", metavar="STOP", help="by id (default: all)")
    parser.add_argument(
        "--players", nargs="+", metavar="PLAYER", help="levels or outside bots (default: Beginner and hard)"
    )
    parser.add_argument("--tries", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    players = {player.rpartition(":")[2]: player for player in args.players} if args.players else PLAYERS
    for stop in (stop for stop in road() if stop.id in args.stops or not args.stops):
        cells = []
        for name, player in players.items():
            share = sum(in_batches(partial(_wins, stop, player, args.seed), args.tries, None)) / args.tries
            cells.append(f"{name} {share:5.1%} ± {196 * sqrt(share * (1 - share) / args.tries):.1f}")
        print(f"{stop.id:14}", *cells, sep="  ", flush=True)


if __name__ == "__main__":
    main()
