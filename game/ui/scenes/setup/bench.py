"""The cards of the friends and opponents who can be added to the table."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import Vector2

from game.ai.characters import NAMES
from game.ai.decision import Mood
from game.ai.levels import LEVELS
from game.engine.reasons import Reason
from game.setup.seating import FRIEND, anyone, index_of, regular
from game.storage.settings import SeatSetup
from game.ui.art import svg
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, MINT, MUTED, PLUM, PLUM_EDGE, SLATE, mix
from game.ui.figures.portrait import portrait
from game.ui.scenes.setup.seating_plan import SeatingPlan
from game.ui.text.catalogue import TextCatalogue
from game.ui.widgets.boxes import Row
from game.ui.widgets.character_widgets import TICK
from game.ui.widgets.control import Hotspot

_FACE = 70
_DISC = (100.0, 100.0)
_FRIEND = (
    svg.dot(50, 52, 46, "#ffd98a", INK, 3.5)
    + svg.dot(44, 40, 15, INK)
    + svg.path("M18 80 Q20 58 44 58 Q68 58 70 80Z", INK, INK, 3)
    + svg.line("M76 32 V52 M66 42 H86", INK, 6)
)
_ANYONE = svg.dot(50, 52, 46, PLUM_EDGE, INK, 3.5)


@dataclass(eq=False)
class BenchCard(Hotspot):
    title: str
    note: str
    _: KW_ONLY
    face: str = ""  # empty for a friend or a random opponent
    is_person: bool = False
    seated: bool = False
    invited: bool = False  # a chair has been chosen for one of them
    focusable: bool = True
    grow: float = 1
    height: float = 122
    least: tuple[float, float] = (104, 0)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        lit = hot and not self.refusal
        fill = mix(PLUM, "#ffffff", 0.12) if lit else SLATE if self.seated else PLUM
        canvas.panel(rect, fill, 14, CREAM if lit else GOLD if self.invited else PLUM_EDGE, 2.5)
        centre = Vector2(rect.centerx, rect.y + _FACE / 2 + 5)
        if self.face:
            canvas.put(portrait(self.face, canvas.px(_FACE), Mood.GLEEFUL if lit else Mood.CALM), centre)
        else:
            canvas.shape(_FRIEND if self.is_person else _ANYONE, _DISC, centre, _FACE)
            if not self.is_person:
                canvas.text("?", centre, 42, CREAM, Font.DISPLAY)
        if self.seated:
            canvas.shape(TICK, (26, 26), (rect.right - 17, rect.y + 17), 26)
        canvas.text(self.title, (rect.centerx, rect.bottom - 36), 18, CREAM, Font.DISPLAY, widest=rect.w - 10)
        canvas.text(self.note, (rect.centerx, rect.bottom - 16), 15, MINT if self.seated else MUTED, widest=rect.w - 10)


def bench(
    plan: SeatingPlan, seat: Callable[[SeatSetup], object], introduce: Callable[[str], str], say: TextCatalogue
) -> Row:
    """A row of cards for those who can be seated: a friend, a random opponent, and the cast from weakest up."""

    def card(name: str, newcomer: SeatSetup, title: str, note: str, about: str) -> BenchCard:
        chair = plan.index_for(newcomer)
        seated = index_of(plan.setups, newcomer.character) is not None
        return BenchCard(
            partial(seat, newcomer),
            title,
            say("setup.seated") if seated else note,
            name=f"bench.{name}",
            meaning=(None if isinstance(chair, Reason) else chair, plan.chosen),
            refusal=chair if isinstance(chair, Reason) else None,
            about=about,
            face=newcomer.character,
            is_person=newcomer == FRIEND,
            seated=seated,
            invited=plan.chosen is not None,
        )

    cards = [
        card("friend", FRIEND, say("setup.friend.name"), say("setup.friend.note"), say("setup.friend.about")),
        card(
            "anyone", anyone(plan.setups), say("setup.anyone.name"), say("setup.anyone.note"), say("setup.anyone.about")
        ),
    ]
    for setup in sorted(map(regular, NAMES), key=lambda setup: list(LEVELS).index(setup.player)):
        character = setup.character
        cards.append(
            card(
                character, setup, say.name(NAMES[character]), say(f"common.level.{setup.player}"), introduce(character)
            )
        )
    return Row(cards, gap=6, grow=1)
