"""The drawing of each character and guest, by id. One is built when it is first asked for."""

from collections.abc import Callable
from functools import lru_cache

from game.table.guest_looks import parse_look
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
    "stranger": stranger.draw,  # for a person who plays alone and has not chosen a look
}


@lru_cache(maxsize=64)
def likeness(character: str) -> Likeness:
    """`character` is one of LIKENESSES, or a guest's look."""
    if character in LIKENESSES:
        return LIKENESSES[character]()
    from game.ui.figures.guests.guest import draw_guest  # the menu starts sooner without it; preload.py imports it

    return draw_guest(parse_look(character))
