"""A pile leaves the table, and jokers change hands."""

from collections.abc import Sequence
from itertools import chain

from pygame import Vector2

from game.ai.decision import Mood
from game.engine.events import JokerWon, PickedUp, Played, PutAside
from game.engine.pickups import Uncovered, uncovered_by_pickup
from game.ui.art.card_pictures import Blank
from game.ui.art.theme import CREAM, GOLD, MINT, ROSE
from game.ui.board.animations.stage import Animation, Stage, fly
from game.ui.board.effects import Caption
from game.ui.board.sprite import FLIGHT, Sprite
from game.ui.figures.figure import Act
from game.ui.text.table_readouts import by_rank

_REACH = 0.2  # seconds for a figure's hand to reach the cards
_RECOUNT = 1.9


def picked_up(stage: Stage, event: PickedUp) -> Animation:
    board = stage.board
    seat = event.seat
    plays = uncovered_by_pickup(stage.view.events)
    yield from _put_sizes_right(stage, picker=seat, picked=event.size)
    sprites = board.cards.take_pile()
    if any(play.seat != seat for play in board.view.pile[:-1]) and plays:
        yield from _look_through(stage, sprites, plays)
    unturned = iter([card for card in event.cards if card not in {sprite.side for sprite in sprites}])
    for sprite in sprites:
        if sprite.side not in event.cards:
            sprite.turn_to(next(unturned, Blank.BACK))
    board.cards.give(seat, sprites)
    board.hand.new.update(event.cards)
    stage.present()
    stage.all_look_at(seat)
    stage.act(seat, Act.RAKING)
    stage.sound("shove")
    if event.size >= 12:
        stage.feel(seat, Mood.DESPAIRING, 4)
    yield fly(sprites, spread=0.06 if event.size < 8 else 0.6, after=0.0 if seat == board.layout.holder else _REACH)
    if board.plates.is_on_tilt(seat):
        stage.act(seat, Act.FUMING)
    yield from stage.speak(stage.talk())
    stage.host.react()


def picked_up_earlier(stage: Stage, since: int) -> Animation:
    """At a private look, show each pile that the viewer has picked up since their last look or play."""
    board = stage.board
    seat = stage.view.seat
    assert seat is not None
    unseen: list[list[Uncovered]] = []
    for log in stage.view.events.each_since(0):
        event = log.last
        if isinstance(event, Played) and event.seat == seat:
            unseen = []
            board.hand.new = set()
        elif isinstance(event, PickedUp) and event.seat == seat:
            board.hand.new.update(event.cards)
            if len(log) > since:
                unseen.append(uncovered_by_pickup(log))
    for plays in unseen:
        picked_up = [card for _, seen in plays for card in seen]
        held = tuple(card for card in picked_up if card in stage.view.hand)
        sprites = board.cards.take(seat, held, len(held))
        moved_on = [Sprite(card) for card in picked_up if card not in held]  # by a twist
        yield from _look_through(stage, sprites + moved_on, plays)
        board.cards.give(seat, sprites)
        yield fly(sprites)


def _look_through(stage: Stage, sprites: list[Sprite], plays: Sequence[Uncovered]) -> Animation:
    """Show a picked-up pile face up in the order played, with a caption that says whether each play was true."""
    board = stage.board
    turned = {sprite.side: sprite for sprite in sprites}
    unturned = (sprite for sprite in sprites if sprite.side is Blank.BACK)
    groups = [[turned.get(card) or next(unturned) for card in seen] for _, seen in plays]
    faces = [card for _, seen in plays for card in seen]
    for index, (sprite, card) in enumerate(zip(chain(*groups), faces, strict=True)):
        sprite.turn_to(card, FLIGHT / 2 + 0.8 * index / len(faces))
    board.cards.showcase = groups
    board.bubbles.hush()
    board.effects.dark = True
    board.effects.heading = stage.say("moments.pile.heading")
    stage.sound("shuffle")
    board.effects.captions = [_caption_for(stage, play) for play in plays]
    for caption, uncovered in zip(board.effects.captions, plays, strict=True):
        _narrate(stage, caption, uncovered)
    yield fly(sprites, spread=0.6) + min(5.0, 1.0 + 0.35 * len(plays))
    board.effects.clear()
    board.cards.showcase = []


