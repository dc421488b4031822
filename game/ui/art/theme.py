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
TEAL = "#24917f"
GREEN = "#17734a"
VIOLET = "#5b3cc4"
GLASS = "#100d24c0"  # a translucent dark plate


@cache
def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
