"""Biases for or against a call that do not come from the cards: temper, patience, gestures, talk and twists."""

from random import Random

from game.ai import table_talk, twist_tactics
from game.ai.beliefs import Beliefs
from game.ai.characters import Character
from game.ai.habits import gesture_log_odds
from game.ai.levels import Level
from game.ai.suspicion import looks_wrong
from game.ai.temper import Temper
from game.engine.views import View

NEVER = -100.0
_TILT_BIAS = 5.0
_REPEATED_LIE_BIAS = 3.0
_PILE_THAT_ENDS_PATIENCE = 14
_STRONG_GESTURE = 1.5  # a gesture that raises the log odds of a lie by this much overrides patience
_STRONG_TALK = 4.0  # and so does talk that adds this much
_STRONG_TWIST = 2.0  # and so do twists that add this much


def call_bias(view: View, beliefs: Beliefs, level: Level, character: Character, attentive: bool, rng: Random) -> float:
    """The amount to add to the score of a call."""
    top = view.pile[-1]
    seen_through = attentive and looks_wrong(top)
    temper = beliefs.tempers.of(beliefs.me, top.seat)
    if temper is Temper.WARY and not seen_through and beliefs.suspicion.could and rng.random() < 0.5:
        return NEVER
    gesture_bias = level.face_reading * gesture_log_odds(
        beliefs.habit_tracker.habits[top.seat], beliefs.habit_tracker.gestures.get(top.number)
    )
    provocation = (_TILT_BIAS if temper is Temper.TILTED else 0.0) + (
        _REPEATED_LIE_BIAS if level.has_temper and _is_repeated_lie(view, beliefs) else 0.0
    )
    talk_bias = table_talk.talk_bias(beliefs, level)
    twist_bias = twist_tactics.call_bias(view)
    if (
        not provocation
        and twist_bias < _STRONG_TWIST
        and gesture_bias < _STRONG_GESTURE
        and talk_bias < _STRONG_TALK
        and _is_patient(view, beliefs, level, character, rng)
    ):
        return NEVER
    call_penalty = level.call_penalty if view.rules.passes_on_turn else 0.0
    return gesture_bias + provocation - call_penalty + talk_bias + twist_bias


def _is_repeated_lie(view: View, beliefs: Beliefs) -> bool:
    """Whether the top play claims three or more, and that seat's similar plays were mostly lies, twice at least."""
    top = view.pile[-1]
    lies, truths = beliefs.habit_tracker.plays_like(top)
    return top.claim.size >= 3 and lies >= 2 and lies > truths


def _is_patient(view: View, beliefs: Beliefs, level: Level, character: Character, rng: Random) -> bool:
    """Draw whether to let the top play go, so that piles grow in games with passing.

    It never lets a dump or a lead of four go.
    """
    top = view.pile[-1]
    if not level.patience or not view.rules.passes_on_turn or view.pile_size >= _PILE_THAT_ENDS_PATIENCE:
        return False
    if top.landed > 4 or (top.landed == 4 and top.due is None):
        return False
    if view.hand_sizes[top.seat] <= 2 and rng.random() < level.attention:
        return False
    eagerness = 1 - level.patience * (1 - level.style_weight * character.impatience)
    eagerness *= 3 / (len(view.seats) - 1)  # the more rivals there are, the less each one calls
    if len(view.seats) > 4 and beliefs.yet_to_move:
        eagerness /= 4  # a call moves the lead, and at a big table that can leave a seat without a turn all game
    return rng.random() >= eagerness
