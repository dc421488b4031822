"""Times Tod's lines as the host, and shows and speaks them. The game never waits for him."""

from collections import deque
from dataclasses import dataclass

from game.ai.characters import NAMES
from game.banter.host import HostLine, has_a_host
from game.banter.host_lines import HOST, HostCue
from game.banter.spoken import phrases
from game.engine.actions import Do
from game.engine.events import Played
from game.engine.state import Phase
from game.engine.views import Onlooker, View
from game.table.live_game import LiveGame
from game.table.notes import OpenDare
from game.ui.audio.sounds import Sounds
from game.ui.audio.voices import Saying, Urgency
from game.ui.board.board import Board
from game.ui.board.speech_bubbles import reading_time
from game.ui.board.table_narration import TableNarration
from game.ui.board.table_speech import FASTEST_CHATTER
from game.ui.text.banter_text import TableBanter
from game.ui.text.catalogue import for_audience

# In seconds:
DAWDLING = 25.0
_LINGER = 1.2  # after a line has been read, if no other is waiting
_LONGEST_WAIT = 3.5  # of any line but a dare's
_SILENT_MOUTH_STEP = 0.12

_SILENT_MOUTH = (1, 2, 0, 1, 0, 2, 1, 0)  # how far his mouth opens, step by step, when he cannot be heard
_DARES = (HostCue.DARE, HostCue.OWN_DARE)
_WINS = (HostCue.WIN, HostCue.MATCH_WON)
_ANNOUNCEMENTS = (*_DARES, *_WINS, HostCue.OPEN, HostCue.MATCH_POINT, HostCue.LAST_CARDS)
_URGENT = (*_WINS, HostCue.LAST_CARDS)  # these interrupt his other lines


@dataclass
class _Speech:
    line: HostLine
    words: str  # as shown
    dare: OpenDare | None = None
    clock: float = 0.0  # seconds spent waiting, and then seconds on screen
    saying: Saying | None = None  # once it has begun, if it can be heard


