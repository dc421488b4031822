"""How often the staged first try shows a scripted beginner all that it should. Run: python -m tools.first_try"""

import argparse
from collections import Counter
from random import Random
from typing import NamedTuple

from game.ai.characters import CAST
from game.ai.manner import tell_of
from game.coach.review import Review
from game.engine.actions import Action, Call, Do, Pass, Play
from game.engine.cards import Claim
from game.engine.events import Called, Played
from game.engine.reading import Record, read_action
from game.engine.views import View, view_of
from game.engine.writing import ViewWriter
from game.road.dealing import deal_at
from game.road.first_try_tips import Tip, TipKind, tip_for
from game.road.stops import road
from game.storage.settings import SeatSetup
from game.table import chance
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.prompt import Ask, Intent
from game.table.revealed_game import reveal
from game.table.runner import GameRunner
from game.table.seats import PERSON
from tools.opponents.bots import Beginner

_FIRST_THOUGHT = 20.0  # seconds before a newcomer's first move


class FirstTry(NamedTuple):
    led: bool
    got_away: bool
    counted_lie: bool
    tell_lie: bool
    wrongly_called: bool
    caught_two: bool
    won: bool

    @property
    def met_all(self) -> bool:
        return all(self[:5])


class Newcomer:
    """Follows a share of the tips, and otherwise plays as `Beginner`, with a stray call now and then."""

    def __init__(self, seed: int, heeds: float) -> None:
        self._rng = Random(seed)
        self._beginner = Beginner(seed)
        self._heeds = heeds
        self._writer = ViewWriter()

    def act(self, view: View, tip: Tip | None) -> Action:
        if tip and self._rng.random() < self._heeds:
            return _as_told(view, tip)
        if view.may(Do.CALL) and self._rng.random() < 0.05:
            return Call(0)
        answer = self._beginner.act(self._writer.write(view))
        move = read_action({"seat": 0, **answer}) if answer else Pass(0)
        return _as_told(view, tip) if tip and tip.bars_a_pass and isinstance(move, Pass) else move


def _as_told(view: View, tip: Tip) -> Action:
    if tip.kind in (TipKind.COUNT, TipKind.COUNT_ALONE, TipKind.TELL):
        return Call(0)
    assert tip.cards
    rank = tip.cards.rank
    cards = [card for card in view.hand if card.rank is rank]
    if tip.kind in (TipKind.LIE, TipKind.PAD):
        cards.append(next(card for card in view.hand if card.rank is not rank))
    return Play(0, tuple(cards), Claim(len(cards), rank))


def play_at_the_table(game: GameRunner, newcomer: Newcomer) -> None:
    """With the real table's race and clocks."""
    table = LiveGame(game, Pace())
    thought = 0.0
    while not table.finished:
        while table.next_beat(0):
            table.beat_presented()
        view = table.view(0)
        asked = table.prompt(0).ask
        if asked is Ask.NOTHING or (asked is Ask.RACE and thought < _FIRST_THOUGHT):
            table.advance(0.25)
            thought += 0.25
            continue
        move = newcomer.act(view, tip_for(view, game.gestures))
        waits = isinstance(move, Play) and asked is Ask.RING
        table.offer(Intent(Pass(0) if waits else move, view.top.number if view.top else None))


def _first_proved(record: Record) -> int | None:
    """The number of the first play that the person could prove a lie, by counting."""
    numbers = [index for index, action in enumerate(record.actions) if isinstance(action, Play)]
    return next((numbers.index(at) for at, odds in Review(record, 0).finish().lie_odds.items() if odds == 1), None)


def first_try(seed: int, heeds: float) -> FirstTry:
    stop = road()[0]
    game = deal_at(stop, SeatSetup(PERSON), seed, seed, staged=True)
    play_at_the_table(game, Newcomer(seed, heeds))
    plays = reveal(game).plays
    lies = [each for each in plays if each.faults and each.play.seat]
    counted = _first_proved(game.record)
    end = view_of(game.position, 0)
    events = list(end.events)
    calls = [event for event in events if isinstance(event, Called)]
    paid_for = calls[:-1] if isinstance(events[-2], Called) else calls  # a call on last cards is no wrong call
    return FirstTry(
        led=next(event.seat for event in events if isinstance(event, Played)) == 0,
        got_away=any(each.got_away and each.play.seat == 0 for each in plays),
        counted_lie=counted is not None,
        tell_lie=any(each.gesture is tell_of(CAST[stop.host], seed) and each.play.number != counted for each in lies),
        wrongly_called=any(call.accused == 0 and not call.faults for call in paid_for),
        caught_two=sum(call.seat == 0 and bool(call.faults) for call in calls) >= 2,
        won=end.winner == 0,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--heeds", type=float, nargs="+", default=[1, 0.75, 0.5, 0], help="shares of the tips followed")
    args = parser.parse_args()
    for heeds in args.heeds:
        tries = [first_try(chance.derive(args.seed, number), heeds) for number in range(args.tries)]
        met = Counter(name for each in tries for name in (*FirstTry._fields, "met_all") if getattr(each, name))
        shares = (f"{name} {met[name] / args.tries:.1%}" for name in ("met_all", *FirstTry._fields))
        print(f"heeds {heeds:.0%}:", *shares)


if __name__ == "__main__":
    main()
