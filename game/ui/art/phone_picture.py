"""A phone with a card on its screen, for the menu."""

from pygame import FRect

from game.ui.art.canvas import Canvas
from game.ui.art.theme import CREAM, GOLD, INK, RED, TEAL

_PHONE = f"""<g transform="rotate(-10 40 40)" stroke="{INK}" stroke-width="2">
<rect x="19" y="4" width="42" height="72" rx="8" fill="{INK}"/>
<rect x="22" y="9" width="36" height="62" rx="5" fill="{TEAL}"/>
<rect x="27" y="17" width="19" height="27" rx="3" fill="{CREAM}"/>
<rect x="34" y="21" width="19" height="27" rx="3" fill="{CREAM}"/>
<path d="M43.5 27 L49 34.5 L43.5 42 L38 34.5Z" fill="{RED}" stroke="none"/>
<rect x="26" y="55" width="28" height="11" rx="4" fill="{GOLD}"/>
</g>"""


def draw_phone(canvas: Canvas, rect: FRect) -> None:
    canvas.shape(_PHONE, (80, 80), rect.center, min(rect.size))
