"""The deal, and the moves that add to the pile or leave it be."""

from game.ai.decision import Mood, Tell
from game.engine.cards import Card
from game.engine.events import BlindLearned, Dealt, Passed, Played, Said, Showed
from game.engine.state import Phase
from game.ui.art.cards import Blank
from game.ui.board import poses
from game.ui.board.layout import PILE_CARD
from game.ui.board.sprite import FLIGHT, FLIP, Sprite
from game.ui.board.staging.piles import recount
from game.ui.board.staging.stage import Script, Stage, fly
from game.ui.theme import GOLD
from game.words import spoken

_DEAL_STAGGER = 0.033
_HARD_TO_BELIEVE = (6, 9, 12, 15)
_CLAIM_LASTS = 1.9  # shorter than the pause on last cards, so that the prompt looks the same with Tod or without


def dealt(stage: Stage, event: Dealt) -> Script:
    board, seats = stage.board, len(event.sizes)
    board.seats.sizes, board.seats.due_sizes = [0] * seats, [0] * seats
    for seat, hand in enumerate(board.cards.hands):
        for index, old in enumerate(hand):
            delay = 0.25 + _DEAL_STAGGER * (index * seats + (seat - event.dealer - 1) % seats)
            hand[index] = Sprite(start=poses.stacked(0, board.layout.pile, PILE_CARD))
            hand[index].launch(delay)
            hand[index].turn_to(old.side, delay + FLIGHT / 3)
    stage.sound("shuffle")
    yield 0.25
    for card in range(max(event.sizes)):
        board.seats.due_sizes = [min(size, card + 1) for size in event.sizes]
        stage.sound("card")
        yield _DEAL_STAGGER * seats
    yield FLIGHT
    stage.present()
    shared = sum(player.is_person for player in board.players) > 1  # then everybody looks at their hand first
    if stage.view.phase is Phase.RACE and not shared:
        yield from go(stage)


def go(stage: Stage) -> Script:
    stage.board.effects.stamp("Go!", "", GOLD, 1.3)
    stage.sound("go")
    yield 0


def played(stage: Stage, event: Played) -> Script:
    board, seat = stage.board, event.seat
    board.effects.clear_stamp()
    stage.all_look_at(seat)
    if event.blind:
        yield from _shuffle_blind(stage, event)
    sprites = board.cards.take(seat, event.cards, event.landed)
    board.cards.pile.append(sprites)
    stage.present()
    _announce(stage, event)
    stage.sound("card")
    yield fly(sprites, face_down=True)
    stage.all_look_at(None)
    if event.slipped:
        yield from recount(stage, {seat: (0, event.slipped)})
    yield from _marvel_at_the_pile(stage, event)


def _announce(stage: Stage, event: Played) -> None:
    cues, seat = stage.cues, event.seat
    if cues.tell is Tell.PHRASE:
        words = stage.line(seat, "tell", claim=spoken(event.claim))
    else:
        words = stage.line(seat, "blind" if event.blind else "claim", 0.3, claim=spoken(event.claim))
    stage.board.speech.say(seat, words, lasts=_CLAIM_LASTS)
    stage.feel(seat, cues.face or Mood.CALM, _CLAIM_LASTS)
    if cues.tell:
        stage.board.seats.faces[seat].betray(cues.tell)


def _shuffle_blind(stage: Stage, event: Played) -> Script:
    cards, seat = stage.board.cards, event.seat
    gone = tuple(s.side for s in cards.hands[seat] if isinstance(s.side, Card) and s.side not in stage.view.hands[seat])
    # Nobody else is told how many cards it is drawn from, so they are shown any few.
    group = cards.take(seat, gone, len(gone) or min(len(cards.hands[seat]), event.landed + 2))
    cards.showcase = [group]
    stage.board.effects.heading = f"{stage.does(seat, 'play', 'plays')} blind"
    yield fly(group, face_down=True)
    stage.sound("shuffle")
    for _ in range(3):
        stage.board.dice.shuffle(group)
        yield 0.18
    stage.board.effects.clear()
    cards.showcase = []
    cards.give(seat, group)
    fly(group)


def _marvel_at_the_pile(stage: Stage, event: Played) -> Script:
    total = stage.view.running_total
    if not total or not any(total.size - event.landed < mark <= total.size for mark in _HARD_TO_BELIEVE):
        return
    stage.all_feel(Mood.SHOCKED if total.size >= 12 else Mood.SUSPICIOUS, but=event.seat)
    if (witness := stage.bystander(event.seat)) is not None:
        stage.speak(witness, "incredulous", claim=spoken(total))
    if total.size >= _HARD_TO_BELIEVE[-1]:
        stage.board.effects.stamp(f"{spoken(total).capitalize()}!", "", GOLD, 1.1)
        stage.sound("gasp")
        yield 1.1


def blind_learned(stage: Stage, event: BlindLearned) -> Script:
    cards = stage.board.cards
    showing = {sprite.side for sprite in cards.hands[event.seat]}
    face_down = [sprite for sprite in cards.hands[event.seat] if sprite.side is Blank.BACK]
    learned = [card for card in stage.view.hands[event.seat] if card not in showing]
    for sprite, card in zip(face_down, learned, strict=False):
        sprite.turn_to(card)
    cards.give(event.seat, [])
    stage.present()
    yield FLIP if learned else 0


def passed(stage: Stage, event: Passed) -> Script:
    stage.present()
    if not event.on_last_cards:  # who lets last cards go would tell whether there was a Tod to catch
        stage.speak(event.seat, "pass", 0.35)
        stage.sound("knock")
        yield 0.25


def showed(stage: Stage, event: Showed) -> Script:
    board, seat = stage.board, event.seat
    picked, cards = list(board.hand.picked), tuple(sorted(event.cards))
    group = board.cards.take(seat, cards, len(cards))
    before = [sprite.side for sprite in group]
    board.cards.showcase = [group]
    board.effects.dark, board.effects.heading = True, f"{stage.does(seat, 'show', 'shows')} the table"
    for sprite, card in zip(group, cards, strict=True):
        sprite.turn_to(card, FLIGHT / 2)
    stage.present()
    stage.speak(seat, "show")
    stage.feel(seat, Mood.SMUG)
    stage.sound("flip")
    yield fly(group) + 1.2
    board.effects.clear()
    board.cards.showcase = []
    for sprite, side in zip(group, before, strict=True):
        sprite.turn_to(side)
    board.cards.give(seat, group)
    board.hand.picked = picked
    yield fly(group)


def said(stage: Stage, event: Said) -> Script:
    stage.present()
    stage.speak(event.seat, event.line.value, claim=spoken(event.holding) if event.holding else "")
    stage.feel(event.seat, stage.cues.face or Mood.CALM)
    stage.sound("talk")
    yield 0
