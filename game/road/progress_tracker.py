"""Follows a game, and writes each person's stars, notebook and daily result into the journal as they happen."""

from collections import defaultdict

from game.ai.characters import CAST
from game.engine import events
from game.engine.event_log import EventLog
from game.engine.events import Played, faults_of
from game.road import daily, notebook
from game.road.feats import FEATS, VERDICT, SeenEvent
from game.road.stops import WIN, Stop, stars_at, stop_named
from game.setup.players import Players
from game.storage.journal import MOST_TALLIED, Day, GestureNotes, NotebookEntry, Progress, StopProgress
from game.storage.xray_marks import deal_key
from game.table.notes import is_away, was_xrayed
from game.table.runner import GameRunner

_GAMES_MARKED = 20  # for each person
_ALL = MOST_TALLIED  # events, once a game is over: a replay of its end after a kill may take more of them


class ProgressTracker:
    """An observer for a `LiveGame`."""

    def __init__(self, players: Players, tells: int | None) -> None:
        """`tells` are the ones that people meet from game to game. Gestures are noted only in a game that has them."""
        self._players = players
        self._tells = tells
        self.trackers: list[PersonTracker] | None = None

    def __call__(self, game: GameRunner) -> None:
        first = self.trackers is None
        if self.trackers is None:
            self.trackers = self._begin(game)
        changed = [tracker.catch_up() for tracker in self.trackers]
        if any(changed) or (first and self.trackers):
            self._players.save()

    @property
    def alone(self) -> "PersonTracker":
        """The tracker of a person who plays with no friends."""
        assert self.trackers
        return self.trackers[0]

    def _begin(self, game: GameRunner) -> "list[PersonTracker]":
        """Somebody alone is always followed. Among friends, only those who have played alone are."""
        tells = self._tells if self._tells == game.tells else None
        trackers = []
        for index in sorted(game.people):
            known = self._players.find(game.seats[index].id)
            if len(game.people) == 1 or (known and known.has_played):
                trackers.append(PersonTracker(self._players.progress_of(game.seats[index]), game, index, tells))
        return trackers


