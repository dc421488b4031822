"""Runs one game for a table or the arena: deals, asks the opponents, makes the draws and keeps the record."""

from collections.abc import Mapping, Sequence
from enum import auto

import msgspec
from msgspec.structs import replace

from game.ai.decision import Cues, Decision, Gesture, Habits, Opponent
from game.ai.habits import learn
from game.ai.twist_tactics import use_by_rule
from game.engine import games
from game.engine.actions import Action, Play
from game.engine.cards import Cards
from game.engine.errors import DrawNeededError, GameError, IllegalError
from game.engine.events import Dealt
from game.engine.position import Position
from game.engine.reading import Json, Record
from game.engine.reasons import Cause
from game.engine.rules import Rules
from game.engine.state import Phase
from game.engine.views import view_of
from game.engine.writing import action_json, deal_json
from game.storage import timestamps
from game.table import chance
from game.table.house_twist import with_house_twists
from game.table.notes import Note, is_away
from game.table.scoreboard import Scoreboard
from game.table.seats import OpponentMaker, Seat, built_in

MOST_ACTIONS_WITHOUT_A_PERSON = 2000
NO_CUES = Cues()
ONE_GAME = Scoreboard()
_STAND_IN = Seat("normal", "priya")  # the character who says least
_TIME_TO_USE_A_TROPHY = 0.4


class BotFault(Cause):
    ILLEGAL_MOVE = auto()
    BAD_ANSWER = auto()
    NO_ANSWER = auto()
    STALLS = auto()
    RAISED = auto()
    EXITED = auto()
    DIED = auto()
    SLOW = auto()
    TOO_SLOW = auto()
    UNKNOWN_PLAYER = auto()
    NO_FILE = auto()
    NO_CLASS = auto()


class BotError(GameError):
    """An opponent broke the rules or the interface."""


def fresh_deal(rules: Rules, seats: int, seed: int, dealer: int | None = None, cards: int | None = None) -> Record:
    """`cards` makes it a short deal of that many each. Nobody sees the rest."""
    games.check_seats(rules, seats)
    if dealer is None:
        dealer = chance.rng(seed, "dealer").randrange(seats)
    deck = chance.rng(seed, "deal").sample(rules.deck, len(rules.deck))[: cards and cards * seats]
    opening = games.start(rules, games.deal(deck, seats, dealer), dealer)
    return Record(opening, [], opening)


def tells_of(seed: int) -> int:
    return chance.derive(seed, "tells")


def gestures_in(actions: Sequence[Action], cues: Mapping[int, Cues]) -> dict[int, Gesture]:
    plays = (cues.get(index, NO_CUES) for index, action in enumerate(actions) if isinstance(action, Play))
    return {number: each.tell for number, each in enumerate(plays) if each.tell}


def habits_shown(
    end: Position, seats: Sequence[Seat], person: int, gestures: Mapping[int, Gesture], notes: Sequence[Note]
) -> Habits:
    """What the opponents learnt of a person: nothing, if the computer played part of the game for them."""
    if any(note.what == "left" and note.seat == person for note in notes):
        return Habits()
    return learn([view_of(end, index) for index, seat in enumerate(seats) if not seat.is_person], person, gestures)


