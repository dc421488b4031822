"""Tod, a missed Tod caught, and the win."""

from game.ai.decision import Mood
from game.engine.actions import Do
from game.engine.events import Caught, TodSaid, Won
from game.resources import read_toml
from game.table.prompt import Gaffe
from game.table.scoreboard import Scoreboard
from game.ui.board.effects import UNDER_THE_SHOWCASE
from game.ui.board.staging.stage import Script, Stage
from game.ui.theme import GOLD, RED
from game.words import capitalised, counted, sentence

_KNEEL = 1.0  # over before the prompt on last cards, which must look the same with Tod or without


def tod_said(stage: Stage, event: TodSaid) -> Script:
    stage.present()
    stage.board.speech.say(event.seat, "Kneel before Tod!", loud=True, lasts=_KNEEL + 0.25)
    stage.sound("tod")
    _kneel(stage, event.seat, _KNEEL)
    yield 0


def caught(stage: Stage, event: Caught) -> Script:
    stage.present()
    stage.board.speech.say(event.seat, stage.line(event.seat, "catch"), loud=True)
    stage.board.effects.stamp("NO TOD!", f"{stage.name(event.accused)} forgot to say it", RED, 1.7)
    stage.sound("lie")
    stage.all_look_at(event.accused)
    stage.all_feel(Mood.GLEEFUL, but=event.accused)
    stage.feel(event.accused, Mood.DESPAIRING, 4)
    yield 1.7


def gaffe(stage: Stage, seat: int, which: Gaffe) -> Script:
    if which is Gaffe.MISSED_TOD:
        return  # which is silence, and must stay so
    stage.speak(seat, f"make_{which.name.lower()}")
    if (wit := stage.bystander(seat)) is not None:
        stage.speak(wit, which.name.lower())
        stage.feel(wit, Mood.GLEEFUL)
    stage.sound("oops")
    if which is Gaffe.FALSE_CATCH:
        stage.board.effects.stamp("It was said!", "A false catch uses up your answer", RED, 1.8)
        yield 1.8


def won(stage: Stage, event: Won) -> Script:
    effects = stage.board.effects
    stage.present()
    effects.clear()
    effects.dark = True
    effects.stamp(f"{stage.does(event.seat, 'win', 'wins')}!", "", GOLD, 2.6, UNDER_THE_SHOWCASE)
    effects.throw_confetti()
    stage.sound("win")
    stage.board.speech.hush()
    stage.speak(event.seat, "win")
    stage.all_look_at(event.seat)
    stage.all_feel(Mood.DESPAIRING, but=event.seat)
    stage.feel(event.seat, Mood.GLEEFUL, 10)
    if Do.TOD in stage.board.outline.moves:
        _kneel(stage, event.seat, 10)
    yield 2.6
    effects.clear_stamp()
    effects.stop_confetti()
    stage.board.speech.hush()


def forfeits(stage: Stage, scoreboard: Scoreboard) -> Script:
    """What the people owe for the event that has just been staged."""
    view, effects = stage.view, stage.board.effects
    owed = [each for each in scoreboard.latest_forfeits(view) if not stage.is_opponent(each.seat)]
    if not owed:
        return
    seat, size, cause = owed[0]
    party, dare, seconds = scoreboard.customs.party, "", 2.0
    effects.dark, effects.heading = True, sentence(cause(who=[stage.name(each.seat) for each in owed]))
    if len(owed) == 1:
        effects.heading += f" ({scoreboard.after(view).forfeits[seat]} tonight)"
    if party == "dares":
        dares = stage.board.dice.sample(read_toml("games.toml")["every"]["dares"], min(size, 2))
        dare, seconds = capitalised(f"{' and '.join(dares)}."), 4.0
    drop = UNDER_THE_SHOWCASE if stage.board.cards.showcase else 50
    effects.stamp(f"{counted(party, size)}!", dare, GOLD, seconds, drop)
    stage.sound("oops")
    yield seconds
    effects.clear()
    effects.clear_stamp()


def _kneel(stage: Stage, before: int, seconds: float) -> None:
    for seat, face in enumerate(stage.board.seats.faces):
        if seat != before:
            face.kneel(seconds)
