"""Measures how believably opponents of one level play. Plays of last cards are not counted.

python -m tools.opponents.believable --game psycho --level hard
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from game.ai.claim_history import ClaimHistory
from game.ai.common_sense import is_blatant_dump, is_one_lead_too_many
from game.ai.levels import LEVELS
from game.ai.suspicion import looks_wrong
from game.arena.running import in_batches
from game.arena.series import Series
from game.engine.events import Called, Lapsed, PickedUp, Played, PutAside, TodSaid, Won, faults_of
from game.engine.games import GAMES
from game.table.revealed_game import RevealedGame
from game.table.runner import GameRunner

_BIG_PILES = (8, 12)
_CAUGHT_LEADS = "leads that are caught at once"


def findings(runner: GameRunner) -> Iterator[tuple[str, bool]]:
    """Yield (statistic, whether it held) for each call and play of a game, and for the game itself."""
    game = RevealedGame(runner.record, runner.seats, runner.cues)
    plays = [revealed for revealed in game.plays if game.view(revealed.step).hand_sizes[revealed.play.seat]]
    for revealed in plays:
        play = revealed.play
        lie = bool(revealed.faults)
        called = revealed.caller is not None
        kind = "led" if play.due is None else "following"
        yield from (("plays that are lies", lie), ("plays that are called", called))
        yield f"{kind} claims of {min(play.claim.size, 5)} that are false", lie
        if called:
            yield "calls that are right", lie
        if looks_wrong(play):
            yield "slips that showed and were let go", not called
    yield from (("openings that are lies", bool(revealed.faults)) for revealed in plays[:1])
    for size in _BIG_PILES:
        yield f"games with a pile of {size}", any(revealed.pile >= size for revealed in game.plays)
    yield "games with a sweep", bool(runner.position.aside)
    if runner.rules.passes_on_turn and plays:
        handed = plays[-1].caller is not None and not plays[-1].faults and plays[-1].play.seat == game.winner
        yield "games in which a wrong call hands the winner the last lead", handed


def noticings(runner: GameRunner) -> Iterator[tuple[str, bool]]:
    """The same, for the rules of common sense."""
    claims = ClaimHistory()
    log = list(runner.position.events)
    for index, event in enumerate(log):
        claims.observe(event)
        if not isinstance(event, Played):
            continue
        answers = list(takewhile(lambda later: not isinstance(later, Played | PutAside | PickedUp), log[index + 1 :]))
        if any(isinstance(later, Won | TodSaid | Lapsed) for later in answers):
            continue
        called = any(isinstance(later, Called) for later in answers)
        lie = bool(faults_of(event.cards, event.claim, event.due))
        if is_blatant_dump(runner.rules, event):
            yield "blatant dumps that are called", called
        if is_one_lead_too_many(claims, event):
            yield "leads for a seventh card that are called", called
        if claims.top_was_watched and not looks_wrong(event):
            yield "claims of watched cards that are called", called
        if claims.top_follows_caught and runner.seats[event.seat].player in LEVELS:
            yield "plays after being caught that repeat the lie", lie and event.claim == claims.top_follows_caught
        if event.due is None:
            yield _CAUGHT_LEADS, lie and called


def _count(series: Series, numbers: range) -> Counter[tuple[str, bool]]:
    runners = (series.play(number).runner for number in numbers)
    return Counter(finding for runner in runners for finding in (*findings(runner), *noticings(runner)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=GAMES, default="psycho")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--guest", metavar="PLAYER", help="a level or an outside bot for one of the seats")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    series = Series(GAMES[args.game](), [args.guest or args.level, *[args.level] * (args.seats - 1)], args.seed)
    answers = sum(in_batches(partial(_count, series), args.games, args.workers), Counter[tuple[str, bool]]())
    for question in sorted({question for question, _ in answers}):
        asked = answers[question, True] + answers[question, False]
        print(f"{answers[question, True] / asked:4.0%} of {asked:6,} {question}")
    print(f"{answers[_CAUGHT_LEADS, True] / args.games:.1f} {_CAUGHT_LEADS}, in a game")


if __name__ == "__main__":
    main()
