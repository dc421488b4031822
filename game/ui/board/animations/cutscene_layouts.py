"""Who stands where in the moments that take the whole screen."""

from collections.abc import Sequence

from game.ui.art.rays_and_shouts import Sky
from game.ui.board.board import Board
from game.ui.board.cutscene import Actor, Cutscene, NamePlate
from game.ui.figures.figure import Act, Figure

ROYAL = Sky("#6a45dc")
GOLDEN = Sky("#e8962e")
TRIUMPH = Sky("#1fa08c")

_CLOSE_UP = 1.3
_APART = 372
_WAIST = 92
_CENTREPIECE = 0.92
_CROWD_SCALES = {1: 0.74, 2: 0.62, 3: 0.5, 4: 0.43}  # by how many there are on a side
_CROWD_FROM = 190
_CROWD_TO = 630


def figure_of(board: Board, seat: int, act: Act = Act.REST, cards: int = 0) -> Figure:
    figure = Figure(board.players[seat].face, seat, board.back.field)
    figure.cards = cards
    figure.rattled = board.seated.figures[seat].rattled
    figure.act(act, float("inf"))
    return figure


def duel(sky: Sky, left: Figure, right: Figure, plates: tuple[NamePlate, NamePlate]) -> Cutscene:
    """A cutscene with two figures in close-up, facing each other over their names."""
    left.look(1)
    right.look(-1)
    actors = [
        Actor(left, -_APART, _CLOSE_UP, 1, _WAIST, plates[0]),
        Actor(right, _APART, _CLOSE_UP, -1, _WAIST, plates[1]),
    ]
    return Cutscene(sky, actors)


def surrounded(board: Board, sky: Sky, seat: int, own: Act, others: Act) -> Cutscene:
    """A cutscene with one figure in the middle, and the others on either side, facing it."""
    crowd = [(seat + step) % len(board.players) for step in range(1, len(board.players))]
    on_a_side = (len(crowd) + 1) // 2
    actors = []
    for side, seats in ((1, crowd[:on_a_side]), (-1, crowd[on_a_side:][::-1])):
        pitch = (_CROWD_TO - _CROWD_FROM) / max(1, len(seats))
        for index, other in reversed(list(enumerate(seats))):
            figure = figure_of(board, other, others)
            figure.look(-side)
            actors.append(Actor(figure, side * (_CROWD_FROM + pitch * (index + 0.5)), _CROWD_SCALES[on_a_side], -side))
    return Cutscene(sky, [*actors, Actor(figure_of(board, seat, own), 0, _CENTREPIECE)])


def prerender(board: Board, scene: Cutscene, later: Sequence[Sequence[Act]] = ()) -> None:
    """Queue a cutscene's pictures ahead of all others. `later` has the acts that each actor will go on to."""
    acts = [[actor.figure.doing] for actor in scene.actors]
    for own, more in zip(acts, later, strict=False):
        own += more
    board.prerender_queue.appendleft(scene.prerender(board.canvas, acts))


def cut_to(board: Board, scene: Cutscene | None) -> None:
    board.bubbles.hush()
    board.effects.clear()
    board.cutscene = scene
