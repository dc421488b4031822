"""Plays whole nights of the Lock-in by script. Run: python -m tools.lock_in_nights --help"""

import argparse
from collections import Counter
from functools import partial
from random import Random
from typing import NamedTuple

from game.ai.decision import Opponent, TableHabits
from game.arena.bot_process import stop_bots
from game.arena.outside import make_opponent
from game.arena.running import in_batches
from game.arena.series_statistics import interval
from game.engine.twists.twist_list import TWISTS
from game.lock_in.interludes import Outcome, interludes
from game.lock_in.night_code import LAST_POOL, new_code
from game.lock_in.night_run import MOST_TROPHIES, NightRun
from game.lock_in.night_tables import deal_the_table, follow_the_table
from game.lock_in.offers import LIVELY, QUIET, ROUGH, TODS
from game.lock_in.scene_choices import give_answer
from game.lock_in.tiers import TABLES, most_lives
from game.storage.lock_in_progress import LockInProgress, TableOffer
from game.storage.settings import SeatSetup
from game.table import chance
from game.table.play_out import play_out
from game.table.seats import Seat, at_a_short_table, is_built_in

# Roughly what `tools.twist_balance singles` finds. Any other trophy is worth `_USUAL_WORTH` in each of its games.
_WORTH = {
    "psycho": {"rabbit": 11, "glasses": 11, "cocktail": 11, "gum": 11, "mug": 11, "shades": 10, "earrings": 6},
    "stockholm": {"mug": 10, "gum": 9, "lost_bag": 9, "sceptre": 6, "beanie": 5, "jumper": 5, "cocktail": 4},
}
_USUAL_WORTH = 8
_CHANCE = {  # of a win for `hard`, with no trophy
    "psycho": {QUIET: 0.58, LIVELY: 0.49, ROUGH: 0.42},
    "stockholm": {QUIET: 0.42, LIVELY: 0.39, ROUGH: 0.33},
}
_A_LIFE = 10.0  # in the same units as the rest of a choice's worth
_A_CARD_FOR_TOD = 1.0


class RandomChooser:
    def __init__(self, run: NightRun, dice: Random, favourites: tuple[str, ...]) -> None:
        self.run = run
        self.dice = dice
        self.favourites = favourites

    def table(self) -> tuple[int, str, str]:
        return self.dice.randrange(len(self.run.night.offers)), "", ""

    def trophy(self) -> tuple[str, str]:
        night = self.run.night
        full = len(night.trophies) == MOST_TROPHIES
        return self.dice.choice(night.spoils[0].trophies), self.dice.choice(night.trophies) if full else ""

    def answer(self, open_answers: list[str]) -> str:
        return self.dice.choice(open_answers)


class GoodChooser(RandomChooser):
    """Weighs each table's risk against its prize, and collects trophies for Tod's game."""

    def table(self) -> tuple[int, str, str]:
        offers = self.run.night.offers
        index = max(range(len(offers)), key=lambda each: self._worth_of_a_table(offers[each]))
        if stakes := self.run.stakes_at(offers[index]):
            own = min(self.run.own_stakes_at(offers[index]), key=self._worth)
            theirs = max(stakes, key=self._worth)
            if self._worth(theirs) > 1.5 * self._worth(own):
                return index, own, theirs
        return index, "", ""

    def trophy(self) -> tuple[str, str]:
        night = self.run.night
        best = max(night.spoils[0].trophies, key=self._worth)
        if len(night.trophies) < MOST_TROPHIES:
            return best, ""
        worst = min(night.trophies, key=self._worth)
        return (best, worst) if self._worth(best) > self._worth(worst) else ("", "")

    def answer(self, open_answers: list[str]) -> str:
        answers = interludes()[self.run.night.scene].answers

        def worth(key: str) -> float:
            each = answers[key]
            outcomes = (each.outcome, each.or_outcome) if each.or_reply else (each.outcome,)
            return sum(map(self._worth_of_an_outcome, outcomes)) / len(outcomes)

        return max(open_answers, key=worth)

    def _worth_of_an_outcome(self, outcome: Outcome) -> float:
        room = len(self.run.night.trophies) - outcome.lose < MOST_TROPHIES
        trophies = (3 if room else 1) * outcome.gain - 3 * outcome.lose + 2 * outcome.disarm
        return _A_LIFE * outcome.lives + _A_CARD_FOR_TOD * outcome.tab - 0.7 * outcome.cards + trophies

    def _worth_in(self, trophy: str, game: str) -> float:
        return _WORTH[game].get(trophy, _USUAL_WORTH) if game in TWISTS[trophy].games else 0.0

    def _worth(self, trophy: str) -> float:
        night = self.run.night
        on_the_way = sum(self._worth_in(trophy, game) for game in _WORTH) * max(0, TABLES - 1 - len(night.played)) / 12
        return self._worth_in(trophy, night.last_table.game) + on_the_way + 100 * (trophy in self.favourites)

    def _worth_of_a_table(self, offer: TableOffer) -> float:
        night = self.run.night
        if offer.danger == TODS:
            return 0.0
        wins = (
            _CHANCE[offer.game][offer.danger] + sum(self._worth_in(each, offer.game) for each in night.trophies) / 100
        )
        wins -= 0.04 * (len(offer.rivals) - 2) + 0.04 * sum(rival.level in ("hard", "master") for rival in offer.rivals)
        worst = min(map(self._worth, night.trophies)) if len(night.trophies) == MOST_TROPHIES else 0.0
        prize = max(0.0, max(map(self._worth, offer.trophies), default=0) - worst) / 4 + _A_CARD_FOR_TOD * offer.tab
        prize += _A_LIFE * (offer.life and night.lives < most_lives(self.run.code.tier))
        return min(0.9, wins) * (prize + _A_LIFE * (2 if night.lives == 1 else 1))


