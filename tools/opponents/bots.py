"""Outside bots that play as people do, for the arena: `--seats tools/opponents/bots.py:Beginner,easy,easy,easy`."""

from collections import Counter
from random import Random
from typing import Any

Json = dict[str, Any]


class Beginner:
    """Knows only the rules: counts no cards, lies when it must, and calls what its own hand disproves."""

    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)

    def act(self, view: Json) -> Json | None:
        may = view["may"]
        hand = view["hand"]
        if free := [do for do in ("tod", "catch") if do in may]:
            return {"do": free[0]}
        if "steal" in may:
            holders = [seat for seat, jokers in enumerate(view["jokers"]) if jokers and seat != view["seat"]]
            return {"do": "steal", "from": self.rng.choice(holders)}
        if view["phase"] == "last_call":
            return {"do": "call"}
        held = Counter(card[0] for card in hand)
        rank = view["rank_due"] or next((rank for rank, _ in held.most_common() if rank != "X"), "A")
        true = [card for card in hand if card[0] in (rank, "X")]
        junk = sorted((card for card in hand if card not in true), key=lambda card: (held[card[0]], card))
        if "play" in may and not junk:
            return play(true, rank)
        if "call" in may and self.calls(view, held):
            return {"do": "call"}
        return self.move(view, rank, true, junk) if "play" in may else None

    def calls(self, view: Json, held: Counter[str]) -> bool:
        top = next(event for event in reversed(view["events"]) if event["event"] == "played")
        last_card_is_stuck = len(view["hand"]) == 1 and "play" in view["may"] and "pass" not in view["may"]
        impossible = top["count"] + held[top["rank"]] > 4 or top["landed"] != top["count"]
        return impossible or (last_card_is_stuck and "joker" not in view["may"])

    def move(self, view: Json, rank: str, true: list[str], junk: list[str]) -> Json:
        if true:
            return play(true[:4], rank)
        if "joker" in view["may"]:
            return {"do": "joker"}
        if "pass" in view["may"] and (len(junk) == 1 or self.rng.random() < 0.7):
            return {"do": "pass"}
        return play(junk[:1], rank)


class Padder(Beginner):
    """A fixed habit: slips one false card into every play that it can."""

    def move(self, view: Json, rank: str, true: list[str], junk: list[str]) -> Json:
        if len(junk) > 1 and len(true) < 4:
            return play(true + junk[:1], rank)
        return super().move(view, rank, true, junk)


class Trusting(Beginner):
    """A fixed habit: calls nothing but last cards and claims of more than four."""

    def calls(self, view: Json, held: Counter[str]) -> bool:
        return super().calls(view, Counter())


class Opportunist(Beginner):
    """Dumps all but one card whenever a call on it would give the lead to a seat that is nearly out."""

    def move(self, view: Json, rank: str, true: list[str], junk: list[str]) -> Json:
        sizes = view["hand_sizes"]
        if sizes[(view["seat"] + 2) % len(sizes)] <= 2 and len(junk) > 1:
            return play(true + junk[:-1], rank)
        return super().move(view, rank, true, junk)


def play(cards: list[str], rank: str) -> Json:
    return {"do": "play", "cards": cards, "rank": rank}
