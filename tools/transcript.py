"""Print what is said over an evening's games, with a stand-in for the person. Run: python -m tools.transcript"""

import argparse
import os
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.decision import ACTED, NO_GESTURES, Cues, Decision, Gesture, Gestures, Opponent, TableHabits
from game.banter.conversation import MAY_REPEAT, Conversation, Utterance
from game.banter.facts import recalls
from game.banter.heard import Heard
from game.banter.lines import Occasion, plain_line
from game.engine import events, games
from game.engine.actions import Do, Line, Play, Say
from game.engine.cards import Claim
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.views import Onlooker, View, view_of
from game.english import spoken
from game.history.past_games import History, Meetings
from game.storage import background
from game.storage.files import home
from game.storage.journal import Journal
from game.storage.settings import Settings
from game.table import chance
from game.table.autosave import Autosave
from game.table.play_out import play_out
from game.table.runner import NO_CUES, GameRunner, fresh_deal
from game.table.seats import PERSON, Seat, built_in, take_seats
from game.ui.input.keymap import Keymap
from game.ui.text.banter_text import in_words
from game.ui.text.catalogue import TextCatalogue

# The stand-in's chance of each, on a turn:
_TALKS = 0.12
_ACTS = 0.15


class Moment(NamedTuple):
    position: Position
    gesture: Gesture | None
    talk: list[Utterance]


class Transcript(NamedTuple):
    seats: Sequence[Seat]
    meetings: Meetings
    moments: list[Moment]


class _StandIn:
    """Plays as `normal` does, and now and then talks or acts at random."""

    def __init__(self, player: Opponent) -> None:
        self._player = player

    def decide(self, view: View, seed: int, gestures: Gestures = NO_GESTURES) -> Decision:
        action = self._player.decide(view, seed, gestures).action
        dice = Random(seed + 1)
        assert view.seat is not None
        just_spoke = isinstance(view.events.last, events.Said)
        if view.may(Do.PLAY) and view.top and not just_spoke and dice.random() < _TALKS:
            line = dice.choice(list(Line))
            return Decision(Say(view.seat, line, Claim(2, view.top.claim.rank) if line is Line.HOLDING else None))
        acts = isinstance(action, Play) and dice.random() < _ACTS
        return Decision(action, cues=Cues(tell=dice.choice(ACTED)) if acts else NO_CUES)


def _seat_a_stand_in(seat: Seat, past_habits: TableHabits, seed: int, tells: int) -> Opponent:
    if seat.id.startswith("person:"):
        return _StandIn(built_in(Seat("normal", "rocco"), past_habits, seed, tells))
    return built_in(seat, past_habits, seed, tells)


def play(rules: Rules, seats: Sequence[Seat], seed: int) -> GameRunner:
    played_for = [replace(seat, player="normal") if seat.is_person else seat for seat in seats]
    runner = GameRunner(fresh_deal(rules, len(seats), seed), played_for, seed, _seat_a_stand_in)
    play_out(runner)
    runner.seats = tuple(seats)
    return runner


def positions(runner: GameRunner) -> Iterator[tuple[Position, Gesture | None]]:
    """After each event, with the gesture that came with it."""
    position = runner.record.opening
    yield position, None
    for index, action in enumerate(runner.actions):
        unfolded = games.unfold(position, action)
        position = unfolded[-1]
        yield from ((each, runner.cues.get(index, NO_CUES).tell) for each in unfolded)


def transcribe(runner: GameRunner) -> Transcript:
    """Play one game as a fresh start would: read the player's folder first, and store the game there."""
    history = History(Settings(), Journal())
    history.refresh()
    background.finish()
    meetings = history.meetings(runner.seats)
    opening = view_of(runner.record.opening, Onlooker.PUBLIC)
    conversation = Conversation(opening, runner.seats, runner.seed, Heard(home() / "heard.json"), meetings)
    moments = [
        Moment(position, gesture, conversation.react(view_of(position, Onlooker.PUBLIC), gesture))
        for position, gesture in positions(runner)
    ]
    Autosave(runner).keep()
    background.finish()
    return Transcript(runner.seats, meetings, moments)


def evening(rules: Rules, players: Sequence[str], count: int, seed: int) -> Iterator[Transcript]:
    seats = take_seats(players, seed)
    return (transcribe(play(rules, seats, chance.derive(seed, "game", number))) for number in range(count))


def _happening(moment: Moment, names: Sequence[str]) -> str:
    match event := moment.position.events.last:
        case events.Played():
            acted = f" with a {moment.gesture}" if moment.gesture in ACTED else ""
            return f"{names[event.seat]}: {spoken(event.claim)}{acted}"
        case events.Called():
            return f"{names[event.accused]} called by {names[event.seat]}: {'a lie' if event.faults else 'true'}"
        case events.PickedUp():
            return f"{event.size} to {names[event.seat]}"
        case events.Won():
            return f"won by {names[event.seat]}"
    return ""


def _print_game(game: Transcript) -> None:
    say = TextCatalogue(Settings(), Keymap({}))
    people = [seat.name for seat in game.seats]
    names = [seat.name for seat in game.seats]
    unprinted: list[str] = []
    for moment in game.moments:
        unprinted += filter(None, [_happening(moment, names)])
        for said in moment.talk:
            if said.occasion is Occasion.CLAIM or said.line == plain_line(Occasion.PASS):
                continue
            if unprinted:
                print(f"    ({'… ' * (len(unprinted) > 3)}{'; '.join(unprinted[-3:])})")
                unprinted.clear()
            print(f"{names[said.seat]} to {names[said.to]}: {in_words(said, people, say)}")
    print("-" * 80)


def _lines_of_the_characters(game: Transcript) -> list[Utterance]:
    talk = (said for moment in game.moments for said in moment.talk)
    return [said for said in talk if not game.seats[said.seat].is_person and said.occasion not in MAY_REPEAT]


def _print_figures(played: Sequence[Transcript]) -> None:
    seats = played[0].seats
    counts = Counter[str]()
    counts["plays"] = sum(game.moments[-1].position.plays for game in played)
    lines = [_lines_of_the_characters(game) for game in played]
    for said in chain(*lines):
        counts.update(["lines", f"by {seats[said.seat].name}"])
        counts["to the person"] += seats[said.to].is_person
        counts["recalling or naming"] += recalls(said.line)
        if said.occasion.value in [*Line]:
            counts[f"{said.occasion} by {seats[said.seat].name}"] += 1
    print("A game:", ", ".join(f"{name} {count / len(played):.2f}" for name, count in sorted(counts.items())))
    threes = (
        Counter(said.line.text for game in lines[first : first + 3] for said in game) for first in range(len(lines))
    )
    print("Heard twice in three games:", len({text for times in threes for text in times if times[text] > 1}))
    talk = [moment.talk for game in played for moment in game.moments if _is_a_persons_word(moment, seats)]
    print(f"The person's remarks answered: {sum(len(each) > 1 for each in talk)} of {len(talk)}")


def _is_a_persons_word(moment: Moment, seats: Sequence[Seat]) -> bool:
    event = moment.position.events.last
    return isinstance(event, events.Said) and seats[event.seat].is_person


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=games.GAMES, default="psycho")
    parser.add_argument("--seats", default=f"{PERSON},mali,shaz,nils")
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--figures", action="store_true", help="print only the averages")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as os.environ["KNEEL_BEFORE_TOD_HOME"]:
        played = list(evening(games.GAMES[args.game](), args.seats.split(","), args.games, args.seed))
    for game in () if args.figures else played:
        _print_game(game)
    _print_figures(played)


if __name__ == "__main__":
    main()
