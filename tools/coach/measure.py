"""Measures the calibration of the coach's odds, its grades, and the value of its advice.

python -m tools.coach.measure odds --game psycho
python -m tools.coach.measure advice --game psycho --player easy
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai.decision import NO_GESTURES, Decision, Gestures, Opponent, TableHabits
from game.ai.levels import LEVELS
from game.arena.outside import make_opponent
from game.arena.running import in_batches
from game.coach.advice import Adviser
from game.coach.grades import Grade
from game.coach.review import Review
from game.engine import games
from game.engine.actions import Action
from game.engine.events import Played, faults_of
from game.engine.games import GAMES
from game.engine.reading import Record
from game.engine.views import View
from game.table import chance
from game.table.play_out import play_out
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import Seat, take_seats
from tools.coach.games import mixed_game

_BANDS = 10
_MOST_SEATS = 2
_FEWEST_IN_A_BAND = 200


class Forecast(NamedTuple):
    of: str
    odds: float
    came_true: bool
    kind: tuple[int, bool] = (0, False)  # for a play, the size of its claim and whether it was a lead
    grade: tuple[str, Grade] | None = None  # for a decision, with the level that made it


def forecasts(game: GameRunner, seat: int) -> Iterator[Forecast]:
    record = game.record
    review = Review(record, seat).finish()
    plays = (event for event in record.position.events if isinstance(event, Played) and event.seat != seat)
    for play, odds in zip(plays, review.lie_odds.values(), strict=True):
        lie = bool(faults_of(play.cards, play.claim, play.due))
        yield Forecast("a lie", odds, lie, (min(play.claim.size, 5), play.due is None))
    for point in review.decision_points:
        grade = (game.seats[seat].player, point.grade) if point.made.action else None
        yield Forecast("a win", point.made.win, review.winner == seat, grade=grade)


def brier(made: Sequence[Forecast]) -> float:
    return fmean((each.odds - each.came_true) ** 2 for each in made)


def by_size_and_lead(made: Sequence[Forecast]) -> list[Forecast]:
    """Baseline forecasts from a claim's size and whether it led, fitted to these same plays to be as good as can be."""
    rates = {kind: fmean(each.came_true for each in made if each.kind == kind) for kind in {each.kind for each in made}}
    return [each._replace(odds=rates[each.kind]) for each in made]


def _forecasts(game: str, seed: int, numbers: range) -> list[Forecast]:
    played = (mixed_game(game, seed, number) for number in numbers)
    return [made for each in played for seat in each.position.seats[:_MOST_SEATS] for made in forecasts(each, seat)]


def odds(args: argparse.Namespace) -> None:
    made = [each for batch in in_batches(partial(_forecasts, args.game, args.seed), args.games, None) for each in batch]
    for subject in ("a lie", "a win"):
        bands: dict[int, list[Forecast]] = defaultdict(list)
        for each in (each for each in made if each.of == subject):
            bands[min(_BANDS - 1, int(each.odds * _BANDS))].append(each)
        rows = [
            (fmean(each.odds for each in band), fmean(each.came_true for each in band), len(band))
            for _, band in sorted(bands.items())
        ]
        mean = fmean([abs(said - was) for said, was, _ in rows], [count for *_, count in rows])
        worst = max(abs(said - was) for said, was, count in rows if count >= _FEWEST_IN_A_BAND)
        print(f"The odds of {subject} are out by {100 * mean:.1f} points on average, and {100 * worst:.1f} at worst:")
        print(*(f"  said {said:4.0%}, was {was:4.0%} of {count:,}" for said, was, count in rows), sep="\n")
    lies = [each for each in made if each.of == "a lie"]
    own = brier(lies)
    plain = brier(by_size_and_lead(lies))
    print(f"Brier score of lies: {own:.3f} against {plain:.3f} by size and lead, {1 - own / plain:.0%} better")
    print(f"Truths that it was certain were lies: {sum(each.odds == 1 and not each.came_true for each in lies)}")
    for level in LEVELS:
        grades = Counter(each.grade[1] for each in made if each.grade and each.grade[0] == level)
        print(f"Moves by {level}:", *(f"{grade.name.lower()} {grades[grade] / grades.total():.1%}" for grade in Grade))


class Pupil:
    """An opponent that always makes the coach's best move."""

    def __init__(self) -> None:
        self._adviser: Adviser | None = None

    def decide(self, view: View, seed: int, gestures: Gestures = NO_GESTURES) -> Decision:
        self._adviser = self._adviser or Adviser(view)
        options = self._adviser.weigh(view).options()
        return Decision(options[0].action if options else None)


def _with_a_pupil(pupil: Seat, seat: Seat, past_habits: TableHabits, seed: int, tells: int) -> Opponent:
    return Pupil() if seat == pupil else make_opponent(seat, past_habits, seed, tells)


def _wins(start: Record, seats: Sequence[Seat], seed: int, first: Action | None = None) -> bool:
    runner = GameRunner(start, seats, seed, make_opponent)
    if first:
        runner.submit(first)
    play_out(runner)
    return runner.position.winner == 0


def _trials(game: str, player: str, seed: int, numbers: range) -> list[tuple[float, ...]]:
    """For each deal: whether the player won, whether a pupil did, and its worst move's estimated and real cost."""
    rows: list[tuple[float, ...]] = []
    for number in numbers:
        own = chance.derive(seed, number)
        seats = take_seats([player, *chance.rng(own, "levels").choices(list(LEVELS), k=3)], own)
        deal = fresh_deal(GAMES[game](), len(seats), own)
        reviewed, pupil = (
            GameRunner(deal, seats, own, maker) for maker in (make_opponent, partial(_with_a_pupil, seats[0]))
        )
        play_out(reviewed)
        play_out(pupil)
        moves = [
            each
            for each in Review(reviewed.record, 0).finish().decision_points
            if each.made.action and each.best.action
        ]
        said = 0.0
        gain = 0
        if worst := max(moves, key=lambda each: each.cost, default=None):
            before = reviewed.actions[: worst.action]
            position = deal.opening
            for action in before:
                position = games.apply(position, action)
            start = Record(deal.opening, before, position)
            later = chance.derive(own, "again")
            said = worst.cost
            gain = _wins(start, seats, later, worst.best.action) - _wins(start, seats, later, worst.made.action)
        rows.append((reviewed.position.winner == 0, pupil.position.winner == 0, said, gain))
    return rows


def advice(args: argparse.Namespace) -> None:
    batches = in_batches(partial(_trials, args.game, args.player, args.seed), args.games, None)
    reviewed, pupil, said, gain = zip(*(row for batch in batches for row in batch), strict=True)
    more = [after - before for before, after in zip(reviewed, pupil, strict=True)]
    print(f"{args.player} wins {fmean(reviewed):.1%}, and a pupil {fmean(pupil):.1%}: {_points(more)}")
    print(f"Its costliest move is said to cost {100 * fmean(said):.1f}, and mending that alone gains {_points(gain)}")


def _points(gains: Sequence[float]) -> str:
    return f"{100 * fmean(gains):+.1f} ± {196 * stdev(gains) / sqrt(len(gains)):.1f} points"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=("odds", "advice"))
    parser.add_argument("--game", choices=GAMES, default="psycho")
    parser.add_argument("--player", default="normal", help="who is reviewed: a level, or an outside bot")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    {"odds": odds, "advice": advice}[args.part](args)


if __name__ == "__main__":
    main()
