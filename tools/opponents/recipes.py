"""Recipes that a person could remember, as outside bots. They are a check, and take no part in training.

Each uses only its own seat's view, and remembers nothing beyond the pile on the table.
"""

from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]

RANKS = "23456789TJQKA"


class _Recipe:
    """Plumbing: says Tod, catches, makes the free last call, and goes out on the truth when it can."""

    def __init__(self, seed: int) -> None:
        self.read = 0
        self.pile: list[Json] = []

    def act(self, view: Json) -> Json | None:
        self.view = view
        self.me: int = view["seat"]
        self.sizes: list[int] = view["hand_sizes"]
        self.hand: list[str] = view["hand"]
        self.due: str | None = view["rank_due"]
        self.may: list[str] = view["may"]
        self.groups: dict[str, list[str]] = {}
        for card in self.hand:
            self.groups.setdefault(card[0], []).append(card)
        self.wild = self.groups.pop("X", [])
        self.ranks = sorted(self.groups, key=lambda rank: (self.held(rank), RANKS.index(rank)))  # shortest first
        for event in view["events"][self.read :]:
            if event["event"] == "played":
                self.pile.append(event)
            elif event["event"] in ("picked_up", "put_aside"):
                self.pile = []
        self.read = len(view["events"])
        for do in ("tod", "catch"):
            if do in self.may:
                return {"do": do}
        if "steal" in self.may:
            return {"do": "steal", "from": next(s for s, n in enumerate(view["jokers"]) if n and s != self.me)}
        if view["phase"] == "last_call":
            return {"do": "call"} if "call" in self.may else None
        if "play" in self.may and len(self.ranks) <= 1 and (not self.ranks or self.due in (None, self.ranks[0])):
            return self.play(self.hand, self.due or (self.ranks or "A")[0])
        if "call" in self.may and self.calls(self.pile[-1]):
            return {"do": "call"}
        return self.move() if "play" in self.may else None

    def calls(self, top: Json) -> bool:
        raise NotImplementedError

    def move(self) -> Json:
        raise NotImplementedError

    def held(self, rank: str) -> int:
        return len(self.groups.get(rank, ()))

    def others(self, *ranks: str) -> list[str]:
        """The cards of every other rank, shortest groups first."""
        return [card for rank in self.ranks if rank not in ranks for card in self.groups[rank]]

    def disproved(self, top: Json) -> bool:
        """By the cards in hand and those that it put on this pile."""
        mine = self.hand + [card for play in self.pile if play["seat"] == self.me for card in play["cards"]]
        true = 6 if self.view["rules"].get("jokers") else 4
        return int(top["count"]) + sum(card[0] in (top["rank"], "X") for card in mine) > true

    def play(self, cards: Sequence[str], rank: str, count: int | None = None) -> Json:
        return {"do": "play", "cards": list(cards), "rank": rank, "count": count or len(cards)}


class Hoover(_Recipe):
    """Psycho BS, two seats. Call everything until the rival has three cards or fewer; by then you own the fours.

    After that call only what your cards disprove. Follow with junk first and the real cards next; lead your longest.
    """

    def calls(self, top: Json) -> bool:
        return self.sizes[top["seat"]] > 3 or self.disproved(top)

    def move(self) -> Json:
        rank = self.due or self.ranks[-1]
        true, junk = self.groups.get(rank, []), self.others(rank)
        if self.due and true and len(self.ranks) > 2 and all(play["seat"] != self.me for play in self.pile):
            return self.play(junk[: len(true)], rank)
        if true:
            return self.play(true, rank)
        if self.pile[-1]["seat"] != self.me and (self.wild or len(junk) > 1):
            return self.play((self.wild or junk)[:1], rank)
        return {"do": "pass"}


class OneCard(_Recipe):
    """Stockholm Syndrome. Every turn, put down everything but your shortest rank and say "one", of the rank that
    makes the kept one due on your next turn. Never call, unless you are down to one card and it is not due."""

    def calls(self, top: Json) -> bool:
        return len(self.hand) == 1 and "joker" not in self.may

    def move(self) -> Json:
        if len(self.ranks) == 1 and "joker" in self.may:
            return {"do": "joker"}
        kept = self.ranks[0]
        aim = RANKS[(RANKS.index(kept) - len(self.sizes)) % 13]
        return self.lie(self.others(kept) or self.hand[:1], aim if self.view["rules"].get("skips", True) else None)

    def lie(self, cards: Sequence[str], rank: str | None = None) -> Json:
        count = 1 if self.view["rules"].get("miscounts", True) else None
        return self.play(cards, rank or self.due or self.ranks[0], count)


