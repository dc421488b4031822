"""The clock of a run, and the running figures for its progress bar."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from time import process_time

import torch
from torch import Tensor
from tqdm import tqdm

from game.ai.candidates import JUNK_IN_A_LIE, Move
from tools.training import native
from tools.training.native import Lineup, Player, Setup
from tools.training.ppo import Experience, wins_of


class Progress:
    """Counts this process's own time, so that other work on the machine does not shorten a run."""

    def __init__(self, name: str, minutes: float) -> None:
        self._seconds = 60 * minutes
        self._bar = tqdm(desc=name, total=self._seconds, bar_format="{l_bar}{bar}|{postfix}", mininterval=5)
        self._parts: dict[str, float] = defaultdict(float)
        self._wholes: dict[str, float] = defaultdict(float)

    def __iter__(self) -> Iterator[float]:
        """Before each round, yield the share of the time that is left."""
        start = process_time()
        with self._bar:
            while (spent := process_time() - start) < self._seconds:
                self._bar.update(spent - self._bar.n)
                yield 1 - spent / self._seconds

    def show(self, counts: dict[str, tuple[float, float]]) -> None:
        """Add a round's counts, each a part and a whole, to the running shares."""
        for name, (part, whole) in counts.items():
            self._parts[name] = 0.9 * self._parts[name] + part
            self._wholes[name] = 0.9 * self._wholes[name] + whole
        shares = {name: f"{self._parts[name] / max(1, self._wholes[name]):.0%}" for name in counts}
        self._bar.set_postfix(shares, refresh=False)


def tables_with(setups: Sequence[Setup], *lineups: Lineup) -> Tensor:
    return torch.tensor([setup.lineup in lineups for setup in setups])


def lead_of(player: Player, played: Experience, setups: Sequence[Setup], at: Tensor | bool = True) -> tuple[float, int]:
    """A player's wins above an even share, and the games that ended, at the tables in a mask."""
    wins, games = wins_of(player, played, at)
    even = played.seen.ended[1:] * at / torch.tensor([setup.seats for setup in setups])
    return wins - float(even.sum()), games


def league_counts(played: Experience, setups: Sequence[Setup]) -> dict[str, tuple[float, float]]:
    """How far outsiders lead an even share, and how the learner plays against itself."""

    def lead(player: Player, lineup: Lineup) -> tuple[float, float]:
        return lead_of(player, played, setups, tables_with(setups, lineup))

    selves = tables_with(setups, Lineup.SELVES)
    choices = played.choices[:, selves]
    calls = choices == Move.CALL
    plays = int(((choices >= Move.TRUTH) & (choices < native.MOVES)).sum())
    return {
        "guest": lead(Player.GUEST, Lineup.ONE_GUEST),
        "trick": lead(Player.TRICKSTER, Lineup.ONE_TRICK),
        "v_bred": lead(Player.LEARNER, Lineup.BRED_STYLE),
        "lies": (int(torch.isin(choices, torch.tensor(list(JUNK_IN_A_LIE))).sum()), plays),
        "called": (int(calls.sum()), plays),
        "rightly": (int((calls & (played.seen.secrets[:-1, selves, 0] > 0)).sum()), int(calls.sum())),
        "leads_caught": (int((played.seen.caught_lead[1:, selves] >= 0).sum()), plays),
    }
