"""What the effects, the voices and the music share."""

from pathlib import Path

import pygame

RATE = 44100
ROOM_CHANNEL = 0
VOICE_CHANNEL = 1
FIRST_MUSIC_CHANNEL = 2


def load(path: Path) -> pygame.Sound | None:
    try:
        return pygame.Sound(path)
    except (pygame.error, OSError):
        return None
