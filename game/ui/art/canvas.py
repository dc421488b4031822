"""Drawing in design units. Whatever its pixels, a window is at least 1280 by 800 units."""

from typing import Literal

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.ui.art import fonts, svg
from game.ui.art.cache import cached
from game.ui.art.fonts import Font

DESIGN_SIZE = (1280, 800)
_SHADOW = 8
_LARGEST_SCALED_TEXT = 22  # headings are large enough already

Anchor = Literal["center", "midleft", "midright", "midtop", "midbottom", "topleft"]


def box(centre: Point, size: Point) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, size[0], size[1])


class Canvas:
    def __init__(self, surface: Surface, text_scale: float = 1.0) -> None:
        self.surface, self.pixels, self.text_scale = surface, surface.size, text_scale
        self.unit = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        self.area = FRect(0, 0, surface.width / self.unit, surface.height / self.unit)

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def measure(self, picture: Surface) -> Vector2:
        return Vector2(picture.size) / self.unit

    def put(self, picture: Surface, at: Point, anchor: Anchor = "center", alpha: float = 1.0) -> FRect:
        place = picture.get_rect(**{anchor: (self.px(at[0]), self.px(at[1]))})
        if alpha < 1:
            picture.set_alpha(round(255 * alpha))
        self.surface.blit(picture, place)
        if alpha < 1:
            picture.set_alpha(255)
        return FRect([side / self.unit for side in place])

    def shape(self, body: str, view: tuple[float, float], at: Point, width: float, anchor: Anchor = "center") -> None:
        """A fixed piece of SVG, `width` units wide."""
        self.put(_shape(body, view, (self.px(width), self.px(width * view[1] / view[0]))), at, anchor)

    def lettering(self, text: str, size: float, colour: str, font: Font = Font.BODY, widest: float = 0) -> Surface:
        return fonts.lettering(text, font, self._text_px(size), colour, self.px(widest))

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: str,
        font: Font = Font.BODY,
        anchor: Anchor = "center",
        widest: float = 0,
    ) -> FRect:
        return self.put(self.lettering(text, size, colour, font, widest), at, anchor)

    def paragraph(
        self, text: str, size: float, colour: str, widest: float, font: Font = Font.BODY, centred: bool = False
    ) -> Surface:
        return fonts.paragraph(text, font, self._text_px(size), colour, self.px(widest), centred)

    def panel(
        self, rect: FRect, fill: str, radius: float = 12, edge: str | None = None, pen: float = 2, shadow: bool = False
    ) -> None:
        picture = _panel(self.px(rect.w), self.px(rect.h), self.unit, fill, radius, edge, pen, shadow)
        margin = self.px(_SHADOW) * shadow
        self.surface.blit(picture, (self.px(rect.x) - margin, self.px(rect.y) - margin))

    def label(self, text: str, at: Point, size: float, colour: str, fill: str, font: Font = Font.BODY) -> FRect:
        """Text on a pill of its own, so that it can be read on any ground."""
        picture = self.lettering(text, size, colour, font, self.area.w - 80)
        pill = box(at, self.measure(picture) + Vector2(size * 1.3, size * 0.3)).clamp(self.area)
        self.panel(pill, fill, pill.h / 2)
        self.put(picture, pill.center)
        return pill

    def dim(self, amount: float) -> None:
        if amount > 0:
            light = round(255 * (1 - amount))
            self.surface.fill((light, light, min(255, light + 12)), special_flags=pygame.BLEND_RGB_MULT)

    def clip(self, rect: FRect | None) -> None:
        self.surface.set_clip(None if rect is None else [self.px(side) for side in rect])

    def _text_px(self, size: float) -> int:
        return self.px(max(size, min(size * self.text_scale, _LARGEST_SCALED_TEXT * self.text_scale)))


_shape = cached(svg.render)


@cached
def _panel(
    width: int, height: int, unit: float, fill: str, radius: float, edge: str | None, pen: float, shadow: bool
) -> Surface:
    margin, radius, inset = round(_SHADOW * unit) * shadow, radius * unit, pen * unit / 2 if edge else 0
    body = ""
    for spread in (0, 1.5 * unit, 3 * unit) if shadow else ():
        x, y = margin - spread, margin - spread + 3.5 * unit
        body += svg.rect(x, y, width + 2 * spread, height + 2 * spread, "#05031022", radius + spread)
    corner = margin + inset
    body += svg.rect(corner, corner, width - 2 * inset, height - 2 * inset, fill, radius - inset, edge, 2 * inset)
    size = (max(1, width + 2 * margin), max(1, height + 2 * margin))
    return svg.render(body, size, size)
