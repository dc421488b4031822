"""The X-ray: a game replayed with every card face up, on a timeline of its lies."""

from functools import partial

from pygame import FRect, Vector2

from game import words
from game.ai.decision import Mood
from game.engine.events import Fault
from game.engine.views import View
from game.table.hindsight import Deed, Hindsight
from game.ui import story, wording
from game.ui.app import App
from game.ui.art import faces, svg
from game.ui.art.canvas import Canvas, box
from game.ui.art.cards import Blank, Side
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_cards
from game.ui.inputs import Input, KeyPress, Motion, Press, Release, Wheel
from game.ui.keys import Command
from game.ui.scenes.form_scene import FormScene
from game.ui.theme import CREAM, GOLD, INK, MINT, MUTED, NIGHT, PLUM, PLUM_EDGE, ROSE, SLATE
from game.ui.widgets.controls import MAIN, PLAIN, Button, Control

_SHAPES = {
    Fault.SKIP: "M10 2 L18.5 17 H1.5Z",
    Fault.COUNT: "M3 3 H17 V17 H3Z",
    Fault.CARDS: "M10 1.5 L18.5 10 L10 18.5 L1.5 10Z",
}
_TRUTH = svg.dot(10, 10, 3.5, MINT)
_TELL = svg.line("M3 10 Q10 2 17 10 Q10 18 3 10Z", GOLD, 2) + svg.dot(10, 10, 2.5, GOLD)


def _mark(faults: Fault, caught: bool) -> str:
    """The shape says what was wrong, and a hollow one was caught."""
    shape = next((steps for fault, steps in _SHAPES.items() if fault in faults), None)
    return svg.path(shape, NIGHT if caught else ROSE, ROSE, 2.5) if shape else _TRUTH


_LEGEND = (
    ("truth", _TRUTH),
    ("lie", _mark(Fault.CARDS, False)),
    ("miscount", _mark(Fault.COUNT, False)),
    ("skip", _mark(Fault.SKIP, False)),
    ("caught", _mark(Fault.CARDS, True)),
    ("tell", _TELL),
)


