"""Says aloud what is said at a table, and moves the speaker's mouth."""

from game.banter.conversation import Utterance
from game.banter.lines import Occasion, plain_line
from game.banter.spoken import phrases
from game.table.pace import Pace
from game.ui.audio.sounds import Sounds
from game.ui.audio.voices import Saying, Urgency
from game.ui.board.board import Board
from game.ui.board.table_narration import TableNarration
from game.ui.text.banter_text import in_words
from game.ui.text.catalogue import for_audience

_CLAIMS = (Occasion.CLAIM, Occasion.BLIND)
_TABLE_TALK = (Occasion.DOUBT, Occasion.VOUCH, Occasion.HOLDING)
FASTEST_CHATTER = 1.5  # the highest game speed at which small talk is spoken


class TableSpeech:
    def __init__(self, board: Board, sounds: Sounds, pace: Pace, narration: TableNarration) -> None:
        self._narration = narration
        self._board = board
        self._sounds = sounds
        self._pace = pace
        self.silent = False
        self._latest_claim: tuple[Utterance, Saying | None] | None = None

    def utter(self, said: Utterance) -> bool:
        """Speak a line, and return whether it will be heard. The narrator gives claims itself."""
        board = self._board
        heard = not (self._narration.is_on and said.occasion in _CLAIMS) and self._utter(said)
        if self._narration.is_on and said.occasion not in (*_CLAIMS, *_TABLE_TALK, Occasion.PASS):
            self._narration.subtitle(board.names[said.seat], in_words(said, board.names, board.say), heard)
        return heard

    def _utter(self, said: Utterance) -> bool:
        """At high speeds only moves are spoken, in plain words."""
        line = said.line.text
        unhurried = self._pace.speed <= FASTEST_CHATTER
        if said.occasion is Occasion.CATCH:
            urgency = Urgency.CUTS_IN
        elif said.occasion in (*_CLAIMS, *_TABLE_TALK):
            urgency = Urgency.MOVE
            if not unhurried or (said.occasion in _CLAIMS and self._is_pressed(said.seat)):
                line = (plain_line(said.occasion) or said.line).text
        elif unhurried:
            urgency = Urgency.CHATTER
        else:
            return False
        words = phrases(for_audience(line, self._board.settings), said.claim, said.cards)
        saying = self._voice(said.seat, words, urgency)
        if said.occasion in _CLAIMS:
            self._latest_claim = said, saying
        return saying is not None

    def call(self, seat: int, words: str) -> None:
        """Shout a call. If that interrupts the claim being called, the claim is spoken again."""
        claim, saying = self._latest_claim or (None, None)
        cut_off = saying is not None and self._sounds.voices.owes(saying)
        if self._voice(seat, phrases(for_audience(words, self._board.settings)), Urgency.CUTS_IN) and cut_off and claim:
            self.utter(claim)

    def proclaim(self, seat: int, words: str) -> None:
        self._voice(seat, phrases(words), Urgency.MOVE)

    def move_mouths(self) -> None:
        voices = self._sounds.voices
        cutscene = self._board.cutscene
        speaker = voices.speaking.seat if voices.speaking else None
        for figure in self._board.seated.figures + ([actor.figure for actor in cutscene.actors] if cutscene else []):
            figure.mouth = voices.mouth if figure.seat == speaker else None

    def _is_pressed(self, seat: int) -> bool:
        """Whether a claim must be brief, because somebody else is still speaking or Tod is about to be said."""
        return self._sounds.voices.busy or not self._board.view.hand_sizes[seat]

    def _voice(self, seat: int, said: list[str], urgency: Urgency) -> Saying | None:
        board = self._board
        player = self._board.players[seat]
        voice = board.settings.voices.get(player.id) if player.is_person else player.id
        if self.silent or not voice:
            return None
        across = board.layout.seats[seat].plate.centerx / board.layout.area.centerx - 1
        saying = Saying(voice, said, urgency, seat, across, self._pace.speed)
        return saying if self._sounds.speak(saying) else None