class Collector(_Recipe):
    """Psycho BS, full deal. Call every play by anybody who still has more than five cards, and so collect the fours.

    On lead: show a four, then lead four odd cards as that four, once for each four, until the odd cards are all of one
    rank. Then lead the real fours, and the odd rank last. Otherwise follow with the truth, or pass.
    """

    SPARES = 5
    SHOWS = True
    ODD = 2

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.faked: set[str] = set()

    def calls(self, top: Json) -> bool:
        return self.sizes[top["seat"]] > self.SPARES or self.disproved(top)

    def move(self) -> Json:
        if self.due:
            follows = self.held(self.due) and (self.pile[-1]["seat"] != self.me or len(self.ranks) <= 2)
            return self.play(self.groups[self.due], self.due) if follows else {"do": "pass"}
        odd = [rank for rank in self.ranks if self.held(rank) < 4]
        fresh = [rank for rank in self.ranks if rank not in odd and rank not in self.faked]
        if fresh and len(odd) >= self.ODD and len(junk := self.others(fresh[-1])) >= 4:
            if (
                self.SHOWS
                and "show" in self.may
                and self.view["events"]
                and self.view["events"][-1]["event"] != "showed"
            ):
                return {"do": "show", "cards": self.groups[fresh[-1]]}
            self.faked.add(fresh[-1])
            return self.play(junk[:4], fresh[-1])
        return self.play(self.groups[self.ranks[-1]], self.ranks[-1])


class Parrot(_Recipe):
    """Psycho BS. Claim three of your longest rank again and again, with junk, and play the real ones last."""

    def calls(self, top: Json) -> bool:
        return self.disproved(top)

    def move(self) -> Json:
        kept = self.ranks[-1]
        if self.due in (None, kept):
            return self.play(self.others(kept)[:3], kept)
        return self.play(self.groups[self.due], self.due) if self.held(self.due) else {"do": "pass"}


class QuietCollector(Collector):
    """Psycho BS. A Collector that shows nothing, and goes on calling until a rival is down to three cards."""

    SPARES = 3
    SHOWS = False


class HonestCollector(Collector):
    """Psycho BS. A Collector that never lies."""

    ODD = 99


class OneExtra(_Recipe):
    """Stockholm Syndrome. Hide one card under every play, which is too few to be blatant. Call when stuck."""

    def calls(self, top: Json) -> bool:
        return self.disproved(top) or (
            len(self.ranks) <= 2 and not self.held(self.due or "") and "joker" not in self.may
        )

    def move(self) -> Json:
        rank = self.due or self.ranks[-1]
        true = self.groups.get(rank, [])
        if not true and len(self.ranks) <= 2 and "joker" in self.may:
            return {"do": "joker"}
        cards = [*true, *self.others(rank)[: 1 if true else 2]]
        if len(cards) == len(self.hand) or not self.view["rules"].get("miscounts", True):
            return self.play(true or cards[:1], rank)
        return self.play(cards, rank, len(cards) - 1)


class FourCards(OneExtra):
    """Stockholm Syndrome. Put down four cards every turn, as four of whatever is due: the most that could be true."""

    def move(self) -> Json:
        rank = self.due or self.ranks[-1]
        if len(self.hand) <= 4:
            return super().move()
        return self.play([*self.groups.get(rank, []), *self.others(rank)][:4], rank)


class _OneForEachGame:
    """For a match that deals both pub games in turn, as Tod's last stand does."""

    RECIPES: tuple[type[_Recipe], type[_Recipe]]

    def __init__(self, seed: int) -> None:
        self.psycho, self.stockholm = (each(seed) for each in self.RECIPES)

    def act(self, view: Json) -> Json | None:
        return (self.psycho if view["rules"]["game"] == "psycho" else self.stockholm).act(view)


class CollectorAndOneCard(_OneForEachGame):
    RECIPES = (Collector, OneCard)


class QuietCollectorAndOneExtra(_OneForEachGame):
    RECIPES = (QuietCollector, OneExtra)


class HooverAndFourCards(_OneForEachGame):
    RECIPES = (Hoover, FourCards)
