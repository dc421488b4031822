"""The staged first try at the first stop, with a tip at each step."""

from game.engine.actions import Action, Pass
from game.engine.reasons import Reason
from game.road.first_try_tips import Tip, has_just_got_away, tip_for
from game.table.prompt import Ask
from game.ui.input.keymap import Command
from game.ui.modes.road_mode import RoadMode
from game.ui.text import game_story
from game.ui.text.refusals import Refusal


class FirstTryMode(RoadMode):
    _tip: Tip | None = None
    _words = ""
    _congratulated = False

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        board = self.table.board
        settled = self.table.live_game.caught_up and not (self.table.director.busy or board.cutscene)
        self._tip = tip_for(board.view, self.table.live_game.gestures) if settled else None
        if board.effects.note in ("", self._words):  # otherwise it is a hint
            self._words = board.effects.note = self._in_words(self._tip) if self._tip else ""
        return changed

    def _gather_news(self) -> None:
        if not self._congratulated and has_just_got_away(self.table.board.view):
            self._congratulated = True
            self._news.append((self.table.app.say("road.table.got_away"), False))
        super()._gather_news()

    def _offer(self, request: Action) -> Reason | None:
        if isinstance(request, Pass) and self.prompt().ask is Ask.TURN and self._tip and self._tip.bars_a_pass:
            return Refusal.TRY_A_LIE()
        return super()._offer(request)

    def _in_words(self, tip: Tip) -> str:
        board = self.table.board
        say = board.say
        top = board.view.top
        seat = board.players[top.seat if top else 0]
        return say(
            f"road.tips.{tip.kind}",
            cards=tip.cards,
            own=tip.cards and tip.cards.size,
            rank=tip.cards and tip.cards.rank,
            claim=top and top.claim,
            who=seat.name,
            deed=game_story.gesture_of(seat, tip.gesture, say) if tip.gesture else "",
            key=self.table.app.keymap.label(Command.CALL),
        )
