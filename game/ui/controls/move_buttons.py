"""The moves that take no cards: the call, the pass, Tod, the catch, and jokers."""

from dataclasses import dataclass, field
from functools import partial

from pygame import FRect, Vector2

from game.engine.actions import Action, Call, Catch, Do, Pass, SpendJoker, Steal, Tod
from game.table.prompt import Ask, NotNow
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, RED
from game.ui.board.board import Board
from game.ui.board.layout import RING_RADIUS
from game.ui.controls.control_context import ControlContext
from game.ui.input.keymap import Command
from game.ui.widgets.boxes import Overlay, pin
from game.ui.widgets.buttons import DANGER, PLAIN, ROYAL, Button, Style
from game.ui.widgets.control import Control, Hotspot
from game.ui.widgets.labels import Paragraph

_JOKERS = (64, 58)
_SMALL_JOKERS = (30, 36)
_LABEL_ABOVE = Vector2(0, -52)
_LABEL_BELOW = Vector2(0, 24)  # for the near seat's joker, which has the cards aside above it
_UNDER_THE_PILE = 57
_UNDER_A_COMPACT_PILE = 40
_LABEL_SIZE = 17


@dataclass(eq=False)
class _Labelled(Hotspot):
    """Something on the table that can be clicked, with a label that says what a click does."""

    label: str
    label_at: Vector2
    colour: str = GOLD
    urgent: bool = False  # the table waits for it
    label_rect: FRect = field(default_factory=FRect)  # for a label that lies outside `rect` and can be clicked too

    def draw(self, canvas: Canvas, hot: bool) -> None:
        if self.urgent:
            canvas.panel(self.rect.inflate(4, 4), "#ffc24b30", 14, CREAM if hot else GOLD, 4)
        if self.label:
            lit = hot or self.urgent
            ink = CREAM if not lit else INK if self.colour == GOLD else "#ffffff"
            ground = self.colour if lit else INK
            canvas.label(self.label, self.label_at, _LABEL_SIZE, ink, ground, Font.BOLD)

    def covers(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point) or self.label_rect.collidepoint(point)


def _keyed(context: ControlContext, command: Command, words: str, request: Action, style: Style, rect: FRect) -> Button:
    offer = partial(context.offer, request)
    key = context.keymap.label(command)
    return Button(words, offer, style, name=command, key=key, commands=[command], size=20, rect=rect)


def _call_label(board: Board) -> str:
    top = board.view.top
    return board.say("table.pile.call", who=board.short_names[top.seat], claim=top.claim) if top else ""


def pile_label_width(board: Board) -> float:
    return board.canvas.width_of(_call_label(board), _LABEL_SIZE, Font.BOLD)


def calls(context: ControlContext) -> list[Control]:
    """The call button and the clickable pile. Both name the top play, so a late press cannot call the next one."""
    board = context.board
    prompt = context.prompt
    top = context.board.view.top
    call = partial(context.offer, Call(context.seat))
    usable = prompt.may(Do.CALL) and top is not None
    label = _call_label(board) if usable else ""
    colour = RED
    if board.hand.dragging:
        label = board.say("table.pile.drop") if prompt.may(Do.PLAY) else ""
        colour = GOLD
    pile = _Labelled(
        call,
        label,
        board.layout.pile + Vector2(0, _UNDER_A_COMPACT_PILE if board.layout.is_compact else _UNDER_THE_PILE),
        colour=colour,
        name="pile",
        rect=board.layout.pile_area,
    )
    pile.rect.h = board.layout.tags.top - pile.rect.top
    if board.layout.is_compact:
        pile.rect = box(board.layout.pile, (RING_RADIUS * 1.6, board.layout.claim.h))
    if label:
        pile.label_rect = board.canvas.label_rect(label, pile.label_at, _LABEL_SIZE, CREAM, Font.BOLD)
    pile.hidden = not (usable or board.hand.dragging)
    shout = board.say.shout(board.view.rules.name)
    button = _keyed(context, Command.CALL, shout, Call(context.seat), DANGER, board.layout.call)
    button.size = 24 if board.layout.is_compact else 35
    button.refusal = prompt.refusals.get(Do.CALL)
    for control in (pile, button):
        if top and usable:
            control.meaning = top.number
            control.too_soon = NotNow.PLAY_COVERED()
    return [pile, button]


