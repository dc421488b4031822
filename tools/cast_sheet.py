"""Contact sheets of the cast and the guests, in build/gallery. Run: python -m tools.cast_sheet [NAME...]"""

import argparse
import math
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.ai.decision import Mood
from game.table.guest_looks import PARTS, Look, look_for
from game.ui.art.canvas import DESIGN_SIZE, Canvas
from game.ui.art.theme import CREAM
from game.ui.figures.figure import Act, Figure, Spot
from game.ui.figures.looks import LIKENESSES
from game.ui.figures.portrait import portrait, still
from game.ui.figures.poses import routine

GALLERY = Path("build/gallery")
EVERYBODY = list(LIKENESSES)
_WALL = "#33265c"
_FELT = "#1f6f9e"
_RAIL = "#a8683a"


def posed(character: str, act: Act = Act.REST, cards: int = 6, look: int = 0, mood: Mood = Mood.CALM) -> Figure:
    figure = Figure(character)
    figure.cards = cards
    figure.look(look)
    figure.feel(mood)
    figure.act(act, math.inf)
    figure.settle()
    return figure


def _seated(row: Sequence[tuple[Figure, int]], zoom: float, pitch: int) -> Surface:
    """Draw figures, each with its facing, along one straight table."""
    canvas = Canvas(DESIGN_SIZE)
    picture = Surface((round(len(row) * pitch * zoom), round(650 * zoom)))
    edge = 520 * zoom
    spots = [Spot(((index + 0.5) * pitch * zoom, edge), zoom, facing) for index, (_, facing) in enumerate(row)]
    canvas.fill(FRect(picture.get_rect()), _WALL)
    for (figure, _), spot in zip(row, spots, strict=True):
        figure.draw_body(canvas, spot)
    canvas.fill(FRect(0, edge, picture.width, picture.height), _FELT)
    canvas.fill(FRect(0, edge, picture.width, 22 * zoom), _RAIL)
    for figure, _ in row:
        figure.draw_arms(canvas)
    canvas.paint(picture)
    return picture


def _stacked(rows: Sequence[Surface]) -> Surface:
    sheet = Surface((max(row.width for row in rows), sum(row.height for row in rows)))
    sheet.fill(_WALL)
    y = 0
    for row in rows:
        sheet.blit(row, (0, y))
        y += row.height
    return sheet