class XRay(FormScene):
    def __init__(self, app: App, game: Hindsight) -> None:
        super().__init__(app)
        self.game, self.step = game, 0
        self._names = [seat.name for seat in game.seats]
        self._scrubbing = False
        self.form.focus = 4

    def controls(self) -> list[Control]:
        page, label = self._page, self.app.keymap.label
        moves = (
            ("Last lie", Command.UP, partial(self._jump, -1)),
            ("Back one", Command.LEFT, partial(self._go_by, -1)),
            ("On one", Command.RIGHT, partial(self._go_by, 1)),
            ("Next lie", Command.DOWN, partial(self._jump, 1)),
        )
        controls: list[Control] = [
            Button(FRect(page.x, page.bottom - 44, 170, 44), "Close", self.back, key=label(Command.PAUSE))
        ]
        for index, (text, command, action) in enumerate(moves):
            rect = FRect(page.right - 830 + 210 * index, page.bottom - 44, 200, 44)
            controls.append(Button(rect, text, action, MAIN if command is Command.DOWN else PLAIN, label(command)))
        return controls

    def handle(self, event: Input) -> None:
        keys = {Command.UP: 1, Command.LEFT: 2, Command.RIGHT: 3, Command.DOWN: 4}
        match event:
            case KeyPress(command=Command() as command) if command in keys:
                self.controls()[keys[command]].activate()
            case Wheel():
                self._go_by(-round(event.steps))
            case Press() if self.timeline.inflate(30, 16).collidepoint(event.at):
                self._scrubbing = True
                self._scrub(event.at)
            case Motion() if self._scrubbing:
                self._scrub(event.at)
            case _:
                self._scrubbing &= not isinstance(event, Release)
                super().handle(event)

    @property
    def timeline(self) -> FRect:
        return FRect(self._page.x + 16, self._page.bottom - 128, self._page.w - 32, 70)

    def draw(self, canvas: Canvas) -> None:
        page, view = self._page, self.game.view(self.step)
        deed = next((deed for deed in self.game.deeds if deed.step == self.step), None)
        canvas.fill(canvas.area, INK)
        title = f"X-ray: {wording.title(view.rules, self.app.settings)}"
        canvas.text(title, (page.x, page.y + 18), 28, CREAM, Font.DISPLAY, "midleft")
        x = page.right
        for word, shape in reversed(_LEGEND):
            x = canvas.text(word, (x, page.y + 20), 17, MUTED, anchor="midright").x - 14
            canvas.shape(shape, (20, 20), (x, page.y + 21), 18)
            x -= 28
        self._draw_hands(canvas, view, FRect(page.x, page.y + 46, page.w - 402, page.h - 190))
        self._draw_moment(canvas, view, deed, FRect(page.right - 390, page.y + 46, 390, page.h - 196))
        self._draw_timeline(canvas)
        self.form.draw(canvas)

    @property
    def _page(self) -> FRect:
        return box(self.app.canvas.area.center, (min(1400, self.app.canvas.area.w - 48), 764))

    def _go_by(self, steps: int) -> None:
        self.step = max(0, min(len(self.game) - 1, self.step + steps))

    def _jump(self, direction: int) -> None:
        ahead = [deed.step for deed in self.game.deeds if deed.faults and (deed.step - self.step) * direction > 0]
        self.step = min(ahead, key=lambda step: abs(step - self.step), default=self.step)

    def _scrub(self, at: Vector2) -> None:
        self._go_by(round((at.x - self.timeline.x) / self.timeline.w * (len(self.game) - 1)) - self.step)

    def _draw_hands(self, canvas: Canvas, view: View, area: FRect) -> None:
        event, height = view.events.last, min(144, area.h / len(view.seats))
        for seat, player in enumerate(self.game.seats):
            row, acting = (
                FRect(area.x, area.y + seat * height, area.w, height - 6),
                getattr(event, "seat", None) == seat,
            )
            canvas.panel(row, PLUM if acting else SLATE, edge=GOLD if acting else None)
            mood = Mood.GLEEFUL if view.winner == seat else Mood.SMUG if acting else Mood.CALM
            canvas.put(faces.bust(player.face, canvas.px(min(64, row.h * 0.78)), mood), (row.x + 38, row.centery))
            canvas.text(player.name, (row.x + 76, row.centery - 11), 19, CREAM, Font.BOLD, "midleft", 100)
            canvas.text(words.cards(view.hand_sizes[seat]), (row.x + 76, row.centery + 12), 16, MUTED, anchor="midleft")
            held: tuple[Side, ...] = (*view.hands[seat], *[Blank.WON_JOKER] * view.jokers[seat])
            draw_cards(
                canvas, held, FRect(row.x + 184, row.y + 5, row.w - 194, row.h - 10), self.app.settings.four_colour
            )

    def _draw_moment(self, canvas: Canvas, view: View, deed: Deed | None, area: FRect) -> None:
        canvas.panel(area, NIGHT, 14, edge=PLUM_EDGE)
        canvas.text(
            story.headline(view.events.last, self._names),
            (area.centerx, area.y + 30),
            24,
            CREAM,
            Font.BOLD,
            widest=area.w - 24,
        )
        four_colour = self.app.settings.four_colour
        shown = getattr(view.events.last, "cards", ())
        draw_cards(canvas, shown, FRect(area.x + 14, area.y + 58, area.w - 28, 116), four_colour, centred=True)
        if deed:
            verdict = canvas.paragraph(
                story.verdict_on(deed, self._names), 19, ROSE if deed.faults else MINT, area.w - 30, centred=True
            )
            canvas.put(verdict, (area.centerx, area.y + 184), "midtop")
        canvas.text(
            f"THE PILE: {words.cards(view.pile_size).upper()}",
            (area.x + 16, area.y + 284),
            15,
            MUTED,
            Font.BOLD,
            "midleft",
        )
        for index, play in enumerate(reversed(view.pile[-5:])):
            line = FRect(area.x + 16, area.y + 300 + 52 * index, area.w - 32, 46)
            canvas.text(self._names[play.seat], (line.x, line.y + 12), 17, MUTED, anchor="midleft", widest=130)
            canvas.text(words.in_figures(play.claim), (line.x, line.y + 33), 18, CREAM, Font.BOLD, "midleft")
            draw_cards(canvas, play.cards, FRect(line.x + 140, line.y, line.w - 140, line.h), four_colour)

    def _draw_timeline(self, canvas: Canvas) -> None:
        line = self.timeline

        def across(step: int) -> float:
            return line.x + line.w * step / max(1, len(self.game) - 1)

        canvas.panel(line.inflate(32, 0), NIGHT, 12)
        canvas.fill(FRect(line.x, line.centery + 9, line.w, 2), PLUM_EDGE)
        canvas.panel(box((across(self.step), line.centery), (20, line.h - 6)), "#ffc24b38", 7, edge=GOLD)
        for deed in self.game.deeds:
            canvas.shape(
                _mark(deed.faults, deed.caller is not None), (20, 20), (across(deed.step), line.centery + 10), 17
            )
            if deed.tell:
                canvas.shape(_TELL, (20, 20), (across(deed.step), line.centery - 14), 17)
