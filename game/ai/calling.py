"""What makes an opponent more or less ready to call than its judgement of the cards alone would."""

from random import Random

from game.ai import table_talk
from game.ai.beliefs import Mind
from game.ai.characters import Character
from game.ai.habits import meaning_of
from game.ai.levels import Level
from game.ai.suspicion import is_dump, looks_wrong
from game.ai.temper import Temper
from game.engine.views import View

NEVER = -100.0
_OUTRAGE = 12.0
_TILT = 5.0
_OLD_TRICK = 3.0
_PILE_PAST_PATIENCE = 14
_SHORT_HAND = 3
_PLAIN_AS_DAY = 1.5  # a face that says this much is past all patience


def urge_to_call(view: View, mind: Mind, level: Level, character: Character, attentive: bool, rng: Random) -> float:
    """To be added to the score of a call."""
    top = view.pile[-1]
    seen_through = attentive and looks_wrong(top)
    if not view.rules.calls_out_of_turn and (seen_through or is_dump(top)) and not _has_an_excuse(view):
        return _OUTRAGE
    temper = mind.tempers.of(mind.me, top.seat)
    if temper is Temper.WARY and not seen_through and mind.suspicion.could and rng.random() < 0.5:
        return NEVER
    face = level.face_reading * meaning_of(mind.ledger.habits[top.seat], mind.ledger.gestures.get(top.number))
    provocation = (_TILT if temper is Temper.TILTED else 0.0) + (_OLD_TRICK if _is_an_old_trick(view, mind) else 0.0)
    if not provocation and face < _PLAIN_AS_DAY and _is_patient(view, mind, level, character, rng):
        return NEVER
    restraint = level.restraint if view.rules.passes_on_turn else 0.0
    return face + provocation - restraint + table_talk.sway(mind, level.gullibility)


def _has_an_excuse(view: View) -> bool:
    """For letting a plain lie go where a call costs the turn: it is nearly out, or whoever would then lead is."""
    assert view.seat is not None
    return (
        len({card.rank for card in view.hand}) <= _SHORT_HAND or view.hand_sizes[view.left_of(view.seat)] <= _SHORT_HAND
    )


def _is_an_old_trick(view: View, mind: Mind) -> bool:
    """A big play of a kind that has twice been seen to be false from that seat, and seldom true."""
    top = view.pile[-1]
    lies, truths = mind.ledger.plays_like(top)
    return top.claim.size >= 3 and lies >= 2 and lies > truths


def _is_patient(view: View, mind: Mind, level: Level, character: Character, rng: Random) -> bool:
    """Where turns can be passed, piles grow only by patience. Nobody is patient with a dump or a lead of four."""
    top = view.pile[-1]
    if not level.patience or not view.rules.passes_on_turn or view.pile_size >= _PILE_PAST_PATIENCE:
        return False
    if top.landed > 4 or (top.landed == 4 and top.due is None):
        return False
    if view.hand_sizes[top.seat] <= 2 and rng.random() < level.attention:
        return False
    eagerness = 1 - level.patience * (1 - level.character * character.impatience)
    eagerness *= min(1.0, 3 / (len(view.seats) - 1))  # in a crowd, each leaves it to the others
    if len(view.seats) > 4 and mind.yet_to_move:
        eagerness /= 4  # a call moves the lead, and at a big table that can leave a seat without a turn all game
    return rng.random() >= eagerness
