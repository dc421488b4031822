"""A screen as the narrator finds it: its lines of text, and the words of each control that takes the focus."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from game.engine.reasons import Reason
from game.plain_text import one_line
from game.ui.art.screen_text import Description, ScreenText
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.spoken_text import in_one_breath
from game.ui.widgets.control import Control
from game.ui.widgets.focus import reachable
from game.ui.widgets.states import ControlState

_SYMBOLS = {"`~": "backtick", "/": "slash"}


class ScreenLine(NamedTuple):
    text: str
    announced: bool  # whether it is read when it appears
    group: Control | None


class ScreenReading:
    def __init__(self, drawn: ScreenText, say: TextCatalogue, announces: bool) -> None:
        self.lines: list[ScreenLine] = []  # whatever is not part of a control that takes the focus
        self._say = say
        self._announces = announces
        self._texts: dict[Control, list[str]] = defaultdict(list)
        self._groups: dict[Control, list[Control]] = {}  # those that each control is within, outermost first
        self._names: dict[Control | None, str] = {}
        last_block = None
        for description, within in drawn.items:
            controls = cast(tuple[Control, ...], within)
            text = self._worded(description)
            if not text or any(each.spoken and one_line(each.spoken) != text for each in controls):
                continue
            groups = [each for each in controls if each.is_group]
            self._names.setdefault(controls[-1] if controls else None, text)
            if owners := reachable(controls):
                self._texts[owners[-1]].append(text)
                self._groups[owners[-1]] = groups
                continue
            # A button's label and its key are one line, and so is all of an announcement.
            block = next((each for each in controls if each.announced or each.commands), None)
            if block and block is last_block:
                text = in_one_breath([self.lines.pop().text, text])
            last_block = block
            self.lines.append(ScreenLine(text, self._is_announced(controls), groups[-1] if groups else None))

    def name_of(self, control: Control) -> str:
        """The first text that it draws."""
        return self._names.get(control, "")

    def surroundings_of(self, control: Control) -> list[str]:
        """The text of each group that the control is within."""
        groups = self._groups.get(control, ())
        return [in_one_breath(line.text for line in self.lines if line.group is group) for group in groups]

    def words_for(self, control: Control) -> list[str]:
        """Its name, its state, whatever else is written on it, why it would refuse, and its help."""
        (name, *rest) = self._texts.get(control) or [""]
        states = (
            control.state,
            ControlState.CHOSEN() if control.chosen else None,
            ControlState.ADJUSTABLE() if control.keeps_left_and_right else None,
            ControlState.TEXT_FIELD() if control.takes_text else None,
        )
        # A control's value is drawn after its name, and belongs before the word for its kind.
        written = [name, *self._all_worded(states[:2]), *rest, *self._all_worded(states[2:])]
        words = [*written, *self._all_worded([control.refusal, control.about, control.tip])]
        if len(words) > 1 and words[1].startswith(f"{name}:"):  # the name would be said twice
            del words[0]
        return list(dict.fromkeys(filter(None, words)))

    def _is_announced(self, controls: Sequence[Control]) -> bool:
        return next((each.announced for each in reversed(controls) if each.announced is not None), self._announces)

    def _all_worded(self, descriptions: Iterable[Description | None]) -> list[str]:
        return [self._worded(each) for each in descriptions if each]

    def _worded(self, description: Description) -> str:
        if isinstance(description, Reason):
            return self._say.reason(description)
        if description in _SYMBOLS:
            return self._say(f"narrator.symbols.{_SYMBOLS[str(description)]}")
        return one_line(description) if isinstance(description, str) else self._say("narrator.cards", cards=description)
