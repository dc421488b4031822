"""What every scene shares: the services of the game, and the stack of scenes."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.banter.heard import Heard
from game.english import ENGLISH
from game.history.past_games import History
from game.language.grammar import Language, language_named
from game.setup.players import Players
from game.storage.files import home
from game.storage.json_store import JsonStore
from game.storage.settings import Settings
from game.table import chance
from game.table.dare_bag import DareBag
from game.ui.app.loader import Loader
from game.ui.app.notices import Notices
from game.ui.app.pointer import PointerState
from game.ui.app.renderer import Renderer
from game.ui.app.scene import Scene
from game.ui.art.canvas import Canvas
from game.ui.art.rooms import look_of
from game.ui.audio.music import THEME
from game.ui.audio.sounds import Sounds
from game.ui.audio.speech_service import SpeechService
from game.ui.audio.voices import Saying
from game.ui.input.gamepads import Pads
from game.ui.input.keymap import Command, Keymap
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.system_language import chosen_language
from game.ui.window.game_window import Window

if TYPE_CHECKING:  # the menu must not wait for what only a game night needs
    from game.phones.phone_screen import PhoneScreen
    from game.ui.night.game_night import GameNight


class Overrides(NamedTuple):
    """What the command line sets for one run, in place of the settings."""

    language: Language | None = None
    speech: SpeechService | None = None  # the narrator is on, and speaks through this


NO_OVERRIDES = Overrides()


class App:
    def __init__(self, window: Window, settings_file: JsonStore[Settings], overrides: Overrides = NO_OVERRIDES) -> None:
        self.window = window
        self.settings = settings_file.contents
        self.keymap = Keymap(self.settings.keys, lambda label: self.say.key_name(label))
        self.say: TextCatalogue = TextCatalogue(
            self.settings, self.keymap, overrides.language or chosen_language(self.settings)
        )
        self.sounds = Sounds(self.settings, overrides.speech)
        if overrides.speech or self.settings.narrator:
            self._start_narrator()
        self.heard = Heard(home() / "heard.json")
        self.players = Players(self.settings)
        self.history = History(self.settings, self.players.journal)
        self.dares = DareBag()
        self.loader = Loader(self.players, self.history)
        self.pads = Pads()
        self.notices = Notices(self.say)
        self.scenes: list[Scene] = []
        self.renderer = Renderer(window, self.settings, self.say, self.scenes, self.notices)
        self.pointer = PointerState(self.scenes, self.points_per_unit)
        self.focused = True
        self.night: GameNight | None = None  # it lasts until the menu is reached again
        self.open_file: Callable[[Path], None] = lambda path: None  # for a file that is dropped on the window
        self._settings_file = settings_file
        self._full_scene: Scene | None = None  # the top scene that fills the window

    @property
    def canvas(self) -> Canvas:
        return self.renderer.canvas

    @property
    def tells(self) -> int:
        """The seed of the characters' tells. It stays the same from game to game, so that they can be learnt."""
        if self.settings.tells is None:
            self.settings.tells = chance.new_seed()
            self.save_settings()
        return self.settings.tells

    @property
    def music_scene(self) -> Scene:
        """The top scene that names a piece of music."""
        return next((scene for scene in reversed(self.scenes) if scene.piece), self.scenes[-1])

    @property
    def is_watched(self) -> bool:
        """At a game night the room watches the window, whether or not it has the focus."""
        return self.focused or self.night is not None

    def phone_screen(self) -> "PhoneScreen | None":
        """That of the top scene which has one."""
        screen = next((scene.phone_screen for scene in reversed(self.scenes) if scene.phone_screen), None)
        if screen:
            screen.covered = screen is not self.scenes[-1].phone_screen
        return screen

    def points_per_unit(self) -> float:
        return self.window.size[0] / self.canvas.area.w

    def update(self) -> bool:
        """Take in what the storage thread has read. Returns whether the screen may have changed."""
        if self.sounds.narrator.has_found_a_screen_reader:
            self._start_narrator()
        return self.loader.update(playing_what_counts=any(scene.counts for scene in self.scenes))

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scenes[-1].interrupted()
            scene.tree.cursor_shown = self.scenes[-1].tree.cursor_shown
        self.scenes.append(scene)
        self._scenes_changed()
        scene.entered()

    def pop(self) -> None:
        closed = self.scenes.pop()
        self.scenes[-1].tree.cursor_shown = closed.tree.cursor_shown
        self.scenes[-1].uncovered()
        self._scenes_changed()

    def go_home(self) -> None:
        del self.scenes[2:]
        self.pop()

    def open(self, scene: Scene) -> None:
        """Close every scene but the menu, and open this one."""
        self.scenes[0].tree.cursor_shown = self.scenes[-1].tree.cursor_shown
        del self.scenes[1:]
        self.push(scene)

    def return_to(self, scenes: Sequence[Scene]) -> None:
        """Put back an earlier stack of scenes."""
        self.scenes[:] = [*scenes, self.scenes[-1]]
        self.pop()

    def quit(self) -> None:
        self.scenes.clear()

    def speak(self, saying: Saying, shown: str) -> bool:
        """Have a character say a line that is `shown` on screen. Returns False if it cannot be heard."""
        heard = self.sounds.speak(saying)
        if heard and self.say.language is ENGLISH:
            self.sounds.narrator.voiced.add(shown)
        return heard

    def notify(self, text: str) -> None:
        self.notices.add(text)

    def show_the_pads_buttons(self) -> None:
        """Label the controls for the pad that is in use, or for the keyboard if none is."""
        self.keymap.on_the_pad = {
            command: each.translated(self.say.fill) for command, each in self.pads.labels().items()
        }

    def follow_any_screen_reader(self) -> None:
        """Turn the narrator on shortly if one is running, unless the player has chosen."""
        if self.settings.narrator is None and not self.sounds.narrator.is_on:
            self.sounds.narrator.look_for_a_screen_reader()

    def switch_narrator(self, on: bool) -> None:
        if on:
            self._start_narrator()
        else:
            self.sounds.narrator.tell(self.say("narrator.off"))
            self.sounds.narrator.switch(False)
        self.settings.narrator = on
        self.save_settings()

    def choose_language(self, code: str) -> None:
        language = language_named(code)

        def change() -> None:
            self.settings.language = self.sounds.narrator.language = code
            self.say.language = language
            self.save_settings()

        self.loader.read(language.load, lambda nothing: change())

    def save_settings(self) -> None:
        """Store the settings, and put them into effect."""
        self.window.set_full_screen(self.settings.full_screen)
        self.renderer.apply_settings()
        self._settings_file.save()

    def close(self) -> None:
        """Release what must be released before `pygame.quit`."""
        self._end_the_night()
        self.loader.close()
        self.sounds.close()
        self.pads.switch(False)  # otherwise pygame's controller module still thinks that it is running
        self.window.close()  # otherwise collecting it destroys whichever window then has its address

    def _start_narrator(self) -> None:
        narrator = self.sounds.narrator
        narrator.language = self.say.language.code
        narrator.switch(True)
        narrator.tell(self.say("narrator.on", key=self.keymap.key(Command.NARRATOR).label))

    def _end_the_night(self) -> None:
        if self.night:
            self.night.close()
            self.night = None

    def _scenes_changed(self) -> None:
        if len(self.scenes) == 1:
            self._end_the_night()
            self.sounds.narrator.listener = None
        self.renderer.stale = True
        self.scenes[-1].tree.reveal()
        full_scene = next(scene for scene in reversed(self.scenes) if scene.opaque)
        if full_scene is not self._full_scene:  # whoever was speaking is no longer on screen
            self._full_scene = full_scene
            self.sounds.voices.hush()
            self.sounds.narrator.voiced.clear()
        room = next((look_of(scene.room).base for scene in reversed(self.scenes) if scene.room), None)
        self.sounds.enter(room, self.music_scene.piece or THEME)
