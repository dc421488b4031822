"""What the game uses to make sound: effects, the room tone, the music and the voices, each at its own volume."""

from functools import partial
from random import Random

import pygame

from game.resources import ASSETS
from game.storage.settings import Settings
from game.ui.art.tween import approach
from game.ui.audio.decoding import load_sound
from game.ui.audio.mixer import Mixer
from game.ui.audio.music import Music, Tension
from game.ui.audio.narrator import Narrator
from game.ui.audio.room_tone import RoomTone
from game.ui.audio.speech_service import SpeechService
from game.ui.audio.voices import Saying, Voices

_STOPS_THE_MUSIC = {"suspense": 2.4, "win": 2.2}  # seconds of silence, by effect
# Seconds for a whole change of volume:
_FOCUS_FADE = 0.3
_DUCK = 0.1
_UNDUCK = 1.2
_UNDER_SPEECH = 0.4  # the volume of everything else while somebody speaks
_SILENCING_VOICE = "tod"  # the music and the room tone are silent while this voice speaks


class Sounds:
    """No method but `close` and `wait` blocks. While there is no audio device, nothing is played."""

    def __init__(self, settings: Settings, speech: SpeechService | None = None) -> None:
        self.narrator = Narrator(speech)
        self._settings = settings
        self._effects: dict[str, list[pygame.Sound]] = {}  # the takes of each; only the playback thread uses it
        self._mixer = Mixer(self._load_effects, self._effects.clear)
        self._music = Music(self._mixer)
        self._room_tone = RoomTone(self._mixer)
        self.voices = Voices(self._mixer)
        self._room: str | None = None
        self._piece: str | None = None
        self._suspended = False
        self._focus_volume = 1.0
        self._background_volume = 1.0
        self._random = Random()

    def open(self) -> None:
        """Start opening the device in the background."""
        self._mixer.start()

    def close(self) -> None:
        self.narrator.close()
        self._mixer.stop()
        self._reset()
        self._mixer.wait()

    def wait(self) -> None:
        """Block until the device has opened or failed to, and everything that was asked of it is done."""
        self._mixer.wait()
        self._mixer.update(0)

    def suspend(self, hidden: bool) -> None:
        """Release the device while the window is hidden, because even a silent mixer uses power."""
        if hidden and self._mixer.is_started:
            self._suspended = True
            self._mixer.stop()
            self._reset()
        elif self._suspended and not hidden:
            self._suspended = False
            self._mixer.start()

    def device_lost(self) -> None:
        """Reopen the device. SDL never reconnects by itself after an unplugging, or a sound server's restart."""
        if self._mixer.is_started:
            self._mixer.reopen_soon()
            self._reset()

    def speak(self, saying: Saying) -> bool:
        """Queue a saying if voices can be heard, and return whether they can."""
        if audible := bool(self._mixer.is_open and self._volume(self._settings.voices_volume)):
            self.voices.speak(saying)
        return audible

    @property
    def holds_the_clocks(self) -> bool:
        """Whether somebody who plays by ear is still being told something."""
        return self.narrator.is_on and (self.narrator.busy or self.voices.busy)

    def play(self, name: str) -> None:
        if name in _STOPS_THE_MUSIC and self._mixer.is_open:
            self._music.silence_for(_STOPS_THE_MUSIC[name])
        if volume := self._volume(self._settings.effects_volume):
            self._mixer.run(partial(self._play_effect, name, volume * (_UNDER_SPEECH if self.voices.busy else 1)))

    def enter(self, room: str | None, piece: str | None) -> None:
        """Change to this room's tone and this piece of music."""
        self._room = room
        self._piece = piece

    def update(self, seconds: float, in_front: bool, tension: Tension) -> None:
        settings = self._settings
        self._focus_volume = approach(self._focus_volume, in_front, seconds / _FOCUS_FADE)
        self._mixer.update(seconds)
        self.narrator.update(seconds)
        if not self._mixer.is_open:
            return
        self.voices.update(seconds, self._volume(settings.voices_volume), held=self.narrator.busy)
        self._duck(seconds)
        self._room_tone.update(self._room, self._volume(settings.room_volume) * self._background_volume)
        piece = self._piece if settings.music_volume and not settings.muted else None
        self._music.update(seconds, piece, tension, self._volume(settings.music_volume) * self._background_volume)

    def _reset(self) -> None:
        """Forget what was playing, so that it starts again when the device next opens."""
        self.voices.stop_all()
        self._music = Music(self._mixer)
        self._room_tone = RoomTone(self._mixer)

    def _load_effects(self) -> None:
        for path in sorted((ASSETS / "sounds").glob("*.ogg")):
            if not path.stem.startswith("room-") and (take := load_sound(path)):
                self._effects.setdefault(path.stem.rstrip("-0123456789"), []).append(take)

    def _play_effect(self, name: str, volume: float) -> None:
        if takes := self._effects.get(name):
            take = self._random.choice(takes)
            take.set_volume(volume)
            take.play()

    def _duck(self, seconds: float) -> None:
        speaking = self.voices.speaking
        under_speech = self.voices.busy or self.narrator.busy
        target = 0 if speaking and speaking.voice == _SILENCING_VOICE else _UNDER_SPEECH if under_speech else 1
        step = seconds / (_DUCK if target < self._background_volume else _UNDUCK)
        self._background_volume = approach(self._background_volume, target, step)

    def _volume(self, setting: int) -> float:
        return 0 if self._settings.muted else self._focus_volume * setting / 10
