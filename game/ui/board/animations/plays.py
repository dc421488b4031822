"""The deal, plays, passes, shown cards and table talk."""

from pygame import Vector2

from game.ai.decision import ACTED, Mood
from game.banter.opportunities import HARD_TO_BELIEVE, passes_implausible_total
from game.engine.actions import Do
from game.engine.cards import Card
from game.engine.events import BlindLearned, Dealt, Passed, Played, Said, Showed
from game.engine.state import Phase
from game.table.seats import lone_player
from game.ui.art.card_pictures import Blank
from game.ui.art.theme import GOLD
from game.ui.board import card_positions
from game.ui.board.animations import cutscene_layouts, endings, twist_moments, wins
from game.ui.board.animations.piles import recount
from game.ui.board.animations.stage import Animation, Stage, fly
from game.ui.board.layout import PILE_CARD
from game.ui.board.sprite import FLIGHT, FLIP, Sprite
from game.ui.figures.figure import PLAY_RELEASE, Act
from game.ui.figures.gestures import act_of

_DEAL_STAGGER = 0.033
_CLAIM_LASTS = 1.9
_COUNT_DOWN_FROM = 3


def dealt(stage: Stage, event: Dealt) -> Animation:
    board = stage.board
    seats = len(event.sizes)
    board.plates.sizes = [0] * seats
    board.plates.due_sizes = [0] * seats
    board.plates.dealing = True
    for seat, hand in enumerate(board.cards.hands):
        for index, old in enumerate(hand):
            delay = 0.25 + _DEAL_STAGGER * (index * seats + (seat - event.dealer - 1) % seats)
            hand[index] = Sprite(start=card_positions.stacked(0, board.layout.pile, PILE_CARD))
            hand[index].launch(delay)
            hand[index].turn_to(old.side, delay + FLIGHT / 3)
    stage.host.open_the_game()
    stage.sound("shuffle")
    stage.act(event.dealer, Act.SHOWING, 1.8)
    stage.all_look_at(None)
    board.seated.settle()  # they are found watching the deck, so the deal has no new heads to draw
    yield 0.25
    for card in range(max(event.sizes)):
        board.plates.due_sizes = [min(size, card + 1) for size in event.sizes]
        stage.sound("card")
        yield _DEAL_STAGGER * seats
    yield FLIGHT
    board.plates.dealing = False
    stage.present()
    yield from stage.speak(stage.talk())
    yield from twist_moments.house_twists(stage)
    shared = any(player.is_person for player in board.players) and lone_player(board.players) is None
    if stage.view.phase is Phase.RACE and not shared:  # a shared table has a countdown instead
        yield from go(stage)


def go(stage: Stage) -> Animation:
    stage.host.start_the_race()
    stage.stamp(stage.say("moments.go"), "", GOLD, 1.3, stage.board.layout.pile)
    stage.sound("go")
    stage.narrate(stage.say("moments.go"), stage.say("table.play.pick_first"))
    yield 0


def count_down(stage: Stage) -> Animation:
    stage.host.start_the_race()
    for left in range(_COUNT_DOWN_FROM, 0, -1):
        stage.stamp(str(left), "", GOLD, 0.6, stage.board.layout.pile)
        stage.sound("tick")
        yield 0.6
    yield from go(stage)


def played(stage: Stage, event: Played) -> Animation:
    board = stage.board
    seat = event.seat
    board.effects.clear()
    stage.all_look_at(seat)
    if event.blind:
        yield from _shuffle_blind(stage, event)
    spot = None if seat == board.layout.holder else board.layout.seats[seat].spot
    stage.act(seat, Act.PLAYING)
    stage.feel(seat, stage.cues.face or Mood.CALM, _CLAIM_LASTS)
    if spot:
        yield PLAY_RELEASE
    sprites = board.cards.take(seat, event.cards, event.landed)
    if spot:
        for sprite in sprites:
            sprite.start_at(card_positions.CardPose(spot.reach().x, spot.reach().y, PILE_CARD * 0.8))
    board.cards.turn_up_on_top(())
    board.cards.pile.append(sprites)
    stage.present()
    claim, *remarks = stage.talk()
    if spot:
        board.bubbles.say(seat, stage.words(claim), lasts=_CLAIM_LASTS, gives_way=True)
    stage.sound("card")
    stage.speech.utter(claim)
    yield fly(sprites, face_down=True)
    _gesture(stage, seat)
    if event.slipped:
        yield from recount(stage, seat, 0, event.slipped)
    yield from stage.speak(remarks)
    stage.host.react()
    yield from _marvel_at_the_pile(stage, event)
    if not stage.view.hand_sizes[seat]:
        yield from _go_out(stage, seat)


