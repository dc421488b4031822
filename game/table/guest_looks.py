"""The ids of people's figures. A look is `guest-F-H-T-C`: the indexes of a face, a hair style, a hat and a colour."""

import re
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

PARTS: dict[str, int] = {"face": 16, "hair": 16, "hat": 12, "colour": 12}

_LOOK = re.compile("guest" + "-(0|[1-9][0-9]?)" * len(PARTS))
# A default never guesses at a headscarf or a turban, which are for their wearers to choose.
_DEFAULT_HATS = range(10)
# The hair styles that a default gives each face.
_DEFAULT_HAIR = (range(16),) * 16


class Look(NamedTuple):
    face: int
    hair: int
    hat: int
    colour: int

    @property
    def id(self) -> str:
        return "-".join(["guest", *map(str, self)])


def is_look(text: str) -> bool:
    found = _LOOK.fullmatch(text) if isinstance(text, str) else None
    return found is not None and all(int(n) < count for n, count in zip(found.groups(), PARTS.values(), strict=True))


def parse_look(text: str) -> Look:
    if not is_look(text):
        raise ValueError(text)
    return Look(*map(int, text.split("-")[1:]))


def look_for(name: str, taken: Iterable[str]) -> str:
    """The default look for a name. It is always the same, unless it would share a part with a look in `taken`."""
    others = [parse_look(each) for each in taken if is_look(each)]
    rng = Random(name.casefold().encode(errors="replace"))

    def least_used(part: str, choices: Iterable[int]) -> int:
        order = list(choices)
        rng.shuffle(order)
        return min(order, key=[getattr(other, part) for other in others].count)

    colour = least_used("colour", range(PARTS["colour"]))
    hat = least_used("hat", _DEFAULT_HATS)
    face = least_used("face", range(PARTS["face"]))
    return Look(face, least_used("hair", _DEFAULT_HAIR[face]), hat, colour).id
