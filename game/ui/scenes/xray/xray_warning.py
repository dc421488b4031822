"""Opens a file in the X-ray. It asks first if that would spoil a game in play, or a daily deal."""

from pathlib import Path
from typing import Literal

from game.engine.errors import GameError
from game.history.stored_game import StoredGame, read_stored_game
from game.road import daily
from game.storage import background
from game.storage.file_errors import FileNotice
from game.ui.app.application import App
from game.ui.popups.popup import Popup
from game.ui.scenes.xray.xray_page import XRay
from game.ui.widgets.boxes import Row
from game.ui.widgets.buttons import DANGER, MAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph


def open_xray(app: App, path: Path) -> None:
    def read() -> StoredGame | None:
        try:
            stored = read_stored_game(path)
        except GameError as error:
            background.notices.append(FileNotice.CANNOT_OPEN(path=path.name, cause=error.reason))
            return None
        background.notices.extend(stored.warnings)
        return stored

    app.players.reload()
    app.loader.read(read, lambda stored: xray_of(app, stored) if stored else None)


def xray_of(app: App, stored: StoredGame) -> None:
    day = daily.day_dealt_in(stored)
    spoils_a_try = day is not None and daily.would_be_spoilt(app.players, day)
    if spoils_a_try or stored.is_in_play:
        app.push(XRayWarning(app, stored, "daily_warning" if spoils_a_try else "warning"))
    else:
        _look(app, stored)


def _look(app: App, stored: StoredGame) -> None:
    if stored.is_in_play:
        stored.mark_as_xrayed()
    if day := daily.day_dealt_in(stored):
        daily.note_as_seen(app.players, day)
    app.push(XRay(app, stored.revealed()))


class XRayWarning(Popup):
    width = 680.0

    def __init__(self, app: App, stored: StoredGame, kind: Literal["warning", "daily_warning"]) -> None:
        super().__init__(app)
        self._stored = stored
        self._kind = kind

    def heading(self) -> str:
        return self.say(f"xray.{self._kind}.heading")

    def body(self) -> Control:
        return Paragraph(self.say(f"xray.{self._kind}.text"), 21, centred=True)

    def footer(self) -> Control:
        look = Button(self.say(f"xray.{self._kind}.look"), self._look, DANGER, name="look", grow=1)
        return Row([self.back_button(self.say("xray.warning.back"), MAIN), look])

    def _look(self) -> None:
        self.back()
        _look(self.app, self._stored)
