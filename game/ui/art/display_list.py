"""A frame as a list of strokes. Only the areas in which it differs from the last frame are painted."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

Area = tuple[int, int, int, int]

_MOST_PATCHES = 8


class Stroke(NamedTuple):
    area: Area  # in pixels; a picture is cut off at its right and bottom
    picture: Surface | None = None  # it must never change once it has been drawn
    colour: str | tuple[int, int, int] = "black"
    blend: int = 0


class Region(NamedTuple):
    """A text or a control, which nothing may cover."""

    rect: FRect  # in design units
    name: str  # the text as it is drawn, or the control's name
    strokes: range  # the indices of the strokes that draw it
    is_text: bool = False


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
    changed += [new for new, old in zip(*kept, strict=True) if new != old]  # these have changed places in the order
    patches: list[Rect] = []
    for stroke in changed:
        patch = whole.clip(stroke.area)
        while (touched := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(touched))
        if patch:
            patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches


def darkening(area: Area, amount: float) -> Stroke:
    light = round(255 * (1 - amount))
    return Stroke(area, colour=(light, light, min(255, light + 12)), blend=pygame.BLEND_RGB_MULT)
