"""Make docs/pictures/phone.webp, in Chromium. Run: python -m tools.phone_picture"""

import io
import json
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from game.table.scripted_tables import record_json
from tools import xvfb
from tools.browser_phone import BrowserPhone, launch_chromium
from tools.served_game import FROM_SOURCE, ROOT, find_chromium, served_game

_SIZE = (375, 700)
_GAP = 16
_HANDS = ("7S 7C+", "2C 2S 3D 7D 7H TS JC QD QS KH+", "+", "+")
_FLAGS = "play --from deal.json --seats phone,phone,phone,easy --listen 127.0.0.1:0"


def screens(url: str) -> list[bytes]:
    with sync_playwright() as playwright, launch_chromium(playwright, find_chromium() or "") as browser:
        ann, bo, cy = (BrowserPhone(browser, _SIZE).scan(url) for _ in range(3))
        ann.join("Ann")
        bo.join("Bo")
        cy.control("name").fill("Cy")
        cy.page.wait_for_timeout(500)
        joining = cy.page.screenshot()
        cy.join("Cy").when_enabled("call")
        calling = cy.page.screenshot()
        bo.pick("3D 7D 7H")
        cy.tap("pass")
        bo.when_enabled("play")
        return [joining, calling, bo.page.screenshot()]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, xvfb.display() as screen:
        Path(folder, "deal.json").write_text(json.dumps(record_json("psycho", _HANDS, "0 play 7S 7C as 7")))
        Path(folder, "settings.json").write_text(json.dumps({"format": 1, "clocks": "untimed"}))
        variables = xvfb.environment(screen, PYTHONPATH=str(ROOT), KNEEL_BEFORE_TOD_HOME=folder)
        with served_game([*FROM_SOURCE, *_FLAGS.split()], Path(folder), variables) as game:
            shots = screens(game.url)
    sheet = Image.new("RGB", (len(shots) * (_SIZE[0] + _GAP) + _GAP, _SIZE[1] + 2 * _GAP), "#e9e1cf")
    for index, shot in enumerate(shots):
        sheet.paste(Image.open(io.BytesIO(shot)), (_GAP + index * (_SIZE[0] + _GAP), _GAP))
    sheet.save(ROOT / "docs" / "pictures" / "phone.webp", quality=88)


if __name__ == "__main__":
    main()
