"""Finds text in the gallery that is small, faint, cut, covered or out of sight. Run: python -m tools.legibility"""

import argparse
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from random import Random
from unittest.mock import patch

import pygame
from pygame import Rect, Surface

from game.language.grammar import Language, language_named
from game.language.po_files import SOURCE, language_codes
from game.storage import background
from game.table import chance
from game.table.runner import GameRunner
from game.ui.app.application import Overrides
from game.ui.art.canvas import Canvas
from game.ui.art.display_list import Frame, Region
from game.ui.art.name_fit import ELLIPSIS
from game.ui.art.theme import luminance
from game.ui.figures.figure import Figure
from game.ui.widgets.boxes import Plate
from game.ui.widgets.control import flatten
from game.ui.widgets.labels import Label, Paragraph
from tools.gallery import STEP_LENGTH, TOURS
from tools.overlaps import overlaps
from tools.pseudo_language import CODE, pseudo_language
from tools.robot import Robot

SMALLEST_TYPE = 12  # pixels, at 960 by 600
LEAST_CONTRAST = 4.5

Check = Callable[[Robot, Frame], Iterator[str]]


def small(robot: Robot, frame: Frame) -> Iterator[str]:
    for region in frame.regions:
        if region.lettering and 0 < region.lettering.pixels < SMALLEST_TYPE:
            yield f"{region.lettering.pixels} px: {region.name}"


def faint(robot: Robot, frame: Frame) -> Iterator[str]:
    """Each text's colour against what had been painted under it, in squares along the middle of its area."""
    surface = Surface(robot.app.canvas.pixels)
    painted = 0
    for region in sorted(frame.regions, key=lambda region: region.strokes.start):
        if not region.lettering or _is_outlined(region):
            continue
        index = region.strokes.start
        for area, picture, colour, blend in frame.strokes[painted:index]:
            if picture:
                surface.blit(picture, area, (0, 0, area[2], area[3]))
            else:
                surface.fill(colour, Rect(area).clip(surface.get_rect()), blend)
        painted = index
        if (
            ratio := _least_contrast(surface, Rect(frame.strokes[index].area), region.lettering.colour)
        ) < LEAST_CONTRAST:
            yield f"contrast {ratio:.1f} in {region.lettering.colour}: {region.name}"


def _is_outlined(region: Region) -> bool:
    """A shout or a stamp has a ground of its own, and is tilted, so the corners of its picture are empty."""
    return region.lettering is not None and not region.lettering.colour


def _least_contrast(surface: Surface, area: Rect, ink: str) -> float:
    middle = area.inflate(0, -area.h // 2).clip(surface.get_rect())
    squares = (
        Rect(x, middle.y, middle.h, middle.h).clip(middle) for x in range(middle.left, middle.right, middle.h or 1)
    )
    grounds = (pygame.transform.average_color(surface, square)[:3] for square in squares)
    pairs = (sorted((luminance(ink), luminance("#" + bytes(ground).hex()))) for ground in grounds)
    return min(((light + 0.05) / (dark + 0.05) for dark, light in pairs), default=LEAST_CONTRAST)


def cut(robot: Robot, frame: Frame) -> Iterator[str]:
    """Only a name may be shortened."""
    for region in frame.regions:
        if (lettering := region.lettering) and lettering.text != lettering.whole:
            names = "|".join(map(re.escape, sorted(robot.app.canvas.names, key=len, reverse=True))) or ELLIPSIS
            if not all(part.strip(" ,") in lettering.text for part in re.split(names, lettering.whole)):
                yield f"cut to {lettering.text}: {lettering.whole}"


def covered(robot: Robot, frame: Frame) -> Iterator[str]:
    yield from (f"{above} covers {below}" for above, below in overlaps(frame, robot.app.canvas.unit))


def outside(robot: Robot, frame: Frame) -> Iterator[str]:
    """A page that scrolls may run over the top and the bottom."""
    canvas: Canvas = robot.app.canvas
    room = canvas.area.inflate(4, 1e6 if robot.scene.tree.find("scroll bar") else 4)
    yield from (
        f"outside: {region.name}"
        for region in frame.regions
        if not room.contains(region.rect) and not _is_outlined(region)
    )


def spilt(robot: Robot, frame: Frame) -> Iterator[str]:
    """A text that runs over the edge of its plate. One whose plate scrolls is left to `outside`."""
    for plate in robot.scene.tree.controls:
        if isinstance(plate, Plate) and not plate.hidden:
            room = plate.rect.inflate(6, 6)
            for words in flatten([plate.item]):
                if isinstance(words, Label | Paragraph) and not words.hidden and not room.contains(words.rect):
                    yield f"spilt: {words.text}"


def faults_on(tour: str, checks: list[Check], language: Language, scale: float = 1.0) -> list[str]:
    """The figures are left out, since they take most of the time."""
    robots: list[Robot] = []
    seeds = Random(1)

    def close() -> None:
        if robots:
            robots.pop().close()

    def start(runner: GameRunner | None = None) -> Robot:
        close()
        robots.append(Robot(runner, overrides=Overrides(language), scale=scale))
        robots[0].step_length = STEP_LENGTH
        robots[0].stop_drawing()
        return robots[0]

    found: dict[str, str] = {}
    with ExitStack() as stack:
        stack.enter_context(patch.object(chance, "SystemRandom", lambda: seeds))
        for method in ("draw_body", "draw_arms", "draw_whole"):
            stack.enter_context(patch.object(Figure, method, lambda *arguments: None))
        stack.callback(close)
        for shot in TOURS[tour](start):
            robots[0].frame(0)
            frame = robots[0].compose()
            for fault in (fault for check in checks for fault in check(robots[0], frame)):
                found.setdefault(fault, shot)
    return [f"{tour}/{shot}: {fault}" for fault, shot in found.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="NAME", help="as for tools.gallery (default: all)")
    parser.add_argument("--language", choices=[*language_codes(), CODE], default=SOURCE)
    parser.add_argument("--scale", type=float, default=1.0)
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    language = pseudo_language() if args.language == CODE else language_named(args.language)
    faults = []
    for tour in args.tours or TOURS:
        with tempfile.TemporaryDirectory() as os.environ["KNEEL_BEFORE_TOD_HOME"]:
            faults += faults_on(tour, [small, faint, cut, covered, outside, spilt], language, args.scale)
            background.finish()
    print(*faults, f"{len(faults)} faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
