"""Puts a guest's figure together from the parts that their look names."""

from collections.abc import Iterable

from game.table.guest_looks import Look
from game.ui.figures.guests.faces import FACES, head_layers
from game.ui.figures.guests.hair import Hair, Styling, draw_hair
from game.ui.figures.guests.hats import HATS, Fit, Fitting, scarf_behind_the_face
from game.ui.figures.guests.outfits import COSTUMES, SHOULDER
from game.ui.figures.likeness import Likeness
from game.ui.figures.pen_marks import Art, Mark, bent


def draw_guest(look: Look) -> Likeness:
    face = FACES[look.face]
    hat = HATS[look.hat]
    costume = COSTUMES[look.colour]
    head = head_layers(face)
    hair = draw_hair(look.hair, Styling(face.hair_colour, face.skin, costume.hat, hat.fit is Fit.OVER_THE_HAIR))
    fitting = Fitting(costume.hat, costume.trim, hair.top)
    worn = hat.draw(fitting)
    if hat.fit in (Fit.TURBAN, Fit.HEADSCARF):
        hair = Hair(worn, hides_ears=hat.fit is Fit.HEADSCARF)
        worn = []
    drape = scarf_behind_the_face(fitting) if hat.fit is Fit.HEADSCARF else []
    outfit = costume.draw(costume.colour)
    girth = face.build.shoulder / SHOULDER
    eye_x, eye_y = face.features.eye
    return Likeness(
        colour=costume.backdrop,
        skin=face.skin,
        build=face.build,
        features=face.features._replace(eye=(eye_x * face.width, eye_y)),
        outfit=outfit._replace(front=_widened(outfit.front, girth), back=_widened(outfit.back, girth)),
        back_hair=_widened(hair.back, face.width),
        skull=_widened([*drape, *head.skull], face.width),
        ear=[] if hair.hides_ears else _widened(head.ear, face.width),
        hair=_widened(hair.front, face.width),
        nose=list(head.nose),
        headwear={"usual": _widened([*head.glasses, *worn], face.width)},
        things={"prop": costume.prop()},
    )


def _widened(art: Iterable[Mark], scale: float) -> Art:
    return bent(list(art), lambda point: complex(point.real * scale, point.imag))
