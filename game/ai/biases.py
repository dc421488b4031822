"""What a level and a character add to the score of each move, whether the network or the heuristics scored it."""

from game.ai.beliefs import Beliefs
from game.ai.candidates import JUNK_IN_A_LIE, Move
from game.ai.characters import Character
from game.ai.levels import Level
from game.engine.views import View

_BIG_PILE = 6
_DUMP_PENALTY = 8.0
_LIE_BIAS_DECAY = 0.7  # multiplies a character's bias towards lying each time it is caught
_CALL_BIAS_DECAY = 0.85  # multiplies a character's bias towards calling each time it calls wrongly
_ABOUT_TO_WIN = 3
_RISKY_LIE_PENALTY = 3.0
_SMALL_LIES = (Move.BLUFF_1, Move.PAD_1)


def style_biases(
    view: View, beliefs: Beliefs, level: Level, character: Character, attentive: bool
) -> dict[Move, float]:
    """The amount to add to each move's score."""
    biases = {move: level.style_weight * character.biases.get(move, 0.0) for move in Move}
    for move in (*JUNK_IN_A_LIE, Move.SKIP):
        biases[move] *= _LIE_BIAS_DECAY ** beliefs.habit_tracker.times_caught[beliefs.me]
    biases[Move.CALL] *= _CALL_BIAS_DECAY ** beliefs.habit_tracker.times_wrong[beliefs.me]
    if not view.rules.passes_on_turn:
        biases[Move.DUMP] -= _DUMP_PENALTY * level.lie_penalty
        for move in JUNK_IN_A_LIE:
            biases[move] += level.small_lie_bias * (move in _SMALL_LIES) - level.lie_penalty
    elif level.big_pile_lie_bias and _is_lying_risky(view, attentive):
        biases |= dict.fromkeys(JUNK_IN_A_LIE, -_RISKY_LIE_PENALTY)
        if view.top and view.hand_sizes[view.top.seat] <= _ABOUT_TO_WIN and view.top.seat != beliefs.me:
            biases[Move.BLUFF_1] = 0.0  # passing would give that rival the lead anyway
    elif view.pile_size >= _BIG_PILE:
        for move, junk in JUNK_IN_A_LIE.items():
            biases[move] += level.big_pile_lie_bias * (1 + 0.3 * (min(junk, 3) - 1))
    else:
        for move in _SMALL_LIES:
            biases[move] += level.small_lie_bias
    return biases


def _is_lying_risky(view: View, attentive: bool) -> bool:
    """Whether its own play is on top and about to win the lead, or a right call could give a short hand the lead."""
    if view.top and view.top.seat == view.seat:
        return True
    return attentive and any(size <= _ABOUT_TO_WIN for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
