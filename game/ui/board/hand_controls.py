"""The controls of a person whose hand is on screen. What is allowed comes from the table's prompt."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.engine.actions import Action, Do, Play, Show
from game.engine.reasons import Reason
from game.table.prompt import Ask, Prompt
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.board.board import Board
from game.ui.board.claim_bar import ClaimBar
from game.ui.board.guidance import guidance
from game.ui.board.table_controls import TableControls
from game.ui.inputs import Input, KeyPress, Motion, Press, Release
from game.ui.keys import Command, Keymap
from game.ui.theme import CREAM, GLASS, GOLD
from game.ui.tween import Countdown
from game.ui.unready import Unready
from game.ui.widgets.controls import MAIN, PLAIN, Button

_CLAIM_GUARD = 0.5  # so that Play does not make a claim that the person has had no time to read
_CALLS_TO_ACTION = {Ask.TURN: "Your turn", Ask.RACE: "Quick!", Ask.STEAL: "Steal one", Ask.LAST_CARDS: "Well?"}


class HandControls(TableControls):
    def __init__(
        self,
        board: Board,
        keymap: Keymap,
        sound: Callable[[str], None],
        prompt: Callable[[int], Prompt],
        offer: Callable[[Action], Reason | None],
    ) -> None:
        super().__init__(board, keymap, sound)
        assert board.view.seat is not None
        self._seat, self._prompt_for, self._send = board.view.seat, prompt, offer
        self._claim_guard, self._due = Countdown(), board.view.rank_due
        self.claim_bar = ClaimBar()
        self.claim_bar.follow(self.prompt().claims, ())

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def claim_rect(self) -> FRect:
        return self._board.layout.in_row(0, -292, 350)

    def prompt(self) -> Prompt:
        return self._prompt_for(self.seat)

    def buttons(self) -> dict[Command, Button]:
        layout, outline, refusals = self._board.layout, self._board.outline, self.prompt().refusals
        buttons = self._common_buttons("Let it go")
        unplayable = refusals.get(Do.PLAY) or self.claim_bar.why_not()
        buttons |= self._button(Command.PLAY, layout.in_row(0, 68, 146), "Play", MAIN, self._play, unplayable)
        if Do.SHOW in outline.moves:
            chosen = self._board.hand.chosen
            show = partial(self._wish, Show(self.seat, chosen))
            unshowable = refusals.get(Do.SHOW) or (None if chosen else Unready.NOTHING_PICKED_TO_SHOW())
            buttons |= self._button(Command.SHOW, layout.in_row(1, -474, 172), "Show", PLAIN, show, unshowable)
        if outline.blind_plays:
            label, style = ("Blind: on", MAIN) if self.claim_bar.blind else ("Blind: off", PLAIN)
            buttons |= self._button(Command.BLIND, layout.in_row(1, 302, 172), label, style, self._flip_blind)
        return buttons

    def propose(self, play: Play) -> None:
        """Pick a play's cards and set its claim, ready to be made."""
        self._board.hand.picked = list(play.cards)
        self.claim_bar.follow(self.prompt().claims, play.cards)
        self.claim_bar.set(play.claim)
        self._board.arrange()

    def update(self, seconds: float) -> bool:
        view, hand = self._board.view, self._board.hand
        self._claim_guard.update(seconds)
        if view.top and view.top != self._top and view.top.seat == self.seat:
            self.claim_bar.reset()
            hand.new.clear()
        if view.rank_due is not self._due and hand.chosen:
            self._claim_guard.start(_CLAIM_GUARD)
        self._due = view.rank_due
        self.claim_bar.follow(self.prompt().claims, hand.chosen)
        return super().update(seconds)

    def prepare(self, event: Input) -> bool:
        hand = self._board.hand
        chosen_before = hand.chosen
        used = super().prepare(event) or self._prepare_play(event)
        if hand.chosen != chosen_before and not isinstance(event, Release):
            self._refusing.start(0)
        self.claim_bar.follow(self.prompt().claims, hand.chosen)
        self._board.arrange()
        return used

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.claim_bar.draw(canvas, self.claim_rect)
        if self._board.layout.faceless is not None and (words := _CALLS_TO_ACTION.get(self.prompt().ask)):
            canvas.label(words, self._board.layout.seats[self.seat].note, 22, GOLD, GLASS, Font.DISPLAY)

    def _offer(self, wish: Action) -> Reason | None:
        return self._send(wish)

    def _advice(self, prompt: Prompt) -> tuple[str, str]:
        verdict = self.claim_bar.verdict() if prompt.ask not in (Ask.LAST_CARDS, Ask.STEAL) else None
        return verdict or (guidance(prompt, self._board, self._keymap), CREAM)

    def _invitation(self, prompt: Prompt) -> str:
        if self._board.hand.dragging:
            return "drop to play" if prompt.may(Do.PLAY) else ""
        return super()._invitation(prompt)

    def _prepare_play(self, event: Input) -> bool:
        match event:
            case Motion():
                self._board.hand.point_at(event.at)
                return True
            case Release():
                self._release(event.at)
                return True
            case _ if self._command_of(event) is Command.BLIND and self._board.outline.blind_plays:
                self._flip_blind()
                used = True
            case Press():
                used = self._prepare_click(event)
            case KeyPress(command=Command() as command):
                used = self._prepare_key(command)
            case _:
                used = False
        if used:
            self._sound("pick")
        return used

    def _prepare_key(self, command: Command) -> bool:
        hand, due = self._board.hand, self._board.view.rank_due
        step = -1 if command in (Command.LEFT, Command.DOWN, Command.FEWER) else 1
        match command:
            case Command.LEFT | Command.RIGHT:
                hand.move_cursor(step)
            case Command.UP | Command.DOWN:
                self.claim_bar.step_rank(step)
            case Command.FEWER | Command.MORE:
                self.claim_bar.step_count(step)
            case Command.PICK if self.prompt().ask is not Ask.STEAL and (card := hand.at_cursor()):
                hand.toggle(card)
            case Command.PICK_DUE if due:
                hand.toggle_rank(due)
            case Command.PICK_RANK | Command.PICK_DUE if card := hand.at_cursor():
                hand.toggle_rank(card.rank)
            case Command.CLEAR:
                hand.picked.clear()
                self.claim_bar.reset()
            case _:
                return False
        return True

    def _prepare_click(self, event: Press) -> bool:
        hand, due = self._board.hand, self._board.view.rank_due
        if card := hand.card_at(event.at):
            if event.secondary or (event.clicks == 2 and card in hand.picked and hand.has_unpicked(card.rank)):
                hand.toggle_rank(card.rank)
            elif event.clicks != 2 or card not in hand.picked:
                hand.grip(card, event.at)
        elif self.claim_rect.collidepoint(event.at):
            self.claim_bar.click(self.claim_rect, event.at)
        elif due and self._board.layout.right_plaque.collidepoint(event.at):
            hand.toggle_rank(due)
        else:
            return False
        return True

    def _release(self, at: Vector2) -> None:
        hand = self._board.hand
        if hand.dragging and self._board.layout.pile_area.inflate(50, 50).collidepoint(at):
            self._press(self.buttons()[Command.PLAY])
        if clicked := hand.let_go():
            hand.toggle(clicked)

    def _flip_blind(self) -> None:
        blind = not self.claim_bar.blind
        self.claim_bar.reset()
        self.claim_bar.blind = blind

    def _play(self) -> None:
        bar = self.claim_bar
        if self._claim_guard:
            self._refuse(Unready.RANK_JUST_CHANGED())
        elif bar.claim:
            self._wish(Play(self.seat, bar.going, bar.claim, among=self._board.hand.chosen if bar.blind else None))
