"""Drawing in design units. Whatever its pixels, a window is at least 1280 by 800 units, divided by the scale."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.ui.art import fonts, parallel, svg, text_fit
from game.ui.art.cache import cached
from game.ui.art.card_style import CardStyle
from game.ui.art.display_list import Frame, Lettering, Region, Stroke, darkening, paint
from game.ui.art.fonts import Font
from game.ui.art.free_space import nearest_free
from game.ui.art.name_fit import shorten_name
from game.ui.art.panels import PanelStyle, panel_strokes
from game.ui.art.screen_text import Description, ScreenText
from game.ui.art.theme import opaque, starker

DESIGN_SIZE = (1280, 800)
_PLAIN_CARDS = CardStyle()
_WINDOW_MARGIN = 8
_SMALLEST_TEXT = 0.75  # the share of its size to which a line shrinks before it is shortened
_NARROWEST_TEXT = 0.8  # the share of its width to which it is then squeezed
SMALLEST_TYPE = 16  # which is 12 pixels in the smallest window
_CAPTION = 60  # the height of a cutscene's caption
_COMMON_SIZES = {Font.BODY: (16, 17, 18, 19), Font.BOLD: (15, 16, 17, 19, 21), Font.DISPLAY: (17, 19, 20, 22, 26, 38)}

Anchor = Literal[
    "center", "midleft", "midright", "midtop", "midbottom", "topleft", "topright", "bottomleft", "bottomright"
]
_ANCHORS = {
    "center": (0.5, 0.5),
    "midleft": (0, 0.5),
    "midright": (1, 0.5),
    "midtop": (0.5, 0),
    "midbottom": (0.5, 1),
    "topleft": (0, 0),
    "topright": (1, 0),
    "bottomleft": (0, 1),
    "bottomright": (1, 1),
}


def box(centre: Point, size: Point) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, size[0], size[1])


def anchored(at: Point, size: Point, anchor: Anchor) -> FRect:
    across, down = _ANCHORS[anchor]
    return FRect(at[0] - size[0] * across, at[1] - size[1] * down, size[0], size[1])


def scaled(rect: FRect, ratio: float) -> FRect:
    return FRect([side * ratio for side in rect])


class Canvas:
    """Collects a frame's strokes, and paints those that differ from the last frame's."""

    def __init__(
        self,
        pixels: tuple[int, int],
        scale: float = 1.0,
        card_style: CardStyle = _PLAIN_CARDS,
        high_contrast: bool = False,
    ) -> None:
        self.pixels = pixels
        self.scale = scale
        self.card_style = card_style
        self.high_contrast = high_contrast
        self.unit = scale * min(pixels[0] / DESIGN_SIZE[0], pixels[1] / DESIGN_SIZE[1])
        self.area = FRect(0, 0, pixels[0] / self.unit, pixels[1] / self.unit)
        self.names: tuple[str, ...] = ()  # the people on screen, whose names must stay distinct when shortened
        self.screen_text: ScreenText | None = None  # only while the narrator is reading the screen
        self._frame = Frame()
        self._texts: WeakKeyDictionary[Surface, Lettering] = WeakKeyDictionary()
        self._painted: list[Stroke] = []

    @property
    def is_compact(self) -> bool:
        """Whether the window has fewer units than the design, so that screens must reflow."""
        return self.scale > 1

    @contextmanager
    def unscaled(self, above_a_caption: bool = False) -> Iterator[float]:
        """For a picture that fills the window, and so cannot be enlarged. In this block the area is the design's.

        It gives the size of one of the block's units in the usual ones.
        """
        if not self.is_compact:
            yield 1.0
            return
        usual = (self.unit, self.area, self.scale)
        (width, height) = self.pixels
        height -= round(_CAPTION * (self.unit - self.unit / self.scale)) * above_a_caption
        self.unit = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
        self.area = FRect(0, 0, width / self.unit, height / self.unit)
        self.scale = 1.0
        ratio = self.unit / usual[0]
        self._rescale_regions(1 / ratio)
        try:
            yield ratio
        finally:
            self._rescale_regions(ratio)
            (self.unit, self.area, self.scale) = usual

    def unscaled_steps(self, steps: Iterator[None], above_a_caption: bool = False) -> Iterator[None]:
        """The same steps of prerendering, each taken as within `unscaled`."""
        while True:
            with self.unscaled(above_a_caption):
                if next(steps, True):
                    return
            yield

    def paint(self, surface: Surface, afresh: bool = False) -> bool:
        """End the frame. Says whether the surface changed."""
        strokes = self.take_frame().strokes
        changed = paint(surface, strokes, [] if afresh else self._painted)
        self._painted = strokes
        return changed

    def take_frame(self) -> Frame:
        """End the frame without painting it."""
        parallel.finish()
        frame = self._frame
        self._frame = Frame()
        return frame

    @contextmanager
    def region(self, rect: FRect, name: str) -> Iterator[None]:
        """Whatever is drawn in this block is one control or label, which later things must keep clear of."""
        first = len(self._frame.strokes)
        yield
        if strokes := range(first, len(self._frame.strokes)):
            self._frame.regions.append(Region(rect, name, strokes))

    @contextmanager
    def moving(self) -> Iterator[None]:
        """Whatever is drawn in this block is in flight, and may pass over texts and controls."""
        first = len(self._frame.strokes)
        yield
        self._frame.moving.update(range(first, len(self._frame.strokes)))

    def describe(self, description: Description) -> None:
        """Tell the narrator what a picture shows. Text needs no describing."""
        if self.screen_text:
            self.screen_text.add(description)

    def keep_clear(self, rect: FRect) -> None:
        """Keep tips, notices and bubbles off a place that is neither a text nor a control."""
        self._frame.kept_clear.append(rect)

    def taken(self) -> list[FRect]:
        """The places of the texts and controls that this frame has so far."""
        return [*(region.rect for region in self._frame.regions), *self._frame.kept_clear]

    def is_free(self, rect: FRect) -> bool:
        return rect.collidelist(self.taken()) < 0

    def is_kept_clear(self, rect: FRect) -> bool:
        return rect.collidelist(self._frame.kept_clear) >= 0

    def free_place(self, wanted: FRect, also_avoid: Sequence[FRect] = ()) -> FRect:
        """The nearest place in the window that covers no text or control."""
        inside = self.area.inflate(-2 * _WINDOW_MARGIN, -2 * _WINDOW_MARGIN)
        return nearest_free(wanted, [*self.taken(), *also_avoid], inside)

    def cover(self, rect: FRect) -> None:
        """A compact window has no room to spare, so what is about to be drawn here may hide what has been."""
        if self.is_compact:
            self._frame.regions = [region for region in self._frame.regions if not region.rect.colliderect(rect)]

    def lay_over(self, rect: FRect) -> None:
        """As `cover`, for something that the player needs. Whatever floats later keeps clear of it."""
        if self.is_compact:
            self.cover(rect)
            self.keep_clear(rect)

    def place_to_cover(self, wanted: FRect, also_avoid: Sequence[FRect] = ()) -> FRect | None:
        """In a compact window, the nearest place that hides nothing that is kept clear, if there is one."""
        avoided = [*self._frame.kept_clear, *also_avoid]
        place = nearest_free(wanted, avoided, self.area.inflate(-_WINDOW_MARGIN, -6))
        return place if place.collidelist(avoided) < 0 else None

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def measure(self, picture: Surface) -> Vector2:
        return Vector2(picture.size) / self.unit

    def put(self, picture: Surface, at: Point, anchor: Anchor = "center", above: float | None = None) -> FRect:
        """`above` cuts off whatever would lie below that line."""
        unit = self.unit
        (width, height) = picture.size
        (across, down) = _ANCHORS[anchor]
        x = round(at[0] * unit) - int(width * across)
        y = round(at[1] * unit) - int(height * down)
        self._frame.strokes.append(
            Stroke((x, y, width, height if above is None else min(height, self.px(above) - y)), picture)
        )
        rect = FRect(x / unit, y / unit, width / unit, height / unit)
        if (lettering := self._texts.get(picture)) and lettering.text:
            count = len(self._frame.strokes)
            self._frame.regions.append(Region(rect, lettering.text, range(count - 1, count), lettering))
            self.describe(lettering.whole)
        return rect

    def put_all(self, strokes: Sequence[Stroke]) -> None:
        """Add strokes that have been kept from an earlier frame. None of them may be text."""
        self._frame.strokes += strokes

    def fill(self, rect: FRect, colour: str) -> None:
        self._frame.strokes.append(
            Stroke((self.px(rect.x), self.px(rect.y), self.px(rect.w), self.px(rect.h)), colour=colour)
        )

    def shape(self, body: str, view: tuple[float, float], at: Point, width: float, anchor: Anchor = "center") -> None:
        """A fixed piece of SVG, `width` units wide."""
        self.put(_shape(body, view, (self.px(width), self.px(width * view[1] / view[0]))), at, anchor)

    def lettering(self, text: str, size: float, colour: str, font: Font = Font.BODY, widest: float = 0) -> Surface:
        """A picture of one line, no wider than `widest` if that is given."""
        (fitted, pixels) = self.fit(text, size, font, widest, squeezing=True) if widest else (text, self._text_px(size))
        colour = self._ink(colour)
        picture = fonts.lettering(fitted, font, pixels, colour)
        self._texts[picture] = Lettering(fitted, text, pixels, colour)
        return self.narrowed(picture, widest)

    def fit(self, text: str, size: float, font: Font, widest: float, squeezing: bool = False) -> tuple[str, int]:
        """The line as it would be drawn within `widest`, and the size of its type in pixels.

        With `squeezing`, as for `lettering`, it may be a little wider.
        """
        smallest = self._text_px(size * _SMALLEST_TEXT)
        room = self.px(widest)
        return text_fit.fit_line(
            text,
            font,
            self._text_px(size),
            smallest,
            room,
            int(room / _NARROWEST_TEXT) if squeezing else room,
            self.names,
        )

    def width_of(self, text: str, size: float, font: Font = Font.BODY) -> float:
        return fonts.width_of(text, font, self._text_px(size)) / self.unit

    def load_common_fonts(self) -> Iterator[None]:
        """Prepare the sizes of type that most pages use, one in each step."""
        for font, sizes in _COMMON_SIZES.items():
            for size in sizes:
                fonts.load_letters(font, self._text_px(size))
                yield

    def short_name(self, name: str, names: Sequence[str], size: float, widest: float, font: Font = Font.BODY) -> str:
        """The name shortened to fit `widest`, in a form that matches no other of `names`."""
        return shorten_name(name, names, lambda form: self.width_of(form, size, font) <= widest)

    def wrap(self, text: str, size: float, widest: float, font: Font = Font.BODY) -> tuple[str, ...]:
        return text_fit.wrap(text, font, self._text_px(size), self.px(widest))

    def as_text(self, picture: Surface, text: str) -> Surface:
        """Record what a picture says, so that it counts as text wherever it is put."""
        self._texts[picture] = Lettering(text, text)
        return picture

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
        pixels = self._text_px(size)
        split = text_fit.split_long_words(text, font, pixels, self.px(widest))
        colour = self._ink(colour)
        picture = fonts.paragraph(split, font, pixels, colour, self.px(widest), centred)
        self._texts[picture] = Lettering(text, text, pixels, colour)
        return picture

    def narrowed(self, picture: Surface, widest: float) -> Surface:
        """A picture of text, squeezed to that width if it is wider."""
        if not picture.width > self.px(widest) > 0:
            return picture
        narrower = _squeezed(picture, self.px(widest))
        self._texts[narrower] = self._texts[picture]
        return narrower

    def paragraph_size(self, text: str, size: float, widest: float, font: Font = Font.BODY) -> Vector2:
        """The size of `paragraph`'s picture in design units, without rendering it."""
        pixels = self._text_px(size)
        split = text_fit.split_long_words(text, font, pixels, self.px(widest))
        return Vector2(fonts.paragraph_size(split, font, pixels, self.px(widest))) / self.unit

    def panel(
        self, rect: FRect, fill: str, radius: float = 12, edge: str | None = None, pen: float = 2, shadow: bool = False
    ) -> None:
        fill = opaque(fill) if self.high_contrast else fill
        area = Rect(*map(self.px, rect))
        self.put_all(panel_strokes(area, PanelStyle(self.unit, fill, radius, edge, pen, shadow)))

    def label(self, text: str, at: Point, size: float, colour: str, fill: str, font: Font = Font.BODY) -> FRect:
        """Text on a pill of its own, so that it can be read on any ground."""
        pill = self.label_rect(text, at, size, colour, font)
        self.cover(pill)
        with self.region(pill, text):
            self.panel(pill, fill, pill.h / 2)
            self.text(text, pill.center, size, colour, font, widest=self.area.w - 80)
        return pill

    def label_rect(self, text: str, at: Point, size: float, colour: str, font: Font = Font.BODY) -> FRect:
        """Where `label` would put its pill."""
        picture = self.lettering(text, size, colour, font, self.area.w - 80)
        return box(at, self.measure(picture) + Vector2(size * 1.3, size * 0.3)).clamp(self.area)

    def shade(self, strip: Surface, top: float) -> None:
        """Repeat a dark picture across the window. What lies below `top` becomes background."""
        for x in range(0, self.pixels[0], strip.width):
            self.put(strip, (x / self.unit, top), "topleft")
        self._frame.regions = [region for region in self._frame.regions if region.rect.bottom <= top]
        self._frame.kept_clear = [rect for rect in self._frame.kept_clear if rect.bottom <= top]

    def dim(self, amount: float) -> None:
        """Darken the window. All that has been drawn so far becomes background."""
        if amount > 0:
            self._frame.regions.clear()
            self._frame.kept_clear.clear()
            self._frame.strokes.append(darkening((0, 0, *self.pixels), amount))

    def _text_px(self, size: float) -> int:
        return self.px(max(size, SMALLEST_TYPE))

    def _ink(self, colour: str) -> str:
        return starker(colour) if self.high_contrast else colour

    def _rescale_regions(self, ratio: float) -> None:
        frame = self._frame
        frame.regions = [region._replace(rect=scaled(region.rect, ratio)) for region in frame.regions]
        frame.kept_clear = [scaled(rect, ratio) for rect in frame.kept_clear]


_shape = cached(svg.render)


@cached
def _squeezed(picture: Surface, width: int) -> Surface:
    return pygame.transform.smoothscale(picture, (width, picture.height))
