"""Finds room for something that floats over a scene, such as a tip or a stamp."""

import math
from collections.abc import Sequence

from pygame import FRect

_GAP = 5


def nearest_free(wanted: FRect, taken: Sequence[FRect], inside: FRect) -> FRect:
    """The place nearest to `wanted` that touches none of `taken`, or `wanted` itself if there is none."""
    wanted = wanted.clamp(inside)
    if wanted.collidelist(taken) < 0:
        return wanted
    best = wanted
    least = math.inf
    tops = {wanted.y, *(rect.top - _GAP - wanted.h for rect in taken), *(rect.bottom + _GAP for rect in taken)}
    for top in sorted(tops, key=lambda top: (abs(top - wanted.y), top)):
        if abs(top - wanted.y) >= least:
            break
        beside = [taken[index] for index in FRect(inside.x, top, inside.w, wanted.h).collidelistall(taken)]
        lefts = [wanted.x, *(rect.left - _GAP - wanted.w for rect in beside), *(rect.right + _GAP for rect in beside)]
        for left in lefts:
            place = FRect((left, top), wanted.size)
            distance = math.dist(place.topleft, wanted.topleft)
            if distance < least and inside.inflate(1, 1).contains(place) and place.collidelist(beside) < 0:
                best = place
                least = distance
    return best