def _gesture(stage: Stage, seat: int) -> None:
    """Start the gesture that goes with a play. The table does not wait for it."""
    if stage.cues.tell:
        stage.act(seat, act_of(stage.cues.tell))
    if stage.cues.tell in ACTED:
        stage.board.bubbles.say(seat, stage.say(f"table.acted.{stage.cues.tell}"))


def _go_out(stage: Stage, seat: int) -> Animation:
    cutscene_layouts.prerender(stage.board, wins.victory(stage, seat))
    if Do.TOD in stage.board.features.moves:
        cutscene_layouts.prerender(stage.board, endings.kneeling(stage, seat))
    if stage.is_opponent(seat):
        yield 0.9  # or Tod would cut in before the claim has been read


def _shuffle_blind(stage: Stage, event: Played) -> Animation:
    cards = stage.board.cards
    seat = event.seat
    gone = tuple(s.side for s in cards.hands[seat] if isinstance(s.side, Card) and s.side not in stage.view.hands[seat])
    # Nobody else is told how many cards it is drawn from, so they are shown any few.
    group = cards.take(seat, gone, len(gone) or min(len(cards.hands[seat]), event.landed + 2))
    cards.showcase = [group]
    stage.board.effects.heading = stage.say("moments.blind", who=stage.name(seat))
    stage.board.effects.dark = True
    yield fly(group, face_down=True)
    stage.sound("shuffle")
    for _ in range(3):
        stage.board.dice.shuffle(group)
        yield 0.18
    stage.board.effects.clear()
    cards.showcase = []
    cards.give(seat, group)
    fly(group)


def _marvel_at_the_pile(stage: Stage, event: Played) -> Animation:
    total = stage.view.running_total
    if not total or not passes_implausible_total(stage.view):
        return
    if total.size >= 12:
        stage.all_act(Act.SHOCKED, but=event.seat)
    else:
        stage.all_feel(Mood.SUSPICIOUS, but=event.seat)
    if total.size >= HARD_TO_BELIEVE[-1]:
        beside_the_heap = stage.board.layout.heap - Vector2(240, 0)
        stage.stamp(stage.say("moments.absurd", claim=total), "", GOLD, 1.1, beside_the_heap)
        stage.sound("gasp")
        yield 1.1


def blind_learned(stage: Stage, event: BlindLearned) -> Animation:
    cards = stage.board.cards
    showing = {sprite.side for sprite in cards.hands[event.seat]}
    face_down = [sprite for sprite in cards.hands[event.seat] if sprite.side is Blank.BACK]
    learned = [card for card in stage.view.hands[event.seat] if card not in showing]
    for sprite, card in zip(face_down, learned, strict=False):
        sprite.turn_to(card)
    cards.give(event.seat, [])
    stage.present()
    yield FLIP if learned else 0


def passed(stage: Stage, event: Passed) -> Animation:
    stage.present()
    if not event.on_last_cards:  # showing who lets last cards go would reveal whether Tod was missed
        yield from stage.speak(stage.talk())
        stage.act(event.seat, Act.PASSING)
        stage.sound("knock")
        yield 0.3


def showed(stage: Stage, event: Showed) -> Animation:
    board = stage.board
    seat = event.seat
    picked = list(board.hand.picked)
    cards = tuple(sorted(event.cards))
    group = board.cards.take(seat, cards, len(cards))
    before = [sprite.side for sprite in group]
    board.cards.showcase = [group]
    board.effects.dark = True
    board.effects.heading = stage.say("moments.show", who=stage.name(seat))
    for sprite, card in zip(group, cards, strict=True):
        sprite.turn_to(card, FLIGHT / 2)
    stage.present()
    yield from stage.speak(stage.talk())
    stage.act(seat, Act.SHOWING, 1.6)
    stage.sound("flip")
    yield fly(group) + 1.2
    board.effects.clear()
    board.cards.showcase = []
    for sprite, side in zip(group, before, strict=True):
        sprite.turn_to(side)
    board.cards.give(seat, group)
    board.hand.picked = picked
    yield fly(group)


def said(stage: Stage, event: Said) -> Animation:
    stage.present()
    stage.feel(event.seat, stage.cues.face or Mood.CALM)
    if stage.board.seated.figures[event.seat].doing in (Act.REST, Act.THINKING):
        stage.act(event.seat, Act.TALKING)
    yield from stage.speak(stage.talk(), or_else="talk")
    yield 0
