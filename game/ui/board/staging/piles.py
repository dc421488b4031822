"""A pile leaves the table, and jokers change hands."""

from collections.abc import Mapping, Sequence

from game.ai.decision import Mood
from game.engine.events import JokerWon, PickedUp, Played, PutAside
from game.engine.pickups import Uncovered, uncovered_by_pickup
from game.ui.art.cards import Blank
from game.ui.board.effects import UNDER_THE_SHOWCASE, Caption
from game.ui.board.sprite import FLIGHT, Sprite
from game.ui.board.staging.stage import Script, Stage, fly
from game.ui.theme import CREAM, GOLD, MINT, ROSE
from game.words import cards, in_figures, number


def picked_up(stage: Stage, event: PickedUp) -> Script:
    board, seat = stage.board, event.seat
    plays = uncovered_by_pickup(stage.view.events)
    yield from _put_sizes_right(stage, picker=seat, picked=event.size)
    sprites = board.cards.take_pile()
    if any(play.seat != seat for play in board.view.pile[:-1]) and plays:
        board.effects.clear_stamp()
        yield from _look_through(stage, sprites, plays)
    unturned = iter([card for card in event.cards if card not in {sprite.side for sprite in sprites}])
    for sprite in sprites:
        if sprite.side not in event.cards:
            sprite.turn_to(next(unturned, Blank.BACK))
    board.cards.give(seat, sprites)
    board.hand.new.update(event.cards)
    stage.present()
    stage.all_look_at(seat)
    stage.sound("shove")
    if event.size >= 12:
        stage.feel(seat, Mood.DESPAIRING, 3)
        stage.speak(seat, "buried", count=str(event.size))
    yield fly(sprites, spread=0.06 if event.size < 8 else 0.6)


def picked_up_earlier(stage: Stage, since: int) -> Script:
    """At a private look: each pile that the viewer has picked up since their last look or play."""
    board, seat = stage.board, stage.view.seat
    assert seat is not None
    unseen: list[list[Uncovered]] = []
    for log in stage.view.events.each_since(0):
        event = log.last
        if isinstance(event, Played) and event.seat == seat:
            unseen, board.hand.new = [], set()
        elif isinstance(event, PickedUp) and event.seat == seat:
            board.hand.new.update(event.cards)
            if len(log) > since:
                unseen.append(uncovered_by_pickup(log))
    for plays in unseen:
        sprites = board.cards.take(seat, held := tuple(card for _, seen in plays for card in seen), len(held))
        yield from _look_through(stage, sprites, plays)
        board.cards.give(seat, sprites)
        yield fly(sprites)


def _look_through(stage: Stage, sprites: list[Sprite], plays: Sequence[Uncovered]) -> Script:
    """The reward for picking up: the pile face up in the order played, and so who lied."""
    board = stage.board
    turned = {sprite.side: sprite for sprite in sprites}
    unturned = (sprite for sprite in sprites if sprite.side is Blank.BACK)
    groups = [[turned.get(card) or next(unturned) for card in seen] for _, seen in plays]
    for number_of_play, (group, (_, seen)) in enumerate(zip(groups, plays, strict=True)):
        for sprite, card in zip(group, seen, strict=True):
            sprite.turn_to(card, FLIGHT / 2 + 0.6 * number_of_play / len(plays))
    board.cards.showcase = groups
    board.speech.hush()
    board.effects.dark, board.effects.heading = True, "For your eyes only: what they really played"
    stage.sound("shuffle")
    board.effects.captions = [caption_for(board.names, play) for play in plays]
    yield fly(sprites, spread=0.6) + min(5.0, 1.0 + 0.35 * len(plays))
    board.effects.clear()
    board.cards.showcase = []


def caption_for(names: Sequence[str], uncovered: Uncovered) -> Caption:
    plays, seen = uncovered
    if len(plays) > 1:
        extra = len(seen) - sum(play.landed for play in plays)
        return Caption(", ".join(names[play.seat] for play in plays), f"{cards(extra)} slipped in", CREAM)
    play = plays[0]
    lied = uncovered.was_a_lie
    return Caption(names[play.seat], f"{in_figures(play.claim)}: {'lie' if lied else 'true'}", ROSE if lied else MINT)


def put_aside(stage: Stage, event: PutAside) -> Script:
    board, spender = stage.board, event.spender
    joker = [] if spender is None else [board.cards.jokers[spender].pop()]
    if spender is not None:
        board.cards.showcase = [joker]
        board.effects.heading = f"{stage.does(spender, 'spend', 'spends')} a joker"
        stage.speak(spender, "spend", 0.7)
        stage.feel(spender, Mood.SMUG)
        stage.sound("joker")
        yield fly(joker) + 0.55
        board.effects.clear()
        board.cards.showcase = []
        board.cards.joker_stack += joker
        fly(joker)
    yield from _put_sizes_right(stage)
    sprites = board.cards.take_pile()
    board.cards.aside += sprites
    stage.present()
    if sprites:
        if spender is None:
            board.effects.stamp("Swept!", "Everybody passed", GOLD, 1.0)
        stage.sound("sweep")
    yield fly(sprites, spread=0.35) + 0.15


def _put_sizes_right(stage: Stage, picker: int | None = None, picked: int = 0) -> Script:
    true_sizes = [size - picked if seat == picker else size for seat, size in enumerate(stage.view.hand_sizes)]
    hands = stage.board.cards.hands
    slips = {seat: (size, len(hands[seat]) - size) for seat, size in enumerate(true_sizes) if len(hands[seat]) > size}
    if slips:
        stage.board.effects.clear_stamp()
        yield from recount(stage, slips)


def recount(stage: Stage, slips: Mapping[int, tuple[int, int]]) -> Script:
    """Each seat's true size, and by how many cards it was overcounted (S5). Unstaged, it looks like cheating."""
    board = stage.board
    board.effects.dark = True
    for seat, (size, extra) in slips.items():
        sprites = board.cards.take(seat, (), extra)
        board.cards.pile.insert(0, sprites)
        board.seats.recounting, board.seats.due_sizes[seat] = {seat}, size
        were = f"{number(extra)} {'card was' if extra == 1 else 'cards were'}"
        cause = f"{stage.does(seat, 'have', 'has')} {size}, not {size + extra}: {were} slipped in"
        board.effects.stamp("Recount!", cause, GOLD, 1.7, UNDER_THE_SHOWCASE)
        stage.all_look_at(seat)
        stage.feel(seat, Mood.SMUG)
        stage.sound("recount")
        fly(sprites)
        yield 1.7
    board.seats.recounting, board.effects.dark = set(), False


def joker_won(stage: Stage, event: JokerWon) -> Script:
    layer = stage.board.cards
    joker = (layer.joker_stack if event.victim is None else layer.jokers[event.victim]).pop()
    layer.jokers[event.seat].append(joker)
    joker.launch(duration=0.5)
    stage.present()
    stage.sound("joker")
    if event.victim is not None:
        stage.feel(event.victim, Mood.SHOCKED)
        stage.speak(event.victim, "robbed", 0.6)
    yield 0.5
