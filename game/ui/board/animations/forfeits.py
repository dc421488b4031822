"""A party's sips. Dares are shown by the table's scene."""

from collections.abc import Sequence

from game.engine.views import View
from game.table.scoreboard import Forfeit
from game.ui.art.theme import GOLD
from game.ui.board.animations.stage import Animation, Stage
from game.ui.board.board import Board

_SIPPING = 2.0


def owed(stage: Stage) -> Animation:
    """Show what the people owe for the event that has just been animated."""
    board = stage.board
    owing = board.scoreboard.forfeits_for(stage.view.events, stage.view.seats)
    forfeits = [each for each in owing if not stage.is_opponent(each.seat)]
    if forfeits:
        stage.sound("oops")
    if forfeits and board.scoreboard.night.party == "sips":
        board.effects.dark = True
        board.effects.heading = why_owed(board, stage.view, forfeits)
        sips = stage.say("moments.party.sips", count=forfeits[0].size)
        stage.stamp(sips, "", GOLD, _SIPPING)
        stage.narrate(sips, board.effects.heading)
        yield _SIPPING
        board.effects.clear()


def why_owed(board: Board, view: View, forfeits: Sequence[Forfeit]) -> str:
    """The forfeits are all for one event. An edited record may have a dare with none behind it."""
    if not forfeits:
        return ""
    why = board.say.reason(forfeits[0].cause(who=[board.names[each.seat] for each in forfeits]))
    if len(forfeits) > 1:
        return why
    return board.say("moments.party.tally", why=why, total=board.scoreboard.after(view).forfeits[forfeits[0].seat])
