"""The call and its verdict: a face-off for a big one, and at the table for the rest."""

import math
from functools import partial

import pygame
from pygame import Vector2

from game.engine.cards import Card, Claim, Suit
from game.engine.events import Called, Fault, false_cards
from game.engine.state import Phase
from game.ui.art.cache import cached
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import card_picture
from game.ui.art.card_style import CardStyle
from game.ui.art.rays_and_shouts import Sky
from game.ui.art.theme import CREAM, GOLD, GREEN, MINT, RED
from game.ui.board.animations import cutscene_layouts
from game.ui.board.animations.stage import Animation, Stage, fly
from game.ui.board.cutscene import Cutscene, NamePlate, floor_of
from game.ui.board.sprite import FLIP, Sprite
from game.ui.figures.figure import Act
from game.ui.text.catalogue import TextCatalogue, english_call

_BIG_PILE = 8
_MAGICAL_PILE = 15
_FACE_OFF = Sky("#e0403a", "#3d6ed0")
_DESPERATE = Sky("#8a3fd0", "#e08a24")
_READABLE = 1.5
_ARCH = Vector2(520, 480)


def called(stage: Stage, call: Called) -> Animation:
    board = stage.board
    board.bubbles.hush()
    board.effects.clear()
    shout = stage.say.shout(board.view.rules.name)
    board.bubbles.say(call.seat, shout, loud=True, lasts=1.2)
    stage.speech.call(call.seat, english_call(board.view.rules.name))
    stage.sound("call")
    heading = stage.say(
        "moments.call.heading", who=stage.name(call.seat), whom=stage.name(call.accused), claim=call.claim
    )
    stage.narrate(heading)
    stage.all_look_at(call.accused)
    stage.act(call.seat, Act.CALLING, 3, towards=call.accused)
    stage.act(call.accused, Act.ACCUSED, 3)
    big = _is_big(stage, call)
    yield from _face_off(stage, call) if big else _at_the_table(stage, call, heading)
    board.effects.clear()
    board.cards.pile[-1] = board.cards.showcase[0]
    board.cards.showcase = []
    if big:  # after a cutscene the cards are back on the felt without flying there
        board.arrange()
        board.cards.settle()


def _is_big(stage: Stage, call: Called) -> bool:
    before = stage.board.view
    earlier_calls = [event for event in before.events if isinstance(event, Called)]
    involved_before = {seat for event in earlier_calls for seat in (event.seat, event.accused)}
    first_of_a_person = any(not stage.is_opponent(seat) for seat in {call.seat, call.accused} - involved_before)
    return first_of_a_person or before.phase is Phase.LAST_CALL or before.pile_size >= _BIG_PILE


def _lay_out(stage: Stage, call: Called) -> list[Sprite]:
    cards = stage.board.cards
    cards.turn_up_on_top(())
    group = cards.pile[-1] + cards.take(call.accused, (), len(call.cards) - len(cards.pile[-1]))
    cards.pile[-1] = []
    cards.showcase = [group]
    return group


def _at_the_table(stage: Stage, call: Called, heading: str) -> Animation:
    effects = stage.board.effects
    group = _lay_out(stage, call)
    effects.dark = True
    effects.heading = heading
    yield fly(group, spread=0.05) + 0.1
    for sprite, card in zip(group, call.cards, strict=True):
        sprite.turn_to(card)
    stage.sound("flip")
    yield FLIP
    word = stage.say("moments.call.lie") if call.faults else stage.say("moments.call.truth")
    stage.stamp(word, cause_of(call, stage.say), RED if call.faults else GREEN, _READABLE)
    stage.board.bubbles.hush()
    _give_verdict(stage, call)
    yield _READABLE


