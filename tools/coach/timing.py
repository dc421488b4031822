"""How long `review` takes on a usual game, and on one ten times as long. Run: python -m tools.coach.timing"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.engine.actions import Call, Do, Play, Steal
from game.engine.cards import Claim, Rank
from game.engine.games import GAMES
from game.engine.views import view_of
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import take_seats

_USUAL = 150  # actions in a usual game


def endless(game: str, actions: int) -> GameRunner:
    """A long game: everybody plays one card, and calls when the last player is low on cards or the pile has six."""
    table = GameRunner(fresh_deal(GAMES[game](), 4, 1), take_seats(["you"] * 4, 1), 1)
    while len(table.actions) < actions:
        view = view_of(table.position, seat := table.position.turn or 0)
        if view.may(Do.STEAL):
            table.submit(Steal(seat, view.victims[0]))
        elif view.may(Do.CALL) and (view.pile_size > 5 or view.hand_sizes[view.pile[-1].seat] < 9):
            table.submit(Call(seat))
        elif len(view.hand) > 1:
            table.submit(Play(seat, view.hand[:1], Claim(size=1, rank=view.rank_due or Rank.ACE)))
        else:
            break
    return table


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for game in GAMES:
            for actions in (_USUAL, 10 * _USUAL):
                table = endless(game, actions)
                path = Path(folder, "game.json")
                path.write_text(json.dumps(table.record_json()))
                began = time.perf_counter()
                subprocess.run(
                    [sys.executable, "-m", "game", "review", "--seat", "0", path], check=True, capture_output=True
                )
                print(f"{game}, {len(table.actions):,} actions: {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    main()