_CHOOSERS = {"well": GoodChooser, "random": RandomChooser}


class Script(NamedTuple):
    player: str
    choosing: str
    tier: int
    seed: int
    favourites: tuple[str, ...] = ()


def _player_or_rival(seat: Seat, past_habits: TableHabits, seed: int, tells: int) -> Opponent:
    return (at_a_short_table if is_built_in(seat.player) else make_opponent)(seat, past_habits, seed, tells)


def play_a_night(script: Script, number: int) -> NightRun:
    """The size of the pool goes round with `number`."""
    seed = chance.derive(script.seed, "night", number)
    run = NightRun(LockInProgress())
    run.begin(new_code(script.tier, LAST_POOL if script.favourites else number % (LAST_POOL + 1), seed))
    chooser = _CHOOSERS[script.choosing](run, Random(seed), script.favourites)
    while not run.night.result:
        if run.night.spoils:
            run.take(*chooser.trophy())
        elif run.night.scene:
            answers = interludes()[run.night.scene].answers
            give_answer(run, chooser.answer([key for key, each in answers.items() if not run.why_not_answer(each)]))
        else:
            run.sit(*chooser.table())
            game = deal_the_table(run, SeatSetup(script.player), _player_or_rival)
            play_out(game)
            follow_the_table(run, game)
    return run


def _play(script: Script, numbers: range) -> Counter[str]:
    totals: Counter[str] = Counter()
    try:
        for number in numbers:
            night = play_a_night(script, number).night
            totals["won"] += night.result == "won"
            totals["tables"] += len(night.played)
            for table in night.played:
                for key in (f"danger {table.danger}", f"danger {table.danger} {table.game}"):
                    totals.update({key: 1, f"{key} won": table.won})
    finally:
        stop_bots()
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", help="a level, or path/to/file.py:Class")
    parser.add_argument("--choosing", choices=_CHOOSERS, default="well")
    parser.add_argument("--favourites", nargs="*", default=(), help="trophies to take whenever they are offered")
    parser.add_argument("--tier", type=int, default=1)
    parser.add_argument("--nights", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    script = Script(args.player, args.choosing, args.tier, args.seed, tuple(args.favourites))
    totals = sum(in_batches(partial(_play, script), args.nights, args.workers, "night"), Counter[str]())
    low, high = interval(totals["won"], args.nights)
    share = f"{totals['won'] / args.nights:.1%} ± {50 * (high - low):.1f} of {args.nights} nights"
    share += f", with {totals['tables'] / args.nights:.1f} tables each"
    print(f"{args.player}, tier {args.tier}, choosing {args.choosing}: {share}")
    kinds = sorted(key for key in totals if key.startswith("danger") and not key.endswith("won"))
    print(*(f"{key}: {totals[f'{key} won'] / totals[key]:.0%} of {totals[key]}" for key in kinds), sep="; ")


if __name__ == "__main__":
    main()
