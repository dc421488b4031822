"""Before a night: the rules, the tier, and a friend's seed."""

from collections.abc import Callable
from functools import partial

from game.ai.characters import TOD
from game.ai.decision import Mood
from game.engine.errors import GameError
from game.engine.reasons import Reason
from game.lock_in.night_code import NightCode, new_code, read_code
from game.lock_in.night_run import NightRun
from game.lock_in.tiers import TIERS, BadTier
from game.resources import read_toml
from game.table import chance
from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, INK, RED
from game.ui.figures.figure import Act
from game.ui.popups.on_screen_keyboard import open_keyboard
from game.ui.scenes.lock_in.night_page import NightPage, draw_lives
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.character_widgets import Cameo, Face
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import FADED_INK, Pill, card_title, paper
from game.ui.widgets.text_field import TextField
from game.ui.widgets.twist_badge import TwistBadge

_PICTURE = 66
_LONGEST_SEED = 24


class Door(NightPage):
    def __init__(self, app: App, run: NightRun, begin: Callable[[NightCode], object], cabinet: Handler) -> None:
        super().__init__(app, run)
        self._begin = begin
        self._cabinet = cabinet
        self._tier = run.highest_tier
        self._seed = ""
        self._greeting = read_toml("lock_in.toml")["tod"]["door"]
        self.tree.focus = "begin"

    def entered(self) -> None:
        self.speak(TOD, self._greeting)

    def layout(self) -> Control:
        say = self.say
        bubble = Plate(
            Paragraph(say.fill(self._greeting), 24, INK, Font.BOLD, centred=True), fill=CREAM, edge=INK, radius=22
        )
        tod = Column([bubble, Cameo(TOD, Act.SMIRKING, grow=1, shown=0.9)], gap=4, width=500)
        pictures = {
            "tables": TwistBadge("bonfire", _PICTURE),
            "lives": Drawing(partial(draw_lives, 1, 1), width=_PICTURE, height=_PICTURE),
            "trophies": TwistBadge("rabbit", _PICTURE),
            "tells": Face("dez", _PICTURE, Mood.NERVOUS),
        }
        rules = [
            Row([picture, Paragraph(say(f"lock_in.door.rules.{name}"), 21, INK, grow=1)], gap=16)
            for name, picture in pictures.items()
        ]
        card = paper(Column([*rules, Gap(), *self._tiers()], gap=8), grow=1, margin=(24, 16))
        seed = TextField(self._seed, say("lock_in.door.seed"), self._type, _LONGEST_SEED, name="seed", width=250)
        seed.about = say("lock_in.door.seed_about")
        seed.enter = self._go_in
        seed.open_keyboard = partial(open_keyboard, self.app)
        begin = Button(say("lock_in.door.begin"), self._go_in, MAIN, name="begin", size=30, width=260, height=64)
        header = self.header(
            say("lock_in.heading"), Button(say("lock_in.cabinet.heading"), self._cabinet, name="cabinet")
        )
        return Column(
            [header, Row([tod, card], gap=20, align="fill", grow=1), Row([self.help_line(), seed, begin])], gap=10
        )

    def _tiers(self) -> list[Control]:
        say = self.say
        pills = [
            Pill(
                str(tier),
                partial(self._choose_tier, tier),
                name=f"tier.{tier}",
                chosen=tier == self._tier,
                spoken=say("lock_in.door.tier", tier=tier),
                grow=1,
            )
            for tier in range(1, TIERS + 1)
        ]
        for tier, pill in enumerate(pills[self.run.highest_tier :], start=self.run.highest_tier + 1):
            pill.refusal = BadTier.NOT_OPEN(before=tier - 1)
        hardships = [
            Label(say(f"lock_in.tiers.{tier}"), 17, RED if tier == self._tier else FADED_INK, Font.BOLD)
            for tier in range(min(2, self._tier), self._tier + 1)
        ]
        return [
            card_title(say("lock_in.door.tier", tier=self._tier)),
            Row(pills, gap=5),
            Column(hardships, gap=-2, height=172),
        ]

    def _type(self, seed: str) -> None:
        """A seed brings its own tier."""
        self._seed = seed
        try:
            self._tier = read_code(seed).tier
        except GameError:
            self._tier = min(self._tier, self.run.highest_tier)

    def _choose_tier(self, tier: int) -> None:
        self._tier = tier
        self._seed = ""

    def _go_in(self) -> Reason | None:
        try:
            code = (
                read_code(self._seed) if self._seed.strip() else new_code(self._tier, self.run.pool, chance.new_seed())
            )
        except GameError as error:
            return error.reason
        self._begin(code)
        return None
