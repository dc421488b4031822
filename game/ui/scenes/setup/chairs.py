"""The table that is being set, and the chairs round it."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

import pygame
from pygame import FRect, Surface, Vector2

from game.table.guest_looks import is_look
from game.ui.art import svg
from game.ui.art.cache import cached
from game.ui.art.canvas import Canvas, anchored, box
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_fan, round_table
from game.ui.art.theme import CREAM, GLASS, GOLD, INK, MUTED, NIGHT, PLUM, PLUM_EDGE, RED, mix
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.control import Control, Handler, Hotspot
from game.ui.widgets.decorations import draw_arrow
from game.ui.widgets.fields import Choice
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.paper import draw_keycap
from game.ui.widgets.text_field import TextField

_OFFER_PLACE = Vector2(120, 0)  # from the middle of the table
_OFFER_SIZE = Vector2(176, 46)
_PLATE = Vector2(156, 60)
_SITTER_HEIGHTS = {3: 156, 4: 156, 5: 150, 6: 138, 7: 126, 8: 118}  # by the number of chairs
_SHOWN = 0.8  # of a figure, above its name plate
_BUZZER_OVERHANG = 20
_BADGE = 32
_SHORT_NAME = 12  # letters; a longer one is set in the narrower face
_CHAIR_VIEW = (120.0, 100.0)
_CHAIR = "M14 104 V40 Q14 6 60 6 Q106 6 106 40 V104"
_CROSS = "M10 10 L22 22 M22 10 L10 22"
_PLUS = "M60 38 V78 M40 58 H80"


@cached
def mystery(picture: Surface) -> Surface:
    """The silhouette of a figure, for a chair whose opponent will be drawn at random."""
    shadow = picture.copy()
    shadow.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shadow.fill(f"{PLUM}00", special_flags=pygame.BLEND_RGBA_ADD)
    return shadow


@dataclass(eq=False)
class ChairOccupant(Hotspot):
    """The figure in a chair. An empty `face` stands for an opponent who will be drawn at random."""

    face: str
    _: KW_ONLY
    focusable: bool = True
    facing: int = 0

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        cloth = GOLD if self.chosen else mix(RED, CREAM, 0.2) if hot else mix(RED, INK, 0.2)
        back = svg.path(_CHAIR, "#7a4a2a", INK, 3) + svg.place(svg.path(_CHAIR, cloth, INK, 2.5), 9.6, 9, 0.84)
        canvas.shape(back, _CHAIR_VIEW, rect.midbottom, rect.h * 0.98, "midbottom")
        act = Act.GLOATING if hot and self.face else Act.REST
        height = canvas.px(rect.h / _SHOWN)
        slot = self.name if is_look(self.face) else ""  # a default look changes as the name is typed
        picture = still(self.face or "stranger", act, height, self.facing, 5 if self.face else 0, slot)
        canvas.put(picture if self.face else mystery(picture), rect.midtop, "midtop", above=rect.bottom)
        if not self.face:
            canvas.text("?", (rect.centerx, rect.y + rect.h * 0.47), rect.h * 0.32, CREAM, Font.DISPLAY)


@dataclass(eq=False)
class Dismissal(Hotspot):
    _: KW_ONLY
    focusable: bool = True

    def draw(self, canvas: Canvas, hot: bool) -> None:
        fill = NIGHT if self.refusal else RED if hot else PLUM_EDGE
        cross = svg.line(_CROSS, PLUM_EDGE if self.refusal else CREAM, 3.5)
        canvas.shape(svg.dot(16, 16, 14, fill, INK, 2.5) + cross, (32, 32), self.rect.center, self.rect.w)


@dataclass(eq=False)
class BuzzerCap(Hotspot):
    label: str
    waiting: bool
    _: KW_ONLY
    focusable: bool = True

    def draw(self, canvas: Canvas, hot: bool) -> None:
        draw_keycap(canvas, self.label, self.rect, lit=self.waiting or hot)


@dataclass(eq=False)
class NameField(TextField):
    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        canvas.panel(rect, CREAM if hot else mix(CREAM, INK, 0.08), 9, GOLD if hot else None, 2.5)
        ink = "#6b6485" if hot and not (self.text or self.caret.composing) else INK
        self.draw_text(canvas, ink, RED if hot else None)

    def setting(self, text: str) -> tuple[float, Font, FRect]:
        room = self.rect.inflate(-8, 0)
        return (19, Font.DISPLAY, room) if len(text) <= _SHORT_NAME else (16, Font.BODY, room)

    def align(self, words: FRect, room: FRect) -> FRect:
        return words.move_to(center=room.center)


@dataclass(eq=False)
class Stepper(Choice[str]):
    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        if hot:
            canvas.panel(rect, PLUM, 9)
        canvas.text(self.options.get(self.value, self.value), rect.center, 17, GOLD, Font.BOLD, widest=rect.w - 48)
        for step, x in ((-1, rect.left + 13), (1, rect.right - 13)):
            draw_arrow(canvas, (x, rect.centery), step, CREAM if hot else MUTED)


@dataclass(eq=False)
class LookButton(Hotspot):
    label: str
    _: KW_ONLY
    focusable: bool = True

    def draw(self, canvas: Canvas, hot: bool) -> None:
        if hot:
            canvas.panel(self.rect, PLUM, 9)
        canvas.text(self.label, self.rect.center, 17, GOLD, Font.BOLD, widest=self.rect.w - 12)


@dataclass(eq=False)
class TakenChair(Control):
    """A figure over a plate, which has the name, and an opponent's level or a person's button for their look."""

    occupant_figure: ChairOccupant
    title: Control
    setting: Stepper | LookButton
    dismissal: Dismissal
    buzzer: BuzzerCap | None

    def parts(self) -> Sequence[Control]:
        return [self.occupant_figure, self.title, self.setting, self.dismissal, *([self.buzzer] if self.buzzer else [])]

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        self._plate = plate = anchored(rect.midbottom, _PLATE, "midbottom")
        tall = plate.top - rect.top
        self.occupant_figure.place(canvas, anchored(plate.midtop, (min(tall, plate.w - 2 * _BADGE), tall), "midbottom"))
        self.title.place(canvas, FRect(plate.x + 5, plate.y + 5, plate.w - 10, 27))
        self.setting.place(canvas, FRect(plate.x + 5, plate.y + 32, plate.w - 10, 24))
        self.dismissal.place(canvas, box((plate.right - _BADGE / 2 + 4, plate.top - _BADGE / 2 - 2), (_BADGE, _BADGE)))
        if self.buzzer:
            self.buzzer.place(
                canvas,
                anchored(
                    (plate.left + _BADGE, plate.top - 2), (42 if len(self.buzzer.label) < 4 else 54, 38), "bottomright"
                ),
            )
        return super().place(canvas, rect)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self._plate, INK, 13, GOLD if self.occupant_figure.chosen else PLUM_EDGE, 3, shadow=True)


@dataclass(eq=False)
class EmptyChair(Control):
    label: str
    action: Handler

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        return super().place(canvas, FRect(rect.x, rect.y + rect.h * 0.12, rect.w, rect.h * 0.88 - 20))

    def draw(self, canvas: Canvas, hot: bool) -> None:
        plate = anchored(self.rect.midbottom, (_PLATE.x, 40), "midbottom")
        ink = GOLD if hot else CREAM
        outline = svg.path(_CHAIR, f"{NIGHT}90", ink, 3) + svg.line(_PLUS, ink, 7)
        canvas.shape(outline, _CHAIR_VIEW, plate.midtop, (plate.top - self.rect.top) * 1.15, "midbottom")
        canvas.panel(plate, INK, 13, ink, 2.5)
        canvas.text(self.label, plate.center, 17, ink, Font.DISPLAY, widest=plate.w - 24)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


@dataclass(eq=False)
class LaidTable(Control):
    """The chairs go clockwise from the near side, evenly."""

    game: str
    chairs: Sequence[Control]
    note: str
    offer: Control | None = None  # a button, in place of the cards beside the note

    def parts(self) -> Sequence[Control]:
        return [*self.chairs, self.offer] if self.offer else self.chairs

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        size = Vector2(_PLATE.x, _PLATE.y + _SITTER_HEIGHTS[len(self.chairs)])
        track = rect.inflate(-size.x - 16, -size.y)
        for index, chair in enumerate(self.chairs):
            centre = _round_the_track(track, index / len(self.chairs))
            if isinstance(chair, TakenChair) and abs(centre.x - rect.centerx) > rect.w / 4:
                chair.occupant_figure.facing = 1 if centre.x < rect.centerx else -1
            chair.place(canvas, box(centre, size))
        # The far chairs are behind the table, and the near ones before it.
        top = rect.top + _SITTER_HEIGHTS[len(self.chairs)]
        self._top = FRect(track.left + 8, top, track.w - 16, rect.bottom - top - 24)
        if self.offer:
            self.offer.place(canvas, box(Vector2(rect.center) + _OFFER_PLACE, _OFFER_SIZE))
        return super().place(canvas, rect)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        fields = [chair.title for chair in self.chairs if isinstance(chair, TakenChair)]
        canvas.names = tuple(field.text for field in fields if isinstance(field, NameField))
        top = self._top
        canvas.put(round_table(self.game, top.size, (canvas.px(top.w), canvas.px(top.h))), top.center)
        middle = Vector2(self.rect.center)
        words = canvas.paragraph(self.note, 18, CREAM, 210, Font.BOLD)
        plate = box(middle, canvas.measure(words) + Vector2(24, 12))
        if self.offer:
            plate.right = self.offer.rect.left - 10
        else:
            plate.x += 52
            draw_fan(canvas, ["back"] * 3, (plate.left - 56, middle.y), 50)
        canvas.panel(plate, GLASS)
        canvas.put(words, plate.center)


def chairs_in_rows(table: LaidTable) -> Control:
    """For a compact window, which has no room for the table itself."""
    for chair in table.chairs:
        chair.width = _PLATE.x
        chair.height = _PLATE.y + min(_SITTER_HEIGHTS.values())
    note = Row([Paragraph(table.note, 18, CREAM, Font.BOLD, grow=1), *filter(None, [table.offer])])
    return Column([Plate(Row(table.chairs, gap=26), fill="none", margin=(_BUZZER_OVERHANG, 0)), note], grow=1)


def _round_the_track(track: FRect, share: float) -> Vector2:
    """A point on two straights and two half circles."""
    radius = track.h / 2
    straight = track.w - track.h
    half_lap = straight + math.pi * radius
    side, gone = divmod(share * 2 * half_lap, half_lap)
    turned = min(max(gone - straight / 2, 0), math.pi * radius)
    along = min(gone, straight / 2) - max(0, gone - straight / 2 - turned)
    offset = Vector2(-along, 0) + Vector2(0, radius).rotate_rad(turned / radius)
    return Vector2(track.center) + (-offset if side else offset)
