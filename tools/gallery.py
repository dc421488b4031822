"""Render every screen and staged moment at 960x600 and 1920x1080. Run: python -m tools.gallery [NAME...]"""

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame

from game.english import ENGLISH
from game.language.grammar import Language, language_named
from game.language.po_files import SOURCE, language_codes
from game.table.runner import GameRunner
from game.ui.app.application import Overrides
from tools import (
    gallery_crowding,
    gallery_evening,
    gallery_guests,
    gallery_host,
    gallery_lock_in,
    gallery_night,
    gallery_road,
    gallery_screens,
    gallery_skill,
    gallery_table,
)
from tools.gallery_table import Open, Shots
from tools.pseudo_language import CODE, pseudo_language
from tools.robot import Robot

STEP_LENGTH = 1 / 20
SIZES = ((960, 600), (1920, 1080))
TOURS = (
    gallery_table.TOURS
    | gallery_screens.TOURS
    | gallery_evening.TOURS
    | gallery_road.TOURS
    | gallery_skill.TOURS
    | gallery_crowding.TOURS
    | gallery_guests.TOURS
    | gallery_night.TOURS
    | gallery_host.TOURS
    | gallery_lock_in.TOURS
)


def photograph(
    tour: Callable[[Open], Shots], size: tuple[int, int], folder: Path, language: Language = ENGLISH, scale: float = 1.0
) -> list[Path]:
    robots: list[Robot] = []

    def start(runner: GameRunner | None = None) -> Robot:
        if robots:
            robots.pop().close()
        robots.append(Robot(runner, size, overrides=Overrides(language), scale=scale))
        robots[0].step_length = STEP_LENGTH
        return robots[0]

    shots: dict[str, list[pygame.Surface]] = {}
    for name in tour(start):
        robots[0].frame(0)
        shots.setdefault(name, []).append(robots[0].app.window.surface.copy())
    paths = [folder / f"{size[0]}-{tour.__name__}-{name}.png" for name in shots]
    for path, frames in zip(paths, shots.values(), strict=True):
        pygame.image.save(_side_by_side(frames) if len(frames) > 1 else frames[0], path)
    robots[0].close()
    return paths


def _side_by_side(frames: list[pygame.Surface]) -> pygame.Surface:
    across = (len(frames) + 1) // 2
    (width, height) = pygame.Vector2(frames[0].size) // 2
    sheet = pygame.Surface((across * width, 2 * height))
    for index, frame in enumerate(frames):
        sheet.blit(
            pygame.transform.smoothscale(frame, (width, height)), (index % across * width, index // across * height)
        )
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="NAME", help=f"any of {', '.join(TOURS)} (default: all)")
    parser.add_argument("--out", type=Path, default=Path("build/gallery"))
    parser.add_argument("--width", type=int, choices=[width for width, _ in SIZES], help="only at this size")
    parser.add_argument("--language", choices=[*language_codes(), CODE], default=SOURCE)
    parser.add_argument("--scale", type=float, default=1.0, help="from 1 to 2")
    args = parser.parse_args()
    language = pseudo_language() if args.language == CODE else language_named(args.language)
    args.out.mkdir(parents=True, exist_ok=True)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for name in args.tours or TOURS:
        for size in (size for size in SIZES if args.width in (None, size[0])):
            with tempfile.TemporaryDirectory() as os.environ["KNEEL_BEFORE_TOD_HOME"]:
                print(*photograph(TOURS[name], size, args.out, language, args.scale), sep="\n")


if __name__ == "__main__":
    main()
