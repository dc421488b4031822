"""Each character's look, by id. A look is built when it is first asked for."""

from collections.abc import Callable
from functools import cache

from game.ui.figures.likeness import Likeness
from game.ui.figures.looks import dez, ingrid, mali, nils, priya, rocco, shaz, stranger, tod

LIKENESSES: dict[str, Callable[[], Likeness]] = {
    "ingrid": ingrid.draw,
    "dez": dez.draw,
    "mali": mali.draw,
    "nils": nils.draw,
    "priya": priya.draw,
    "rocco": rocco.draw,
    "shaz": shaz.draw,
    "tod": tod.draw,
    "stranger": stranger.draw,  # for a person who has not chosen a face
}


@cache
def likeness(character: str) -> Likeness:
    return LIKENESSES[character]()
