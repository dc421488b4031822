"""Advice for somebody's first game. It depends on no card, so a neighbour who reads it learns nothing."""

from game.engine.actions import Do
from game.table.game_features import features_of
from game.table.live_game import LiveGame
from game.table.prompt import Ask
from game.ui.text.catalogue import TextCatalogue


def tip_for(live_game: LiveGame, say: TextCatalogue, seat: int) -> str:
    view = live_game.view(seat)
    prompt = live_game.prompt(seat)
    if prompt.ask is Ask.RACE or (prompt.ask is Ask.TURN and not view.rank_due):
        return say("night.tips.lead")
    if prompt.ask is Ask.TURN:
        return say("night.tips.turn", rank=view.rank_due)
    if prompt.may(Do.CALL):
        return say("night.tips.call", shout=say.shout(view.rules.name))
    return say("night.tips.tod") if Do.TOD in features_of(view.rules).moves else say("night.tips.goal")
