"""A person with their hand on screen, in whatever mode."""

from collections.abc import Callable
from typing import get_args

from game.coach.hints import hint_for
from game.engine.actions import Action, Pass, Play
from game.engine.cards import Cards
from game.engine.reasons import Reason
from game.engine.state import Phase
from game.road.notebook import notes_for_the_coach
from game.storage.journal import Progress
from game.storage.settings import HandOrder
from game.table.prompt import Ask, Prompt
from game.ui.controls import claim_controls, move_buttons, twist_controls
from game.ui.controls.card_picker import Picker
from game.ui.controls.control_context import ControlContext, Offer
from game.ui.controls.toolbar import Tool
from game.ui.input.keymap import Command
from game.ui.modes.mode import TableContext
from game.ui.popups.talk_menu import TalkMenu
from game.ui.text.table_readouts import by_rank
from game.ui.widgets.control import Control, Handler

_PICKING = (Command.PICK, Command.PICK_RANK, Command.PICK_DUE, Command.CLEAR)


class HandControls:
    def __init__(
        self, table: TableContext, prompt: Callable[[int], Prompt], offer: Offer, silent: bool = False
    ) -> None:
        """A private hand is `silent`, or the room could count the cards as they are picked."""
        assert table.board.view.seat is not None
        self.seat = table.board.view.seat
        self._table = table
        self._prompt = prompt
        self._offer = offer
        self._silent = silent
        self._hinted: tuple[int, Cards] | None = None  # the move at which the hint was given, and its cards

    @property
    def reading_a_hint(self) -> bool:
        return self._hinted is not None

    def context(self) -> ControlContext:
        return ControlContext(self._table.board, self.seat, self._prompt(self.seat), self.offer, self._table.app.keymap)

    def controls(self) -> list[Control]:
        board = self._table.board
        context = self.context()
        prompt = context.prompt
        board.draft.follow(prompt.claims, board.hand.chosen)
        controls = [
            *move_buttons.calls(context),
            move_buttons.passing(context),
            *move_buttons.tod(context),
            *move_buttons.jokers(context),
        ]
        by_ear = self._table.director.narration.is_on
        controls.append(Picker(board, self._picked, self.narrate, prompt.ask is not Ask.STEAL, by_ear=by_ear))
        if asked := move_buttons.asked_of_one(context):
            controls.append(move_buttons.question(context, asked))
        else:
            controls.append(claim_controls.play_button(context, racing=board.view.phase is Phase.RACE))
            setters = [] if board.effects.dark else claim_controls.claim_setters(context, self._picked)
            tags = claim_controls.card_tags(context, self.narrate)
            controls += claim_controls.claim_tray(context, setters, tags) if board.layout.is_compact else setters + tags
        return move_buttons.for_the_table(controls)

    def tools(self, hint: Handler | None = None) -> list[Tool]:
        say = self._table.app.say
        order = self._table.app.settings.hand_order
        tools = [Tool(Command.SORT, say(f"table.sort.{order}"), self._sort, guarded=False)]
        if self._table.board.features.twists:
            tools += twist_controls.use_tool(self.context())
        elif self._table.live_game.scoreboard.night.hints:
            tools.append(Tool(Command.HINT, say("table.tool.hint"), hint or self._hint, guarded=False))
        return tools

    def update(self) -> None:
        if self._hinted and self._hinted[0] != self._table.board.view.moves:
            self._drop_hint()

    def offer(self, request: Action) -> Reason | None:
        board = self._table.board
        letting_go = isinstance(request, Pass) and self._prompt(self.seat).ask is not Ask.TURN
        if refusal := self._offer(request):
            return refusal
        if request.is_move and not isinstance(request, Play):
            self._drop_hint()
        if request.is_move and not letting_go:  # a skip or a miscount is for one turn only
            board.draft.reset()
        if isinstance(request, Play):
            board.hand.new.clear()
            if self._table.director.narration.is_on:  # the cursor is now on a card that has not been spoken
                board.hand.cursor_shown = False
        return None

    def propose(self, play: Play) -> None:
        """Pick a play's cards and set its claim, ready to be made."""
        board = self._table.board
        board.hand.picked = list(play.cards)
        board.draft.follow(self._prompt(self.seat).claims, play.cards)
        board.draft.set(play.claim)
        board.arrange()
        self.narrate(Command.PICK)

    def narrate(self, command: Command) -> None:
        """Have the narrator say what a key has just done to the hand or the claim."""
        table = self._table
        say = table.app.say
        hand = table.board.hand
        tell = table.director.narration.tell
        if not table.director.narration.is_on:
            return
        if command in (Command.LEFT, Command.RIGHT) and (card := hand.at_cursor()):
            marks = [say("narrator.picked") * (card in hand.picked), say("phone.page.new") * (card in hand.new)]
            tell(say.words(card, "spoken"), *marks)
        elif command is Command.ACT:
            tell(say(f"table.acting.{table.board.draft.gesture or 'none'}"))
        else:
            picks = command in _PICKING and hand.picked
            tell(
                say("narrator.picks", cards=by_rank(hand.picked)) if picks else "",
                claim_controls.claim_in_words(self.context()),
            )

    def _picked(self) -> None:
        if not self._silent:
            self._table.app.sounds.play("pick")
        board = self._table.board
        board.draft.follow(self._prompt(self.seat).claims, board.hand.chosen)

    def _sort(self) -> None:
        app = self._table.app
        orders = get_args(HandOrder)
        app.settings.hand_order = orders[(orders.index(app.settings.hand_order) + 1) % len(orders)]
        app.save_settings()
        self._table.board.arrange()
        self._table.director.narration.tell(app.say(f"table.sort.{app.settings.hand_order}"))

    def _hint(self) -> None:
        board = self._table.board
        live_game = self._table.live_game
        if live_game.caught_up:
            progress = self._table.app.players.find(live_game.seats[self.seat].id) or Progress()
            notes = notes_for_the_coach(progress, live_game.seats, live_game.tells, live_game.scoreboard.origin)
            hint = hint_for(board.view, [seat.name for seat in live_game.seats], notes, live_game.gestures)
            live_game.note_a_hint(self.seat)
            board.effects.note = board.say.reasons(hint.sentences)
            self._table.director.narration.tell_the_note()
            self._hinted = board.view.moves, hint.play.cards if hint.play else ()
            if hint.play:
                self.propose(hint.play)

    def _drop_hint(self) -> None:
        """Remove the hint, and unpick the cards and the claim that it proposed."""
        if self._hinted:
            board = self._table.board
            (_, cards) = self._hinted
            self._hinted = None
            board.effects.note = ""
            if cards:
                board.hand.picked = [card for card in board.hand.picked if card not in cards]
                board.draft.reset()
                board.arrange()


def talk(table: TableContext, seat: int, offer: Offer, before: Handler = lambda: None) -> Tool:
    def open_menu() -> None:
        before()
        speakers = {person: table.app.say.name(table.board.names[person]) for person in table.live_game.at_the_screen}
        table.app.push(TalkMenu(table.app, table.board.view, speakers, seat, offer))

    return Tool(Command.TALK, table.app.say("table.tool.talk"), open_menu)
