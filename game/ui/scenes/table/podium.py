"""The end of an evening. Its main button leads through any play-off, the awards and the best lie, to Good night."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from game.banter.host_lines import HostCue
from game.history.best_lie import read_best_lie
from game.history.evening import Evening, tonight
from game.history.told_lies import ToldLie
from game.phones.guest_book import Guest
from game.setup.play_off import Tie, read_tie
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import GOLD
from game.ui.board.host_panel import host_announces
from game.ui.night.waiting_phones import WaitingPhones
from game.ui.scenes.evening.award_cards import MOST_CARDS_A_PAGE, award_cards, award_grid
from game.ui.scenes.evening.ceremony import Ceremony
from game.ui.scenes.evening.lie_replay import LieReplay, NoLies
from game.ui.scenes.evening.play_off_page import OpenPlayOff, PlayOffPage
from game.ui.scenes.evening.standings import standings_view
from game.ui.scenes.page import Page
from game.ui.text.award_text import award_text
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label

_MOST_NAMED = 3  # in the heading


class _Step(Enum):
    """What the room has yet to do. Each is named as its button is."""

    PLAY_OFF = auto()
    AWARDS = auto()
    BEST_LIE = auto()
    GOOD_NIGHT = auto()


class Podium(Page):
    def __init__(self, app: App, evening: Evening, open_play_off: OpenPlayOff | None = None) -> None:
        """Without `open_play_off`, a tie is shared."""
        super().__init__(app)
        self.evening = evening
        self._open_play_off = open_play_off
        self._cards = award_cards(evening, self.say)
        self._awarded: set[str] = set()
        self._awards_page: int | None = None  # None while the standings are shown
        self._step = _Step.PLAY_OFF if open_play_off and evening.needs_a_play_off else _Step.AWARDS
        self._seen: set[_Step] = set()
        self.tree.focus = self._step.name.lower()
        self.phone_screen = WaitingPhones(app.night, self.say, self._message) if app.night else None

    def has_presented(self, person: str) -> bool:
        """Whether the big screen has shown that person's award."""
        return person in self._awarded

    def entered(self) -> None:
        self.app.sounds.play("gasp" if self._step is _Step.PLAY_OFF else "win")

    def uncovered(self) -> None:
        if _Step.AWARDS in self._seen:
            self._awarded.update(card.holder.id for card in self._cards)

    def draw(self, canvas: Canvas) -> None:
        canvas.names = self.say.names(each.name for each in self.evening.standings)
        super().draw(canvas)

    def layout(self) -> Control:
        if self._awards_page is None:
            heading = self._result()
            body = standings_view(self.evening, self.say, still_tied=self._step is _Step.PLAY_OFF)
        else:
            heading = self.say("evening.awards_heading")
            first = self._awards_page * MOST_CARDS_A_PAGE
            body = award_grid(self._cards[first : first + MOST_CARDS_A_PAGE])
        title = Label(heading, 48, GOLD, Font.DISPLAY, anchor="center", height=58)
        return Column([title, body, Row(self._buttons(), height=58)], gap=10)

    def _message(self, guest: Guest) -> list[str]:
        """A phone shows its own award, once the big screen has."""
        shown = (card for card in self._cards if self.has_presented(card.holder.id))
        own = (card for card in shown if card.holder.name.casefold() == guest.name.casefold())
        awards = (award_text(card.prize, card.holder.name, self.say) for card in own)  # in the phone's language
        return [self._result(), *(self.say("phone.award", title=title, text=text) for title, text in awards)]

    def _result(self) -> str:
        names = [each.name for each in self.evening.champions]
        many = len(names) > _MOST_NAMED
        if self._step is _Step.PLAY_OFF:
            return self.say("evening.many_tied" if many else "evening.tied", names=names, count=len(names))
        return self.say("evening.many_share" if many else "evening.champion", names=names, count=len(names))

    def _buttons(self) -> list[Control]:
        say = self.say
        leaving = [self.back_button(say("evening.play_on")), Gap()]
        good_night = self._button(say("evening.good_night"), self._end, _Step.GOOD_NIGHT)
        if self._step is _Step.PLAY_OFF:
            share = Button(say("evening.play_off.share"), self._share, name="share", size=26, width=220, height=58)
            play_off = self._button(say("evening.play_off.offer"), self._offer_play_off, _Step.PLAY_OFF)
            return [*leaving, share, play_off, good_night]
        if self._awards_page is None:
            turn = self._button(say("evening.the_awards"), self._show_awards, _Step.AWARDS)
        elif (self._awards_page + 1) * MOST_CARDS_A_PAGE < len(self._cards):
            turn = self._button(say("evening.more_awards"), partial(self._turn_to, self._awards_page + 1), _Step.AWARDS)
        else:
            turn = self._button(say("evening.standings"), partial(self._turn_to, None), _Step.AWARDS)
        return [*leaving, turn, self._button(say("evening.best_lie"), self._show_best_lie, _Step.BEST_LIE), good_night]

    def _button(self, label: str, action: Handler, step: _Step) -> Button:
        style = MAIN if step is self._step else PLAIN
        return Button(label, action, style, name=step.name.lower(), meaning=label, size=26, width=220, height=58)

    def _finish(self, step: _Step) -> None:
        """Mark a step as done, and make the first that is not the main button."""
        self._seen.add(step)
        self._step = next(each for each in (_Step.AWARDS, _Step.BEST_LIE, _Step.GOOD_NIGHT) if each not in self._seen)
        self.tree.focus = self._step.name.lower()

    def _share(self) -> None:
        self._finish(_Step.PLAY_OFF)
        self.app.sounds.play("win")

    def _offer_play_off(self) -> None:
        def show(tie: Tie | None) -> None:
            if tie and self._open_play_off:
                self.app.push(PlayOffPage(self.app, tie, self._open_play_off))
            else:
                self.app.notify(self.say("evening.play_off.unreadable"))

        self.app.loader.read(partial(read_tie, self.evening), show)

    def _turn_to(self, awards_page: int | None) -> None:
        self._awards_page = awards_page

    def _show_awards(self) -> None:
        """The first time, each award is presented, from the bottom of the standings up."""
        self._awards_page = 0
        if _Step.AWARDS not in self._seen:
            self._finish(_Step.AWARDS)
            self.app.push(Ceremony(self.app, self._cards[::-1], self._awarded.add))

    def _show_best_lie(self) -> None:
        def show(lie: ToldLie | None) -> None:
            self._finish(_Step.BEST_LIE)
            if lie:
                self.app.push(LieReplay(self.app, lie))
            elif any(result.bluffs for person in self.evening.people for result in person.results):
                self.app.notify(self.say("evening.lie.unreadable"))
            else:
                self.app.push(NoLies(self.app, ()))

        self.app.loader.read(partial(read_best_lie, self.evening), show)

    def _end(self) -> None:
        self.app.history.end_the_evening()
        self.app.save_settings()
        self.app.go_home()
        host_announces(self.app, HostCue.GOOD_NIGHT)


def return_to_podium(app: App, open_play_off: OpenPlayOff, otherwise: Callable[[], object]) -> None:
    """Close a finished play-off's table and open the podium. `otherwise` is called if its evening is already over."""

    def show() -> None:
        if (evening := tonight(app.history, app.settings)).games:
            app.open(Podium(app, evening, open_play_off))
        else:
            otherwise()

    if not app.loader.busy:  # a finished table calls its ending on every frame
        app.loader.refresh(show)
