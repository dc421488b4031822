"""A scene between tables: the host's offer, the answers, and the host's reply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.lock_in.interludes import Answer, Outcome, interludes
from game.lock_in.night_run import NightRun
from game.lock_in.night_tables import hand_sizes
from game.road.stops import DialogueLine
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GLASS, GOLD, INK, MUTED, RED, VIOLET
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.scenes.dialogue import Dialogue, Setting
from game.ui.scenes.lock_in.night_page import PUB
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.twist_text import games_of, tip_on_twist, title_of_twist
from game.ui.widgets.boxes import Column, Plate, Row, pin
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.paper import FADED_INK, PAPER, PAPER_SHADE
from game.ui.widgets.states import ControlState
from game.ui.widgets.twist_badge import TwistBadge

_ANSWER_WIDTH = 400


@dataclass(eq=False)
class _AnswerCard(Plate):
    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        lit = hot and not self.refusal
        canvas.panel(self.rect, PAPER_SHADE if self.refusal else CREAM if lit else PAPER, 18, GOLD if lit else INK, 3)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


def outcome_in_words(outcome: Outcome, run: NightRun, say: TextCatalogue) -> list[str]:
    """Call it while the scene is still open."""
    parts = []
    if outcome.lives:
        parts.append(say("lock_in.outcomes.life_up" if outcome.lives > 0 else "lock_in.outcomes.life_down"))
    if outcome.lose:
        oldest = run.night.trophies[:1]
        parts.append(
            say("lock_in.outcomes.lose", title=title_of_twist(oldest[0], say))
            if oldest
            else say("lock_in.outcomes.lose_any")
        )
    if outcome.gain and run.gift:
        parts.append(say("lock_in.outcomes.gain", title=title_of_twist(run.gift, say)))
    if outcome.tells:
        parts.append(say("lock_in.outcomes.tells", count=outcome.tells))
    parts += [say(f"lock_in.outcomes.{each}") for each in ("forget", "new_cheat", "disarm") if getattr(outcome, each)]
    if outcome.tab:
        parts.append(
            say("lock_in.outcomes.tab_up" if outcome.tab > 0 else "lock_in.outcomes.tab_down", count=abs(outcome.tab))
        )
    if outcome.cards:
        parts.append(
            say(
                "lock_in.outcomes.more_cards" if outcome.cards > 0 else "lock_in.outcomes.fewer_cards",
                count=abs(outcome.cards),
            )
        )
    return parts


def in_the_pub(app: App, speaker: str) -> Setting:
    return Setting(PUB, VIOLET, app.say("lock_in.heading"), (speaker,))


class InterludeOffer(Dialogue):
    counts = True

    def __init__(self, app: App, run: NightRun, answer: Callable[[str], object]) -> None:
        scene = interludes()[run.night.scene]
        self._run = run
        self._answers = scene.answers
        self._answer = answer
        lines = [DialogueLine(*line) for line in scene.lines]
        super().__init__(app, in_the_pub(app, scene.host), lines, (), app.go_home)

    def last_controls(self) -> list[Control]:
        canvas = self.app.canvas
        night = self._run.night
        cards = Row([self._card(key, answer) for key, answer in self._answers.items()], gap=14, align="fill")
        standing = self.say(
            "lock_in.scene.standing",
            count=night.lives,
            cards=hand_sizes(self._run, night.last_table)[1],
            game=self.say.title(night.last_table.game),
        )
        carried = [
            TwistBadge(
                each,
                40,
                name=f"carried.{each}",
                spoken=title_of_twist(each, self.say),
                tip=tip_on_twist(each, self.say),
                focusable=False,
            )
            for each in night.trophies
        ]
        corner = Plate(
            Column([Paragraph(standing, 18, CREAM, Font.BOLD), Row(carried, gap=4)], gap=4),
            fill=GLASS,
            margin=(12, 8),
            width=280,
        )
        back = self.back_button()
        back.hidden = True
        offers = self._offer()
        if canvas.is_compact:
            return [back, *self.under_the_line(Column([cards, *offers, corner], gap=8))]
        return [
            back,
            pin(canvas, cards, (canvas.area.centerx, canvas.area.h - 12), "midbottom"),
            pin(canvas, corner, (16, canvas.area.centery), "midleft"),
            *(pin(canvas, offer, (canvas.area.w - 16, canvas.area.centery), "midright") for offer in offers),
        ]

    def _offer(self) -> list[Control]:
        """The trophy that an answer would give, if any would."""
        if not (any(each.outcome.gain for each in self._answers.values()) and (thing := self._run.gift)):
            return []
        lines = [
            TwistBadge(thing, 90),
            Paragraph(tip_on_twist(thing, self.say), 18, centred=True),
            Label(games_of(thing, self.say), 16, MUTED, anchor="center"),
        ]
        return [Plate(Column(lines, gap=6), fill=GLASS, width=300)]

    def _card(self, key: str, answer: Answer) -> Control:
        say = self.say
        words = " · ".join(outcome_in_words(answer.outcome, self._run, say))
        if answer.or_reply:
            words = say(
                "lock_in.scene.gamble",
                lucky=words,
                unlucky=" · ".join(outcome_in_words(answer.or_outcome, self._run, say)),
            )
        refusal = self._run.why_not_answer(answer)
        lines = [
            Label(say.fill(answer.label), 24, FADED_INK if refusal else RED, Font.DISPLAY),
            Paragraph(words, 17, FADED_INK if refusal else INK),
        ]
        return _AnswerCard(
            Column(lines, gap=0),
            partial(self._answer, key),
            name=f"answer.{key}",
            refusal=refusal,
            state=ControlState.ONE_OF(number=list(self._answers).index(key) + 1, count=len(self._answers)),
            margin=(16, 8),
            width=_ANSWER_WIDTH,
        )


class InterludeReply(Dialogue):
    counts = True

    def __init__(self, app: App, host: str, reply: str, news: Sequence[str], onward: Handler) -> None:
        self._news = news
        self._onward = Button(app.say("lock_in.onward"), onward, MAIN, name="onward")
        super().__init__(app, in_the_pub(app, host), [DialogueLine(host, "talking", reply)], [self._onward], onward)

    def last_controls(self) -> list[Control]:
        canvas = self.app.canvas
        news = Plate(
            Column([Paragraph(each, 20, GOLD, Font.BOLD) for each in self._news], gap=10), fill=GLASS, width=340
        )
        if canvas.is_compact:
            news.width = 0
            return self.under_the_line(Column([news, self._onward], gap=8))
        return [*super().last_controls(), pin(canvas, news, (canvas.area.w - 16, canvas.area.h * 0.55), "midright")]
