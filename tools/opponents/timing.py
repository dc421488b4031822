"""How long `master` takes to decide, with the loading of its weights counted in the first decision of every game.

python -m tools.opponents.timing
"""

from statistics import median, quantiles
from time import perf_counter

from game.ai.decision import Decision
from game.ai.network import network_for
from game.arena.report import columns
from game.engine.games import GAMES
from game.engine.rules import Rules
from game.table.play_out import play_out
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import take_seats

GAMES_TIMED = 30


class TimedRunner(GameRunner):
    times: list[float]

    def ask(self, seat: int) -> Decision:
        start = perf_counter()
        decision = super().ask(seat)
        self.times.append(1000 * (perf_counter() - start))
        return decision


def decision_times(rules: Rules, seats: int) -> list[float]:
    times: list[float] = []
    for seed in range(GAMES_TIMED):
        network_for.cache_clear()
        runner = TimedRunner(fresh_deal(rules, seats, seed), take_seats(["master"] * seats, seed), seed)
        runner.times = times
        play_out(runner)
    return times


def main() -> None:
    rows = [["Milliseconds", "decisions", "median", "99th percentile", "longest"]]
    for name, game in GAMES.items():
        for seats in (4, 8):
            times = decision_times(game(), seats)
            figures = (median(times), quantiles(times, n=100)[-1], max(times))
            rows.append([f"{name}, {seats} seats", f"{len(times):,}", *(f"{figure:.2f}" for figure in figures)])
    print(columns(rows))


if __name__ == "__main__":
    main()
