"""What every animation works with."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game.ai.decision import Cues, Mood
from game.banter.conversation import Utterance
from game.banter.lines import Occasion
from game.engine.views import View
from game.ui.art.card_pictures import Blank
from game.ui.board.board import Board
from game.ui.board.effects import Stamp
from game.ui.board.speech_bubbles import reading_time
from game.ui.board.sprite import FLIGHT, Sprite
from game.ui.board.table_host import TableHost
from game.ui.board.table_speech import TableSpeech
from game.ui.figures.figure import Act
from game.ui.text.banter_text import TableBanter, in_words
from game.ui.text.catalogue import TextCatalogue

Animation = Iterator[float]

_LONGEST_PAUSE = 1.2


@dataclass
class Stage:
    board: Board
    banter: TableBanter
    speech: TableSpeech
    host: TableHost
    narrate: Callable[..., None]  # for texts that are shown, and have no row in the log
    sound: Callable[[str], None]
    view: View  # after the event; the board shows the one before, until `present`
    present: Callable[[], None]
    cues: Cues = field(default_factory=Cues)

    @property
    def say(self) -> TextCatalogue:
        return self.board.say

    def name(self, seat: int) -> str:
        return self.board.names[seat]

    def is_opponent(self, seat: int) -> bool:
        return not self.board.players[seat].is_person

    def talk(self) -> list[Utterance]:
        """What is said about the event, in order. Ask once, after `present`."""
        return self.banter.on_the_beat(self.cues.tell)

    def words(self, said: Utterance) -> str:
        return in_words(said, self.board.names, self.say)

    def speak(self, talk: Sequence[Utterance], or_else: str = "") -> Animation:
        """Show and speak each line, pausing before each answer so that it comes before the next move.

        `or_else` is a sound that stands in for the first speaker, if they are not to be heard.
        """
        for index, said in enumerate(talk):
            if index:
                yield min(_LONGEST_PAUSE, reading_time(self.words(talk[index - 1])) / 2)
            self.board.bubbles.say(said.seat, self.words(said), gives_way=said.occasion is Occasion.PASS)
            if not self.speech.utter(said) and or_else and not index:
                self.sound(or_else)

    def act(self, seat: int, act: Act, seconds: float | None = None, towards: int | None = None) -> None:
        self.board.seated.act(seat, act, seconds, towards)

    def feel(self, seat: int, mood: Mood, seconds: float = 2.5) -> None:
        self.board.seated.feel(seat, mood, seconds)

    def all_act(self, act: Act, but: int | None = None) -> None:
        self.board.seated.everybody(lambda seat: self.act(seat, act), but)

    def all_feel(self, mood: Mood, but: int | None = None) -> None:
        self.board.seated.everybody(lambda seat: self.feel(seat, mood), but)

    def all_look_at(self, seat: int | None) -> None:
        self.board.seated.watch(seat)

    def stamp(self, word: str, cause: str, colour: str, lasts: float, at: Vector2 | None = None) -> None:
        self.board.effects.stamp = Stamp(word, cause, colour, at or self.board.layout.verdict, lasts)

    def stamp_at_seat(self, seat: int, word: str, cause: str, colour: str, lasts: float) -> None:
        place = self.board.layout.seats[seat]
        at = Vector2(place.plate.center) + Vector2(0, 52 if place.spot else -96)
        self.board.effects.stamp = Stamp(word, cause, colour, at, lasts, size=32)


def fly(sprites: Sequence[Sprite], face_down: bool = False, spread: float = 0.2, after: float = 0.0) -> float:
    """Launch cards one after another, within `spread` seconds. Returns the time until the last has landed."""
    stagger = min(0.035, spread / max(1, len(sprites)))
    for index, sprite in enumerate(sprites):
        sprite.launch(after + index * stagger)
        if face_down:
            sprite.turn_to(Blank.BACK, after + index * stagger)
    return after + FLIGHT + stagger * max(0, len(sprites) - 1)