class TableHost:
    """At a table with one person he only hands out the dares."""

    def __init__(
        self, live_game: LiveGame, board: Board, banter: TableBanter, sounds: Sounds, narration: TableNarration
    ) -> None:
        self._narration = narration
        self.excused: set[int] = set()  # seats that are not heckled for dawdling, such as one whose phone is missing
        self.first_line: HostCue | None = None  # in place of his usual one
        self._live_game = live_game
        self._board = board
        self._banter = banter
        self._host = banter.host
        self._sounds = sounds
        self._is_hosting = has_a_host(live_game.seats)
        self._waiting: deque[_Speech] = deque()
        self._speech: _Speech | None = None
        self._introduced = set(live_game.dares.pinned())
        self._race_announced = False
        self._last_cards_announced: int | None = None  # the number of the play
        self._turn: tuple[int | None, Played | None] = (None, None)  # whose turn is being timed, after which play
        self._turn_seconds = 0.0
        board.host.stays = self._is_hosting and self._host.seat is None

    @property
    def words(self) -> str:
        """What his bubble says, or "" while he is silent."""
        return self._speech.words if self._speech else ""

    def mouth(self) -> int | None:
        """How far his mouth is open, or None while he is silent."""
        speech = self._speech
        if speech is None:
            return None
        if speech.saying:
            return self._sounds.voices.mouth if self._sounds.voices.speaking is speech.saying else None
        if self._board.settings.reduced_motion or speech.clock > reading_time(speech.words):
            return None
        return _SILENT_MOUTH[int(speech.clock / _SILENT_MOUTH_STEP) % len(_SILENT_MOUTH)]

    def open_the_game(self) -> None:
        if self.first_line:
            self.remark(self.first_line)
        elif self._is_hosting:
            self._queue(self._host.open_the_game(self._view, self._live_game.scoreboard))

    def remark(self, cue: HostCue) -> None:
        """Say a line that is about the room, and not about the game."""
        if self._is_hosting:
            self._queue(self._host.remark(self._view, cue))

    def start_the_race(self) -> None:
        if self._is_hosting and not self._race_announced:
            self._race_announced = True
            self._queue(self._host.race(self._view))

    def react(self) -> None:
        """Remark on the beat that was presented last, and announce any dare that it pinned."""
        view = self._view
        event = view.events.last
        if isinstance(event, Played) and not view.hand_sizes[event.seat]:
            self._hush()
            # Where Tod must be said, an announcement now would be a reminder. It waits for `await_the_answers`.
            if Do.TOD not in self._board.features.moves:
                self._announce_last_cards()
        elif self._is_hosting:
            self._queue(self._host.react(view, self._live_game.scoreboard, self._banter.somebody_remarked))
        for dare in self._live_game.dares.pinned():
            self.introduce(dare)

    def await_the_answers(self) -> None:
        """Call this when the table asks for the answers to last cards, which it does whether or not Tod was said."""
        if Do.TOD in self._board.features.moves:
            self._announce_last_cards()

    def introduce(self, dare: OpenDare) -> None:
        if dare not in self._introduced:
            self._introduced.add(dare)
            self._queue(self._host.introduce(self._view, dare), dare)

    def withdraw(self, dare: OpenDare) -> None:
        """Stop announcing a dare that has been settled."""
        self._waiting = deque(speech for speech in self._waiting if speech.dare != dare)
        if self._speech and self._speech.dare == dare:
            self._end_speech()
        self._show()

    def update(self, seconds: float) -> bool:
        """Advance by real seconds. Returns whether anything on screen has changed."""
        for speech in filter(None, (self._speech, *self._waiting)):
            speech.clock += seconds
        self._waiting = deque(speech for speech in self._waiting if self._is_still_wanted(speech))
        if self._speech and self._is_over(self._speech):
            self._speech = None
        if not self._speech and self._waiting:
            self._begin(self._waiting.popleft())
        self._time_the_turn(seconds)
        return self._show()

    @property
    def _view(self) -> View:
        return self._live_game.view(Onlooker.PUBLIC)

    def _announce_last_cards(self) -> None:
        view = self._view
        if self._is_hosting and view.top and view.top.number != self._last_cards_announced:
            self._last_cards_announced = view.top.number
            self._queue(self._host.last_cards(view, self._live_game.scoreboard))

    def _time_the_turn(self, seconds: float) -> None:
        live_game = self._live_game
        view = self._view
        seat = view.turn if view.phase is Phase.TURN else None
        is_held_up = not live_game.caught_up or live_game.scoreboard.open_dare is not None
        if (seat, view.top) != self._turn or is_held_up or seat in self.excused:
            self._turn = (seat, view.top)
            self._turn_seconds = 0.0
        elif self._is_hosting and seat is not None and seat in live_game.present:
            before = self._turn_seconds
            self._turn_seconds += seconds
            if before < live_game.pace.clock(DAWDLING) <= self._turn_seconds:
                self._queue(self._host.dawdling(view, seat))

    def _queue(self, line: HostLine | None, dare: OpenDare | None = None) -> None:
        """In a fast game he makes only announcements."""
        if line is None or not (line.cue in _ANNOUNCEMENTS or 0 < self._live_game.pace.speed <= FASTEST_CHATTER):
            return
        if line.cue in _URGENT:
            self._hush()
        self._waiting.append(_Speech(line, self._words_of(line, dare), dare))
        if not self._speech:
            self._begin(self._waiting.popleft())
            self._show()

    def _words_of(self, line: HostLine, dare: OpenDare | None) -> str:
        say = self._board.say
        words = say.fill(line.text)
        if dare and dare not in self._live_game.dares.pinned():  # its popup shows the dare, and whose it is
            return words
        if line.cue is HostCue.DARE:
            words = say("party.decree", introduction=words, dare=say.dare(line.dare))
        return words if line.to is None else say("moments.hailed", who=self._board.names[line.to], line=words)

    def _is_still_wanted(self, speech: _Speech) -> bool:
        if speech.dare:
            return speech.dare in (self._live_game.scoreboard.open_dare, *self._live_game.dares.pinned())
        is_overtaken = speech.line.cue is HostCue.RACE and self._view.phase is not Phase.RACE
        return speech.clock < _LONGEST_WAIT and not is_overtaken

    def _is_over(self, speech: _Speech) -> bool:
        if speech.saying and self._sounds.voices.owes(speech.saying):
            return False
        return speech.clock > reading_time(speech.words) + (0 if self._waiting else _LINGER)

    def _begin(self, speech: _Speech) -> None:
        board = self._board
        line = speech.line
        seat = self._host.seat
        self._speech = speech
        speech.clock = 0.0
        board.host.place_again()
        said = [
            *phrases(for_audience(line.text, board.settings)),
            *(phrases(line.dare) if line.cue is HostCue.DARE else ()),
        ]
        urgency = Urgency.ANNOUNCEMENT if line.cue in _ANNOUNCEMENTS else Urgency.CHATTER
        if line.cue is HostCue.LAST_CARDS and Do.TOD in board.features.moves:
            urgency = Urgency.CUTS_IN  # waiting for the end of a shout of Tod would show that there was one
        across = 0.0 if seat is None else board.layout.seats[seat].plate.centerx / board.layout.area.centerx - 1
        saying = Saying(HOST, said, urgency, seat, across, outlasts_the_scene=line.cue in _WINS)
        speech.saying = saying if self._sounds.speak(saying) else None
        self._narration.subtitle(NAMES[HOST], speech.words, heard=speech.saying is not None)
        if seat is not None:
            lasts = (reading_time(speech.words) + _LINGER) * (self._live_game.pace.speed or 1)
            board.bubbles.say(seat, speech.words, lasts=lasts, large=True)

    def _hush(self) -> None:
        self._waiting.clear()
        self._end_speech()

    def _end_speech(self) -> None:
        if self._speech and self._speech.saying:
            self._sounds.voices.withdraw(self._speech.saying)
        if self._speech and self._host.seat is not None:
            self._board.bubbles.withdraw(self._host.seat, self._speech.words)
        self._speech = None

    def _show(self) -> bool:
        """Pass his words and mouth to the board. Returns whether either has changed."""
        if self._host.seat is not None:
            if self._speech and not self._speech.saying:
                self._board.seated.figures[self._host.seat].mouth = self.mouth()
            return False
        cameo = self._board.host
        before = (cameo.words, cameo.mouth)
        is_a_win = self._speech is not None and self._speech.line.cue in _WINS
        is_in_a_popup = self._live_game.caught_up and self._live_game.scoreboard.open_dare is not None
        is_shown = is_a_win if self._board.cutscene else not is_in_a_popup
        cameo.words = self.words if is_shown else ""
        cameo.mouth = self.mouth()
        return before != (cameo.words, cameo.mouth)
