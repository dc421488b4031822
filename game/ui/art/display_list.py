"""A frame as a list of strokes. Only the areas in which it differs from the last frame are painted."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

Area = tuple[int, int, int, int]

_MOST_PATCHES = 24
_PATCH_COST = 20_000  # pixels that could be painted in the time that one more patch takes


class Stroke(NamedTuple):
    area: Area  # in pixels; a picture is cut off at its right and bottom
    picture: Surface | None = None  # it must never change once it has been drawn
    colour: str | tuple[int, int, int] = "black"
    blend: int = 0


class Lettering(NamedTuple):
    """What a picture of text says, and how it is set."""

    text: str
    whole: str  # before it was shortened to fit
    pixels: int = 0  # the size of its type, if that is known
    colour: str = ""


class Region(NamedTuple):
    """A text or a control, which nothing may cover."""

    rect: FRect  # in design units
    name: str  # the text as it is drawn, or the control's name
    strokes: range  # the indices of the strokes that draw it
    lettering: Lettering | None = None

    @property
    def is_text(self) -> bool:
        return self.lettering is not None


@dataclass
class Frame:
    strokes: list[Stroke] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)  # without those that have since been dimmed
    kept_clear: list[FRect] = field(default_factory=list)
    moving: set[int] = field(default_factory=set)  # the indices of the strokes that draw something in flight


def paint(surface: Surface, strokes: Sequence[Stroke], before: Sequence[Stroke]) -> bool:
    """Bring a surface that shows `before` up to date. Says whether anything changed."""
    patches = _damage(strokes, before, surface.get_rect())
    areas = [stroke.area for stroke in strokes]
    for patch in patches:
        surface.set_clip(patch)
        for index in patch.collidelistall(areas):
            area, picture, colour, blend = strokes[index]
            if picture:
                surface.blit(picture, area, (0, 0, area[2], area[3]))
            else:
                surface.fill(colour, patch.clip(area), blend)
    surface.set_clip(None)
    return bool(patches)


def _damage(strokes: Sequence[Stroke], before: Sequence[Stroke], whole: Rect) -> list[Rect]:
    common = set(strokes).intersection(before)
    kept = [[stroke for stroke in frame if stroke in common] for frame in (strokes, before)]
    changed = [stroke for stroke in (*strokes, *before) if stroke not in common]
    if len(kept[0]) != len(kept[1]):
        return [whole]
    if kept[0] != kept[1]:
        changed += _reordered(*kept)
    patches: list[Rect] = []
    for area in dict.fromkeys(stroke.area for stroke in changed):
        if patch := whole.clip(area):
            _add_patch(patches, patch)
    too_many = len(patches) > _MOST_PATCHES or sum(patch.w * patch.h for patch in patches) > whole.w * whole.h
    return [patches[0].unionall(patches)] if too_many else patches


def _add_patch(patches: list[Rect], patch: Rect) -> None:
    """Join it to those that it touches, where that adds little. Patches may overlap: each is painted from the back."""
    for index in patch.collidelistall(patches):
        other = patches[index]
        joined = patch.union(other)
        if joined.w * joined.h <= patch.w * patch.h + other.w * other.h + _PATCH_COST:
            del patches[index]
            _add_patch(patches, joined)
            return
    patches.append(patch)


def _reordered(strokes: Sequence[Stroke], before: Sequence[Stroke]) -> list[Stroke]:
    """The strokes that have moved in the order: all but a longest run that has kept it."""
    places = {stroke: place for place, stroke in enumerate(before)}
    if len(places) < len(before):  # a stroke that is drawn twice has no one place
        return [stroke for new, old in zip(strokes, before, strict=True) if new != old for stroke in (new, old)]
    ends: list[int] = []  # for each length of rising run, the lowest place that one ends on
    previous: dict[int, int | None] = {}
    for place in map(places.__getitem__, strokes):
        length = bisect(ends, place)
        previous[place] = ends[length - 1] if length else None
        ends[length : length + 1] = [place]
    last: int | None = ends[-1]
    while last is not None:
        del places[before[last]]
        last = previous[last]
    return list(places)


def darkening(area: Area, amount: float) -> Stroke:
    light = round(255 * (1 - amount))
    return Stroke(area, colour=(light, light, min(255, light + 12)), blend=pygame.BLEND_RGB_MULT)
