"""The base of the History and statistics pages."""

from abc import abstractmethod

from game.ui.app.application import App
from game.ui.art.tween import Countdown
from game.ui.scenes.page import Page

_RECOMPUTE_EVERY = 1.0  # seconds, while a rebuild brings a few more games every frame


class HistoryPage(Page):
    """A page that shows the history, and fills in any of it that has to be rebuilt."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fresh = Countdown()

    @abstractmethod
    def recompute(self) -> None:
        """Work out what is shown, which takes time in proportion to the number of games."""

    def update(self, seconds: float) -> bool:
        history = self.app.history
        self._fresh.update(seconds)
        if not history.catch_up():
            return history.busy
        if not (history.busy and self._fresh):
            self._fresh.start(_RECOMPUTE_EVERY)
            self.recompute()
        return True

    def about(self) -> str:
        missing = self.app.history.missing
        return self.say("history.reading", count=missing) if missing else super().about()
