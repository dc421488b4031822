"""A party's sips and dares."""

from game.english import sentence
from game.ui.art.theme import GOLD
from game.ui.board.animations.stage import Animation, Stage
from game.ui.board.board import DareDue

_MOST_DARES = 2  # at a time, however big the pile
_SIPPING = 2.0


def owed(stage: Stage) -> Animation:
    """What the people owe for the event that has just been staged."""
    view = stage.view
    effects = stage.board.effects
    scoreboard = stage.board.scoreboard
    say = stage.say
    forfeits = [each for each in scoreboard.latest_forfeits(view) if not stage.is_opponent(each.seat)]
    if not forfeits:
        return
    seat, size, cause = forfeits[0]
    why = sentence(cause(who=[stage.name(each.seat) for each in forfeits]))
    if len(forfeits) == 1:
        why = say("moments.party.tally", why=why, total=scoreboard.after(view).forfeits[seat])
    stage.sound("oops")
    if scoreboard.night.party == "dares":
        stage.board.dares_due += [DareDue(tuple(each.seat for each in forfeits), why)] * min(size, _MOST_DARES)
        return
    effects.dark = True
    effects.heading = why
    stage.stamp(say("moments.party.sips", count=size), "", GOLD, _SIPPING)
    yield _SIPPING
    effects.clear()