class GameRunner:
    def __init__(
        self,
        record: Record,
        seats: Sequence[Seat],
        seed: int,
        maker: OpponentMaker = built_in,
        scoreboard: Scoreboard = ONE_GAME,
        *,
        tells: int | None = None,
        cards: int | None = None,
        cues: Mapping[int, Cues] | None = None,
    ) -> None:
        """`tells` decides which gesture is each character's tell, and `cards` is the size of a short deal."""
        dealt = record.opening.events.last
        assert isinstance(dealt, Dealt)
        self.position = record.position
        self.seats = tuple(seats)
        self.seed = seed
        self.scoreboard = scoreboard
        self.cards = cards
        self.tells = tells_of(seed) if tells is None else tells
        self.people = frozenset(index for index, seat in enumerate(seats) if seat.is_person)
        self.rules = record.opening.rules
        self.id = timestamps.new_id(record.opening.rules.name)
        self.order = timestamps.stamp_in(self.id)  # its place in the order of games
        self.actions = list(record.actions)
        self.cues = dict(cues or {})  # by the index of the action
        self.gestures = gestures_in(self.actions, self.cues)
        self._opening = record.opening
        self._dealt = dealt
        self._maker = maker
        self._opponents = {index: self._make(index, seat) for index, seat in enumerate(seats) if not seat.is_person}
        self.present = self._who_is_present()  # the people whose seats the computer has not taken

    @property
    def finished(self) -> bool:
        given_up = not self.people and len(self.actions) >= MOST_ACTIONS_WITHOUT_A_PERSON
        return given_up or self.position.phase is Phase.OVER

    @property
    def has_begun(self) -> bool:
        return bool(self.position.moves)

    @property
    def phones(self) -> frozenset[int]:
        return frozenset(index for index in self.people if self.seats[index].phone)

    @property
    def at_the_screen(self) -> frozenset[int]:
        """The people who are present, and play at this computer."""
        return self.present - self.phones

    def ask(self, seat: int) -> Decision:
        seed = chance.derive(self.seed, "decision", seat, self.position.moves)
        if seat not in self._opponents:
            self._opponents[seat] = self._make(seat, _STAND_IN)
        view = view_of(self.position, seat)
        if use := use_by_rule(view):
            return Decision(use, _TIME_TO_USE_A_TROPHY)
        decision = self._opponents[seat].decide(view, seed, self.gestures)
        return replace(decision, cues=NO_CUES) if seat in self.people else decision

    def add_note(self, note: Note) -> None:
        self.scoreboard = replace(self.scoreboard, notes=(*self.scoreboard.notes, note))
        self.present = self._who_is_present()

    def in_drawn_order(self, seats: frozenset[int]) -> list[int]:
        order = sorted(seats)
        if len(order) > 1:
            chance.rng(self.seed, "order", self.position.moves).shuffle(order)
        return order

    def submit(self, action: Action, cues: Cues = NO_CUES) -> list[Position]:
        """Make the action's draws and apply it. Returns the position after each of its events."""
        if isinstance(action, Play):
            action = self._with_draws(action)
        try:
            action, positions = self._unfold(replace(action, drawn=()))
        except IllegalError as error:
            if action.seat in self.people:
                raise
            player = self.seats[action.seat].player
            raise BotError(BotFault.ILLEGAL_MOVE(bot=player, do=action.do, cause=error.reason)) from None
        if cues != NO_CUES:
            self.cues[len(self.actions)] = cues
        self.actions.append(action)
        self.position = positions[-1]
        if cues.tell and self.position.pile:
            self.gestures[self.position.pile[-1].number] = cues.tell
        return positions

    @property
    def dealt_hands(self) -> Sequence[Cards]:
        return self._opening.hands

    def put_after(self, *earlier: str) -> None:
        """Make this game come after these places in the order of games, whatever the clock says."""
        if self.order <= max(filter(timestamps.is_stamp, earlier), default=""):
            self.order = timestamps.later_than(*earlier)

    @property
    def record(self) -> Record:
        return Record(self._opening, self.actions, self.position)

    def reseated(self, seats: Sequence[Seat], tells: int | None = None) -> "GameRunner":
        """The same game, to be kept in the same file."""
        tells = self.tells if tells is None else tells
        runner = GameRunner(
            self.record, seats, self.seed, self._maker, self.scoreboard, tells=tells, cards=self.cards, cues=self.cues
        )
        runner.id = self.id
        runner.order = self.order
        return runner

    def rematch(self) -> "GameRunner":
        """The same table again, with the deal moved left, and with what the opponents saw of the people."""
        seed = chance.derive(self.seed, "rematch")
        dealer = self.position.left_of(self._dealt.dealer)
        rules = with_house_twists(self.rules, (), True, seed) if self.scoreboard.night.draw_twist else self.rules
        deal = fresh_deal(rules, len(self.seats), seed, dealer, self.cards)
        seats = list(self.seats)
        for index in self.people:
            shown = habits_shown(self.position, self.seats, index, self.gestures, self.scoreboard.notes)
            seats[index] = replace(seats[index], habits=seats[index].habits + shown)
        scoreboard = self.scoreboard.next_game(self.position)
        return GameRunner(deal, seats, seed, self._maker, scoreboard, tells=self.tells, cards=self.cards)

    def record_json(self) -> Json:
        table = {"id": self.id, "seed": self.seed, "tells": self.tells, "seats": self.seats, "night": self.scoreboard}
        if self.order != timestamps.stamp_in(self.id):
            table["order"] = self.order
        if self.cards:
            table["cards"] = self.cards
        return {
            **deal_json(self.rules, self._dealt),
            "table": msgspec.to_builtins(table, str_keys=True),
            "actions": [self.action_json(index) for index in range(len(self.actions))],
        }

    def action_json(self, index: int) -> Json:
        cues = {"cues": msgspec.to_builtins(self.cues[index])} if index in self.cues else {}
        return action_json(self.actions[index]) | cues

    def _make(self, index: int, seat: Seat) -> Opponent:
        past_habits = tuple(each.habits for each in self.seats)
        return self._maker(seat, past_habits, chance.derive(self.seed, "opponent", index), self.tells)

    def _who_is_present(self) -> frozenset[int]:
        """If an edited record says that everybody is away, everybody is present."""
        return frozenset(seat for seat in self.people if not is_away(self.scoreboard.notes, seat)) or self.people

    def _unfold(self, action: Action) -> tuple[Action, list[Position]]:
        """The action with every card that its twists draw, and the position after each of its events."""
        while True:
            try:
                return action, games.unfold(self.position, action)
            except DrawNeededError as needed:
                now = self.position
                dice = chance.rng(self.seed, "twist", now.moves, len(now.acted), len(action.drawn))
                action = replace(action, drawn=(*action.drawn, dice.choice(sorted(needed.cards))))

    def _with_draws(self, play: Play) -> Play:
        now = self.position
        real = len(play.cards)
        shows = now.rules.chance_to_show(real, play.claim.size, len(now.hands[play.seat]))
        shown = chance.rng(self.seed, "miscount", now.moves).random() < shows if shows < 1 else None
        if play.among and real <= len(play.among):
            drawn = chance.rng(self.seed, "blind", now.moves).sample(sorted(play.among), real)
            play = replace(play, cards=tuple(drawn))
        return replace(play, shown=shown)
