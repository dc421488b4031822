"""A party's sips and dares."""

from game.resources import read_toml
from game.ui.board.staging.stage import Script, Stage
from game.ui.theme import GOLD
from game.words import capitalised, sentence


def owed(stage: Stage) -> Script:
    """What the people owe for the event that has just been staged."""
    view, effects, scoreboard, say = stage.view, stage.board.effects, stage.board.scoreboard, stage.say
    forfeits = [each for each in scoreboard.latest_forfeits(view) if not stage.is_opponent(each.seat)]
    if not forfeits:
        return
    seat, size, cause = forfeits[0]
    party, dare, seconds = scoreboard.customs.party, "", 2.0
    effects.dark, effects.heading = True, sentence(cause(who=[stage.name(each.seat) for each in forfeits]))
    if len(forfeits) == 1:
        effects.heading = say("moments.party.tally", why=effects.heading, total=scoreboard.after(view).forfeits[seat])
    if party == "dares":
        dares = stage.board.dice.sample(read_toml("games.toml")["every"]["dares"], min(size, 2))
        dare, seconds = capitalised(say("moments.party.dare", dares=dares)), 4.0
    stage.stamp(say(f"moments.party.{party}", count=size), dare, GOLD, seconds)
    stage.sound("oops")
    yield seconds
    effects.clear()
