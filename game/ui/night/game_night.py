"""A game night while it lasts: the server, the guests, and the exchange with their phones in each frame."""

import socket
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from game.engine.reasons import Reason
from game.language.grammar import Language, language_named
from game.language.po_files import language_codes
from game.phones.addresses import LOOPBACK, url_of
from game.phones.guest_book import Guest, NoEntry
from game.phones.mailboxes import Mailboxes
from game.phones.night_file import StoredNight, store_night
from game.phones.phone_screen import PhoneScreen
from game.phones.requests import PhoneIntent
from game.phones.snapshots import Snapshot
from game.phones.web_app import WebApp, page_files
from game.resources import read_toml
from game.setup.players import Players
from game.storage import background
from game.storage.settings import Settings
from game.table.guest_looks import is_look
from game.table.seats import Seat
from game.ui.art.fonts import Font
from game.ui.night.admission import Admission, SeatClaim
from game.ui.night.page_words import draw_face, page_words
from game.ui.text.catalogue import TextCatalogue


class GameNight:
    def __init__(self, stored: StoredNight, settings: Settings, players: Players, say: TextCatalogue) -> None:
        """Reads the disk. Nothing listens until `serve`."""
        self.stored = stored
        self.book = stored.book
        self.mailboxes = Mailboxes(stored.secret, stored.code, stored.book.phones)
        self.admission = Admission(stored.book, players, say, self.is_missing)
        self.ask_the_room: Callable[[SeatClaim], object] = lambda claim: None
        # A seat is found by its name, so no newcomer may take an opponent's, or that of a hand which is in play.
        self.reserved_names: Callable[[], Sequence[str]] = list
        self.practised: set[str] = set()  # the names of those who have been offered the practice round
        self.url = ""  # without the secret
        self._settings = settings
        self._say = say
        files = page_files(display=Font.DISPLAY.value, cyrillic=Font.CYRILLIC_DISPLAY.value)
        words = partial(page_words, settings, say.language)
        self._web_app = WebApp(self.mailboxes, {**files, "words.json": words}, draw_face)
        self._stop_server: Callable[[], None] | None = None
        self._heard: dict[str, bool] = {}
        self._answers: dict[str, tuple[str, Reason | None]] = {}  # each phone's last intent, and why it was refused
        self._changes = 0  # to the guests and the answers
        self._published: Hashable = None
        self._screen: PhoneScreen | None = None  # the last that was published

    def prepare_for_phones(self) -> None:
        """Load every language, since a phone may ask for any, and make the page's files. This is not for a frame."""
        for code in language_codes():
            language_named(code).load()
        self._web_app.prepare_files()

    def serve(self, listening: socket.socket, public_url: str = "") -> None:
        """Serve on that socket in place of any other. This may block, so it is not for a frame."""
        from game.phones.http_server import HttpServer  # waitress would slow the start of every other game

        self._stop_serving()
        stored = self.stored
        stored.host, stored.port = listening.getsockname()[:2]
        stored.public_url = public_url
        self.url = public_url or url_of(stored.host, stored.port)
        self._stop_server = HttpServer(listening, self._web_app).stop
        print(read_toml("commands.toml")["phones"]["join_at"].format(url=self.invitation), flush=True)

    @property
    def invitation(self) -> str:
        """What the QR code holds. A browser sends nothing after the #, so no proxy logs the secret."""
        return f"{self.url}#{self.stored.secret}"

    @property
    def address_to_type(self) -> str:
        return self.url.removeprefix("http://").removesuffix("" if urlsplit(self.url).path.strip("/") else "/")

    @property
    def is_on_a_network(self) -> bool:
        return urlsplit(self.url).hostname != LOOPBACK

    @property
    def anybody_came(self) -> bool:
        return any(self._heard.values())

    def is_missing(self, guest: Guest) -> bool:
        return not (guest.at_the_screen or self._heard.get(guest.phone))

    def guests_changed(self) -> None:
        self._changes += 1
        self.mailboxes.keep(self.book.phones)
        store_night(self.stored)

    def answer_claim(self, claim: SeatClaim, granted: bool) -> None:
        self.admission.answer(claim, granted)
        refusal = None if granted else NoEntry.NAME_TAKEN(name=claim.guest.name)
        self._answers[claim.phone] = (f"{self._changes}", refusal)
        self.guests_changed()

    def add_guests_for(self, seats: Sequence[Seat]) -> None:
        """Make guests of the people at a table, where they are not. One with no phone yet is missing."""
        for seat in seats:
            if seat.is_person and not self.book.named(seat.name):
                self.book.add(Guest(seat.name, seat.portrait, at_the_screen=not seat.phone))
        self.guests_changed()

    def with_phones(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The seats, each saying whether its person has a phone."""
        guests = (self.book.named(seat.name) if seat.is_person else None for seat in seats)
        pairs = zip(seats, guests, strict=True)
        return tuple(replace(seat, phone=not guest.at_the_screen) if guest else seat for seat, guest in pairs)

    def receive(self, screen: PhoneScreen | None) -> bool:
        """Act on what the phones have sent. Returns whether the big screen may have changed."""
        screen = screen or self._last_screen()
        if screen is None:
            return False
        intents = self.mailboxes.take_intents()
        before = self._heard
        self._heard = self.mailboxes.phones()
        for phone, intent in intents:
            refusal = self._take(phone, intent, screen)
            if intent.do != "time_up":
                self._answers[phone] = (intent.id, refusal)
                self._changes += 1
        if self._heard != before:
            self._answers = {phone: answer for phone, answer in self._answers.items() if phone in self._heard}
        return bool(intents) or self._heard != before

    def publish(self, screen: PhoneScreen | None) -> None:
        screen = screen or self._last_screen()
        if screen is None:
            return
        claimed = self.admission.claim is not None
        languages = self._languages()
        phones = (tuple(self._heard.items()), tuple(languages.values()))
        state = (screen, screen.covered, screen.state(), self._changes, phones, claimed)
        if state != self._published:
            self._published = state
            self._screen = screen
            for phone in self._heard:
                with self._say.speaking(languages.get(phone, self._say.language)):
                    self._send(phone, self._snapshot(phone, screen))

    def close(self) -> None:
        for phone, language in self._languages().items():
            with self._say.speaking(language):
                self._send(phone, self._farewell(phone))
        self.mailboxes.close()
        store_night(self.stored)
        background.later(self._stop_serving)

    def _farewell(self, phone: str) -> Snapshot:
        say = self._say
        if self.stored.after_evening == self._settings.evening_ended:
            return Snapshot("closed", say("phone.closed.heading"), (say("phone.closed.note"),))
        # The last screen's notes stay, since they hold the guest's award.
        kept = self._snapshot(phone, self._screen).notes if self._screen and self.book.holder_of(phone) else ()
        return Snapshot("ended", say("phone.ended.heading"), (*kept, say("phone.ended.note")))

    def _languages(self) -> dict[str, Language]:
        """A phone that asks for none of the game's gets the big screen's."""
        asked = self.mailboxes.languages().items()
        return {
            phone: language_named(code) if code in language_codes() else self._say.language for phone, code in asked
        }

    def _last_screen(self) -> PhoneScreen | None:
        """For when no scene is for the phones, as after a record has been dropped on the window."""
        if self._screen:
            self._screen.covered = True
        return self._screen

    def _stop_serving(self) -> None:
        if self._stop_server:
            self._stop_server()
            self._stop_server = None

    def _send(self, phone: str, snapshot: Snapshot) -> None:
        self.mailboxes.publish(phone, msgspec.json.encode(snapshot))

    def _snapshot(self, phone: str, screen: PhoneScreen) -> Snapshot:
        answered, refusal = self._answers.get(phone, ("", None))
        answer = partial(replace, answered=answered, refusal=self._say.reason(refusal) if refusal else "")
        if guest := self.book.holder_of(phone):
            return answer(screen.snapshot(guest), name=guest.name, look=guest.look)
        return answer(self.admission.snapshot(phone))

    def _take(self, phone: str, intent: PhoneIntent, screen: PhoneScreen) -> Reason | None:
        guest = self.book.holder_of(phone)
        if guest is None:
            return self._admit(phone, intent) if intent.do in ("join", "return") else None
        if intent.do != "look":
            return screen.take(guest, intent)
        if is_look(intent.look):
            guest.look = intent.look  # it is stored with the next deal, so that trying on hats writes no file
        return None

    def _admit(self, phone: str, intent: PhoneIntent) -> Reason | None:
        if refusal := self.admission.join(phone, intent, self.reserved_names()):
            return refusal
        if self.book.holder_of(phone):
            self.guests_changed()
        elif claim := self.admission.claim:
            self.ask_the_room(claim)
        return None
