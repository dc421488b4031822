"""Shortens a name that is to fill a blank."""

from collections.abc import Sequence

from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.text.catalogue import TextCatalogue


def short_name(
    name: str,
    names: Sequence[str],
    say: TextCatalogue,
    canvas: Canvas,
    size: float,
    widest: float,
    font: Font = Font.BODY,
) -> str:
    """One that fits is left as it is stored, so that a message can still tell who it is."""
    shown = say.name(name)
    short = canvas.short_name(shown, say.names(names), size, widest, font)
    return name if short == shown else short
