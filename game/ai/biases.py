"""What a level and a character add to the scores of moves, whichever judge has scored them."""

from game.ai.beliefs import Mind
from game.ai.candidates import JUNK_IN_A_LIE, Move
from game.ai.characters import Character
from game.ai.levels import Level
from game.engine.views import View

_PILE_THAT_TEMPTS = 6
_SHAME_OF_A_DUMP = 8.0
_NERVE_LEFT = 0.7  # of its own way of lying, each time that it is caught
_ZEAL_LEFT = 0.85  # of its own eagerness to call, each time that it is wrong
_ABOUT_TO_WIN = 3
_CAUTION = 3.0
_FOLLY = 30.0
_SMALL_LIES = (Move.BLUFF_1, Move.PAD_1)


def of_its_nature(view: View, mind: Mind, level: Level, character: Character, attentive: bool) -> dict[Move, float]:
    leanings = {move: level.character * character.leanings.get(move, 0.0) for move in Move}
    for move in (*JUNK_IN_A_LIE, Move.SKIP):
        leanings[move] *= _NERVE_LEFT ** mind.ledger.times_caught[mind.me]
    leanings[Move.CALL] *= _ZEAL_LEFT ** mind.ledger.times_wrong[mind.me]
    if not view.rules.passes_on_turn:
        leanings[Move.DUMP] -= _SHAME_OF_A_DUMP * level.scruples
        for move in JUNK_IN_A_LIE:
            leanings[move] += level.cheek * (move in _SMALL_LIES) - level.scruples
    elif level.exuberance and _is_no_time_to_lie(view, attentive):
        leanings |= dict.fromkeys(JUNK_IN_A_LIE, -_CAUTION)
        if view.top and view.hand_sizes[view.top.seat] <= _ABOUT_TO_WIN and view.top.seat != mind.me:
            leanings[Move.BLUFF_1] = 0.0  # to pass would give them the lead anyway
    elif view.pile_size >= _PILE_THAT_TEMPTS:
        for move, junk in JUNK_IN_A_LIE.items():
            leanings[move] += level.exuberance * (1 + 0.3 * (min(junk, 3) - 1))
    else:
        for move in _SMALL_LIES:
            leanings[move] += level.cheek
    return leanings | dict.fromkeys(_follies(view), -_FOLLY)


def _follies(view: View) -> list[Move]:
    """What nobody does who has any other move: spend a joker on nothing, or lie with a last card, to be called free."""
    return [Move.JOKER] * (not view.pile) + [Move.BLUFF_1] * (len(view.hand) == 1)


def _is_no_time_to_lie(view: View, attentive: bool) -> bool:
    """Over its own play, which is about to win it the lead; or where a right call gives the lead to a short hand."""
    if view.top and view.top.seat == view.seat:
        return True
    return attentive and any(size <= _ABOUT_TO_WIN for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
