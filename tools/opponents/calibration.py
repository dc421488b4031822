"""Are the network's odds true? A master's outlook at each of its decisions, against what came of it.

python -m tools.opponents.calibration --game psycho
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from statistics import fmean
from typing import NamedTuple

from game.ai.decision import Habits
from game.ai.levels import LEVELS
from game.ai.mind import Mind
from game.ai.moves import Choices
from game.ai.outlook import Outlook, outlook
from game.arena.running import in_batches
from game.arena.series import Game, Series
from game.engine import games
from game.engine.actions import Action, Play
from game.engine.events import faults_of
from game.engine.games import GAMES
from game.engine.rules import Rules
from game.engine.state import Phase
from game.engine.views import View, view_of
from game.table import chance

_BANDS = 5


class Forecast(NamedTuple):
    of: str
    odds: float
    came_true: bool


def forecasts(game: Game, entrant: int = 0) -> Iterator[Forecast]:
    record, seat = game.croupier.record, game.entrants.index(entrant)
    position, won = record.opening, record.position.winner == seat
    mind = Mind(view_of(position, seat), (Habits(),) * len(game.entrants))
    for action in record.actions:
        if position.phase is Phase.TURN and position.turn == seat == action.seat and action.is_move:
            view = view_of(position, seat)
            seen = outlook(view, mind, action.claim.rank if isinstance(action, Play) else None)
            yield Forecast("a win", seen.win, won)
            if (after := _after(view, seen, action)) is not None:
                yield Forecast("a win after the move made", after, won)
            if seen.lie is not None:
                top = position.pile[-1]
                yield Forecast("a lie on top", seen.lie, bool(faults_of(top.cards, top.claim, view.pile[-1].due)))
        position = games.apply(position, action)


def _after(view: View, seen: Outlook, action: Action) -> float | None:
    """None for a move that is not on the list, such as last cards."""
    focus = view.rank_due or (action.claim.rank if isinstance(action, Play) else None)
    if focus is None:
        return None
    choices = Choices(view, focus)
    return next(
        (odds for move, odds in seen.wins_after.items() if _shape(choices.action(move)) == _shape(action)), None
    )


def _shape(action: Action) -> object:
    if not isinstance(action, Play):
        return action.do
    return action.claim, len(action.cards), sum(card.rank is action.claim.rank for card in action.cards)


def _gather(rules: Rules, seed: int, numbers: range) -> list[Forecast]:
    tables = {number: chance.rng(seed, "levels", number).choices(list(LEVELS), k=3) for number in numbers}
    played = (Series(rules, ["master", *others], seed).play(number) for number, others in tables.items())
    return [forecast for game in played for forecast in forecasts(game)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=GAMES, default="psycho")
    parser.add_argument("--games", type=int, default=400, help="each against three seats of any levels")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    bands: dict[str, dict[int, list[Forecast]]] = defaultdict(lambda: defaultdict(list))
    for batch in in_batches(partial(_gather, GAMES[args.game](), args.seed), args.games, args.workers):
        for each in batch:
            bands[each.of][min(_BANDS - 1, int(each.odds * _BANDS))].append(each)
    for subject, by_band in bands.items():
        rows = [
            (fmean(each.odds for each in band), fmean(each.came_true for each in band), len(band))
            for _, band in sorted(by_band.items())
        ]
        error = fmean([abs(said - was) for said, was, _ in rows], [count for *_, count in rows])
        print(f"The odds of {subject} are out by {100 * error:.1f} points on average:")
        print(*(f"  said {said:4.0%}, was {was:4.0%} of {count:,}" for said, was, count in rows), sep="\n")


if __name__ == "__main__":
    main()
