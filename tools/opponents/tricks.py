"""Simple strategies that need no card counting, as outside bots. None supports dealt jokers."""

from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]

RANKS = "A23456789TJQK"


class _Trick:
    """Says Tod, catches, robs the shortest hand, makes the free last call, and goes out on the truth when it can."""

    def __init__(self, seed: int) -> None:
        self.read = 0
        self.pile: list[Json] = []
        self.passers: set[int] = set()

    def act(self, view: Json) -> Json | None:
        self.me = view["seat"]
        self.sizes = view["hand_sizes"]
        self.hand = view["hand"]
        self.due = view["rank_due"]
        self.groups: dict[str, list[str]] = {}
        for card in self.hand:
            self.groups.setdefault(card[0], []).append(card)
        for event in view["events"][self.read :]:  # nothing is remembered past the pile on the table
            if event["event"] == "played":
                self.pile.append({**event, "had_passed": event["seat"] in self.passers})
            elif event["event"] == "passed":
                self.passers.add(event["seat"])
            elif event["event"] in ("picked_up", "put_aside"):
                self.pile = []
                self.passers = set()
        self.read = len(view["events"])
        may = view["may"]
        for do in ("tod", "catch"):
            if do in may:
                return {"do": do}
        if "steal" in may:
            holders = [seat for seat, count in enumerate(view["jokers"]) if count and seat != self.me]
            return {"do": "steal", "from": min(holders, key=self.sizes.__getitem__)}
        if view["phase"] == "last_call":
            return {"do": "call"} if "call" in may else None
        if "play" in may and len(self.groups) == 1 and self.due in (None, self.hand[0][0]):
            return self.play(self.hand, self.hand[0][0])
        if "call" in may and self.calls(self.pile[-1], may):
            return {"do": "call"}
        return self.move(may) if "play" in may else None

    def calls(self, top: Json, may: list[str]) -> bool:
        raise NotImplementedError

    def move(self, may: list[str]) -> Json:
        raise NotImplementedError

    def held(self, rank: str) -> int:
        return len(self.groups.get(rank, ()))

    def play(self, cards: Sequence[str], rank: str) -> Json:
        return {"do": "play", "cards": list(cards), "rank": rank}


class FakeQuads(_Trick):
    """Psycho BS: call to complete fours, lead singles first, and lead four junk cards as each four before the real."""

    FAKES = True
    CALLS_WHEN_COVERED = True

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.faked: set[str] = set()

    def calls(self, top: Json, may: list[str]) -> bool:
        held = self.held(top["rank"])
        total = held + sum(play["count"] for play in self.pile)
        if total > 4 or top["had_passed"]:
            return True
        covered = self.CALLS_WHEN_COVERED and any(play["seat"] == self.me for play in self.pile)
        return self.sizes[top["seat"]] >= 4 and (covered or (held > 0 and total == 4))

    def move(self, may: list[str]) -> Json:
        if self.due:
            follows = self.held(self.due) and self.pile[-1]["seat"] != self.me
            return self.play(self.groups[self.due], self.due) if follows else {"do": "pass"}
        fours = [rank for rank in self.groups if self.held(rank) == 4]
        rest = sorted((rank for rank in self.groups if self.held(rank) < 4), key=self.held)
        junk = [card for rank in rest for card in self.groups[rank]]
        fresh = [rank for rank in fours if rank not in self.faked]
        if self.FAKES and fresh and len(junk) >= 4:
            self.faked.add(fresh[0])
            return self.play(junk[:4], fresh[0])
        rank = fours[0] if fours and len(rest) <= 1 else rest[0]
        return self.play(self.groups[rank], rank)


class FakeQuadsDuel(FakeQuads):
    """Psycho BS heads-up: the same, without calling just because its play was covered."""

    CALLS_WHEN_COVERED = False


class RealQuads(FakeQuads):
    """The control for FakeQuads: the same, but it never lies."""

    FAKES = False


class SkipDump(_Trick):
    """Stockholm Syndrome: dump all but your best rank, and claim the rank that makes it due on your next turn."""

    def calls(self, top: Json, may: list[str]) -> bool:
        return self.sizes[top["seat"]] <= 3 or (len(self.groups) == 1 and "joker" not in may)

    def move(self, may: list[str]) -> Json:
        if len(self.groups) == 1:
            return {"do": "joker"}
        best = max(self.groups, key=self.held)
        claim = RANKS[(RANKS.index(best) - len(self.sizes)) % 13]
        return self.play([card for card in self.hand if card[0] != best], claim)


class Plain(_Trick):
    """Classic: tell the truth, else lie with the one card due last; call only what your own cards disprove."""

    def calls(self, top: Json, may: list[str]) -> bool:
        mine = [card for play in self.pile if play["seat"] == self.me for card in play["cards"]]
        return int(top["count"]) + sum(card[0] == top["rank"] for card in self.hand + mine) > 4

    def move(self, may: list[str]) -> Json:
        if self.held(self.due):
            return self.play(self.groups[self.due], self.due)
        coming = [RANKS[(RANKS.index(self.due) + turn * len(self.sizes)) % 13] for turn in range(1, 14)]
        return self.play([max(self.hand, key=lambda card: coming.index(card[0]))], self.due)
