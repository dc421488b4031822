"""The ids of people's figures. A look is `guest-F-H-T-C`: the indexes of a face, hair, a hat and a colour."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

# Looks are stored, so a new choice goes at the end of its list, and none is ever moved.
PARTS: dict[str, int] = {"face": 20, "hair": 16, "hat": 12, "colour": 12}

_LOOK = re.compile("guest" + "-(0|[1-9][0-9]?)" * len(PARTS))
# A name says nothing about its owner, so a default has no beard, make-up, baldness, headscarf or turban.
_DEFAULTS: dict[str, Sequence[int]] = {
    "face": (0, 1, 2, 7, 8, 10, 12, 14, 15, 19),
    "hair": range(1, 15),
    "hat": range(10),
    "colour": range(PARTS["colour"]),
}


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

    def least_used(part: str) -> int:
        choices = rng.sample(_DEFAULTS[part], len(_DEFAULTS[part]))
        return min(choices, key=[getattr(other, part) for other in others].count)

    return Look(*map(least_used, PARTS)).id


def random_look(rng: Random) -> Look:
    """Any look but one with a headscarf or a turban, which are for their wearers to choose."""
    return Look(*(rng.randrange(count) for count in PARTS.values()))._replace(hat=rng.choice(_DEFAULTS["hat"]))