def passing(context: ControlContext) -> Control:
    """The pass button. Its `meaning` differs between letting a play go and passing a turn."""
    board = context.board
    prompt = context.prompt
    usual = {Ask.TURN: "pass", Ask.GO_ON: "go_on", Ask.RACE: "no_race"}.get(prompt.ask, "let_go")
    words = board.say(f"table.move.{usual}")
    button = _keyed(context, Command.PASS, words, Pass(context.seat), PLAIN, board.layout.passing)
    button.meaning = (prompt.ask, context.seat, board.view.moves, prompt.may(Do.PASS))
    button.refusal = prompt.refusals.get(Do.PASS)
    button.hidden = not prompt.may(Do.PASS)
    return button


def tod(context: ControlContext) -> list[Control]:
    board = context.board
    if Do.TOD not in board.features.moves:
        return []
    said = _keyed(context, Command.TOD, board.say("table.move.tod"), Tod(context.seat), ROYAL, board.layout.tod)
    said.guarded = False  # its look never changes, because the player has to remember to say it
    catch = _keyed(
        context, Command.CATCH, board.say("table.move.catch"), Catch(context.seat), DANGER, board.layout.catch
    )
    catch.refusal = context.prompt.refusals.get(Do.CATCH)
    catch.hidden = not context.prompt.may(Do.CATCH)
    catch.meaning = catch.hidden
    return [said, catch]


def jokers(context: ControlContext) -> list[Control]:
    board = context.board
    prompt = context.prompt
    if Do.JOKER not in board.features.moves:
        return []

    def joker_of(seat: int, request: Steal | SpendJoker, label: str) -> _Labelled:
        at = board.layout.seats[seat].jokers
        meaning = (context.seat, board.view.moves, prompt.may(request.do))
        label = "" if board.layout.is_compact else label  # it would cover its neighbours
        label_at = at + (_LABEL_ABOVE if board.layout.seats[seat].spot else _LABEL_BELOW)
        return _Labelled(
            partial(context.offer, request),
            label,
            label_at,
            rect=box(at, _SMALL_JOKERS if board.layout.is_compact else _JOKERS),
            meaning=meaning,
        )

    own = joker_of(context.seat, SpendJoker(context.seat), board.say("table.move.spend"))
    own.name = "joker"
    own.commands = [Command.JOKER]
    own.refusal = prompt.refusals.get(Do.JOKER)
    own.hidden = not board.view.jokers[context.seat]
    own.label = own.label if prompt.may(Do.JOKER) else ""
    own.urgent = board.layout.is_compact and prompt.may(Do.JOKER)
    victims = prompt.victims if prompt.ask is Ask.STEAL else ()
    steals = [joker_of(seat, Steal(context.seat, seat), board.say("table.move.steal")) for seat in victims]
    for seat, steal in zip(victims, steals, strict=True):
        steal.name = f"steal {seat}"
        steal.spoken = board.say("phone.steal.button", who=board.names[seat])
        steal.focusable = True
        steal.urgent = True
    return [own, *steals]


def question(context: ControlContext, text: str) -> Control:
    """A question in place of the play button, for when the table waits for something other than a play."""
    words = Paragraph(text, 19, GOLD, Font.BOLD, centred=True)
    layout = context.board.layout
    plate = Overlay(words, edge=GOLD, radius=18, margin=(12, 4), announced=True)
    canvas = context.board.canvas
    if not layout.is_compact:
        return plate.place(canvas, layout.play)
    if context.prompt.ask is Ask.STEAL:  # the jokers are at the top, and the hand is not needed
        return plate.place(canvas, layout.hand.inflate(0, -12))
    plate.width = layout.hand.w
    plate.height = 40
    return pin(canvas, plate, layout.toolbar.midbottom, "midtop")


def asked_of_one(context: ControlContext) -> str:
    board = context.board
    prompt = context.prompt
    view = context.board.view
    if prompt.ask is Ask.STEAL:
        return board.say("table.ask.steal", who=board.names[context.seat])
    if prompt.ask is Ask.GO_ON:
        return board.say("table.ask.go_on")
    if prompt.ask is not Ask.LAST_CARDS or view.top is None:
        return ""
    out = board.names[view.top.seat]
    if not prompt.may(Do.CALL):
        return board.say("table.ask.catch", who=out, whom=board.names[prompt.callers[0]])
    return board.say("table.ask.catch_or_call" if prompt.may(Do.CATCH) else "table.ask.call", who=out)


def for_the_table(controls: list[Control]) -> list[Control]:
    """Make the buttons unfocusable: at the table each has its own key, and the arrow keys move through the hand."""
    for control in controls:
        if isinstance(control, Button):
            control.focusable = False
    return controls
