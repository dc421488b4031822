"""Draws the confetti of a win."""

import math
from random import Random

from pygame import FRect

from game.ui.art.canvas import Canvas
from game.ui.art.theme import CREAM, GOLD, MINT, RED, ROSE

_PIECES = 110


def draw_confetti(canvas: Canvas, seconds: float) -> None:
    dice = Random(0)
    for _ in range(_PIECES):
        across = dice.random()
        start = -1.4 * dice.random()
        speed = dice.uniform(0.45, 0.8)
        colour = dice.choice((GOLD, CREAM, MINT, ROSE, RED))
        flutter = math.sin(seconds * 10 * speed + across * 40)
        x = across * canvas.area.w + 16 * flutter
        y = (start + seconds * speed) * canvas.area.h
        if 0 < y < canvas.area.h:
            canvas.fill(FRect(x, y, 11, 3 + 12 * abs(flutter)), colour)
