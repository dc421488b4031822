"""Write assets/writing_systems.toml from pygame's HarfBuzz, on Linux. Run: python -m tools.make_writing_systems"""

import ctypes
import sys
import textwrap
import unicodedata
from collections import defaultdict

import pygame

from game.resources import ASSETS

_RIGHT_TO_LEFT = 5  # HB_DIRECTION_RTL
_HEADING = "# Unicode's writing systems, by ISO 15924 code. `python -m tools.make_writing_systems` writes this file."


def main() -> None:
    harfbuzz = ctypes.CDLL(pygame.font.__file__)
    harfbuzz.hb_unicode_funcs_get_default.restype = ctypes.c_void_p
    functions = ctypes.c_void_p(harfbuzz.hb_unicode_funcs_get_default())
    starts = defaultdict[str, list[int]](list)
    right_to_left = set()
    previous = ""
    for point in filter(lambda point: unicodedata.category(chr(point))[0] == "L", range(sys.maxunicode)):
        tag = harfbuzz.hb_unicode_script(functions, point)
        code = tag.to_bytes(4, "big").decode().lower()
        if code != previous:
            starts[code].append(point)
        if harfbuzz.hb_script_get_horizontal_direction(tag) == _RIGHT_TO_LEFT:
            right_to_left.add(code)
        previous = code
    lines = [_HEADING, "", 'right_to_left = """', textwrap.fill(" ".join(sorted(right_to_left)), 120), '"""', ""]
    lines += ["# The code points, in hexadecimal, at which a run of that system's letters starts.", "[starts]"]
    lines += [f'{code} = "{" ".join(f"{point:x}" for point in points)}"' for code, points in starts.items()]
    (ASSETS / "writing_systems.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
