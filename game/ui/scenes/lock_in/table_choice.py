"""Choosing the next table of a night, and perhaps staking a trophy on it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ai.characters import NAMES, TOD
from game.engine.twists.twist_list import TWISTS
from game.lock_in.night_notes import tell_known_tonight
from game.lock_in.night_run import NightRun
from game.lock_in.night_tables import hand_sizes
from game.lock_in.offers import TODS
from game.storage.journal import Progress
from game.storage.lock_in_progress import NightRival, TableOffer
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import DARK_RED, GREEN, INK, RED, VIOLET
from game.ui.figures.figure import Act
from game.ui.figures.gesture_picture import gesture_picture
from game.ui.scenes.lock_in.night_page import NightPage
from game.ui.scenes.lock_in.night_popups import GiveUp, StakePopup
from game.ui.scenes.notebook_page import NotebookPage
from game.ui.text.twist_text import text_of_twist, title_of_twist
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN, QUIET, ROYAL, Button
from game.ui.widgets.character_widgets import Cameo, Face
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import FADED_INK
from game.ui.widgets.ticket import FADED_PRINT, ticket
from game.ui.widgets.twist_badge import TwistBadge

Sit = Callable[[int, str, str], object]  # the offer, the person's stake, and the rival's

_BANDS = (GREEN, "#a85414", RED, VIOLET)
_WIDEST_TICKET = 470
_SMALL_BADGE = 42


class TableChoice(NightPage):
    def __init__(self, app: App, progress: Progress, sit: Sit, give_up: Handler) -> None:
        super().__init__(app, NightRun(progress.lock_in))
        self._journal_entry = progress
        self._sit = sit
        self._give_up = give_up
        self.tree.focus = "sit.0"

    def layout(self) -> Control:
        say = self.say
        app = self.app
        night = self.run.night
        tickets = [self._ticket(index, offer) for index, offer in enumerate(night.offers)]
        if len(tickets) < 3:
            for each in tickets:
                each.width = _WIDEST_TICKET
                each.grow = 0
            tod = [Cameo(TOD, Act.SMIRKING, width=_WIDEST_TICKET, shown=0.98)] * (night.offers[0].danger == TODS)
            tickets = [Gap(), *tod, *tickets, Gap()]
        notebook = partial(NotebookPage, app, self._journal_entry, night.offers[0].rivals[0].character, self.run.tells)
        foot = [
            self.back_button(say("common.menu")),
            self.help_line(
                say("lock_in.choice.help", count=len(night.offers), tier=self.run.code.tier, seed=night.code)
            ),
            Button(say("notebook.heading"), lambda: app.push(notebook()), name="notebook"),
            Button(say("lock_in.give_up.button"), lambda: app.push(GiveUp(app, self._give_up)), QUIET, name="give_up"),
        ]
        return Column([self.strip(), Row(tickets, align="fill", grow=1), Row(foot)], gap=10)

    def _ticket(self, index: int, offer: TableOffer) -> Control:
        say = self.say
        heading = say(
            "lock_in.choice.heading", danger=say(f"lock_in.dangers.{offer.danger}"), game=say.title(offer.game)
        )
        sizes = hand_sizes(self.run, offer)
        rivals = Row([self._rival(index, each) for each in offer.rivals], gap=0, align="start")
        deal = say("lock_in.choice.even", count=sizes[0])
        if offer.danger == TODS:
            deal = say("lock_in.choice.with_tod", own=sizes[0], tods=sizes[1], count=len(sizes) - 2, other=sizes[-1])
        elif sizes[0] != sizes[1]:
            deal = say("lock_in.choice.uneven", own=sizes[0], theirs=sizes[1])
        parts = [
            rivals,
            Label(deal, 16, FADED_PRINT, anchor="center"),
            *self._twists(offer),
            *self._prize(index, offer),
        ]
        face = Column([*(each for part in parts for each in (part, Gap())), self._buttons(index, offer)], gap=0)
        card = ticket(heading, _BANDS[offer.danger], face)
        card.is_group = True
        return card

    def _rival(self, index: int, rival: NightRival) -> Control:
        character = rival.character
        things: list[Control] = [self.badge(each, _SMALL_BADGE, f"rival.{index}.{each}") for each in rival.trophies]
        for thing in things:
            thing.about = self.say("lock_in.choice.theirs", who=NAMES[character], about=thing.about)
        if tell := tell_known_tonight(self._journal_entry, character):

            def draw(canvas: Canvas, rect: FRect) -> None:
                if picture := gesture_picture(character, tell, canvas.px(_SMALL_BADGE + 4)):
                    canvas.put(picture, rect.center)

            deed = self.say(f"story.gestures.{tell}", who=NAMES[character])
            about = self.say("lock_in.choice.tell", deed=deed)
            things.append(
                Drawing(
                    draw,
                    name=f"tell.{index}.{character}",
                    spoken=about,
                    about=about,
                    width=_SMALL_BADGE,
                    height=_SMALL_BADGE,
                )
            )
        lines = [
            Face(character, 108),
            Label(self.say.name(NAMES[character]), 19, INK, Font.DISPLAY, anchor="center"),
            Label(self.say(f"common.level.{rival.level}"), 16, FADED_PRINT, Font.BOLD, anchor="center"),
            Row(things, gap=3, height=_SMALL_BADGE + 2),
        ]
        return Column(lines, gap=-1, align="centre", grow=1)

    def _twists(self, offer: TableOffer) -> list[Control]:
        twist = offer.rivals[0].trophies[0] if offer.danger == TODS else offer.twist
        if not twist:
            return []
        title = Label(title_of_twist(twist, self.say), 19, INK, Font.DISPLAY)
        words = Column([title, Paragraph(text_of_twist(twist, self.say), 17, INK)], gap=0, grow=1)
        badge = TwistBadge(twist, 64)
        return [Row([badge, words], gap=10, height=98)]

    def _prize(self, index: int, offer: TableOffer) -> list[Control]:
        say = self.say
        if offer.danger == TODS:
            return [Paragraph(say("lock_in.choice.last"), 19, DARK_RED, Font.BOLD, centred=True)]
        extras = [say("lock_in.choice.tab", count=offer.tab)] * bool(offer.tab) + [
            say("lock_in.choice.life")
        ] * offer.life
        badges = [self.badge(each, 64, f"prize.{index}.{each}") for each in offer.trophies]
        title = Label(say("lock_in.choice.prize", count=len(badges)), 19, DARK_RED, Font.DISPLAY, grow=1)
        title.spoken = f"{title.text} {say.words([title_of_twist(each, say) for each in offer.trophies])}"
        return [
            Column(
                [
                    Row([title, *badges], gap=4),
                    Paragraph(
                        say("lock_in.choice.extras", extras=extras, count=len(extras)), 17, INK, Font.BOLD, height=46
                    ),
                ],
                gap=0,
            )
        ]

    def _buttons(self, index: int, offer: TableOffer) -> Control:
        say = self.say
        idle = [each for each in self.run.night.trophies if offer.game not in TWISTS[each].games]
        idle_line = Label(say("lock_in.choice.idle", count=len(idle)), 16, FADED_INK, grow=1)
        note = Row([*(self.badge(each, 26, "", faded=True) for each in idle), idle_line], gap=3, height=26)
        buttons = [
            Button(
                say("lock_in.choice.sit"), partial(self._sit, index, "", ""), MAIN, name=f"sit.{index}", size=25, grow=3
            )
        ]
        buttons[0].spoken = say("narrator.sit_at", number=index + 1, count=len(self.run.night.offers))
        if stakes := self.run.stakes_at(offer):
            popup = partial(StakePopup, self.app, self.run.own_stakes_at(offer), stakes, partial(self._sit, index))
            stake = Button(
                say("lock_in.stake.button"), lambda: self.app.push(popup()), ROYAL, name=f"stake.{index}", grow=2
            )
            stake.about = say("lock_in.stake.about")
            buttons.append(stake)
        return Column([note, Row(buttons, gap=8)], gap=8)
