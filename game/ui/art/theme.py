"""Colours, as #rrggbb or #rrggbbaa."""

from functools import cache

INK = "#1b1733"
NIGHT = "#100d24"
SLATE = "#262048"
PLUM = "#2e2858"
PLUM_EDGE = "#4b4486"
CREAM = "#fbf4e4"
GOLD = "#ffc24b"
RED = "#c92a3c"
MUTED = "#9fb0d4"
MINT = "#8fe6b4"
ROSE = "#ffa3ab"
DARK_RED = "#a81a2c"  # for text on the darker papers
TEAL = "#177566"
GREEN = "#11623e"
VIOLET = "#5b3cc4"
GLASS = "#100d24c0"  # a translucent dark plate


@cache
def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def luminance(colour: str) -> float:
    """As WCAG defines it, from 0 to 1."""
    channels = (byte / 255 for byte in bytes.fromhex(colour[1:7]))
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@cache
def starker(ink: str) -> str:
    """For high contrast: a light ink made lighter, or a dark one darker."""
    return mix(ink, "#ffffff" if luminance(ink) > 0.2 else "#000000", 0.6)


def opaque(fill: str) -> str:
    """For high contrast: a plate that was mostly solid becomes wholly so."""
    return fill[:7] if len(fill) == 9 and int(fill[7:], 16) >= 0x80 else fill
