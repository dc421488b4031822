"""A small round picture of a figure in the middle of a gesture, for the claim and the log."""

from functools import partial

from pygame import Surface

from game.ai.decision import Gesture
from game.ui.art.render_budget import BUDGET, PictureSteps
from game.ui.figures.gestures import act_of
from game.ui.figures.portrait import framed
from game.ui.figures.portrait_svg import FRONT_RIM, disc
from game.ui.figures.poses import routine
from game.ui.figures.rig import FigureState, Piece, assemble

_RAISED = 46j  # figure units, so that a hand at the chest is in the picture


def gesture_picture(character: str, gesture: Gesture, width: int) -> Surface | None:
    """None until it has been rendered."""
    return BUDGET.picture(partial(_picture, character, gesture, width))


def _picture(character: str, gesture: Gesture, width: int) -> PictureSteps:
    yield
    assembly = assemble(FigureState(character, routine(character, act_of(gesture)).frames[-1], whole=True))
    pieces = [Piece(part, at - _RAISED) for part, at in assembly.behind + assembly.in_front]
    return (yield from framed(pieces, width, disc(character), FRONT_RIM))