def _face_off(stage: Stage, call: Called) -> Animation:
    board = stage.board
    before = stage.board.view
    say = stage.say
    last_cards = before.phase is Phase.LAST_CALL
    desperation = say.last_call(before.rules.name) if last_cards else ""
    caller = cutscene_layouts.figure_of(board, call.seat, Act.PLEADING if desperation else Act.CALLING)
    accused = cutscene_layouts.figure_of(board, call.accused, Act.ACCUSED, before.hand_sizes[call.accused])
    plates = (
        NamePlate(say("face_off.caller"), say.name(stage.name(call.seat))),
        NamePlate(say("face_off.accused"), say.name(stage.name(call.accused))),
    )
    scene = cutscene_layouts.duel(_DESPERATE if desperation else _FACE_OFF, caller, accused, plates)
    scene.shout((desperation or say.shout(before.rules.name)).upper())
    said = {"who": stage.name(call.accused), "claim": call.claim}
    scene.caption = (
        say("moments.call.last_cards", **said)
        if last_cards
        else say("moments.call.stakes", count=before.pile_size, **said)
    )
    board.prerender_queue.appendleft(board.prerender_deck())  # close-ups push cards out of the cache
    cutscene_layouts.prerender(board, scene, [[act] for act in _reactions(call)])
    yield 0.55
    cutscene_layouts.cut_to(board, scene)
    group = _lay_out(stage, call)
    yield fly(group) + 0.45
    yield from _turn_over_slowly(stage, call, group)
    scene.shout(*((say("moments.call.lie"), CREAM) if call.faults else (say("moments.call.truth"), MINT)))
    scene.caption = cause_of(call, say)
    for figure, act in zip((caller, accused), _reactions(call), strict=True):
        figure.act(act, math.inf)
    _give_verdict(stage, call)
    total = before.running_total
    magic = _magic(stage, call, total) if total and total.size >= _MAGICAL_PILE and not call.faults else None
    yield 1.7
    if magic:
        shown = board.cards.showcase
        board.cards.showcase = []
        cutscene_layouts.cut_to(board, magic)
        stage.sound("gasp")
        stage.narrate(magic.caption)
        yield 2.8
        board.cards.showcase = shown
    cutscene_layouts.cut_to(board, None)


def _turn_over_slowly(stage: Stage, call: Called, group: list[Sprite]) -> Animation:
    # True cards go first, so that the last one decides it.
    cards = sorted(call.cards, key=lambda card: not card.counts_as(call.claim.rank))
    for sprite, card in zip(group, cards, strict=True):
        if card == cards[-1]:
            stage.sound("suspense")
            yield 0.6
        sprite.turn_to(card)
        stage.sound("flip")
        yield min(FLIP + 0.1, 1.5 / len(cards))


def _reactions(call: Called) -> tuple[Act, Act]:
    """How the caller and the accused react to the verdict."""
    return (Act.GLOATING, Act.CAUGHT) if call.faults else (Act.SHOCKED, Act.CLEARED)


def _give_verdict(stage: Stage, call: Called) -> None:
    stage.present()
    stage.sound("lie" if call.faults else "truth")
    for seat, act in zip((call.seat, call.accused), _reactions(call), strict=True):
        stage.act(seat, act, 2.6)


def _magic(stage: Stage, call: Called, total: Claim) -> Cutscene:
    """The cutscene for a true play on a pile that claims fifteen or more of one rank."""
    scene = cutscene_layouts.surrounded(stage.board, cutscene_layouts.GOLDEN, call.accused, Act.GLOATING, Act.SHOCKED)
    scene.shout(stage.say("moments.magic.shout", claim=total).upper(), "#ffffff")
    scene.caption = stage.say("moments.magic.caption", who=stage.name(call.accused), claim=total)
    scene.behind = partial(_draw_arch, total=total)
    scene.confetti = True
    cutscene_layouts.prerender(stage.board, scene)
    return scene


def _draw_arch(canvas: Canvas, seconds: float, total: Claim) -> None:
    foot = Vector2(canvas.area.centerx, floor_of(canvas.area) - 30)
    for index in range(round(min(_MAGICAL_PILE, seconds * 14))):
        angle = 10 * (index - _MAGICAL_PILE // 2)
        card = Card(total.rank, list(Suit)[index % len(Suit)])
        at = foot + Vector2(0, -1).rotate(angle).elementwise() * _ARCH
        canvas.put(_tilted(card, canvas.px(86), canvas.card_style, angle), at)


@cached
def _tilted(card: Card, width: int, style: CardStyle, angle: int) -> pygame.Surface:
    return pygame.transform.rotozoom(card_picture(card, width, style, GOLD), -angle, 1)


def cause_of(call: Called, say: TextCatalogue) -> str:
    claim = call.claim
    causes = []
    if Fault.COUNT in call.faults:
        causes.append(say("moments.cause.count", count=len(call.cards), claimed=claim.size))
    if Fault.CARDS in call.faults:
        false = len(false_cards(call.cards, claim))
        wording = "all_false" if false == len(call.cards) else "some_false"
        causes.append(say(f"moments.cause.{wording}", count=false, rank=claim.rank))
    if Fault.SKIP in call.faults and call.due:
        causes.append(say(f"moments.cause.{'skip' if causes else 'only_skip'}", due=call.due))
    return " ".join(causes) or say("moments.cause.true", claim=claim)
