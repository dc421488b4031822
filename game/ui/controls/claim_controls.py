"""The claim and the play: what the person is about to say, and for them alone whether it is true."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.engine.actions import Do, Play, Show
from game.engine.cards import Claim, Rank
from game.engine.events import Fault
from game.engine.reasons import Reason
from game.table.prompt import Ask
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GLASS, GOLD, MINT, PLUM_EDGE, ROSE
from game.ui.board.layout import CLAIM_ROW
from game.ui.controls.control_context import ControlContext
from game.ui.controls.move_buttons import pile_label_width
from game.ui.input.keymap import Command
from game.ui.text.refusals import Refusal
from game.ui.text.spoken_text import in_one_breath
from game.ui.widgets.boxes import Column, Overlay, Plate, Row, pin
from game.ui.widgets.buttons import MAIN, PLAIN, QUIET, Button, Style
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.fields import Choice
from game.ui.widgets.labels import Label

_INVITING = Style("#2b2458", GOLD)
_ON_GOLD = {True: "#0f5a38", False: "#96162a"}  # by whether it is the truth
_ON_DARK = {True: MINT, False: ROSE}
_RANKS_IN_A_ROW = 7
_RANK_KEY = 39.4
_TAG = (140, 32)
_ACTING_TAG = 170
_COMPACT_TAG = 120
_A_SECOND_BUTTON = 34
_CLEAR_OF_THE_PILE = 138
_CLEAR_OF_ITS_LABEL = 16


def play_button(context: ControlContext, racing: bool) -> Control:
    """Its `meaning` ignores the cards, the claim and the start of the race, so that none of those starts the guard."""
    board = context.board
    prompt = context.prompt
    draft = context.board.draft
    refusal = prompt.refusals.get(Do.PLAY)
    button = Button(board.say("table.play.wait"), partial(_play, context), MAIN, name="play", refusal=refusal)
    button.size = 21 if board.layout.is_compact else 29
    button.key = context.keymap.label(Command.PLAY)
    button.commands = [Command.PLAY]
    button.rect = board.layout.play
    button.meaning = (board.view.moves, racing or not refusal)
    if draft.cards and draft.claim:
        button.label = board.say("table.play.say", claim=draft.claim)
        button.refusal = refusal or draft.why_not()
        button.note, true = _verdict(context, draft.claim)
        button.note_ink = "" if draft.blind else (_ON_DARK if button.refusal else _ON_GOLD)[true]
    elif not refusal:
        button.style = _INVITING
        button.note_ink = CREAM
        button.label, button.note = _invitation(context)
    return button


def claim_setters(context: ControlContext, changed: Callable[[], None]) -> list[Control]:
    """A strip of ranks on a lead, and arrows for whatever else may be claimed."""
    board = context.board
    draft = context.board.draft
    claim = context.board.draft.claim
    if not draft.cards or claim is None:
        return []

    def set_rank(rank: Rank) -> None:
        draft.choose_rank(rank)
        changed()

    def set_count(count: int) -> None:
        draft.set_count(count)
        changed()

    def rank_key(rank: Rank) -> Control:
        style = MAIN if rank is claim.rank else PLAIN
        name = f"rank {rank.code}"
        return Button(
            board.canvas.card_style.index_of(rank), partial(set_rank, rank), style, name=name, size=20, width=_RANK_KEY
        )

    leading = draft.claims.due is None
    arrows = list[Control]()
    if len(draft.counts) > 1:
        counts = {count: str(count) for count in draft.counts}
        arrows.append(Choice("", counts, claim.size, set_count, name="count", grow=2))
    if len(draft.claims.ranks) > 1 and not leading:
        ranks = {rank: board.say.words(rank, "one" if claim.size == 1 else "") for rank in draft.claims.ranks}
        arrows.append(Choice("", ranks, claim.rank, set_rank, name="rank", grow=3))
    strip = [rank_key(rank) for rank in draft.claims.ranks] if leading else []
    for control in (*arrows, *strip):
        control.guarded = False
        control.focusable = False
        control.height = CLAIM_ROW
    rows: list[Control] = [Row(keys, gap=2) for keys in (strip[:_RANKS_IN_A_ROW], strip[_RANKS_IN_A_ROW:]) if keys]
    rows += [Row(arrows, gap=6, width=board.layout.claim.w)] if arrows else []
    if board.layout.is_compact:
        risks = [Label(risk, 16, CREAM) for risk in filter(None, [_risk(context, claim)])]
        return [*risks, *([Row(strip, gap=2)] if strip else ()), *([Row(arrows, gap=6)] if arrows else ())]
    if risk := _risk(context, claim):
        rows.insert(0, Plate(Label(risk, 16, CREAM), fill=GLASS, margin=(12, 3), radius=12))
    column = Column(rows, gap=4, align="end")
    return [pin(board.canvas, column, board.layout.claim.bottomright, "bottomright")]


def claim_in_words(context: ControlContext) -> str:
    """For the narrator: what the play button says, with any risk and any refusal."""
    draft = context.board.draft
    say = context.board.say
    if not (draft.cards and draft.claim):
        return say("narrator.nothing_picked")
    claim = say("narrator.would_claim", claim=draft.claim, verdict=_verdict(context, draft.claim)[0])
    return in_one_breath([claim, _risk(context, draft.claim), say.reasons(filter(None, [draft.why_not()]))])


def card_tags(context: ControlContext, narrate: Callable[[Command], None]) -> list[Control]:
    """The buttons for showing cards, playing blind and acting, in the row above the hand."""
    board = context.board
    hand = context.board.hand
    in_sight = board.draft.blind or (bool(hand.picked) and not hand.dragging and context.prompt.may(Do.PLAY))
    wider = _A_SECOND_BUTTON if context.keymap.on_the_pad else 0

    def tag(command: Command, words: str, action: Handler, style: Style = QUIET) -> Button:
        key = context.keymap.label(command)
        button = Button(words, action, style, name=command, key=key, commands=[command], size=17, font=Font.BOLD)
        # All of one size, so that a change of label moves no other under the pointer.
        button.width = _TAG[0] + wider
        button.height = _TAG[1]
        button.style = PLAIN if style is QUIET and board.layout.is_compact else style
        button.floats = True
        button.focusable = False
        button.hidden = not in_sight
        return button

    def change(command: Command, action: Handler) -> None:
        action()
        narrate(command)

    tags = []
    if Do.SHOW in board.features.moves:
        refusal = context.prompt.refusals.get(Do.SHOW)
        show = tag(Command.SHOW, board.say("table.move.show"), partial(context.offer, Show(context.seat, hand.chosen)))
        show.meaning = (board.view.moves, refusal is None)
        show.refusal = refusal or (None if hand.chosen else Refusal.NOTHING_PICKED_TO_SHOW())
        tags.append(show)
    if board.features.blind_plays:
        words = board.say("table.move.blind_on") if board.draft.blind else board.say("table.move.blind")
        blind = tag(
            Command.BLIND,
            words,
            partial(change, Command.BLIND, board.draft.flip_blind),
            MAIN if board.draft.blind else QUIET,
        )
        blind.guarded = False
        tags.append(blind)
    gesture = board.draft.gesture
    acting = tag(
        Command.ACT,
        board.say(f"table.acting.{gesture or 'none'}"),
        partial(change, Command.ACT, board.draft.next_gesture),
        MAIN if gesture else QUIET,
    )
    acting.guarded = False
    acting.width = _ACTING_TAG + wider
    acting.hidden = not (in_sight or gesture)
    if board.layout.is_compact:
        return [*tags, acting]
    right_of_the_pile = (board.layout.pile.x + _clearance(context), board.layout.tags.centery + 4)
    return [_above_the_picked_card(context, Row(tags, gap=6)), pin(board.canvas, acting, right_of_the_pile, "midleft")]


def claim_tray(context: ControlContext, setters: list[Control], tags: list[Control]) -> list[Control]:
    """In a compact window, they share a plate over the felt while a play is being made. It leaves the plaque clear."""
    board = context.board
    layout = board.layout
    if not (board.hand.picked and context.prompt.may(Do.PLAY)) or board.hand.dragging or board.effects.dark:
        for tag in tags:
            tag.hidden = True
        return tags
    width = layout.claim.w if board.view.rank_due is None else layout.plaque.left - 4 - layout.claim.left
    for tag in tags:
        tag.width = _COMPACT_TAG
        tag.grow = 1
    rows = Column([*setters, Row(tags, gap=4)], gap=4)
    tray = Overlay(rows, edge=PLUM_EDGE, margin=(6, 4), width=width, name="claim tray", focusable=False, guarded=False)
    return [pin(board.canvas, tray, layout.claim.bottomleft, "bottomleft")]


def _clearance(context: ControlContext) -> float:
    return max(_CLEAR_OF_THE_PILE, pile_label_width(context.board) / 2 + _CLEAR_OF_ITS_LABEL)


def _above_the_picked_card(context: ControlContext, tags: Control) -> Control:
    """Place `tags` above the last card that was picked, but clear of the pile's label."""
    board = context.board
    layout = context.board.layout
    x = board.hand.over_index(board.hand.picked[-1], 0).x if board.hand.picked else layout.hand.left
    size = tags.measure(board.canvas, layout.area.w)
    clear_of_the_pile = layout.pile.x - _clearance(context)
    at = Vector2(min(max(x, layout.hand.left + size.x / 2), clear_of_the_pile - size.x / 2), layout.tags.centery)
    return pin(board.canvas, tags, at)


