"""How soon the notebook has a verdict, and what it adds to the coach's odds. Run: python -m tools.tell_evidence"""

import argparse
from statistics import fmean

from game.ai.characters import CAST
from game.ai.manner import tell_of
from game.arena.outside import make_opponent
from game.coach.review import Review
from game.engine.games import GAMES
from game.road import notebook
from game.storage.journal import GestureNotes, NotebookEntry, Progress, Sightings
from game.table import chance
from game.table.play_out import play_out
from game.table.revealed_game import reveal
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Origin
from game.table.seats import take_seats
from tools.climb import PLAYERS

_GAMES_STUDIED = 2


def _play(game: str, level: str, seed: int, tells: int, cast_seed: int) -> GameRunner:
    seats = take_seats([PLAYERS["beginner"], *[level] * 3], cast_seed)
    runner = GameRunner(fresh_deal(GAMES[game](), len(seats), seed), seats, seed, make_opponent, tells=tells)
    play_out(runner)
    return runner


def _study(progress: Progress, runner: GameRunner) -> None:
    for each in reveal(runner).plays:
        if each.play.seat:
            page = progress.met.setdefault(runner.seats[each.play.seat].id, NotebookEntry())
            notebook.note_play(page, each.play, bool(each.faults))
            notebook.note_gesture(notebook.reading_of(page, runner.tells), each.gesture, bool(each.faults))


def _guess(reading: GestureNotes, character: str) -> str:
    """The gesture that has come with the larger share of lies."""

    def share(gesture: str) -> float:
        seen = reading.seen.get(gesture, Sightings())
        return (seen.lies + 0.8) / (seen.lies + seen.truths + 2)

    return max(CAST[character].gestures, key=share)


def _errors(runner: GameRunner, progress: Progress) -> list[float]:
    """The squared error of the coach's odds, for each rival's play."""
    notes = notebook.notes_for_the_coach(progress, runner.seats, runner.tells, Origin())
    odds = Review(runner.record, 0, notes, runner.gestures).finish().lie_odds.values()
    lies = (bool(each.faults) for each in reveal(runner).plays if each.play.seat)
    return [(said - lie) ** 2 for said, lie in zip(odds, lies, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="psycho")
    parser.add_argument("--level", default="easy")
    parser.add_argument("--players", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    verdicts, guesses, without, with_notes = [], [], [], []
    for player in range(args.players):
        own = chance.derive(args.seed, player)
        progress = Progress()
        for number in range(_GAMES_STUDIED):
            _study(progress, _play(args.game, args.level, chance.derive(own, number), own, own))
        readings = {character: notebook.reading_of(page, own) for character, page in progress.met.items()}
        for character, reading in readings.items():
            reading.mark = _guess(reading, character)
            if notebook.tell_if_due(reading):
                guesses.append(reading.mark == tell_of(CAST[character], own))
        verdicts.append(any(reading.told for reading in readings.values()))
        next_game = _play(args.game, args.level, chance.derive(own, "next"), own, own)
        without += _errors(next_game, Progress())
        with_notes += _errors(next_game, progress)
    print(f"A verdict within two games: {fmean(verdicts):.0%}. Guesses that are right: {fmean(guesses):.0%}")
    print(f"Brier score of the coach's odds in the third: {fmean(without):.3f}, and {fmean(with_notes):.3f} with notes")


if __name__ == "__main__":
    main()
