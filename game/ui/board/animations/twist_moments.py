"""A twist acts, and the cards that it moves or shows."""

from game.ai.decision import Mood
from game.engine.cards import Cards
from game.engine.events import Acted, Moved, OffHand, Seen
from game.engine.twists.twist import Twist
from game.table.seats import lone_player
from game.ui.art.card_pictures import Blank
from game.ui.board import card_positions
from game.ui.board.animations.stage import Animation, Stage, fly
from game.ui.board.sprite import FLIGHT, FLIP, Sprite
from game.ui.board.twist_banner import TwistBanner
from game.ui.board.twist_places import badge_places
from game.ui.figures.figure import Act
from game.ui.text import twist_text

_TO_READ_THE_RULE = 3.2
_TO_READ_WHAT_IT_DID = (2.0, 1.3, 1.3, 0.8)  # by how often it has acted before
_TO_SEE_A_CARD = 0.8
_FOR_EACH_MORE = 0.14
_LONGEST_LOOK = 2.6


def house_twists(stage: Stage) -> Animation:
    """Before the first move, each house twist is read out."""
    for twist in stage.board.features.twists:
        if twist.holder is None:
            stage.narrate(twist_text.tip_on_twist(twist.id, stage.say))
            yield from _banner(stage, twist, twist_text.text_of_twist(twist.id, stage.say), _TO_READ_THE_RULE)


def acted(stage: Stage, event: Acted) -> Animation:
    board = stage.board
    twist = next(each for each in board.features.twists if each.id == event.twist and each.holder in (None, event.seat))
    before = sum(each == event.twist for each, _ in board.view.acted)
    lasts = _TO_READ_WHAT_IT_DID[min(before, len(_TO_READ_WHAT_IT_DID) - 1)]
    stage.present()
    stage.all_look_at(event.seat)
    if twist.holder is not None:
        stage.act(event.seat, Act.SHOWING, lasts)
        if event.other is not None:
            stage.feel(event.other, Mood.SHOCKED)
    words = twist_text.what_it_did(event, board.names, stage.say)
    yield from _banner(stage, twist, words, lasts)


def _banner(stage: Stage, twist: Twist, words: str, lasts: float) -> Animation:
    board = stage.board
    start = badge_places(board.layout, board.features.twists)[twist]
    board.effects.clear()
    board.effects.dark = True
    board.effects.banner = TwistBanner(twist.id, twist_text.title_of_twist(twist.id, stage.say), words, start)
    stage.sound("twist")
    yield lasts
    board.effects.clear()


def moved(stage: Stage, event: Moved) -> Animation:
    board = stage.board
    layer = board.cards
    if isinstance(event.source, int):
        sprites = layer.take(event.source, event.cards, event.size)
    else:
        sprites = [layer.pile[-1].pop() for _ in range(event.size)]
    if event.cards:
        yield from _hold_up(stage, sprites, event.cards, twist_text.what_moved(event, board.names, stage.say))
    if isinstance(event.target, int):
        layer.give(event.target, sprites)
        stage.act(event.target, Act.RAKING)
    else:
        (layer.aside if event.target is OffHand.ASIDE else layer.pile[-1]).extend(sprites)
    to_the_viewer = event.target == stage.view.seat
    board.hand.new.update(event.cards if to_the_viewer else ())
    stage.present()
    stage.sound("sweep" if event.target is OffHand.ASIDE else "card")
    yield fly(sprites, face_down=not to_the_viewer) + 0.15


def seen(stage: Stage, event: Seen) -> Animation:
    """It takes no time for those who see nothing."""
    board = stage.board
    stage.present()
    if not event.cards:
        return
    if stage.view.top and event.play == stage.view.top.number:
        board.cards.turn_up_on_top(stage.view.glimpsed)
        stage.sound("flip")
        yield FLIP + _TO_SEE_A_CARD
        return
    yield from _hold_up_copies(
        stage, event, event.owner, in_the_log=lone_player(board.players) is not None or event.viewer is None
    )


def seen_earlier(stage: Stage, since: int) -> Animation:
    """At a private look, show what twists have moved or shown to the viewer alone since their last look."""
    top = stage.view.top
    for event in stage.view.events.since(since):
        if isinstance(event, Moved) and event.cards and not event.shown:
            stage.board.hand.new.update(event.cards)
            yield from _hold_up_copies(stage, event, stage.view.seat or 0)
        elif (
            isinstance(event, Seen)
            and event.cards
            and event.viewer is not None
            and not (top and event.play == top.number)
        ):
            yield from _hold_up_copies(stage, event, event.owner)


def _hold_up_copies(stage: Stage, event: Moved | Seen, source: int, in_the_log: bool = False) -> Animation:
    """The narrator reads the log of a lone player, or else of the room. It is told here of anything else."""
    board = stage.board
    copies = [Sprite(start=card_positions.in_fan(board.layout.seats[source])) for _ in event.cards]
    if isinstance(event, Moved):
        heading = twist_text.what_moved(event, board.names, stage.say)
    else:
        heading = twist_text.where_seen(event, stage.view.events, board.names, stage.say)
    if not in_the_log:
        stage.narrate(heading, stage.say.words(event.cards, "and", "spoken"))
    yield from _hold_up(stage, copies, event.cards, heading)


def _hold_up(stage: Stage, sprites: list[Sprite], cards: Cards, heading: str) -> Animation:
    board = stage.board
    unturned = iter([card for card in cards if card not in {sprite.side for sprite in sprites}])
    for sprite in sprites:
        if sprite.side not in cards:
            sprite.turn_to(next(unturned, Blank.BACK), FLIGHT / 2)
    board.cards.showcase = [sprites]
    board.effects.dark = True
    board.effects.heading = heading
    stage.sound("flip")
    yield fly(sprites) + min(_LONGEST_LOOK, _TO_SEE_A_CARD + _FOR_EACH_MORE * (len(cards) - 1))
    board.effects.clear()
    board.cards.showcase = []