def _play(context: ControlContext) -> Reason | None:
    draft = context.board.draft
    if (refusal := draft.why_not()) or draft.claim is None:
        return refusal
    return context.offer(Play(context.seat, draft.going, draft.claim, among=draft.cards if draft.blind else None))


def _invitation(context: ControlContext) -> tuple[str, str]:
    say = context.board.say
    due = context.board.view.rank_due
    if context.prompt.ask is Ask.RACE:
        return say("table.play.race"), say("table.play.pick_first")
    if due is None:
        return say("table.play.lead"), say("table.play.pick_any")
    if context.prompt.ask is not Ask.TURN:
        label = say("table.play.wait")
    else:
        label = say("table.play.turn") if context.prompt.ring is None else say("table.play.or_call")
    return label, say("table.play.pick_due", rank=due)


def _verdict(context: ControlContext, claim: Claim) -> tuple[str, bool]:
    """What the claim would be, and whether that is the truth."""
    draft = context.board.draft
    say = context.board.say
    if draft.blind:
        return say("table.verdict.blind", count=len(draft.cards)), False
    faults = draft.claims.faults(draft.cards, claim)
    return say(f"table.verdict.{'_'.join(str(fault.name).lower() for fault in faults) or 'true'}"), not faults


def _risk(context: ControlContext, claim: Claim) -> str:
    draft = context.board.draft
    say = context.board.say
    if draft.blind or Fault.COUNT not in draft.claims.faults(draft.cards, claim):
        return ""
    counts = {"real": len(draft.cards), "claimed": claim.size}
    hides = draft.claims.chances_to_hide.get((len(draft.cards), claim.size))
    return say("table.risk.may_show", chance=1 - hides, **counts) if hides else say("table.risk.shows", **counts)
