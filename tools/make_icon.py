"""Draw the icon that the executables carry. Run: python -m tools.make_icon"""

import os
from pathlib import Path

import pygame

from game.ui.art.logo import icon


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    pygame.image.save(icon(512), Path(__file__).resolve().parents[1] / "packaging" / "kneel-before-tod.png")


if __name__ == "__main__":
    main()
