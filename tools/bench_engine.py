"""How fast the engine applies actions and builds views. Run: python -m tools.bench_engine"""

import time
from collections.abc import Callable
from functools import partial

from game.arena.series import Series
from game.engine.actions import Action, Line, Say
from game.engine.games import GAMES, apply, start
from game.engine.position import Position
from game.engine.reading import read_record
from game.engine.rules import Rules
from game.engine.views import view_of
from game.engine.writing import action_json
from game.table.scripted_tables import record, record_json


def best_of_five(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def replay_all(rules: Rules, games: list[tuple[Position, int, list[Action]]]) -> None:
    for opening, dealer, actions in games:
        position = start(rules, opening.hands, dealer)
        for action in actions:
            position = apply(position, action)


def thousand_views(position: Position) -> None:
    for _ in range(1000):
        view_of(position, 0)


def main() -> None:
    for name, game in GAMES.items():
        records = [each.runner.record_json() for each in map(Series(game(), ("easy",) * 4, 1).play, range(60))]
        games = [(read.opening, raw["dealer"], read.actions) for raw in records for read in [read_record(raw)]]
        count = sum(len(actions) for _, _, actions in games)
        print(f"{name}: {count / best_of_five(partial(replay_all, game(), games)):,.0f} actions a second")

    position = record("psycho", ["+"] * 4, "0 play 2C as 2").position
    for length in (10, 1000, 100_000):
        while len(position.events) < length:
            position = apply(position, Say(1, Line.DOUBT))
        print(f"a view after {length:,} events: {best_of_five(partial(thousand_views, position)) * 1000:.1f} µs")

    for length in (10_000, 100_000):
        long_record = {**record_json("psycho", ["+"] * 4), "actions": [action_json(Say(1, Line.DOUBT))] * length}
        print(f"replaying {length:,} actions: {best_of_five(partial(read_record, long_record)):.2f} s")


if __name__ == "__main__":
    main()
