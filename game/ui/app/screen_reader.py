"""Has the narrator read each screen: its text, the control with the focus, and whatever changes."""

from itertools import cycle, groupby
from weakref import WeakKeyDictionary, ref

from game.ui.app.application import App
from game.ui.app.scene import Scene
from game.ui.app.screen_reading import ScreenReading
from game.ui.input.input_events import ReadOut, Topic
from game.ui.input.keymap import DEFAULT_KEYS, Command
from game.ui.text.spoken_text import in_one_breath
from game.ui.widgets.focus import reachable

_FACTS = (Topic.HAND, Topic.CLAIM, Topic.PILE, Topic.SEATS)


class ScreenReader:
    def __init__(self, app: App) -> None:
        self._app = app
        self._narrator = app.sounds.narrator
        self._was_on = False
        self._scene: ref[Scene] | None = None
        self._lines_read: WeakKeyDictionary[Scene, set[str]] = WeakKeyDictionary()
        self._focus = ""
        self._focus_words: list[str] = []
        self._surroundings: list[str] = []
        self._refusals = 0
        self._presses_too_soon = 0
        self._notice = ""
        self._line = -1  # where the reading keys have got to
        self._facts = cycle(_FACTS)

    def has_just_come_on(self) -> bool:
        """Ask once in each frame. If so, the screen is read from the start."""
        narrator = self._narrator
        has_come_on = narrator.is_on and not self._was_on
        self._was_on = narrator.is_on
        if has_come_on:
            self._scene = None
            self._lines_read.clear()
        return has_come_on

    def follow(self) -> None:
        """Call this whenever the screen may have changed."""
        if not self._was_on:
            return
        scene = self._app.scenes[-1]
        is_new = self._scene is None or self._scene() is not scene
        if is_new:
            self._scene = ref(scene)
            self._focus = ""
            self._surroundings = []
            self._refusals = scene.tree.refusals
            self._presses_too_soon = scene.tree.presses_too_soon
            self._line = -1
        if not scene.is_private:
            self._tell_any_refusal(scene)
            self._tell_the_changes(scene, self._read(scene), is_new)
        self._refusals = scene.tree.refusals
        self._presses_too_soon = scene.tree.presses_too_soon
        notice = next(iter(self._app.notices.waiting), "")
        if notice != self._notice:
            self._notice = notice
            self._narrator.tell(notice)

    def answer(self, request: ReadOut) -> None:
        if self._narrator.is_on:
            scene = self._app.scenes[-1]
            own = scene.read_out(request)
            if own and request.topic is Topic.SCREEN and not scene.is_private:
                own = in_one_breath([own, *(line.text for line in self._read(scene).lines if line.announced)])
            self._narrator.tell(own or self._general_answer(scene, request.topic))

    def answer_in_turn(self) -> None:
        """For a pad, which has one chord for all of it: the next fact at a table, and elsewhere the whole screen."""
        self.answer(ReadOut(next(self._facts)))

    def _read(self, scene: Scene) -> ScreenReading:
        return ScreenReading(self._app.renderer.screen_text(), self._app.say, scene.announces)

    def _tell_any_refusal(self, scene: Scene) -> None:
        if scene.tree.refusals != self._refusals and scene.tree.refusal:
            self._narrator.tell(self._app.say.reason(scene.tree.refusal))
        elif scene.tree.presses_too_soon != self._presses_too_soon:
            self._narrator.tell(self._app.say("narrator.too_soon"))

    def _tell_the_changes(self, scene: Scene, reading: ScreenReading, is_new: bool) -> None:
        """The focus comes first if the player has moved it or changed it. If the screen has moved it, it comes last."""
        focused = scene.tree.focused
        words = reading.words_for(focused) if focused else []
        surroundings = reading.surroundings_of(focused) if focused else []
        lines = [line.text for line in reading.lines if line.announced and not line.group]
        already = {*self._lines_read.get(scene, ()), *words, *self._narrator.voiced}
        if is_new and scene.announces:  # a screen that is come back to is named again
            already.difference_update(set(lines[:1]) - self._narrator.voiced)
        news = [line for line, _ in groupby(lines) if line not in already]
        moved = (focused.name if focused else "") != self._focus
        focus = [
            *(each for each in surroundings if each not in self._surroundings),
            *(each for each in words if moved or each not in self._focus_words),
        ]
        for text in (in_one_breath(focus), *news) if scene.tree.find(self._focus) else (*news, in_one_breath(focus)):
            self._narrator.tell(text)
        self._lines_read[scene] = set(lines)
        self._focus = focused.name if focused else ""
        self._focus_words = words
        self._surroundings = surroundings

    def _general_answer(self, scene: Scene, topic: Topic) -> str:
        say = self._app.say
        if scene.is_private:
            return say("narrator.private")
        if topic is Topic.KEYS:
            return self._keys(scene)
        reading = self._read(scene)
        lines = [line.text for line in reading.lines]
        if topic not in (Topic.LINE_BEFORE, Topic.LINE_AFTER):
            focused = scene.tree.focused
            return in_one_breath([*lines, *(reading.words_for(focused) if focused else ())])
        self._line = max(-1, min(len(lines), self._line + (1 if topic is Topic.LINE_AFTER else -1)))
        return lines[self._line] if self._line in range(len(lines)) else say("narrator.no_more")

    def _keys(self, scene: Scene) -> str:
        """What can be done here."""
        say = self._app.say
        label = self._app.keymap.label
        reading = self._read(scene)
        keys = say.keys()
        usable = (each for each in scene.tree.controls if each.commands and not each.refusal)
        commands = {each.commands[0]: each for each in usable if each.commands[0] in DEFAULT_KEYS}
        if not scene.announces:  # at a table, the log's keys are listed with the reading keys
            commands.pop(Command.LOG_BACK, None)
            commands.pop(Command.LOG_ON, None)
        own = [
            say(
                "narrator.key",
                key=label(command),
                does=(reading.name_of(control) or say(f"commands.{command}")).rstrip(".!"),
            )
            for command, control in commands.items()
        ]
        moving = [say("narrator.keys.moving", **keys)] if reachable(scene.tree.controls) else []
        picking = [say("narrator.keys.picking", **keys)] if scene.tree.find("hand") else []
        reading_keys = say("narrator.keys.reading" if scene.announces else "narrator.keys.at_the_table", **keys)
        return " ".join([*moving, *picking, *own, reading_keys])
