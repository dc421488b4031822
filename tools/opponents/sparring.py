"""Sparring partners: outside bots (`Class(seed).act(view)`) for all three games. Standard library only."""

import random
from collections.abc import Sequence
from typing import Any, ClassVar

Json = dict[str, Any]

RANKS = "A23456789TJQK"
RANK = {rank: i for i, rank in enumerate(RANKS)}
ALL = range(13)
LIE_SIZES = (0, 0.55, 0.3, 0.1, 0.05)  # prior: how many cards a lie claims


def tally(cards: Sequence[str]) -> list[int]:
    """Cards of each rank; dealt jokers are left out."""
    counts = [0] * 13
    for card in cards:
        if card[0] != "X":
            counts[RANK[card[0]]] += 1
    return counts


class Table:
    """What one seat can work out from its view, updated one event at a time. It cannot follow its own blind plays."""

    def __init__(self, view: Json) -> None:
        self.me = view["seat"]
        self.game = view["rules"]["game"]
        self.n = len(view["hand_sizes"])
        self.hand = tally(view["hand"])
        self.size: list[int] = list(view["hand_sizes"])
        for event in view["events"]:  # undo the events, to get the hands as they were dealt
            sign = {"played": 1, "picked_up": -1}.get(event["event"])
            if sign:
                self.size[event["seat"]] += sign * event.get("landed", event.get("size"))
                self.hand = [h + sign * c for h, c in zip(self.hand, tally(event.get("cards", ())), strict=False)]
        n = self.n
        self.wild = 2 if view["rules"].get("jokers") else 0  # dealt jokers that others might hold
        self.held = [[0.0] * 13 for _ in range(n)]  # expected traced cards in each other hand
        self.aside = [0.0] * 13
        self.my_aside = [0] * 13
        self.aside_size = 0
        self.exposed = [0.0] * 13  # my cards that someone else may have traced
        self.lies = [0] * n
        self.truths = [0] * n
        self.calls = [0] * n
        self.chances = [0] * n
        # The lies and truths that the prior expected among the plays turned over.
        self.due_lies = [0.0] * n
        self.due_truths = [0.0] * n
        self.due = 0 if self.game == "classic" else None
        self.read = 0
        self._clear()

    def _clear(self) -> None:
        self.pile = [0.0] * 13
        self.my_pile = [0] * 13
        self.passed = [0] * self.n
        self.claimed = [0] * self.n
        self.plays = 0
        self.passes = 0
        self.top: int | None = None
        self.turned = [0] * 13
        if self.game != "classic":
            self.due = None

    def update(self, view: Json) -> None:
        if view["rules"].get("jokers"):
            self.wild = 2 - sum(card[0] == "X" for card in view["hand"])
        for event in view["events"][self.read :]:
            handler = getattr(self, "_" + event["event"], None)
            if handler:
                handler(event)
        self.read = len(view["events"])
        self.size = list(view["hand_sizes"])

    def sure_of(self, r: int) -> int:
        return self.hand[r] + self.my_pile[r] + self.my_aside[r]

    def untraced(self) -> list[float]:
        traced = zip(self.hand, self.my_pile, self.my_aside, self.pile, self.aside, *self.held, strict=False)
        return [max(0, 4 - sum(column)) for column in traced]

    def expected(self) -> list[list[float]]:
        """Expected cards of each rank in each other hand."""
        free = self.untraced()
        total = max(sum(free), 1e-3)
        rows = []
        for seat, held in enumerate(self.held):
            share = 0 if seat == self.me else min(1, max(0, self.size[seat] - sum(held)) / total)
            rows.append([k + share * u for k, u in zip(held, free, strict=False)])
        return rows

    def bluffiness(self, seat: int) -> float:
        """Odds multiplier: how much more this seat was caught lying than the prior expected."""
        return (self.lies[seat] + 1) / (self.due_lies[seat] + 1) * (self.due_truths[seat] + 1) / (self.truths[seat] + 1)

    def call_rate(self, seat: int) -> float:
        return (self.calls[seat] + 0.6) / (self.chances[seat] + 3)

    def _holding_odds(self, seat: int, r: int, free: list[float]) -> list[float]:
        """P(seat holds h cards of rank r): traced cards plus a hypergeometric draw from the untraced."""
        total = sum(free)
        slots = max(0, self.size[seat] - sum(self.held[seat]))
        odds = [1.0] + [0.0] * 5
        i = 0
        while i < free[r] - 1e-4:
            for j in range(i, -1, -1):
                moved = min(1, free[r] - i) * max(0, min(1, (slots - j) / max(total - i, 1e-3))) * odds[j]
                odds[j + 1] += moved
                odds[j] -= moved
            i += 1
        whole, part = divmod(self.held[seat][r], 1)
        result = [0.0] * 12
        for j in range(5):
            result[j + int(whole)] += odds[j] * (1 - part)
            result[j + int(whole) + 1] += odds[j] * part
        return result

    def _played(self, event: Json) -> None:
        seat = event["seat"]
        r = RANK[event["rank"]]
        count = event["count"]
        landed = event["landed"]
        self.top = seat
        self.top_rank = r
        self.top_count = count
        if seat == self.me:
            cards = tally(event["cards"])
            self.my_lie = cards[r] != count or landed != count
            for q in ALL:
                self.hand[q] -= cards[q]
                self.my_pile[q] += cards[q]
                self.exposed[q] = min(self.exposed[q], self.hand[q])
        else:
            self._judge(seat, r, count, landed)
        self.size[seat] -= landed
        self.due = r if self.game == "psycho" else (r + 1) % 13
        self.plays = self.plays + 1
        self.passes = 0
        self.claimed[seat] += count
        for other in [(seat + 1) % self.n] if self.game == "stockholm" else range(self.n):
            self.chances[other] += other != seat and self.size[seat] > 0

    def _judge(self, seat: int, r: int, count: int, landed: int) -> None:
        held = self.held[seat]
        free = self.untraced()
        size = self.size[seat]
        self.before = list(held), list(self.pile)
        self.sure = self.due not in (None, r) or landed != count or count > 4 + self.wild - self.sure_of(r)
        if self.sure:
            self.prior = 1.0
            self.lie_odds = 1.0
            self.could = 0.0
        else:
            k = min(count, 4)
            odds = self._holding_odds(seat, r, free)
            more = sum(odds[k + 1 :])
            forced = odds[0] * (0.4 if self.game == "psycho" else 1) + (1 - odds[0]) * 0.12
            truth = 0.85 * odds[k] + 0.2 * more + 0.004 + 0.02 * self.wild
            lie = LIE_SIZES[k] * (0.15 if self.due is None else forced)
            self.could = odds[k] + more
            self.prior = lie / (lie + truth)
            lie *= self.bluffiness(seat)
            self.lie_odds = lie / (lie + truth)
        take = min(held[r], count)
        held[r] -= (1 - self.lie_odds) * take
        self.pile[r] += (1 - self.lie_odds) * min(count, take + free[r])
        self._shed(held, min(1, self.lie_odds * landed / max(size, 1)))
        left = max(0, size - landed)
        if sum(held) > left + 1e-4:
            self._shed(held, 1 - left / sum(held))

    def _shed(self, held: list[float], share: float) -> None:
        for q in ALL:
            self.pile[q] += held[q] * share
            held[q] -= held[q] * share

    def _passed(self, event: Json) -> None:
        seat = event["seat"]
        if self.game == "psycho" and self.due is not None and self.top is not None and self.size[self.top] > 0:
            self.passed[seat] = 1
            self.passes = self.passes + 1
            if seat != self.top:
                self.held[seat][self.due] *= 0.6

    def _called(self, event: Json) -> None:
        accused = event["accused"]
        self.turned = tally(event["cards"])
        self.calls[event["seat"]] += self.size[accused] > 0
        (self.lies if event["lie"] else self.truths)[accused] += 1
        if accused != self.me:
            self.due_lies[accused] += self.prior
            self.due_truths[accused] += 1 - self.prior
            self.held[accused] = [max(0, k - c) for k, c in zip(self.before[0], self.turned, strict=False)]
            self.pile = [p + c for p, c in zip(self.before[1], self.turned, strict=False)]

    def _picked_up(self, event: Json) -> None:
        seat = event["seat"]
        self.size[seat] += event["size"]
        if seat == self.me:
            for q, count in enumerate(tally(event["cards"])):
                self.hand[q] += count
                self.exposed[q] += count - self.my_pile[q] + (self.turned[q] if self.top == seat else 0)
        else:
            self.held[seat] = [sum(column) for column in zip(self.held[seat], self.pile, self.my_pile, strict=False)]
        self._clear()
        rows = [self.aside, *self.held]
        for q in ALL:  # scale the guesses down to fit what is now certain
            room = 4 - self.sure_of(q)
            guessed = sum(row[q] for row in rows)
            if guessed > room + 1e-4:
                for row in rows:
                    row[q] *= room / guessed

    def _put_aside(self, event: Json) -> None:
        self.aside_size += event["size"]
        self.aside = [a + p for a, p in zip(self.aside, self.pile, strict=False)]
        self.my_aside = [a + p for a, p in zip(self.my_aside, self.my_pile, strict=False)]
        self._clear()


