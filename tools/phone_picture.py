"""Make the README's two pictures that have phones in them, in Chromium. Run: python -m tools.phone_picture"""

import io
import json
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageGrab
from playwright.sync_api import sync_playwright

from game.table.scripted_tables import record_json
from tools import xvfb
from tools.browser_phone import BrowserPhone, launch_chromium
from tools.served_game import FROM_SOURCE, ROOT, find_chromium, served_game

_FOLDER = ROOT / "docs" / "pictures"
_PHONE = (375, 700)
_WINDOW = (1280, 720)
_GAP = 16
_BEZEL = 14
_GROUND = "#e9e1cf"
_GUESTS = {"Ann": "en-GB", "Bo": "sv-SE", "Lola": "es-ES", "Миша": "ru-RU"}
_HANDS = ("QS QC 2D 4H 9C+", "2C 2S 3D 7D 7H TS JC QD KH+", "+", "+", "+")
_FLAGS = "play --from deal.json --seats phone,phone,phone,phone,dez --listen 127.0.0.1:0 --seed 3"
_NIGHT = (2260, 1180)
_PLACES = ((255, 420, 6), (860, 1150, 4), (1400, 1150, -4), (2005, 420, -6))  # each phone's middle, and its tilt


def photograph(url: str, screen: str) -> tuple[Image.Image, Image.Image, list[Image.Image]]:
    """The page for joining; and then, just after a claim, the big screen and each phone."""
    with sync_playwright() as playwright, launch_chromium(playwright, find_chromium() or "") as browser:
        phones = [BrowserPhone(browser, _PHONE, locale).scan(url) for locale in _GUESTS.values()]
        ann, bo, *_ = phones
        ann.control("name").fill("Ann")
        ann.page.wait_for_timeout(500)
        joining = _shot(ann)
        for phone, name in zip(phones, _GUESTS, strict=True):
            phone.join(name)
        ann.pick("QS QC 2D")
        ann.tap("play")
        bo.when_enabled("call")
        bo.pick("7D QD")
        bo.page.wait_for_timeout(1200)
        whole = ImageGrab.grab(xdisplay=screen).convert("RGB")
        return joining, whole.crop(whole.getbbox()), list(map(_shot, phones))


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    sheet = Image.new("RGB", (len(shots) * (_PHONE[0] + _GAP) + _GAP, _PHONE[1] + 2 * _GAP), _GROUND)
    for index, shot in enumerate(shots):
        sheet.paste(shot, (_GAP + index * (_PHONE[0] + _GAP), _GAP))
    return sheet


def round_the_table(window: Image.Image, phones: list[Image.Image]) -> Image.Image:
    sheet = Image.new("RGB", _NIGHT, _GROUND)
    placed = [(_framed(window, 18), (_NIGHT[0] // 2, window.height // 2 + 36, 0))]
    placed += zip((_framed(phone, 44) for phone in phones), _PLACES, strict=True)
    for picture, (x, y, tilt) in placed:
        tilted = picture.rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        sheet.paste(tilted, (x - tilted.width // 2, y - tilted.height // 2), tilted)
    return sheet


def _shot(phone: BrowserPhone) -> Image.Image:
    return Image.open(io.BytesIO(phone.page.screenshot()))


def _framed(picture: Image.Image, radius: int) -> Image.Image:
    framed = Image.new("RGBA", (picture.width + 2 * _BEZEL + 4, picture.height + 2 * _BEZEL + 4))
    ImageDraw.Draw(framed).rounded_rectangle((2, 2, framed.width - 2, framed.height - 2), radius, "#0b0918")
    corners = Image.new("L", picture.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture.size), radius - _BEZEL, 255)
    framed.paste(picture, (_BEZEL + 2, _BEZEL + 2), corners)
    return framed


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, xvfb.display() as screen:
        Path(folder, "deal.json").write_text(json.dumps(record_json("psycho", _HANDS)))
        Path(folder, "settings.json").write_text(json.dumps({"format": 1, "clocks": "untimed", "window": _WINDOW}))
        variables = xvfb.environment(screen, PYTHONPATH=str(ROOT), KNEEL_BEFORE_TOD_HOME=folder)
        with served_game([*FROM_SOURCE, *_FLAGS.split()], Path(folder), variables) as game:
            joining, window, phones = photograph(game.url, screen)
    side_by_side([joining, *phones[:2]]).save(_FOLDER / "phone.webp", quality=88)
    round_the_table(window, phones).save(_FOLDER / "game-night.webp", quality=85)


if __name__ == "__main__":
    main()
