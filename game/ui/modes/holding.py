"""A person with their hand on screen, in whatever mode."""

from collections.abc import Callable
from typing import get_args

from game.coach.hints import hint_for
from game.engine.actions import Action, Pass, Play
from game.engine.cards import Cards
from game.engine.reasons import Reason
from game.engine.state import Phase
from game.storage.settings import HandOrder
from game.table.prompt import Ask, Prompt
from game.ui.controls import claiming, moves
from game.ui.controls.chair import Chair, Offer
from game.ui.controls.picking import Picker
from game.ui.controls.toolbar import Tool
from game.ui.keys import Command
from game.ui.modes.mode import Table
from game.ui.scenes.talk import TalkMenu
from game.ui.widgets.control import Control, Handler
from game.words import sentence


class Holding:
    def __init__(self, table: Table, prompt: Callable[[int], Prompt], offer: Offer, silent: bool = False) -> None:
        """A private hand is `silent`, or the room could count the cards as they are picked."""
        assert table.board.view.seat is not None
        self.seat = table.board.view.seat
        self._table, self._prompt, self._offer, self._silent = table, prompt, offer, silent
        self._hinted: tuple[int, Cards] | None = None  # at which move, and with which cards

    @property
    def reading_a_hint(self) -> bool:
        return self._hinted is not None

    def controls(self) -> list[Control]:
        board, prompt = self._table.board, self._prompt(self.seat)
        chair = Chair(board, self.seat, prompt, self.offer, self._table.app.keymap)
        board.draft.follow(prompt.claims, board.hand.chosen)
        controls = [*moves.calls(chair), moves.passing(chair), *moves.tod(chair), *moves.jokers(chair)]
        controls.append(Picker(board, self._picked, has_the_cursor=prompt.ask is not Ask.STEAL))
        if asked := moves.asked_of_one(chair):
            controls.append(moves.question(chair, asked))
        else:
            controls.append(claiming.play_button(chair, racing=board.view.phase is Phase.RACE))
            if not board.effects.dark:
                controls += claiming.claim_setters(chair, self._picked)
            controls += claiming.showing_off(chair)
        return moves.for_the_table(controls)

    def tools(self, hint: Handler | None = None) -> list[Tool]:
        say, order = self._table.app.say, self._table.app.settings.hand_order
        tools = [Tool(Command.SORT, say(f"table.sort.{order}"), self._sort, guarded=False)]
        if self._table.sitting.scoreboard.customs.hints:
            tools.append(Tool(Command.HINT, say("table.tool.hint"), hint or self._hint, guarded=False))
        return tools

    def update(self) -> None:
        if self._hinted and self._hinted[0] != self._table.board.view.moves:
            self._drop_hint()

    def offer(self, wish: Action) -> Reason | None:
        board, letting_go = self._table.board, isinstance(wish, Pass) and self._prompt(self.seat).ask is not Ask.TURN
        if refusal := self._offer(wish):
            return refusal
        if wish.is_move and not isinstance(wish, Play):
            self._drop_hint()
        if wish.is_move and not letting_go:  # a skip or a miscount is for one turn only
            board.draft.reset()
        if isinstance(wish, Play):
            board.hand.new.clear()
        return None

    def propose(self, play: Play) -> None:
        """Pick a play's cards and set its claim, ready to be made."""
        board = self._table.board
        board.hand.picked = list(play.cards)
        board.draft.follow(self._prompt(self.seat).claims, play.cards)
        board.draft.set(play.claim)
        board.arrange()

    def _picked(self) -> None:
        if not self._silent:
            self._table.app.sounds.play("pick")
        board = self._table.board
        board.draft.follow(self._prompt(self.seat).claims, board.hand.chosen)

    def _sort(self) -> None:
        app, orders = self._table.app, get_args(HandOrder)
        app.settings.hand_order = orders[(orders.index(app.settings.hand_order) + 1) % len(orders)]
        app.save_settings()
        self._table.board.arrange()

    def _hint(self) -> None:
        board, sitting = self._table.board, self._table.sitting
        if sitting.caught_up:
            hint = hint_for(board.view, [seat.name for seat in sitting.seats])
            board.effects.note = " ".join(map(sentence, hint.sentences))
            self._hinted = board.view.moves, hint.play.cards if hint.play else ()
            if hint.play:
                self.propose(hint.play)

    def _drop_hint(self) -> None:
        """Its cards and its claim go with it."""
        if self._hinted:
            board, (_, cards) = self._table.board, self._hinted
            self._hinted, board.effects.note = None, ""
            if cards:
                board.hand.picked = [card for card in board.hand.picked if card not in cards]
                board.draft.reset()
                board.arrange()


def talk(table: Table, seat: int, offer: Offer, before: Handler = lambda: None) -> Tool:
    def open_menu() -> None:
        before()
        speakers = {person: table.board.players[person].name for person in table.sitting.present}
        table.app.push(TalkMenu(table.app, table.board.view, speakers, seat, offer))

    return Tool(Command.TALK, table.app.say("table.tool.talk"), open_menu)
