"""Has the narrator tell a game as it is presented, and answers the player's questions about the table."""

from game.engine.events import Played
from game.engine.views import Onlooker, View
from game.english import ENGLISH
from game.table.live_game import LiveGame
from game.table.prompt import Ask, Prompt
from game.table.seats import lone_player
from game.ui.audio.narrator import Narrator
from game.ui.board.board import Board
from game.ui.board.plates import NEARLY_OUT
from game.ui.input.input_events import ReadOut, Topic
from game.ui.text.game_story import gesture_of
from game.ui.text.log_rows import LogRow, LogRows
from game.ui.text.spoken_text import in_one_breath
from game.ui.text.table_readouts import TableReadouts, by_rank
from game.ui.text.twist_text import tip_on_twist

_RINGS_EXPLAINED = 2  # in each game, this many chances to call are given with their keys


class TableNarration:
    def __init__(self, live_game: LiveGame, board: Board, narrator: Narrator) -> None:
        self._live_game = live_game
        self._board = board
        self._narrator = narrator
        self._say = board.say
        self._words = TableReadouts(board.names, board.features, board.say)
        self._alone = lone_player(live_game.seats)
        self._log: LogRows | None = None  # None while the narrator is off
        self._language = board.say.language
        self._rows_told = 0
        self._row = 0  # where the history's keys have got to
        self._looking = board.view.seat
        self._asked: object = None
        self._note = ""  # the last that was told
        self._noted_play: Played | None = None
        self._note_has_gone = False
        self._rings_explained = 0
        self._tempers = board.plates.tempers()

    @property
    def is_on(self) -> bool:
        return self._narrator.is_on

    @property
    def is_private(self) -> bool:
        """Whether a hand is on screen that is not the listener's."""
        seat = self._board.view.seat
        return seat not in (None, self._alone) and self._board.players[seat or 0].id != self._narrator.listener

    def tell(self, *texts: str) -> None:
        """Say something that the screen shows, unless it may be about a hand that is not the listener's."""
        if not self.is_private:
            self._narrator.tell(in_one_breath(texts))

    def subtitle(self, who: str, words: str, heard: bool) -> None:
        """A remark is left to the character's own voice, if that can be heard and is in the player's language."""
        if not (heard and self._say.language is ENGLISH):
            self._narrator.tell(self._say("moments.win.quote", who=who, line=words))

    def follow(self) -> None:
        """Tell whatever has been presented since the last call."""
        if not self.is_on:
            self._log = None
            return
        if self._log is None:
            self._narrator.tell(self._say.title(self._board.view.rules.name))
            self._narrator.tell(self._overview())
            self._explain_the_keys()
        for row in self._new_rows():
            self._narrator.tell(self._words.row(row))
        self._follow_the_plates()
        self._follow_the_viewer()

    def follow_the_prompt(self, prompt: Prompt) -> None:
        """Call this while nothing is being acted out."""
        board = self._board
        if not self.is_on:
            return
        asked = (prompt.ask, board.view.moves, board.view.seat)
        if asked != self._asked and board.view.seat is not None:
            self.tell(self._question(prompt), self._picks() * (prompt.ask is Ask.TURN))
        self._asked = asked
        note = board.effects.note
        self._note_has_gone |= not note
        # A tip may come and go while others pass, and a lesson's stays while they play.
        if note and (note != self._note or (self._note_has_gone and board.view.top != self._noted_play)):
            self.tell_the_note()

    def ask_again(self) -> None:
        self._asked = None
        self._note = ""

    def tell_the_note(self) -> None:
        self._note = self._board.effects.note
        self._noted_play = self._board.view.top
        self._note_has_gone = False
        self.tell(self._note)

    def answer(self, request: ReadOut) -> str:
        view = self._view
        match request.topic:
            case Topic.HAND:
                return self._hand()
            case Topic.CLAIM:
                is_in_the_ring = view.seat is not None and self._live_game.prompt(view.seat).ask is Ask.RING
                return in_one_breath([self._claim(), self._say("narrator.ring") * is_in_the_ring])
            case Topic.PILE:
                return self._words.pile(view)
            case Topic.SEATS:
                seats = self._seats()
                return " ".join(seats if request.seat is None else seats[request.seat :][:1]) or self._no_more()
            case Topic.LINE_BEFORE | Topic.LINE_AFTER:
                return self._walk_the_history(1 if request.topic is Topic.LINE_AFTER else -1)
            case Topic.SCREEN:
                note = "" if self.is_private else self._board.effects.note
                return in_one_breath([self._overview(), *self._twists(), note])
        return ""

    @property
    def _view(self) -> View:
        return self._live_game.view(Onlooker.PUBLIC) if self.is_private else self._board.view

    def _explain_the_keys(self) -> None:
        if not self._narrator.has_explained_a_table and self._live_game.at_the_screen:
            self._narrator.has_explained_a_table = True
            self._narrator.tell(self._say("narrator.keys.first_table", **self._say.keys()))

    def _new_rows(self) -> list[LogRow]:
        """They are from one viewer's log for the whole game: a lone player's, or else the room's."""
        game = self._live_game
        view = game.view(Onlooker.PUBLIC if self._alone is None else self._alone)
        starts_afresh = self._log is None or self._language is not self._say.language
        if self._log is None or starts_afresh:
            self._log = LogRows(game.seats, self._say, game.gestures)
            self._language = self._say.language
        self._log.follow(view, game.scoreboard.notes)
        rows = [] if starts_afresh else self._log.rows[self._rows_told :]
        if rows or starts_afresh:
            self._rows_told = self._row = len(self._log.rows)
        if any(isinstance(row.event, Played) for row in rows) and view.top:
            rows.append(LogRow(self._after_a_play(view, view.top)))
        return rows

    def _after_a_play(self, view: View, play: Played) -> str:
        left = view.hand_sizes[play.seat]
        nearly_out = self._say("narrator.left", who=self._board.names[play.seat], count=left)
        return in_one_breath(
            [nearly_out * (left <= NEARLY_OUT), self._words.due(view) * (view.rank_due != play.claim.rank)]
        )

    def _follow_the_plates(self) -> None:
        before = self._tempers
        self._tempers = self._board.plates.tempers()
        for seat, temper in self._tempers.items():
            if temper != before.get(seat):
                self._narrator.tell(in_one_breath([self._say.name(self._board.names[seat]), temper]))

    def _follow_the_viewer(self) -> None:
        seat = self._board.view.seat
        if seat != self._looking:
            self._looking = seat
            self._narrator.tell(self._say("table.curtain.look_back") if seat is None else self._hand())

    def _question(self, prompt: Prompt) -> str:
        """Any other question is written on a control, and read from there."""
        say = self._say
        view = self._board.view
        if prompt.ask is Ask.RING:
            self._rings_explained += 1
            is_new = self._rings_explained <= _RINGS_EXPLAINED
            return in_one_breath([say("narrator.ring"), say("narrator.keys.ring", **say.keys()) * is_new])
        if prompt.ask is not Ask.TURN:
            return ""
        if view.rank_due is None:
            return say("table.play.lead")
        held = by_rank(card for card in view.hand if card.counts_as(view.rank_due))
        return say("narrator.turn.holding", cards=held) if held else say("narrator.turn.without", rank=view.rank_due)

    def _picks(self) -> str:
        """Cards stay picked if a call has come before their play."""
        picked = self._board.hand.picked
        return self._say("narrator.picks", cards=by_rank(picked)) if picked else ""

    def _overview(self) -> str:
        has_a_hand = self._board.view.seat is not None
        return in_one_breath(
            [
                *self._seats(),
                self._claim() if self._view.top else self._words.due(self._view),
                self._hand() * has_a_hand,
            ]
        )

    def _hand(self) -> str:
        board = self._board
        if board.view.seat is None:
            return self._say("narrator.no_hand")
        if self.is_private:
            return self._say("narrator.looking", who=board.names[board.view.seat])
        return self._words.hand(board.view, board.in_order(board.view.hand))

    def _claim(self) -> str:
        top = self._view.top
        gesture = top and self._live_game.gestures.get(top.number)
        made = gesture_of(self._board.players[top.seat], gesture, self._say) if top and gesture else ""
        return self._words.claim(self._view, made)

    def _seats(self) -> list[str]:
        """Clockwise from a lone player's own."""
        view = self._view
        scoreboard = self._board.scoreboard
        lines = []
        for seat in (*view.seats[self._alone or 0 :], *view.seats[: self._alone or 0]):
            wins = self._say("evening.wins", count=scoreboard.wins.get(seat, 0)) if scoreboard.night.match > 1 else ""
            dares = [self._say.dare(dare.text) for dare in self._live_game.dares.pinned() if seat in dare.seats]
            line = self._words.seat(view, seat, [wins, self._tempers.get(seat, ""), *dares])
            lines.append(line if dares else f"{line}.")
        return lines

    def _twists(self) -> list[str]:
        say = self._say
        lines = []
        for twist in self._board.features.twists:
            if twist.holder is None:
                lines.append(tip_on_twist(twist.id, say))
            else:
                held = say("twists.held", who=self._board.names[twist.holder])
                lines += [held, tip_on_twist(twist.id, say, twist.uses_left(self._view))]
        return lines

    def _walk_the_history(self, step: int) -> str:
        rows = self._log.rows if self._log else []
        self._row = max(-1, min(len(rows), self._row + step))
        return self._words.row(rows[self._row], looking_back=True) if self._row in range(len(rows)) else self._no_more()

    def _no_more(self) -> str:
        return self._say("narrator.no_more")