def _beside(pictures: Sequence[Surface], pitch: int, ground: str = _WALL) -> Surface:
    row = Surface((pitch * len(pictures), max(picture.height for picture in pictures) + 8))
    row.fill(ground)
    for index, picture in enumerate(pictures):
        row.blit(picture, picture.get_rect(midbottom=(pitch * index + pitch // 2, row.height)))
    return row


def acts(chosen: Sequence[Act], zoom: float = 0.42, pitch: int = 480) -> Surface:
    return _stacked([_seated([(posed(who, act), 0) for who in EVERYBODY], zoom, pitch) for act in chosen])


def close_up(act: Act) -> Surface:
    rows = (EVERYBODY[:5], EVERYBODY[5:])
    return _stacked([_seated([(posed(who, act), 0) for who in row], 0.85, 440) for row in rows])


def moods() -> Surface:
    return _stacked([_beside([portrait(who, 170, mood) for who in EVERYBODY], 180) for mood in Mood])


def portraits() -> Surface:
    return _stacked([_beside([portrait(who, width) for who in EVERYBODY], 205) for width in (200, 96, 56, 36)])


def silhouettes() -> Surface:
    rows = []
    for act in (Act.REST, Act.GLOATING):
        shapes = [still(who, act, 240, cards=6).copy() for who in EVERYBODY]
        for shape in shapes:
            shape.fill("black", special_flags=pygame.BLEND_RGB_MULT)
        rows.append(_beside(shapes, 215, CREAM))
    return _stacked(rows)


def motion() -> Surface:
    rows = []
    for who, pair in (
        ("dez", (Act.PLAYING, Act.PASSING)),
        ("shaz", (Act.CALLING, Act.CAUGHT, Act.SWEEPING)),
        ("rocco", (Act.SHOCKED, Act.GLOATING, Act.RAKING)),
        ("ingrid", (Act.GESTURE, Act.WINNING, Act.TALKING)),
    ):
        strip = []
        for act in pair:
            for start in (0, *routine(who, act).ends[:-1]):
                figure = posed(who)
                figure.act(act, math.inf)
                figure.update(start + 0.001, still=False)
                strip.append((figure, 1))
        rows.append(_seated(strip, 0.42, 480))
    return _stacked(rows)


def _sipping(character: str) -> Figure:
    figure = posed(character)
    while not figure.passing_time:
        figure.idle(drowsy=False)
    for _ in range(4):
        figure.idle(drowsy=False)
    return figure


def tables() -> Surface:
    three = [(posed("ingrid", look=1), 1), (posed("dez", Act.PLAYING, 9), 0), (posed("shaz", cards=3, look=-1), -1)]
    facings = (1, 1, 1, 0, -1, -1, -1)
    hands = (30, 1, 16, 22, 0, 12, 4)
    seven = [
        (posed(who, cards=cards, look=facing), facing)
        for who, facing, cards in zip(EVERYBODY[1:8], facings, hands, strict=True)
    ]
    sipping = [(_sipping(who), 1) for who in EVERYBODY]
    return _stacked([_seated(three, 1.01, 520), _seated(seven, 0.66, 340), _seated(sipping, 0.5, 350)])


def face_offs() -> Surface:
    pairs = (("shaz", "ingrid"), ("tod", "nils"))
    shots = [[still(one, Act.CALLING, 700, 1, 5), still(other, Act.ACCUSED, 700, -1, 7)] for one, other in pairs]
    return _stacked([_beside(shot, 900) for shot in shots])


def kneeling() -> Surface:
    rows = (EVERYBODY[:5], EVERYBODY[5:])
    return _stacked([_beside([still(who, Act.KNEELING, 420, 1) for who in row], 380) for row in rows])


def _grid(looks: Sequence[Look], across: int, act: Act = Act.REST, facing: int = 0, zoom: float = 0.6) -> Surface:
    figures = [(posed(look.id, act, cards=3, look=facing), facing) for look in looks]
    return _stacked([_seated(figures[first : first + across], zoom, 400) for first in range(0, len(looks), across)])


def guest_faces() -> Surface:
    hairs = (2, 8, 1, 3, 4, 12, 9, 1, 14, 15, 11, 0, 13, 0, 5, 15, 6, 10, 7, 5)
    return _grid([Look(face, hair, 0, face % PARTS["colour"]) for face, hair in enumerate(hairs)], 7)


def guest_hats(facing: int, first: int) -> Surface:
    """Half of the hats, each on every hair style."""
    hairs = range(PARTS["hair"])
    rows = []
    for hat in range(first, first + PARTS["hat"] // 2):
        looks = [Look((hair + hat * 3) % PARTS["face"], hair, hat, (hair + hat) % PARTS["colour"]) for hair in hairs]
        pictures = [still(look.id, Act.ACCUSED if facing else Act.REST, 250, facing) for look in looks]
        rows.append(_beside([each.subsurface(0, 0, each.width, 176) for each in pictures], 124))
    return _stacked(rows)


def _default_guests() -> list[str]:
    looks: list[str] = []
    for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"):
        looks.append(look_for(name, looks))
    return looks


def guest_acts(chosen: Sequence[Act]) -> Surface:
    rows = [[still(look, act, 250, 1 if act in chosen[::2] else -1, 4) for look in _default_guests()] for act in chosen]
    return _stacked([_beside(row, 230) for row in rows])


SHEETS: dict[str, Callable[[], Surface]] = {
    **{f"acts-{page + 1}": partial(acts, list(Act)[page * 5 : page * 5 + 5]) for page in range(5)},
    **{str(act): partial(close_up, act) for act in (Act.REST, Act.GLOATING, Act.GESTURE, Act.OTHER_GESTURE)},
    "smallest": partial(acts, (Act.REST, Act.THINKING, Act.GESTURE, Act.OTHER_GESTURE), 0.36, 350),
    "moods": moods,
    "portraits": portraits,
    "silhouettes": silhouettes,
    "motion": motion,
    "tables": tables,
    "face-offs": face_offs,
    "kneeling": kneeling,
    "guest-faces": guest_faces,
    "guest-hats-1": partial(guest_hats, 0, 0),
    "guest-hats-2": partial(guest_hats, 0, 6),
    "guest-hats-turned-1": partial(guest_hats, 1, 0),
    "guest-hats-turned-2": partial(guest_hats, -1, 6),
    **{f"guest-acts-{page + 1}": partial(guest_acts, list(Act)[page * 5 : page * 5 + 5]) for page in range(5)},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(SHEETS)}")
    names = parser.parse_args().names or list(SHEETS)
    if unknown := set(names) - set(SHEETS):
        parser.error(f"no such sheet: {', '.join(sorted(unknown))}")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    GALLERY.mkdir(parents=True, exist_ok=True)
    for name in names:
        pygame.image.save(SHEETS[name](), GALLERY / f"cast-{name}.png")


if __name__ == "__main__":
    main()
