"""One person's controls. Turns clicks and keys into wishes; what is allowed comes from the table's prompt."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.engine.actions import Action, Call, Catch, Do, Pass, Play, Show, SpendJoker, Steal, Tod
from game.engine.errors import sentence
from game.engine.stockholm import victims
from game.table.prompt import Ask, Prompt
from game.ui import voices
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.board import centre
from game.ui.board.board import Board
from game.ui.board.claim_bar import ClaimBar
from game.ui.board.guidance import guidance
from game.ui.inputs import Input, KeyPress, Move, Press, Release
from game.ui.keys import Command, Keymap
from game.ui.theme import CREAM, GLASS, GOLD
from game.ui.tween import Countdown
from game.ui.widgets.controls import DANGER, MAIN, PLAIN, Button, Style, draw_focus

_PILE_GUARD = 0.3  # so that a click meant for one play does not call the next
_CLAIM_GUARD = 0.5  # so that Play does not make a claim that the person has had no time to read
_CALLS_TO_ACTION = {Ask.TURN: "Your turn", Ask.RACE: "Quick!", Ask.STEAL: "Steal one", Ask.LAST_CARDS: "Well?"}
_ROYAL = Style("#5b3cc4", "#ffffff")


class Console:
    def __init__(
        self,
        seat: int,
        board: Board,
        keymap: Keymap,
        prompt: Callable[[], Prompt],
        offer: Callable[[Action], str | None],
        sound: Callable[[str], None],
    ) -> None:
        self.seat, self.claim_bar = seat, ClaimBar()
        self._board, self._keymap, self._prompt, self._offer, self._sound = board, keymap, prompt, offer, sound
        self._pointer = Vector2(-1, -1)
        self._refusal, self._refusing = "", Countdown()
        self._pile_guard, self._claim_guard = Countdown(), Countdown()
        self._top, self._due = board.view.top, board.view.rank_due
        self._victim = 0
        self.claim_bar.follow(board.view, ())

    def update(self, seconds: float) -> bool:
        view = self._board.view
        self._pile_guard.update(seconds)
        self._claim_guard.update(seconds)
        if view.top != self._top:
            self._pile_guard.start(_PILE_GUARD)
            if view.top and view.top.seat == self.seat:
                self.claim_bar.reset()
                self._board.hand.new.clear()
        if view.rank_due is not self._due and self._board.hand.chosen:
            self._claim_guard.start(_CLAIM_GUARD)
        self._top, self._due = view.top, view.rank_due
        self.claim_bar.follow(view, self._board.hand.chosen)
        return self._refusing.update(seconds)

    def prepare(self, event: Input) -> bool:
        """Take input that commits to nothing, or that is Tod, and so may come at any time. Says whether it was."""
        hand, used = self._board.hand, True
        chosen_before = hand.chosen
        match event:
            case Move():
                self._pointer = event.at
                hand.point_at(event.at)
            case Press():
                self._pointer = event.at
                used = self._prepare_click(event)
            case Release():
                self._release(event.at)
            case KeyPress(command=Command() as command):
                used = self._prepare_key(command)
            case _:
                used = False
        if hand.chosen != chosen_before and not isinstance(event, Release):
            self._refusing.start(0)
        self.claim_bar.follow(self._board.view, hand.chosen)
        self._board.arrange()
        return used

    def commit(self, event: Input) -> None:
        """Take input that makes a move."""
        if isinstance(event, KeyPress):
            if self._prompt().ask is Ask.STEAL and event.command in (Command.PLAY, Command.PICK, Command.JOKER):
                self._wish(Steal(self.seat, self._chosen_victim()))
            elif event.command is Command.JOKER:
                self._wish(SpendJoker(self.seat))
            elif event.command and (button := self.buttons().get(event.command)):
                self._press(button)
        elif isinstance(event, Press) and not event.secondary:
            self._commit_click(event.at)

    def is_call(self, event: Input) -> bool:
        """The Call button or key, which names the play on screen and so need not wait for it to land."""
        if isinstance(event, Press):
            return self.buttons()[Command.CALL].rect.collidepoint(event.at)
        return isinstance(event, KeyPress) and event.command is Command.CALL

    def draw(self, canvas: Canvas) -> None:
        board, prompt = self._board, self._prompt()
        layout, on_pile = board.layout, board.layout.pile_area.collidepoint(self._pointer)
        if prompt.ring is not None:
            centre.draw_ring(canvas, layout, prompt.ring)
        if board.hand.dragging:
            invitation = "drop to play" if prompt.may(Do.PLAY) else ""
        else:
            invitation = "click to call" if prompt.may(Do.CALL) else ""
        centre.draw_label(canvas, layout, board.view, invitation, on_pile and bool(invitation))
        pointed = None
        for button in self.buttons().values():
            hot = button.rect.collidepoint(self._pointer)
            button.draw(canvas, hot)
            pointed = button if hot else pointed
        self.claim_bar.draw(canvas, self.claim_rect)
        if prompt.ask is Ask.STEAL:
            for victim in victims(board.view, self.seat):
                canvas.panel(self._joker_rect(victim), "#ffc24b70", 10, edge=GOLD)
            draw_focus(canvas, self._joker_rect(self._chosen_victim()), 14)
        if prompt.ask in _CALLS_TO_ACTION:
            canvas.label(_CALLS_TO_ACTION[prompt.ask], layout.seats[self.seat].note, 22, GOLD, GLASS, Font.DISPLAY)
        self._draw_hint(canvas, prompt, pointed)

    def _draw_hint(self, canvas: Canvas, prompt: Prompt, pointed: Button | None) -> None:
        text, colour = guidance(prompt, self._board, self._keymap), CREAM
        verdict = self.claim_bar.verdict()
        if self._refusing:
            text, colour = self._refusal, GOLD
        elif pointed and pointed.refusal and prompt.ask is not Ask.LAST_CARDS:
            text = sentence(pointed.refusal)
        elif verdict and prompt.ask not in (Ask.LAST_CARDS, Ask.STEAL):
            text, colour = verdict
        elif self._board.view.jokers[self.seat] and self._joker_rect(self.seat).collidepoint(self._pointer):
            text = "Click your joker to spend it: the pile goes aside unseen."
        if text:
            place = self._board.layout.in_row(1, -296, 592)
            words = canvas.lettering(text, 18, colour, widest=place.w - 20)
            canvas.panel(box(place.center, canvas.measure(words) + Vector2(22, 6)), GLASS, 14)
            canvas.put(words, place.center)

    @property
    def claim_rect(self) -> FRect:
        return self._board.layout.in_row(0, -292, 350)

    def buttons(self) -> dict[Command, Button]:
        layout, rules, prompt, seat = self._board.layout, self._board.view.rules, self._prompt(), self.seat
        buttons = {}

        def add(
            command: Command, rect: FRect, label: str, style: Style, act: Callable[[], object], no: str | None
        ) -> None:
            buttons[command] = Button(rect, label, act, style, self._keymap.label(command), no)

        def move(command: Command, rect: FRect, label: str, style: Style, wish: Action) -> None:
            add(command, rect, label, style, partial(self._wish, wish), prompt.refusals.get(wish.do))

        move(Command.CALL, layout.in_row(0, -474, 172), voices.shout(rules, self._board.settings), DANGER, Call(seat))
        unplayable = prompt.refusals.get(Do.PLAY) or self.claim_bar.why_not()
        add(Command.PLAY, layout.in_row(0, 68, 146), "Play", MAIN, self._play, unplayable)
        wide, left, right = layout.in_row(0, 224, 250), layout.in_row(1, -474, 172), layout.in_row(1, 302, 172)
        passing = "Pass" if rules.passes_on_turn and prompt.ask in (Ask.TURN, Ask.NOTHING) else "Let it go"
        move(Command.PASS, right if rules.has(Do.TOD) else wide, passing, PLAIN, Pass(seat))
        if rules.has(Do.TOD):
            # It never changes its look: remembering is the game.
            add(Command.TOD, wide, "Kneel before Tod!", _ROYAL, partial(self._wish, Tod(seat)), None)
            move(Command.CATCH, left, "Catch", DANGER, Catch(seat))
        if rules.has(Do.SHOW):
            chosen = self._board.hand.chosen
            unshowable = prompt.refusals.get(Do.SHOW) or (None if chosen else "pick the cards to show first")
            add(Command.SHOW, left, "Show", PLAIN, partial(self._wish, Show(seat, chosen)), unshowable)
        if rules.blind_plays:
            blind = self.claim_bar.blind
            add(
                Command.BLIND,
                right,
                f"Blind: {'on' if blind else 'off'}",
                MAIN if blind else PLAIN,
                self._flip_blind,
                None,
            )
        return buttons

    def _prepare_key(self, command: Command) -> bool:
        hand, due = self._board.hand, self._board.view.rank_due
        step = -1 if command in (Command.LEFT, Command.DOWN, Command.FEWER) else 1
        match command:
            case Command.LEFT | Command.RIGHT if self._prompt().ask is Ask.STEAL:
                self._victim += step
            case Command.LEFT | Command.RIGHT:
                hand.move_cursor(step)
            case Command.UP | Command.DOWN:
                self.claim_bar.step_rank(step)
            case Command.FEWER | Command.MORE:
                self.claim_bar.step_count(step)
            case Command.PICK if self._prompt().ask is not Ask.STEAL and (card := hand.at_cursor()):
                hand.toggle(card)
            case Command.PICK_DUE if due:
                hand.toggle_rank(due)
            case Command.PICK_RANK | Command.PICK_DUE if card := hand.at_cursor():
                hand.toggle_rank(card.rank)
            case Command.CLEAR:
                hand.picked.clear()
                self.claim_bar.reset()
            case Command.TOD | Command.BLIND if command in self.buttons():
                self._press(self.buttons()[command])
                return True
            case _:
                return False
        self._sound("pick")
        return True

    def _prepare_click(self, event: Press) -> bool:
        hand, due = self._board.hand, self._board.view.rank_due
        for command, button in self.buttons().items():
            if command in (Command.TOD, Command.BLIND) and button.rect.collidepoint(event.at):
                self._press(button)
                return True
        if card := hand.card_at(event.at):
            if event.secondary or (event.clicks == 2 and card in hand.picked and hand.has_unpicked(card.rank)):
                hand.toggle_rank(card.rank)
            else:
                hand.grip(card, event.at)
        elif self.claim_rect.collidepoint(event.at):
            self.claim_bar.click(self.claim_rect, event.at)
        elif due and self._board.layout.right_plaque.collidepoint(event.at):
            hand.toggle_rank(due)
        else:
            return False
        self._sound("pick")
        return True

    def _release(self, at: Vector2) -> None:
        hand = self._board.hand
        if hand.dragging and self._board.layout.pile_area.inflate(50, 50).collidepoint(at):
            self._press(self.buttons()[Command.PLAY])
        if clicked := hand.let_go():
            hand.toggle(clicked)

    def _commit_click(self, at: Vector2) -> None:
        view = self._board.view
        holder = next(
            (seat for seat in view.seats if view.jokers[seat] and self._joker_rect(seat).collidepoint(at)), None
        )
        if button := next((button for button in self.buttons().values() if button.rect.collidepoint(at)), None):
            self._press(button)
        elif holder is not None:
            self._wish(SpendJoker(self.seat) if holder == self.seat else Steal(self.seat, holder))
        elif view.pile and self._board.layout.pile_area.collidepoint(at) and not self._pile_guard:
            self._wish(Call(self.seat))

    def _joker_rect(self, seat: int) -> FRect:
        at = self._board.layout.seats[seat].jokers
        return box(at + Vector2(-31, 0), (90, 72)) if seat == self._board.layout.holder else box(at, (60, 62))

    def _chosen_victim(self) -> int:
        holders = victims(self._board.view, self.seat)
        return holders[self._victim % len(holders)]

    def _flip_blind(self) -> None:
        blind = not self.claim_bar.blind
        self.claim_bar.reset()
        self.claim_bar.blind = blind

    def _play(self) -> None:
        bar = self.claim_bar
        if self._claim_guard:
            self._refuse("the rank due has just changed: check your claim")
        elif bar.claim:
            self._wish(Play(self.seat, bar.going, bar.claim, among=self._board.hand.chosen if bar.blind else None))

    def _press(self, button: Button) -> None:
        if button.refusal:
            self._refuse(button.refusal)
        else:
            button.activate()

    def _wish(self, wish: Action) -> None:
        self._refusing.start(0)
        if refusal := self._offer(wish):
            self._refuse(refusal)

    def _refuse(self, reason: str) -> None:
        self._refusal = sentence(reason)
        self._refusing.start(2.5)
        self._sound("no")
