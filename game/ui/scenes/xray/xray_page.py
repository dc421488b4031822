"""The X-ray: a game replayed with every card face up, on a timeline of its lies, with the coach beside it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.ai.decision import Mood
from game.engine import events
from game.engine.views import View
from game.table.revealed_game import RevealedGame, RevealedPlay
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import Blank, Side
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_cards
from game.ui.art.rooms import is_a_room, look_of
from game.ui.art.theme import CREAM, GOLD, GREEN, INK, MUTED, PLUM, PLUM_EDGE, RED, SLATE, mix
from game.ui.figures.figure import Act
from game.ui.figures.gestures import act_of
from game.ui.figures.portrait import portrait
from game.ui.input.keymap import Command
from game.ui.scenes.page import Page
from game.ui.scenes.xray.coach_panel import CoachPanel
from game.ui.scenes.xray.practice import practise
from game.ui.scenes.xray.timeline import Timeline, legend
from game.ui.text import game_story
from game.ui.text.short_names import short_name
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.character_widgets import Cameo
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import FADED_INK, paper

_ACTS: dict[type[events.Event], Act] = {
    events.Played: Act.TALKING,
    events.Called: Act.CALLING,
    events.PickedUp: Act.LOSING,
    events.Passed: Act.PASSING,
    events.JokerWon: Act.GLOATING,
    events.TodSaid: Act.COMMANDING,
    events.Lapsed: Act.SHOCKED,
    events.Caught: Act.CALLING,
    events.Showed: Act.SHOWING,
    events.Said: Act.TALKING,
    events.Won: Act.WINNING,
    events.Acted: Act.SHOWING,
}
_NAME_IN_A_SENTENCE = (17, 150)  # its size and its greatest width
_MOMENT_WIDTH = 450
_ACTOR_WIDTH = 176
_ACTOR_HEIGHT = 170
_PLAYS_SHOWN = 3
_WHOSE_WIDTH = 150
_NAME_ROOM = 124
_LARGEST_FACE = 110
_TALLEST_CARD = 100
_MOST_IN_A_LINE = 14


class XRay(Page):
    def __init__(self, app: App, game: RevealedGame) -> None:
        super().__init__(app)
        self.game = game
        self.step = 0
        self._names = [seat.name for seat in game.seats]
        self._briefly_named = [  # for sentences that have few lines
            replace(seat, name=short_name(seat.name, self._names, app.say, app.canvas, *_NAME_IN_A_SENTENCE))
            for seat in game.seats
        ]
        self._plays = {revealed_play.step: revealed_play for revealed_play in game.plays}
        people = [index for index, seat in enumerate(game.seats) if seat.is_person]
        self.coaching = CoachPanel(app, game, (people or [0])[0])
        self._coach_in_front = bool(people) and not self.coaching.review.withheld
        self.tree.focus = "next_lie"

    def update(self, seconds: float) -> bool:
        return self.coaching.work()

    def draw(self, canvas: Canvas) -> None:
        canvas.names = self.say.names(seat.name for seat in self.game.seats)
        super().draw(canvas)

    def show_the_table(self, step: int) -> None:
        self._coach_in_front = False
        self.go_to(step)

    def scenery(self) -> str:
        return next(filter(is_a_room, (self.game.origin.stop, self.game.rules.name)))

    def layout(self) -> Control:
        view = self.game.view(self.step)
        hands = Column(
            [Drawing(partial(self._draw_hand, view, seat), grow=1, least=(560, 64)) for seat in view.seats],
            gap=6,
            grow=1,
            announced=False,
        )
        revealed_play = self._plays.get(self.step)
        coaching = self.coaching
        if self._coach_in_front:
            cards = coaching.in_full(self.step, self.go_to)
            if coaching.page == "decision" and coaching.decision_steps:
                decided = self.step in coaching.decision_steps
                cards.append(self._top_of_the_pile(view) if decided else self._moment(view, revealed_play))
                cards += [] if decided else [Gap()]
            cards += [self._decision_steppers()] if coaching.decision_steps else []
        else:
            cards = [self._moment(view, revealed_play), self._pile(view)]
        side = Column(cards, gap=8, width=_MOMENT_WIDTH)
        header = self.header(self.say("xray.heading", game=self.say.title(self.game.rules.name)), *self._tools())
        middle = Row([hands, side], align="fill", grow=1)
        timeline = Timeline(self.game, self.step, self.go_to, coaching.curve(), self.say, name="timeline")
        timeline.announced = False
        steppers = Row(self._steppers(), gap=8, grow=1)
        if self.app.canvas.is_compact:  # the steppers stay at the top, where a longer note does not move them
            side.width = steppers.grow = 0
            return Column([header, steppers, side, hands, timeline, legend(self.say)], gap=8)
        return Column([header, middle, timeline, Row([legend(self.say), steppers], gap=12)], gap=8)

    def go_to(self, step: int) -> None:
        self.step = max(0, min(len(self.game) - 1, step))
        self.coaching.page = "decision"

    def _tools(self) -> list[Control]:
        def tool(name: str, label: str, action: Handler, command: Command, lit: bool = False) -> Button:
            button = Button(label, action, MAIN if lit else PLAIN, name=name, commands=[command], size=19, height=46)
            button.key = self.app.keymap.label(command)
            button.chosen = lit
            button.guarded = name == "practise"
            return button

        say = self.say
        in_front = self._coach_in_front
        seat = self.coaching.seat
        whose = tool("whose", self.say.name(self._names[seat]), self._coach_the_next, Command.SORT)
        whose.width = _WHOSE_WIDTH
        return [
            tool("practise", say("xray.tools.practise"), self._practise, Command.PICK_DUE),
            whose,
            tool("coach", say("xray.tools.coach"), self._ask_the_coach, Command.HINT, in_front),
            tool("table", say("xray.tools.table"), lambda: self.show_the_table(self.step), Command.LOG, not in_front),
        ]

    def _ask_the_coach(self) -> None:
        """Bring the coach's panel to the front. If it is there already, go to its next page."""
        if self._coach_in_front:
            self.coaching.turn_the_page(self.step, self.go_to)
        self._coach_in_front = True

    def _coach_the_next(self) -> None:
        self.coaching = CoachPanel(self.app, self.game, (self.coaching.seat + 1) % len(self.game.seats))

    def _practise(self) -> None:
        practise(self.app, self.game, self.step, self.coaching.seat, list(self.app.scenes))

    def _top_of_the_pile(self, view: View) -> Control:
        """The latest event in brief, shown under the coach's notes."""
        event = view.events.last
        words = game_story.headline(event, [seat.name for seat in self._briefly_named], self.say)
        shown = self._cards(getattr(event, "cards", ()))
        shown.grow = 1
        return self._felt(
            Row([Paragraph(words, 17, CREAM, Font.BOLD, width=220), shown], align="fill", announced=True), height=64
        )

    def _steppers(self) -> list[Button]:
        lies = [each.step for each in self.game.plays if each.faults]
        moves = {
            "last_lie": (Command.UP, self._nearest(lies, -1)),
            "back_one": (Command.LEFT, self.step - 1),
            "on_one": (Command.RIGHT, self.step + 1),
            "next_lie": (Command.DOWN, self._nearest(lies, 1)),
        }
        return [self._stepper(name, command, step, height=46) for name, (command, step) in moves.items()]

    def _decision_steppers(self) -> Control:
        steps = self.coaching.decision_steps
        is_unread = self.coaching.page != "decision" and self.step in steps
        moves = {
            "last_decision": (Command.LOG_BACK, self._nearest(steps, -1)),
            "next_decision": (Command.LOG_ON, self.step if is_unread else self._nearest(steps, 1)),
        }
        return Row([self._stepper(name, command, step, height=40) for name, (command, step) in moves.items()], gap=6)

    def _stepper(self, name: str, command: Command, step: int, height: float) -> Button:
        return Button(
            self.say(f"xray.moves.{name}"),
            partial(self.go_to, step),
            MAIN if command is Command.DOWN else PLAIN,
            name=name,
            key=self.app.keymap.label(command),
            commands=[command],
            guarded=False,
            size=19,
            height=height,
            grow=1,
        )

    def _nearest(self, steps: Sequence[int], direction: int) -> int:
        ahead = [step for step in steps if (step - self.step) * direction > 0]
        return min(ahead, key=lambda step: abs(step - self.step), default=self.step)

    def _moment(self, view: View, revealed_play: RevealedPlay | None) -> Control:
        event = view.events.last
        say = self.say
        seats = self._briefly_named
        words: list[Control] = [
            Paragraph(game_story.headline(event, [seat.name for seat in seats], say), 22, INK, Font.DISPLAY)
        ]
        if revealed_play:
            words.append(
                Paragraph(
                    game_story.verdict_on(revealed_play, seats, say),
                    17,
                    RED if revealed_play.faults else GREEN,
                    Font.BOLD,
                )
            )
        if revealed_play and revealed_play.gesture:
            words.append(
                Paragraph(
                    game_story.gesture_of(seats[revealed_play.play.seat], revealed_play.gesture, say), 17, FADED_INK
                )
            )
        top: list[Control] = [Column([Gap(), *words, Gap()], gap=2, grow=1)]
        if (actor := _actor(event)) is not None:
            act = (
                act_of(revealed_play.gesture)
                if revealed_play and revealed_play.gesture
                else _ACTS.get(type(event), Act.REST)
            )
            top.insert(0, Cameo(seats[actor].face, act, width=_ACTOR_WIDTH, shown=0.88))
        shown = self._cards(getattr(event, "cards", ()), centred=True)
        needed = Column(words, gap=2).measure(self.app.canvas, _MOMENT_WIDTH - _ACTOR_WIDTH - 36).y + 6
        extra = max(0, needed - _ACTOR_HEIGHT)  # long sentences take their room from the cards
        rows = [Row(top, align="fill", height=_ACTOR_HEIGHT + extra), self._felt(shown, height=max(50, 96 - extra))]
        return paper(Column(rows, gap=0, announced=True), margin=(12, 10))

    def _pile(self, view: View) -> Control:
        lines: list[Control] = [Label(self.say("xray.pile", count=view.pile_size), 19, GOLD, Font.DISPLAY)]
        for play in reversed(view.pile[-_PLAYS_SHOWN:]):
            said = Label(self.say("xray.play", who=self._names[play.seat], claim=play.claim), 17, CREAM, width=210)
            cards = self._cards(play.cards)
            cards.grow = 1
            lines.append(Row([said, cards], align="fill", height=46))
        return self._felt(Column(lines, gap=4, announced=False), grow=1)

    def _felt(self, item: Control, height: float = 0, grow: float = 0) -> Control:
        table = look_of(self.scenery())
        return Plate(
            item, fill=mix(table.felt[0], table.felt[1], 0.6), edge=table.rim, margin=(16, 8), height=height, grow=grow
        )

    def _cards(self, cards: Sequence[Side], centred: bool = False) -> Drawing:
        return Drawing(lambda canvas, rect: draw_cards(canvas, cards, rect, centred), least=(120, 44))

    def _draw_hand(self, view: View, seat: int, canvas: Canvas, row: FRect) -> None:
        player = self.game.seats[seat]
        acting = _actor(view.events.last) == seat
        canvas.panel(row, PLUM if acting else SLATE, 14, GOLD if acting else PLUM_EDGE, 3 if acting else 2)
        size = min(_LARGEST_FACE, row.h - 10)
        mood = Mood.GLEEFUL if view.winner == seat else Mood.CALM
        left = canvas.put(portrait(player.face, canvas.px(size), mood), (row.x + 8, row.centery), "midleft").right + 8
        canvas.text(
            self.say.name(self._names[seat]),
            (left, row.centery - 11),
            19,
            CREAM,
            Font.DISPLAY,
            "midleft",
            _NAME_ROOM - 8,
        )
        count = self.say("xray.hand", size=view.hand_sizes[seat])
        canvas.text(count, (left, row.centery + 12), 16, MUTED, anchor="midleft")
        held: tuple[Side, ...] = (*view.hands[seat], *[Blank.WON_JOKER] * view.jokers[seat])
        area = FRect(left + _NAME_ROOM, row.y + 6, row.right - left - _NAME_ROOM - 10, row.h - 12)
        lines = max(1, min(int(area.h // _TALLEST_CARD), -(-len(held) // _MOST_IN_A_LINE)))
        length = -(-len(held) // lines)
        for line in range(lines):
            strip = FRect(area.x, area.y + line * area.h / lines, area.w, area.h / lines)
            draw_cards(canvas, held[line * length : (line + 1) * length], strip)


def _actor(event: events.Event) -> int | None:
    match event:
        case events.Dealt():
            return event.dealer
        case events.PutAside():
            return event.spender
        case events.Moved(source=int(seat)) | events.Moved(target=int(seat)) | events.Seen(owner=seat):
            return seat
    return getattr(event, "seat", None)
