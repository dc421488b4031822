"""What anybody at the table remembers of each seat's claims. It uses public events only, so the banter can use it."""

from collections import Counter, defaultdict

from game.engine import events
from game.engine.cards import Cards, Claim, Rank

_PLAYS_WATCHED = 3  # cards count as just watched into a hand for this many of that seat's plays


class ClaimHistory:
    def __init__(self) -> None:
        # The cards of each rank that a seat has claimed and not picked up again.
        self.claimed: defaultdict[int, Counter[Rank]] = defaultdict(Counter)
        self.caught: dict[int, Claim] = {}  # a seat's last play, if it was a lie that was caught
        # About the latest play:
        self.top_claimed_before = 0
        self.top_follows_caught: Claim | None = None  # what `caught` held for its player
        self.top_was_shown = False  # its player showed the claimed cards just before it
        self.top_was_watched = False  # everybody has just seen the claimed cards in that hand
        self._pile: list[events.Played] = []
        self._shown: Cards = ()
        self._turned: Cards = ()
        self._watched: defaultdict[int, list[tuple[int, Cards]]] = defaultdict(list)  # each with the plays so far
        self._plays: Counter[int] = Counter()
        self._fakers: set[int] = set()  # the seats that were caught lying about watched cards

    def observe(self, event: events.Event) -> None:
        match event:
            case events.Played():
                self._played(event)
            case events.Showed():
                self._shown += event.cards
                self._watch(event.seat, event.cards)
            case events.Called():
                self._called(event)
            case events.PickedUp():
                self._picked_up(event.seat)
            case events.PutAside():
                self._pile = []
            case events.Moved() if isinstance(event.target, int):
                self.claimed[event.target].clear()  # it may hold anything again
        if not isinstance(event, events.Said | events.Showed):
            self._shown = ()

    def _played(self, play: events.Played) -> None:
        seat = play.seat
        size, rank = play.claim
        recent = [each for each in self._watched[seat] if self._plays[seat] - each[0] < _PLAYS_WATCHED]
        watched = {card for _, cards in recent for card in cards if card.rank is rank}
        self.top_claimed_before = self.claimed[seat][rank]
        self.top_was_shown = len({card for card in self._shown if card.rank is rank}) >= size
        self.top_was_watched = len(watched) >= size and seat not in self._fakers
        self._watched[seat] = [(when, tuple(card for card in cards if card not in watched)) for when, cards in recent]
        self.claimed[seat][rank] += size
        self.top_follows_caught = self.caught.pop(seat, None)
        self._plays[seat] += 1
        self._pile.append(play)

    def _called(self, call: events.Called) -> None:
        self._turned = call.cards
        if call.faults:
            self.caught[call.accused] = call.claim
        if self.top_was_watched and events.Fault.CARDS in call.faults:
            self._fakers.add(call.accused)

    def _picked_up(self, seat: int) -> None:
        """The seat may hold again whatever was claimed in the pile."""
        claimed = self.claimed[seat]
        for play in self._pile:
            size, rank = play.claim
            claimed[rank] = max(0, claimed[rank] - size) if play.seat == seat else 0
        self._watch(seat, self._turned)
        self._turned = ()
        self._pile = []

    def _watch(self, seat: int, cards: Cards) -> None:
        self._watched[seat].append((self._plays[seat], cards))
