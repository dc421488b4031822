"""What a scene shows on the phones, and what it does with their intents."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from game.engine.reasons import Reason
from game.phones.guest_book import Guest
from game.phones.requests import PhoneIntent
from game.phones.snapshots import Snapshot


class PhoneScreen(ABC):
    covered = False  # whether another scene is over this one

    @abstractmethod
    def state(self) -> Hashable:
        """This is asked in every frame, and snapshots are made again only when it or the guests have changed."""

    @abstractmethod
    def snapshot(self, guest: Guest) -> Snapshot: ...

    def take(self, guest: Guest, intent: PhoneIntent) -> Reason | None:
        """Act on a guest's intent, or say why not. One that was meant for an earlier screen is dropped."""
        return None
