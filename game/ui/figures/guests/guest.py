"""Puts a guest's figure together from the parts that their look names."""

from collections.abc import Iterable
from functools import cache

from game.table.guest_looks import Look
from game.ui.figures.guests.faces import FACES, Layers, head_layers
from game.ui.figures.guests.hair import Hair, Styling, draw_hair
from game.ui.figures.guests.hats import HATS, Fit, Fitting, scarf_behind_the_face
from game.ui.figures.guests.outfits import COSTUMES, SHOULDER
from game.ui.figures.likeness import Likeness, Outfit
from game.ui.figures.pen_marks import Art, Mark


def draw_guest(look: Look) -> Likeness:
    face = FACES[look.face]
    hat = HATS[look.hat]
    costume = COSTUMES[look.colour]
    head = _head(look.face)
    hair = draw_hair(look.hair, Styling(face.hair_colour, face.skin, costume.hat, hat.fit is Fit.OVER_THE_HAIR))
    fitting = Fitting(costume.hat, costume.trim, hair.top)
    worn = hat.draw(fitting)
    skull = [*head.skull, *head.beard]
    if hat.fit is Fit.TURBAN:
        hair = Hair(worn)
        worn = []
    elif hat.fit is Fit.HEADSCARF:
        skull = [*scarf_behind_the_face(fitting), *head.skull]
        hair = Hair([*worn, *head.beard], hides_ears=True)
        worn = []
    outfit, prop = _outfit_and_prop(look.colour)
    girth = face.build.shoulder / SHOULDER
    eye_x, eye_y = face.features.eye
    return Likeness(
        colour=costume.backdrop,
        skin=face.skin,
        build=face.build,
        features=face.features._replace(eye=(eye_x * face.width, eye_y)),
        outfit=outfit._replace(front=_widened(outfit.front, girth), back=_widened(outfit.back, girth)),
        back_hair=_widened(hair.back, face.width),
        skull=_widened(skull, face.width),
        ear=[] if hair.hides_ears else _widened(head.ear, face.width),
        hair=_widened(hair.front, face.width),
        nose=list(head.nose),
        headwear={"usual": _widened([*head.glasses, *worn], face.width)},
        things={"prop": prop},
    )


def preload_parts() -> None:
    """Draw the heads and outfits now, so that a table's first frame has less to do."""
    for face in range(len(FACES)):
        _head(face)
    for colour in range(len(COSTUMES)):
        _outfit_and_prop(colour)


@cache
def _head(face: int) -> Layers:
    return head_layers(FACES[face])


@cache
def _outfit_and_prop(colour: int) -> tuple[Outfit, Art]:
    costume = COSTUMES[colour]
    return costume.draw(costume.colour), costume.prop()


def _widened(art: Iterable[Mark], scale: float) -> Art:
    if scale == 1:
        return list(art)
    return [Mark([complex(point.real * scale, point.imag) for point in mark.points], *mark[1:]) for mark in art]
