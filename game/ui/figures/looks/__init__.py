"""Everybody's likeness, by id. Each is drawn when it is first asked for."""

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
    "stranger": stranger.draw,  # a person who has chosen no face
}


@cache
def likeness(character: str) -> Likeness:
    return LIKENESSES[character]()
