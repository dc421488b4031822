"""The call and its verdict."""

from game import words
from game.ai.decision import Mood
from game.engine.events import Called, Fault
from game.engine.state import Phase
from game.ui import wording
from game.ui.board.effects import UNDER_THE_SHOWCASE
from game.ui.board.sprite import FLIP
from game.ui.board.staging.stage import Script, Stage, fly
from game.ui.theme import GOLD, GREEN, RED
from game.words import noun, number, spoken

_BIG_PILE = 8
_MAGICAL_PILE = 15


def called(stage: Stage, call: Called) -> Script:
    board, before = stage.board, stage.board.view
    last_cards = before.phase is Phase.LAST_CALL
    first_of_a_person = not stage.is_opponent(call.seat) and not any(
        isinstance(event, Called) and event.seat == call.seat for event in before.events
    )
    grand = first_of_a_person or last_cards or before.pile_size >= _BIG_PILE
    shout = wording.shout(before.rules, board.settings)
    board.speech.hush()
    board.speech.say(call.seat, shout, loud=True, lasts=2.0 if grand else 1.1)
    board.effects.clear_stamp()
    stage.sound("call")
    stage.all_look_at(call.accused)
    stage.feel(call.seat, Mood.SUSPICIOUS, 4)
    stage.feel(call.accused, Mood.SHOCKED, 4)

    landed = board.cards.pile[-1]
    group = landed + board.cards.take(call.accused, (), len(call.cards) - len(landed))
    board.cards.pile[-1], board.cards.showcase = [], [group]
    board.effects.heading = f"{stage.name(call.accused)} said {spoken(call.claim)}"
    if grand:
        board.effects.dark = True
        if last_cards and (name := wording.last_call(before.rules, board.settings)):
            board.effects.stamp(name, "", GOLD, 1.2, UNDER_THE_SHOWCASE)
            yield 0.5
        yield fly(group) + 0.3
        stage.all_look_at(None)
        yield from _turn_over_slowly(stage, call)
    else:
        fly(group, spread=0.05)
        for sprite, card in zip(group, call.cards, strict=True):
            sprite.turn_to(card, 0.05)
        stage.sound("flip")
        yield 0.05 + FLIP
    _give_verdict(stage, call, grand)
    yield 1.4 if grand else 0.55
    board.effects.clear()


def _turn_over_slowly(stage: Stage, call: Called) -> Script:
    # True cards go first, so that the last one decides it.
    cards = sorted(call.cards, key=lambda card: not card.counts_as(call.claim.rank))
    for sprite, card in zip(stage.board.cards.showcase[0], cards, strict=True):
        if card == cards[-1]:
            stage.sound("suspense")
            yield 0.6
        sprite.turn_to(card)
        stage.sound("flip")
        yield min(FLIP + 0.08, 1.5 / len(cards))


def _give_verdict(stage: Stage, call: Called, grand: bool) -> None:
    effects, total = stage.board.effects, stage.board.view.running_total
    word, colour = ("LIAR!", RED) if call.faults else ("THE TRUTH!", GREEN)
    cause = cause_of(call)
    if not call.faults and total and total.size >= _MAGICAL_PILE:
        word, colour, cause = "IT'S TRUE!", GOLD, f"On a pile of {spoken(total)}, the real thing"
        effects.throw_confetti()
        stage.all_feel(Mood.SHOCKED)
    effects.stamp(word, cause, colour, 1.7 if grand else 1.2, UNDER_THE_SHOWCASE)
    stage.present()
    stage.sound("lie" if call.faults else "truth")
    stage.feel(call.winner, Mood.GLEEFUL if grand else Mood.SMUG, 3)
    stage.feel(call.loser, Mood.DESPAIRING if grand else Mood.SHOCKED, 3)
    if grand or stage.board.dice.random() < 0.4:
        if stage.board.dice.random() < 0.5 and stage.is_opponent(call.loser):
            stage.speak(call.loser, "caught" if call.faults else "wrong")
        else:
            stage.speak(call.winner, "gotcha" if call.faults else "vindicated")


def cause_of(call: Called) -> str:
    claim, causes = call.claim, []
    if Fault.COUNT in call.faults:
        causes.append(f"{words.cards(len(call.cards))}, not {claim.size}")
    if Fault.CARDS in call.faults:
        false = sum(not card.counts_as(claim.rank) for card in call.cards)
        one = f"{'an' if noun(claim.rank, 1)[0] in 'ae' else 'a'} {noun(claim.rank, 1)}"
        if false == len(call.cards):
            causes.append(f"not {one}" if false == 1 else f"not {one} among them")
        else:
            causes.append(f"one is not {one}" if false == 1 else f"{number(false)} are not {noun(claim.rank, 2)}")
    if Fault.SKIP in call.faults and call.due:
        due = f"{noun(call.due, 2)} were due"
        causes.append(due if causes else f"right cards, wrong rank: {due}")
    text = "; ".join(causes) or f"{spoken(claim)}, as claimed"
    return text[0].upper() + text[1:]
