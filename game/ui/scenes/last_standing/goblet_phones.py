"""The phones during a visit to the goblets. The summoned player's has a button for each."""

from collections.abc import Callable, Hashable

from game.engine.reasons import Reason
from game.language.grammar import You
from game.phones.guest_book import Guest
from game.phones.phone_screen import PhoneScreen
from game.phones.requests import PhoneIntent
from game.phones.snapshots import PhoneButton, Snapshot
from game.table.knockout import GOBLETS
from game.table.live_game import LiveGame
from game.ui.night.game_night import GameNight
from game.ui.scenes.last_standing.goblet_visit import GobletVisit
from game.ui.text.catalogue import TextCatalogue


class GobletPhones(PhoneScreen):
    def __init__(
        self,
        night: GameNight,
        game: LiveGame,
        say: TextCatalogue,
        visit: Callable[[], GobletVisit],
        status: Callable[[str], tuple[str, str]],
    ) -> None:
        self._night = night
        self._game = game
        self._say = say
        self._visit = visit
        self._status = status

    def state(self) -> Hashable:
        return self._visit().seat, self._visit().step

    def snapshot(self, guest: Guest) -> Snapshot:
        (heading, note) = self._status(You(self._summoned) if self._is_summoned(guest) else self._summoned)
        labels = [self._say(f"standing.goblets.{each}") for each in range(GOBLETS) if self._may_pick(guest)]
        buttons = (PhoneButton("goblet", label, self._meaning, str(each)) for each, label in enumerate(labels))
        return Snapshot("waiting", heading, (note,), buttons=tuple(buttons), offers_looks=False)

    def take(self, guest: Guest, intent: PhoneIntent) -> Reason | None:
        is_a_pick = intent.do == "goblet" and intent.value in map(str, range(GOBLETS))
        if is_a_pick and intent.answers == self._meaning and self._may_pick(guest):
            self._visit().pick(int(intent.value))
        return None

    @property
    def _meaning(self) -> str:
        return f"{self._game.goblets.knockout.deal}-{self._visit().seat}"

    @property
    def _summoned(self) -> str:
        return self._game.seats[self._visit().seat].name

    def _is_summoned(self, guest: Guest) -> bool:
        return self._night.book.named(self._summoned) is guest

    def _may_pick(self, guest: Guest) -> bool:
        return self._visit().may_pick and not self.covered and self._is_summoned(guest)
