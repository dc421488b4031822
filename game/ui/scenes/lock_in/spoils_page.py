"""Choosing a trophy, and with full pockets the one that it replaces."""

from collections.abc import Callable
from functools import partial

from game.engine.twists.twist_list import TWISTS
from game.lock_in.night_run import MOST_TROPHIES, NightRun
from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import GOLD, GREEN, INK, RED
from game.ui.scenes.lock_in.night_page import NightPage
from game.ui.text.twist_text import games_of, text_of_twist, title_of_twist
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import DANGER, MAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.paper import FADED_INK, paper
from game.ui.widgets.twist_badge import TwistBadge

_CARD = {1: 380, 2: 380, 3: 360, 4: 292}


class SpoilsPage(NightPage):
    def __init__(self, app: App, run: NightRun, take: Callable[[str, str], object]) -> None:
        """`take` is given the trophy, and the one that it replaces. Either may be empty."""
        super().__init__(app, run)
        self._offered = run.night.spoils[0].trophies
        self._take = take
        self._wanted = ""
        self.tree.focus = f"take.{self._offered[0]}"

    def entered(self) -> None:
        self.app.sounds.play("twist")

    def back(self) -> None:
        if not self._wanted:
            super().back()
        self._wanted = ""

    def layout(self) -> Control:
        say = self.say
        if self._wanted:
            heading = say("lock_in.spoils.full", title=title_of_twist(self._wanted, say))
            cards = [
                self._card(
                    each,
                    Button(
                        say("lock_in.spoils.leave"),
                        partial(self._take, self._wanted, each),
                        DANGER,
                        name=f"leave.{each}",
                    ),
                )
                for each in self.run.night.trophies
            ]
        else:
            heading = say("lock_in.spoils.heading", count=len(self._offered))
            cards = [
                self._card(
                    each, Button(say("lock_in.spoils.take"), partial(self._want, each), MAIN, name=f"take.{each}")
                )
                for each in self._offered
            ]
        for card in cards:
            card.width = _CARD[min(len(cards), MOST_TROPHIES)]
        back = self.back_button("" if self._wanted else say("common.menu"))
        back.meaning = self._wanted
        usual = text_of_twist(self._wanted, say) if self._wanted else say("twists.odd_cards")
        none = Button(say("lock_in.spoils.none"), partial(self._take, "", ""), name="none")
        title = Label(heading, 40, GOLD, Font.DISPLAY, anchor="center", height=58)
        middle = Row([Gap(), *cards, Gap()], align="fill", grow=1)
        return Column([self.strip(), title, middle, Row([back, self.help_line(usual), none])], gap=10)

    def _card(self, trophy: str, button: Button) -> Control:
        say = self.say
        for_tod = self.run.night.last_table.game in TWISTS[trophy].games
        lines = [
            Gap(),
            TwistBadge(trophy, 170),
            Label(title_of_twist(trophy, say), 27, RED, Font.DISPLAY, anchor="center"),
            Paragraph(text_of_twist(trophy, say), 20, INK, centred=True, height=132),
            Gap(),
            Label(games_of(trophy, say), 17, GREEN if for_tod else FADED_INK, Font.BOLD, anchor="center"),
            Gap(height=4, grow=0),
            button,
        ]
        return paper(Column(lines, gap=6, is_group=True))

    def _want(self, trophy: str) -> None:
        if len(self.run.night.trophies) < MOST_TROPHIES:
            self._take(trophy, "")
        else:
            self._wanted = trophy
            self.tree.focus = f"leave.{self.run.night.trophies[0]}"
