"""Fit the weights of the coach's clues, and write assets/weights/coach.toml. It needs numpy, from the train extra.

python -m tools.coach.fit

The clues to a win depend a little on the weights that are there already, so after new networks run it twice.
"""

import argparse
from functools import partial

import numpy as np

from game.arena.running import in_batches
from game.coach.odds import WEIGHTS
from game.engine.games import GAMES
from game.resources import ASSETS
from game.table import chance
from tools.coach.games import Row, mixed_game, rows_of

_SHRINKAGE = 1.0
_ROUNDS = 12
_MOST_SEATS = 4


def _gather(game: str, seed: int, numbers: range) -> list[Row]:
    rows: list[Row] = []
    for number in numbers:
        record = mixed_game(game, seed, number).record
        for seat in record.opening.seats[:_MOST_SEATS]:
            rows += rows_of(record, seat, chance.rng(seed, "rows", number, seat))
    return rows


def fitted(rows: list[Row]) -> dict[str, float]:
    """Logistic regression, by Newton's method."""
    names = list(dict.fromkeys(name for _, clues, _ in rows for name in clues))
    table = np.array([[clues.get(name, 0.0) for name in names] for _, clues, _ in rows], dtype=float)
    outcomes = np.array([outcome for *_, outcome in rows], dtype=float)
    weights = np.zeros(len(names))
    for _ in range(_ROUNDS):
        said = 1 / (1 + np.exp(-table @ weights))
        curvature = (table.T * (said * (1 - said))) @ table + _SHRINKAGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, table.T @ (outcomes - said) - _SHRINKAGE * weights)
    return dict(zip(names, weights, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000, help="of each game")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    lines = [f"# Written by: python -m tools.coach.fit --games {args.games} --seed {args.seed}"]
    for game in GAMES:
        rows = [row for batch in in_batches(partial(_gather, game, args.seed), args.games, None) for row in batch]
        for subject in ("lie", "win", "sizes", "call"):
            weights = fitted([row for row in rows if row.subject == subject])
            if subject == "call":  # the other clues are there only so that this one is not credited with their effect
                weights = {"surprise": weights["surprise"]}
            lines += ["", f"[{game}.{subject}]", *(f"{name} = {weight:.3f}" for name, weight in weights.items())]
    (ASSETS / WEIGHTS).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
