"""Questions to the room, which one of its people answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.engine.reasons import Reason
from game.storage.settings import Key
from game.table.seats import Seat
from game.ui.app.application import App
from game.ui.art.theme import MUTED
from game.ui.art.tween import Countdown
from game.ui.input.input_events import ButtonDown
from game.ui.input.keymap import Command
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import DANGER, MAIN, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Catcher, Control, Handler
from game.ui.widgets.labels import Paragraph

_FACE = 52
_PAUSE = 1.5  # seconds


@dataclass(eq=False)
class _Person(Button):
    _: KW_ONLY
    buzzer: Key | None

    def takes(self, pressed: ButtonDown) -> bool:
        return self.buzzer is not None and pressed.key is not None and pressed.key.scancode == self.buzzer.scancode


class _Question(Popup):
    def answer(self, then: Handler) -> None:
        self.back()
        if isinstance(refusal := then(), Reason):
            self.app.notify(self.say.reason(refusal))


class ChoosePerson(_Question):
    width = 560.0

    def __init__(
        self,
        app: App,
        question: str,
        people: Mapping[int, Seat],
        then: Callable[[int], object],
        otherwise: tuple[str, Handler] | None = None,
        safe_first: bool = False,
    ) -> None:
        """With `safe_first` the focus starts on `otherwise`, so that a press made by habit chooses nobody."""
        super().__init__(app)
        self.tree.focus = "otherwise" if safe_first else ""
        self._question = question
        self._people = people
        self._then = then
        self._otherwise = otherwise

    def heading(self) -> str:
        return self._question

    def body(self) -> Control:
        rows = [self._row(index, seat) for index, seat in self._people.items()]
        if self._otherwise:
            rows.append(Button(self._otherwise[0], partial(self.answer, self._otherwise[1]), name="otherwise"))
        return Column(rows, gap=8)

    def _row(self, index: int, seat: Seat) -> Control:
        choose = partial(self.answer, partial(self._then, index))
        button = _Person(self.say.name(seat.name), choose, name=f"seat {index}", buzzer=seat.buzzer, grow=1)
        button.key = seat.buzzer.label if seat.buzzer and self.app.pads.in_use is None else ""
        return Row([Face(seat.face, _FACE), button])


class CatchOrCall(_Question):
    """Asks the person whose buzz could be a catch or a call which they mean."""

    width = 720.0

    def __init__(
        self, app: App, who: str, catch: Handler, call: Handler, is_from_anothers_pad: Callable[[ButtonDown], bool]
    ) -> None:
        super().__init__(app)
        self._who = who
        self._answers = {Command.CATCH: catch, Command.CALL: call}
        self._is_from_anothers_pad = is_from_anothers_pad

    def heading(self) -> str:
        return self.say("table.two_minds.heading", who=self._who)

    def body(self) -> Control:
        return Row([self._answer(command, then) for command, then in self._answers.items()])

    def controls(self) -> Sequence[Control]:
        return [*super().controls(), Catcher(self._is_from_anothers_pad, lambda pressed: None, name="other pads")]

    def _answer(self, command: Command, then: Handler) -> Button:
        label = self.say(f"table.two_minds.answers.{command}")
        note = self.say(f"table.two_minds.notes.{command}")
        button = Button(label, partial(self.answer, then), DANGER, name=command, note=note, size=28, height=84, grow=1)
        button.key = self.app.keymap.label(command)
        button.commands = [command]
        return button


class ConfirmPerson(_Question):
    """One person confirms with their buzzer, a click, or a pad.

    The key that raised the question confirms too, but only after a pause, so that drumming on it never does.
    """

    width = 700.0

    def __init__(self, app: App, question: str, person: Seat, key: Command, then: Handler) -> None:
        super().__init__(app)
        self._key = key
        self._too_soon = Countdown()
        self._too_soon.start(_PAUSE)
        self._question = question
        self._person = person
        self._then = then

    def heading(self) -> str:
        return self._question

    def body(self) -> Control:
        person = self._person
        yes = _Person(
            self.say("evening.confirm.it_is_me", who=person.name),
            self._confirm,
            MAIN,
            name="confirm",
            buzzer=person.buzzer,
        )
        yes.grow = 1
        yes.height = 62
        yes.focusable = False
        by_pad = self.app.keymap.on_the_pad.get(Command.PICK)
        yes.key = by_pad or (person.buzzer.label if person.buzzer else "")
        about = Paragraph(self.say("evening.confirm.about"), 19, MUTED, centred=True)
        return Column([Row([Face(person.face, 84), yes]), about])

    def footer(self) -> Control:
        back = self.back_button(self.say("evening.confirm.no"))
        back.focusable = False
        return back

    def controls(self) -> Sequence[Control]:
        pad = Catcher(_is_a_pads_yes, lambda pressed: self._confirm(), name="by pad", guarded=True)
        again = Catcher(lambda pressed: pressed.command is self._key, self._pressed_again, name="again")
        return [*super().controls(), pad, again]

    def update(self, seconds: float) -> bool:
        self._too_soon.update(seconds)
        return False

    def _pressed_again(self, pressed: ButtonDown) -> None:
        if self._too_soon:
            self._too_soon.start(_PAUSE)
        else:
            self._confirm()

    def _confirm(self) -> None:
        self.answer(self._then)


def _is_a_pads_yes(pressed: ButtonDown) -> bool:
    return pressed.pad is not None and pressed.command is Command.PICK
