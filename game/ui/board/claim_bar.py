"""What the person is about to say, and whether it is true."""

from pygame import FRect, Vector2

from game.engine.cards import Cards, Claim, Rank
from game.engine.claims import Claims
from game.engine.events import Fault
from game.engine.reasons import Reason
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.theme import CREAM, INK, MINT, MUTED, PLUM_EDGE, ROSE
from game.ui.unready import Unready
from game.ui.widgets.controls import draw_arrow
from game.words import capitalised, cards, noun, number, odds


class ClaimBar:
    """The claim follows the cards and the rank due, until it is changed on purpose."""

    def __init__(self) -> None:
        self.blind = False
        self._cards: Cards = ()
        self._claims = Claims()
        self._rank: Rank | None = None
        self._count: int | None = None

    def follow(self, claims: Claims, chosen: Cards) -> None:
        if claims.due is not self._claims.due:
            self._rank = None
        if chosen != self._cards:
            self._count = None
        self._claims, self._cards = claims, chosen

    def reset(self) -> None:
        self.blind, self._rank, self._count = False, None, None

    def set(self, claim: Claim) -> None:
        self.blind, self._rank, self._count = False, claim.rank, claim.size

    @property
    def claim(self) -> Claim | None:
        rank = (
            self._rank
            or self._claims.due
            or next((card.rank for card in self._cards if card.rank is not Rank.JOKER), None)
        )
        if not rank and not self._cards:
            return None
        return Claim(self._count or (1 if self.blind and self._cards else len(self._cards)), rank or Rank.ACE)

    @property
    def going(self) -> Cards:
        """As many cards as will go down. In a blind play the table draws which."""
        return self._cards[: self.claim.size] if self.blind and self.claim else self._cards

    def why_not(self) -> Reason | None:
        if not self._cards or not self.claim:
            return Unready.NO_CARDS_PICKED()
        return self._claims.refusals.get(len(self.going))

    def step_rank(self, step: int) -> None:
        rank = self.claim.rank.above(step) if self.claim else Rank.TWO
        if rank in self._claims.ranks:
            self._rank = rank

    def step_count(self, step: int) -> None:
        if self.claim and self.claim.size + step in self._counts():
            self._count = self.claim.size + step

    def verdict(self) -> tuple[str, str] | None:
        """For the person alone: what the claim would be, and the colour to say it in."""
        claim, real = self.claim, len(self._cards)
        if not claim or not real:
            return None
        if self.blind:
            return f"Blind: {number(claim.size)} of these {cards(real)} will be drawn by chance.", CREAM
        faults = self._claims.faults(self._cards, claim)
        if not faults:
            return "The truth.", MINT
        reasons = []
        if Fault.CARDS in faults:
            false = sum(not card.counts_as(claim.rank) for card in self._cards)
            reasons.append(f"A lie: {cards(false)} of another rank.")
        if Fault.SKIP in faults and self._claims.due:
            reasons.append(f"A skip: {noun(self._claims.due, 2)} are due.")
        if Fault.COUNT in faults:
            hides = self._claims.chances_to_hide.get((real, claim.size))
            risk = f"{capitalised(odds(1 - hides))} it shows." if hides else "Everyone will see that."
            reasons.append(f"A miscount: {cards(real)} as {claim.size}. {risk}")
        return " ".join(reasons), ROSE

    def click(self, rect: FRect, at: Vector2) -> None:
        for (field, step), zone in _arrows(rect).items():
            if zone.collidepoint(at):
                (self.step_count if field == "count" else self.step_rank)(step)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        claim, arrows = self.claim, _arrows(rect)
        canvas.panel(rect, INK, 14, edge=PLUM_EDGE, shadow=True)
        canvas.text("You say", (rect.x + 14, rect.centery), 17, MUTED, anchor="midleft", widest=64)
        ink = CREAM if self._cards else MUTED
        count = str(claim.size) if claim and claim.size else "–"
        rank = noun(claim.rank, claim.size) if claim else "any rank"
        for field, text in (("count", count), ("rank", rank)):
            between = arrows[field, -1].union(arrows[field, 1])
            canvas.text(text, between.center, 25, ink, Font.DISPLAY, widest=between.w - 56)
        free_rank = len(self._claims.ranks) > 1
        for (field, step), zone in arrows.items():
            usable = free_rank if field == "rank" else claim and claim.size + step in self._counts()
            draw_arrow(canvas, zone.center, step, CREAM if usable else "#37315f")

    def _counts(self) -> list[int]:
        if self.blind or not self._cards:
            return list(range(1, len(self._cards) + 1))
        return list(self._claims.counts.get(len(self._cards), ()))


def _arrows(rect: FRect) -> dict[tuple[str, int], FRect]:
    """They never move, whatever the claim says."""
    lefts = {("count", -1): 78, ("count", 1): 142, ("rank", -1): 180, ("rank", 1): rect.w - 40}
    return {arrow: FRect(rect.x + left, rect.y, 36, rect.h) for arrow, left in lefts.items()}
