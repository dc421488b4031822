"""Finds the texts and controls of a frame that something else is painted over.

A text is covered by any later stroke that paints on its letters. A control or a label is covered by a later stroke of
another text, control or label that paints within its rectangle. Two kinds of layering are deliberate, and the canvas
records both: whatever has been dimmed or shaded is background, and whatever is in flight covers nothing.
"""

import pygame
from pygame import Mask, Rect

from game.ui.art.display_list import Frame, Region, Stroke

_OPAQUE = 100  # the least alpha that hides what is below; shadows have less
_EDGE = 2  # in design units: neighbours may touch by this much


def overlaps(frame: Frame, unit: float) -> list[tuple[str, str]]:
    """Pairs of what covers and what is covered. `unit` is the canvas's pixels per design unit."""
    owners = {index: region for region in reversed(frame.regions) for index in region.strokes}
    areas = [stroke.area for stroke in frame.strokes]
    found = []
    for region in frame.regions:
        (rect, mask) = _letters(frame.strokes[region.strokes[0]]) if region.is_text else _inside(region, unit)
        for index in rect.collidelistall(areas):
            owner = owners.get(index)
            if index < region.strokes.stop or index in frame.moving or not (owner or region.is_text):
                continue
            if owner and _is_the_same_text(region, owner):
                continue
            if _paints_on(frame.strokes[index], rect, mask):
                found.append((owner.name if owner else f"a picture at {areas[index]}", region.name))
    return list(dict.fromkeys(found))


def _is_the_same_text(below: Region, above: Region) -> bool:
    """A text's shadow or outline is that text, drawn just before it."""
    return below.is_text and below.name == above.name and above.strokes.start == below.strokes.stop


def _letters(stroke: Stroke) -> tuple[Rect, Mask]:
    assert stroke.picture
    return Rect(stroke.area), pygame.mask.from_surface(stroke.picture, _OPAQUE)


def _inside(region: Region, unit: float) -> tuple[Rect, Mask]:
    rect = Rect([round(side * unit) for side in region.rect.inflate(-2 * _EDGE, -2 * _EDGE)])
    return rect, Mask((max(0, rect.w), max(0, rect.h)), fill=True)


def _paints_on(stroke: Stroke, rect: Rect, mask: Mask) -> bool:
    common = rect.clip(stroke.area)
    if not common:
        return False
    if stroke.picture:
        part = stroke.picture.subsurface(common.move(-stroke.area[0], -stroke.area[1]))
        painted = pygame.mask.from_surface(part, _OPAQUE)
    else:
        painted = Mask(common.size, fill=True)
    return mask.overlap(painted, (common.x - rect.x, common.y - rect.y)) is not None