def _narrate(stage: Stage, caption: Caption, uncovered: Uncovered) -> None:
    """The player's own plays are left out, since they know what those were."""
    (plays, seen) = uncovered
    really = stage.say("narrator.really", cards=by_rank(seen))
    if len(plays) > 1:
        stage.narrate(caption.who, caption.what, really)
    elif plays[0].seat != stage.view.seat or plays[0].blind:
        stage.narrate(stage.say("narrator.play.plain", who=stage.name(plays[0].seat), claim=plays[0].claim), really)


def _caption_for(stage: Stage, uncovered: Uncovered) -> Caption:
    plays, seen = uncovered
    whose = stage.say.words([stage.name(play.seat) for play in plays])
    if len(plays) > 1:
        extra = len(seen) - sum(play.landed for play in plays)
        return Caption(whose, stage.say("moments.pile.slipped", count=extra), CREAM)
    if uncovered.was_a_lie:
        return Caption(whose, stage.say("moments.pile.lie", claim=plays[0].claim), ROSE)
    return Caption(whose, stage.say("moments.pile.true", claim=plays[0].claim), MINT)


def put_aside(stage: Stage, event: PutAside) -> Animation:
    board = stage.board
    if event.spender is not None:
        yield from _spend_a_joker(stage, event.spender)
    yield from _put_sizes_right(stage)
    sweeper = stage.view.turn if event.spender is None else event.spender
    board.cards.turn_up_on_top(())
    sprites = board.cards.take_pile()
    board.cards.aside += sprites
    stage.present()
    yield from stage.speak(stage.talk())
    if not sprites or sweeper is None:
        return
    stage.act(sweeper, Act.SWEEPING)
    stage.all_look_at(None)
    stage.sound("sweep")
    board.effects.gust()
    seconds = fly(sprites, spread=0.35, after=_REACH)
    if event.spender is None:
        seconds = 1.1
        stage.stamp(
            stage.say("moments.sweep.stamp"),
            stage.say("moments.sweep.cause", count=event.size),
            GOLD,
            seconds,
            Vector2(board.layout.plaque.midtop) + Vector2(0, 20),
        )
    yield seconds


def _spend_a_joker(stage: Stage, seat: int) -> Animation:
    board = stage.board
    joker = [board.cards.jokers[seat].pop()]
    board.cards.showcase = [joker]
    board.effects.dark = True
    board.effects.heading = stage.say("moments.joker.spent", who=stage.name(seat))
    stage.act(seat, Act.SHOWING)
    stage.sound("joker")
    yield fly(joker) + 0.7
    board.effects.clear()
    board.cards.showcase = []
    board.cards.joker_stack += joker
    fly(joker)


def _put_sizes_right(stage: Stage, picker: int | None = None, picked: int = 0) -> Animation:
    true_sizes = [size - picked if seat == picker else size for seat, size in enumerate(stage.view.hand_sizes)]
    for seat, (hand, size) in enumerate(zip(stage.board.cards.hands, true_sizes, strict=True)):
        if len(hand) > size:
            yield from recount(stage, seat, size, len(hand) - size)


def recount(stage: Stage, seat: int, size: int, extra: int) -> Animation:
    """Correct a seat's count to `size`, and show that `extra` cards were slipped into the pile (S5)."""
    board = stage.board
    sprites = stage.board.cards.take(seat, (), extra)
    board.cards.pile.insert(0, sprites)
    board.plates.recounting = seat
    board.plates.due_sizes[seat] = size
    cause = stage.say("moments.recount.cause", who=stage.name(seat), count=extra, size=size)
    stage.stamp_at_seat(seat, stage.say("moments.recount.stamp"), cause, GOLD, _RECOUNT)
    board.bubbles.hush()
    stage.all_look_at(seat)
    stage.act(seat, Act.SHOWING, _RECOUNT)
    stage.sound("recount")
    fly(sprites)
    yield _RECOUNT
    board.plates.recounting = None
    board.effects.clear()


def joker_won(stage: Stage, event: JokerWon) -> Animation:
    layer = stage.board.cards
    joker = (layer.joker_stack if event.victim is None else layer.jokers[event.victim]).pop()
    layer.jokers[event.seat].append(joker)
    joker.launch(_REACH, duration=0.45)
    stage.present()
    stage.act(event.seat, Act.TAKING, towards=event.victim)
    stage.sound("joker")
    if event.victim is not None:
        stage.act(event.victim, Act.SHOCKED)
        yield from stage.speak(stage.talk())
        stage.host.react()
    yield _REACH + 0.45