class Bot:
    """Handles the forced moves: says Tod, catches, robs the shortest hand, and always makes the free last call."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)

    def act(self, view: Json) -> Json | None:
        self.view = view
        self.may = view["may"]
        if not hasattr(self, "table"):
            self.table: Table = Table(view)
        self.table.update(view)
        for do in ("tod", "catch"):
            if do in self.may:
                return {"do": do}
        if "steal" in self.may:
            holders = [s for s, count in enumerate(view["jokers"]) if count and s != view["seat"]]
            return {"do": "steal", "from": min(holders, key=view["hand_sizes"].__getitem__)}
        if view["phase"] == "last_call" and "call" in self.may:
            return {"do": "call"}
        if "play" not in self.may and "call" not in self.may:
            return None
        return self.decide(self.table)

    def decide(self, t: Table) -> Json | None:
        raise NotImplementedError

    def junk(self, r: int, count: int, late: float = 0.1) -> list[str]:
        """The `count` cards, not of rank r, that will be missed least. `late` weighs 'due late' against 'few'."""
        t = self.table

        def score(q: int) -> float:
            if t.game == "psycho":
                return late * 3 * (4 - t.sure_of(q) - t.aside[q]) - t.hand[q]
            return late * next(j for j in range(1, 14) if (r + t.n * j) % 13 == q) - t.hand[q]

        order = sorted((q for q in ALL if q != r and t.hand[q]), key=lambda q: -round(score(q), 3))
        return [card for q in order for card in self.view["hand"] if card[0] == RANKS[q]][:count]

    def play(self, r: int, true: int, junk: int = 0, hide: int = 0, late: float = 0.1) -> Json:
        """Play `true` cards of rank r and `junk` others, `hide` of them unclaimed. Dealt jokers go out last."""
        hand = self.view["hand"]
        cards = [card for card in hand if card[0] == RANKS[r]][:true] + self.junk(r, junk, late)
        if not junk and len(cards) == sum(self.table.hand):
            cards += [card for card in hand if card[0] == "X"]
        return {"do": "play", "cards": cards, "rank": RANKS[r], "count": len(cards) - hide}

    def can_go_out(self, t: Table) -> int | None:
        """The rank that empties the hand truthfully now, if there is one."""
        r = t.due if t.due is not None else t.hand.index(max(t.hand))
        return r if "play" in self.may and t.hand[r] == sum(t.hand) else None


class Honest(Bot):
    """Lies only when forced (one card), and calls only when sure."""

    def decide(self, t: Table) -> Json | None:
        r = self.can_go_out(t)
        if r is not None:
            return self.play(r, 4)
        if "call" in self.may and self.calls(t):
            return {"do": "call"}
        if "play" not in self.may:
            return None
        r = self.lead(t) if t.due is None else t.due
        return self.move(t, r, t.hand[r], sum(t.hand) - t.hand[r])

    def calls(self, t: Table) -> bool:
        return t.sure

    def lead(self, t: Table) -> int:
        return t.hand.index(max(t.hand))

    def move(self, t: Table, r: int, true: int, others: int) -> Json:
        if true:
            return self.play(r, true)
        for do in ("pass", "joker"):
            if do in self.may:
                return {"do": do}
        return self.play(r, 0, 1)


class Random(Honest):
    """Plays at random, but calls certain lies and goes out when it can."""

    def calls(self, t: Table) -> bool:
        return t.sure or self.rng.random() < (0.2 if "play" in self.may else 0.08)

    def lead(self, t: Table) -> int:
        return self.rng.choices(ALL, t.hand)[0]

    def move(self, t: Table, r: int, true: int, others: int) -> Json:
        if others > 1 and self.rng.random() < (0.2 if true else 0.5):
            return self.play(r, 0, min(others - 1, self.rng.randint(1, 3)))
        return super().move(t, r, true, others)


class AlwaysCall(Honest):
    """Calls whenever it may, even instead of going out."""

    def decide(self, t: Table) -> Json | None:
        return {"do": "call"} if "call" in self.may else super().decide(t)


class Dumper(Honest):
    """Never calls (but for the free last call); pads every play to four cards, keeping one back."""

    def calls(self, t: Table) -> bool:
        return False

    def move(self, t: Table, r: int, true: int, others: int) -> Json:
        if true + others > 1:
            return self.play(r, true, min(4 - true, others - 1))
        return super().move(t, r, true, others)


class Sneak(Honest):
    """Slips one extra card into every play: unclaimed where miscounts are allowed, claimed elsewhere."""

    def move(self, t: Table, r: int, true: int, others: int) -> Json:
        hide = int(bool(self.view["rules"].get("miscounts")))
        if others > (1 if true else 2) and (true < 4 or hide):
            return self.play(r, true, 1 if true else 2, hide)
        return super().move(t, r, true, others)


class Counter(Bot):
    """Traces cards, weighs lie odds against the pile, adapts to bluffers and callers, and ends on the truth."""

    # Found by a cross-entropy search at 4 players.
    WEIGHTS: ClassVar[dict[str, dict[str, float]]] = {
        "psycho": {
            "call": 0.65, "call_pile": 0.0, "call_stuck": -1.04, "call_short": -0.11, "call_ranks": 0.39,
            "call_out_of_turn": -0.09, "lie": -0.22, "lie_pile": -0.78, "lie_callers": -2.97, "lie_two": 1.23,
            "pad": -0.3, "sneak": 0.42, "lie_lead": 0.4, "lead_count": 0.52, "lead_rivals": 0.02, "lead_plan": 0.36,
            "joker_pile": 0.14, "junk_late": 0.53, "lie_three": 0.39, "call_behind": -0.12, "call_next": -0.21,
            "lie_holding": -0.5, "lie_claimed": -0.36, "call_joker": 0.4,
        },
        "stockholm": {
            "call": 0.92, "call_pile": 0.86, "call_stuck": -0.53, "call_short": 0.29, "call_ranks": -0.23,
            "call_out_of_turn": 0.34, "lie": 0.4, "lie_pile": -0.12, "lie_callers": -1.87, "lie_two": 1.13, "pad": 0.34,
            "sneak": -0.36, "lie_lead": 0.74, "lead_count": 0.35, "lead_rivals": 0.53, "lead_plan": 0.06,
            "joker_pile": -0.81, "junk_late": 0.52, "lie_three": -0.46, "call_behind": 0.2, "call_next": 0.11,
            "lie_holding": 0.16, "lie_claimed": 0.65, "call_joker": -0.21,
        },
        "classic": {
            "call": 1.09, "call_pile": 0.57, "call_stuck": 0.17, "call_short": 0.02, "call_ranks": 0.15,
            "call_out_of_turn": 0.58, "lie": 0.28, "lie_pile": -0.33, "lie_callers": -1.4, "lie_two": 0.47, "pad": -0.5,
            "sneak": -0.02, "lie_lead": 0.2, "lead_count": 0.6, "lead_rivals": -0.03, "lead_plan": 0.34,
            "joker_pile": 0.38, "junk_late": 1.18, "lie_three": -0.28, "call_behind": -0.03, "call_next": -0.05,
            "lie_holding": -0.15, "lie_claimed": -0.33, "call_joker": 0.24,
        },
    }  # fmt: skip

    def decide(self, t: Table) -> Json | None:
        w = self.WEIGHTS[t.game]
        chance = self.rng.random
        r = self.can_go_out(t)
        if r is not None:
            return self.play(r, 4)
        size = sum(t.hand)
        pile = int(self.view["pile_size"])
        risk = pile / (pile + 8)
        if "call" in self.may and self.calls(t, w, size, risk):
            return {"do": "call"}
        if "play" not in self.may:
            return None
        leading = t.due is None
        r = self.lead(t, w) if t.due is None else t.due
        true = t.hand[r]
        others = size - t.hand[r]
        late = w["junk_late"]
        watchers = [(t.me + 1) % t.n] if t.game == "stockholm" else [s for s in range(t.n) if s != t.me]
        mood = w["lie_pile"] * risk + w["lie_callers"] * (max(map(t.call_rate, watchers)) - 0.2)

        def dares(base: float) -> bool:
            return chance() < base + mood

        if true:
            if t.game == "psycho" and dares(w["lie_lead"] if leading else w["lie_holding"]):
                return self.play(r, 0, min(others, 2 if true > 1 and chance() < w["lie_two"] else 1), 0, late)
            if others > 1 and self.view["rules"].get("miscounts") and dares(w["sneak"] + leading * w["lie_lead"]):
                return self.play(r, true, 1, 1, late)
            if others > 1 and true < 3 and dares(w["pad"]):
                return self.play(r, true, 2 if true < 2 and others > 2 and dares(w["lie_three"]) else 1, 0, late)
            return self.play(r, true)
        if t.game == "psycho":
            if size == 1 or not dares(w["lie"] + w["lie_claimed"] * min(sum(t.claimed), 6) / 4):
                return {"do": "pass"}
        elif "joker" in self.may and (size == 1 or pile >= 10 * w["joker_pile"]):
            return {"do": "joker"}
        count = 1
        if size > 2 and dares(w["lie_two"]):
            count = 3 if size > 3 and dares(w["lie_three"]) else 2
        return self.play(r, 0, count, 0, late)

    def calls(self, t: Table, w: dict[str, float], size: int, risk: float) -> bool:
        assert t.top is not None and t.due is not None
        theirs = max(1, t.size[t.top])
        stuck = "play" in self.may and not t.hand[t.due]
        bar = w["call"] + w["call_pile"] * risk + w["call_short"] / theirs + w["call_behind"] * (theirs - size) / 6
        bar += w["call_ranks"] / max(1, sum(map(bool, t.hand))) + w["call_next"] / max(1, t.size[(t.me + 1) % t.n])
        if "play" not in self.may:
            bar += w["call_out_of_turn"]
        elif stuck:
            bar += w["call_stuck"] + w["call_joker"] * ("joker" in self.may)
        cornered = stuck and t.game == "stockholm" and size == 1 and "joker" not in self.may
        return t.sure or t.lie_odds > bar or cornered

    def lead(self, t: Table, w: dict[str, float]) -> int:
        expected = t.expected()

        def score(q: int) -> float:
            if t.game == "psycho":
                out = sum(row[q] for row in expected)
                rivals = out
                plan = out < 0.3
            else:
                rivals = min(1, expected[(t.me + 1) % t.n][(q + 1) % 13])
                plan = t.hand[(q + t.n) % 13] > 0
            return round(w["lead_count"] * t.hand[q] + w["lead_rivals"] * rivals + w["lead_plan"] * plan, 3)

        return max((q for q in ALL if t.hand[q]), key=score)


class Pairs(Honest):
    """An exploit for Stockholm Syndrome: pads every play to two cards, and calls only a hand of four or fewer."""

    def calls(self, t: Table) -> bool:
        return t.top is not None and t.size[t.top] <= 4 and t.lie_odds > 0.4

    def move(self, t: Table, r: int, true: int, others: int) -> Json:
        if true + others > 1:
            return self.play(r, true, max(0, min(2 - true, others - 1)))
        return super().move(t, r, true, others)


class AllIn(Honest):
    """On every lead it plays all but its best rank. A bot that does not call this certain lie loses."""

    def move(self, t: Table, r: int, true: int, others: int) -> Json:
        return self.play(r, 0, others) if t.due is None else super().move(t, r, true, others)