class PersonTracker:
    """Follows a game for one person."""

    def __init__(self, progress: Progress, game: GameRunner, seat: int, tells: int | None) -> None:
        self.progress = progress
        self._seat = seat
        self._tells = tells
        self._cast = {index: each.id for index, each in enumerate(game.seats) if each.id in CAST and not each.is_person}
        self._game = game
        self._read = 0
        self._pile: list[Played] = []
        self._sizes: list[int] = []
        self._revealed: set[int] = set()  # the numbers of the plays whose cards the person has seen
        stop = stop_named(game.scoreboard.origin.stop)
        self.stop = stop if stop and stop.is_played_by(game.seats) else None
        self.hits: dict[str, list[int]] = defaultdict(list)  # by feat, the number of events at each hit
        self.verdicts: list[tuple[int, str]] = []  # the number of events, and a character whose tell can then be told
        self.stars_before = stars_at(self.progress, self.stop) if self.stop else []
        self._key = deal_key(game.dealt_hands)
        self._mark_where_counting_begins()

    @property
    def counts(self) -> bool:
        return self._game.scoreboard.earns_stars

    def reading(self, character: str) -> GestureNotes:
        page = self.progress.met.setdefault(character, NotebookEntry())
        return GestureNotes() if self._tells is None else notebook.reading_of(page, self._tells)

    def catch_up(self) -> bool:
        """Returns whether the journal should be stored now. Calls and chances to call can wait for the next time."""
        game = self._game
        counted = self.progress.counted.get(self._key, self._read)
        changed = False
        for character in self._cast.values():
            self.reading(character)
        for seen in game.position.events.seen_by(self._seat).each_since(self._read):
            self._read = len(seen)
            if self.stop:
                self._look_for_feats(seen, self.stop)
            revealed = self._reveal(seen)
            if len(seen) > counted and self._was_there(len(seen) - 1):
                changed |= self._write(seen, revealed)
            self._follow_the_pile(seen.last)
        self.progress.counted[self._key] = _ALL if game.finished else max(counted, self._read)
        return self._award_stars() | self._close_the_day() | changed

    def _mark_where_counting_begins(self) -> None:
        """The journal and the save are separate files, so after a kill either may be ahead of the other.

        The journal therefore says how much of a game it has counted. A game that it does not know is counted from here.
        """
        counted = self.progress.counted
        here = len(self._game.position.events)
        mark = counted.pop(self._key, here)
        counted[self._key] = mark if self._game.position.moves else here
        for oldest in list(counted)[:-_GAMES_MARKED]:
            del counted[oldest]

    def _award_stars(self) -> bool:
        """Returns whether there was a new one."""
        if not (self.stop and self.counts):
            return False
        game = self._game
        stop = self.stop
        earned = [feat for feat in stop.feats if len(self.hits[feat]) >= FEATS[feat].needed]
        earned += [VERDICT] * (VERDICT in stop.feats and self.reading(stop.host).told)
        earned += [WIN] * (game.finished and game.scoreboard.after(game.position).champion == self._seat)
        stars = self.progress.stops.setdefault(stop.id, StopProgress()).stars
        new = {star: True for star in earned if not stars.get(star)}
        stars |= new
        return bool(new)

    def _look_for_feats(self, seen: EventLog, stop: Stop) -> None:
        game = self._game
        reading = self.reading(stop.host)
        suspected = notebook.known_tell(reading, stop.host, game.tells) or reading.mark
        seen_event = SeenEvent(
            seen, self._pile, self._seat, stop.hosts_seat(game.seats), len(game.seats), game.gestures, suspected
        )
        for feat in stop.feats:
            if FEATS[feat].counts(seen_event):
                self.hits[feat].append(len(seen))

    def _was_there(self, event: int) -> bool:
        return not is_away(self._game.scoreboard.notes, self._seat, event)

    def _reveal(self, seen: EventLog) -> list[tuple[Played, bool]]:
        """The plays that this event shows for the first time, and whether each was a lie. The last shows them all."""
        if isinstance(seen.last, events.Won):
            everything = enumerate(self._game.position.events)
            plays = [event for at, event in everything if isinstance(event, Played) and self._was_there(at)]
            shown = [(play, bool(faults_of(play.cards, play.claim, play.due))) for play in plays]
        else:
            shown = list(notebook.plays_revealed(seen, self._pile))
        new = [(play, lie) for play, lie in shown if play.number not in self._revealed]
        self._revealed.update(play.number for play, _ in new)
        return new

    def _write(self, seen: EventLog, revealed: list[tuple[Played, bool]]) -> bool:
        event = seen.last
        met = self.progress.met
        pages = {seat: met[character] for seat, character in self._cast.items()}
        for play, lie in revealed:
            if character := self._cast.get(play.seat):
                notebook.note_play(pages[play.seat], play, lie)
                before = notebook.evidence(reading := self.reading(character))
                notebook.note_gesture(reading, self._game.gestures.get(play.number), lie)
                now_enough = not reading.told and before < notebook.EVIDENCE_NEEDED <= notebook.evidence(reading)
                if notebook.tell_if_due(reading) or now_enough:
                    self.verdicts.append((len(seen), character))
        match event:
            case Played() if self._sizes[event.seat] > event.landed + event.slipped:
                for seat in pages.keys() & self._game.rules.callers(event.seat, len(self._sizes)):
                    pages[seat].chances += 1
            case events.Called() if event.seat in pages and self._sizes[event.accused]:  # the last call is free
                pages[event.seat].calls += 1
                pages[event.seat].calls_right += bool(event.faults)
            case events.Won():
                for seat, page in pages.items():
                    page.games += 1
                    page.won += event.seat == self._seat
                    page.lost += event.seat == seat
        return isinstance(event, events.PickedUp | events.Won)

    def _close_the_day(self) -> bool:
        """Returns whether the result of a daily deal has just been stored."""
        game = self._game
        origin = game.scoreboard.origin
        begun = self.progress.days.get(origin.day, Day())
        if not (origin.day and origin.counts and game.position.winner is not None) or begun.finished:
            return False
        result = self.progress.days[origin.day] = day_of(game, self._seat)
        result.xrayed |= begun.xrayed
        return True

    def _follow_the_pile(self, event: events.Event) -> None:
        match event:
            case events.Dealt():
                self._sizes = list(event.sizes)
            case Played():
                self._pile = [*self._pile, event]
                self._sizes[event.seat] -= event.landed + event.slipped
            case events.Moved():
                event.resize(self._sizes)
            case events.PickedUp() | events.PutAside():
                self._sizes = [size - extra for size, extra in zip(self._sizes, event.slipped, strict=True)]
                if isinstance(event, events.PickedUp):
                    self._sizes[event.seat] += event.size
                self._pile = []


def day_of(game: GameRunner, seat: int) -> Day:
    """How a finished game went for a seat."""
    end = game.position
    assert end.winner is not None
    return Day(
        finished=True,
        won=end.winner == seat,
        xrayed=was_xrayed(game.scoreboard.notes),
        winner=game.seats[end.winner].name,
        cards_left=len(end.hands[seat]),
        story=daily.story_of(end.events.seen_by(seat), seat),
    )
