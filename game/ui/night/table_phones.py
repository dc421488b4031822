"""The phones at a table: their snapshots, and their intents as the table's own."""

import secrets
from collections.abc import Callable, Hashable
from enum import auto

from msgspec.structs import replace

from game.ai.decision import ACTED
from game.engine.actions import Action, Call, Do, Say, Show, Tod
from game.engine.errors import GameError
from game.engine.reading import Json, read_action
from game.engine.reasons import Cause, Reason
from game.engine.views import Onlooker
from game.phones.guest_book import Guest
from game.phones.phone_screen import PhoneScreen
from game.phones.requests import PhoneIntent
from game.phones.snapshots import PhoneButton, Snapshot
from game.table.live_game import LiveGame
from game.table.notes import OpenDare
from game.table.prompt import Ask, Intent, NotNow, Prompt, only
from game.ui.night.game_night import GameNight
from game.ui.night.phone_bets import PhoneBets
from game.ui.night.table_snapshot import TableSnapshots
from game.ui.night.table_status import Status, TableStatus
from game.ui.text.catalogue import TextCatalogue

Tip = Callable[[int], str]  # advice for a seat, or nothing

_BETWEEN_REMARKS = 3.0  # seconds. Talk and shows are acted out, so without this one phone could hold up the table


class PhoneRefusal(Cause):
    PAUSED = auto()
    NO_SEAT = auto()
    SOMEBODY_IS_LOOKING = auto()
    TOO_MUCH_TALK = auto()


class TablePhones(PhoneScreen):
    def __init__(
        self, night: GameNight, live_game: LiveGame, say: TextCatalogue, screen_is_busy: Callable[[], bool], tip: Tip
    ) -> None:
        """`screen_is_busy` says whether the table waits while somebody looks at their hand on the big screen."""
        self._night = night
        self._game = live_game
        self._say = say
        self._screen_is_busy = screen_is_busy
        self._tip = tip
        self._snapshots = TableSnapshots(live_game, say, secrets.token_hex(4))
        self._bets = PhoneBets(live_game, say, self._snapshots.game_id)
        self._were_missing = set(live_game.phones)
        self._coming_back: set[int] = set()
        self._now = 0.0
        self._quiet_until: dict[tuple[int, Do], float] = {}
        self.status = TableStatus(live_game, say, lambda: self.missing)
        night.reserved_names = self._reserved_names

    @property
    def missing(self) -> set[int]:
        night = self._night
        heard = {guest.name.casefold() for guest in night.book.guests if not night.is_missing(guest)}
        return {seat for seat in self._game.phones if self._game.seats[seat].name.casefold() not in heard}

    def update(self, seconds: float) -> None:
        """No clock waits for a missing phone, and one that returns takes its seat back from the computer."""
        game = self._game
        missing = self.missing
        self._now += seconds
        for seat in missing:
            game.note_time_is_up(seat)
        self._coming_back = (self._coming_back | self._were_missing) - missing - set(game.present)
        self._were_missing = missing
        if not game.move_in_flight:  # whether the game goes on is not known until the verdict has been shown
            while self._coming_back:
                game.set_away(self._coming_back.pop(), False)

    def state(self) -> Hashable:
        game = self._game
        prompts = tuple((each.id, each.clock is None, *each.refusals) for each in map(game.prompt, game.present))
        moment = (len(game.view(Onlooker.PUBLIC).events), game.caller, game.kneeling_before, game.caught_up)
        bets = sum(map(len, game.scoreboard.knockout.bets.values()))
        return moment, prompts, len(game.scoreboard.notes), bets, self._screen_is_busy()

    def snapshot(self, guest: Guest) -> Snapshot:
        say = self._say
        snapshots = self._snapshots
        seat = self._seat_of(guest)
        prompt = self._prompt(seat) if seat is not None and seat in self._game.present else None
        buttons = [*snapshots.steals(prompt), *snapshots.uses(seat, prompt)] if prompt and seat is not None else []
        heading, *notes = self._status(seat if prompt else None)
        if bettor := self._bets.bettor(guest.name):
            notes.append(self._bets.note(bettor))
            buttons += self._bets.buttons(bettor)
        elif seat is None and self._game.scoreboard.knockout.deal:
            notes.append(say("standing.watching"))
        elif seat is None:
            notes.append(
                say("phone.watching_a_play_off" if self._game.scoreboard.origin.play_off else "phone.watching")
            )
        elif prompt is None:
            notes.append(say("phone.away"))
            buttons.append(PhoneButton("back", say("evening.out.back")))
        if (dare := self._dare) and seat in dare.seats:
            buttons.append(PhoneButton("dare", say("party.done"), self._dares_meaning))
        tip = self._tip(seat) if seat is not None and prompt and not self._paused else ""
        asides = (*self._pinned_dares(), *snapshots.twists(seat), tip)
        table = replace(snapshots.table(seat, prompt), asides=tuple(filter(None, asides)))
        return Snapshot("table", heading, tuple(notes), snapshots.players(seat, self.missing), tuple(buttons), table)

    def take(self, guest: Guest, intent: PhoneIntent) -> Reason | None:
        game = self._game
        seat = self._seat_of(guest)
        if intent.do == "bet" and (bettor := self._bets.bettor(guest.name)):
            self._bets.take(bettor, intent)
            return None
        if seat is None or (seat not in game.present and intent.do != "back"):
            return PhoneRefusal.NO_SEAT()
        match intent.do:
            case "back" if seat not in game.present:
                self._coming_back.add(seat)
            case "time_up" if intent.answers == self._snapshots.meaning(game.prompt(seat).wait):
                game.note_time_is_up(seat)
            case "keep_passing":
                return self._keep_passing(seat, intent.answers)
            case "dare" if (dare := self._dare) and seat in dare.seats and intent.answers == self._dares_meaning:
                game.dares.settle(dare, "dare_done")
            case do if do in set(Do):
                try:
                    return self._offer(_action_of(seat, intent), intent)
                except GameError as error:
                    return error.reason
        return None

    @property
    def _dare(self) -> OpenDare | None:
        """A dare is set with the call that earns it, so it is kept back until the verdict has been shown."""
        return self._game.scoreboard.open_dare if self._game.caught_up else None

    @property
    def _paused(self) -> bool:
        return self.covered or self._dare is not None

    @property
    def _dares_meaning(self) -> str:
        settled = sum(note.what in ("dare_done", "dare_waived") for note in self._game.scoreboard.notes)
        return self._snapshots.meaning(settled)

    def _pinned_dares(self) -> list[str]:
        pinned = self._game.dares.pinned()
        return [self._say("phone.pinned", names=self._names(dare), dare=self._say.dare(dare.text)) for dare in pinned]

    def _reserved_names(self) -> list[str]:
        game = self._game
        if (knockout := game.scoreboard.knockout).goes_on:
            return [seat.name for seat in knockout.entrants]
        return [seat.name for seat in game.seats if not (seat.is_person and game.finished)]

    def _names(self, dare: OpenDare) -> list[str]:
        return [self._game.seats[seat].name for seat in dare.seats]

    def _seat_of(self, guest: Guest) -> int | None:
        book = self._night.book
        return next((seat for seat in self._game.phones if book.named(self._game.seats[seat].name) is guest), None)

    def _prompt(self, seat: int) -> Prompt:
        prompt = self._game.prompt(seat)
        if self._paused:
            held = only(Ask.NOTHING, because=PhoneRefusal.PAUSED())
        elif self._screen_is_busy() and prompt.ask is not Ask.RACE:
            calls = [Do.CALL] if prompt.may(Do.CALL) else []
            held = only(Ask.NOTHING, *calls, because=PhoneRefusal.SOMEBODY_IS_LOOKING())
        else:
            return prompt
        return replace(held, claims=prompt.claims)

    def _status(self, seat: int | None) -> Status:
        say = self._say
        if dare := self._dare:
            return say("phone.dare", names=self._names(dare)), say.dare(dare.text)
        if self.covered:
            return say("phone.paused.heading"), say("phone.paused.note")
        if self._screen_is_busy():
            return say("phone.look_away.heading"), say("phone.look_away.note")
        return self.status.for_the_room() if seat is None else self.status.for_seat(seat)

    def _offer(self, action: Action, sent: PhoneIntent) -> Reason | None:
        game = self._game
        seat = action.seat
        game_id, _, answers = sent.answers.partition(":")
        if game_id != self._snapshots.game_id:
            return NotNow.TABLE_MOVED_ON()
        if isinstance(action, Tod):
            self._say_tod(action)
            return None
        if (self._paused or self._screen_is_busy()) and (refusal := self._prompt(seat).refusals.get(action.do)):
            return refusal
        if isinstance(action, Say | Show) and (refusal := self._why_not_remark(action, answers)):
            return refusal
        top_play = int(answers) if isinstance(action, Call) and answers.isdecimal() else None
        gesture = next((each for each in ACTED if each == sent.gesture), None)
        refusal = game.offer(Intent(action, top_play, gesture, answers))
        if not refusal and not action.is_move:
            self._quiet_until[seat, action.do] = self._now + _BETWEEN_REMARKS
        return refusal

    def _keep_passing(self, seat: int, answers: str) -> Reason | None:
        button = self._snapshots.keep_passing(seat)
        if self._game.move_in_flight:  # the table's own refusal might say that the pile has been called
            return NotNow.CARDS_IN_FLIGHT()
        if answers != button.meaning:
            return NotNow.TABLE_MOVED_ON()
        return self._game.keep_passing(seat, seat not in self._game.passing)

    def _say_tod(self, tod: Tod) -> None:
        """It always counts for a seat that may be out. Otherwise it is a slip, which is laughed at only so often."""
        game = self._game
        may_count = game.move_in_flight or not game.view(tod.seat).hand_sizes[tod.seat]
        if may_count or not (self._paused or self._screen_is_busy()):
            laugh = self._now >= self._quiet_until.get((tod.seat, tod.do), 0)
            self._quiet_until[tod.seat, tod.do] = self._now + _BETWEEN_REMARKS
            game.say_tod(tod.seat, laugh)

    def _why_not_remark(self, remark: Say | Show, answers: str) -> Reason | None:
        top = self._game.view(Onlooker.PUBLIC).top
        if self._paused or self._screen_is_busy():
            return PhoneRefusal.PAUSED() if self._paused else PhoneRefusal.SOMEBODY_IS_LOOKING()
        if self._game.move_in_flight:  # the engine's own refusal might give the verdict away
            return NotNow.CARDS_IN_FLIGHT()
        if isinstance(remark, Say) and not remark.holding and answers != str(top and top.number):
            return NotNow.TABLE_MOVED_ON()
        return PhoneRefusal.TOO_MUCH_TALK() if self._now < self._quiet_until.get((remark.seat, remark.do), 0) else None


def _action_of(seat: int, sent: PhoneIntent) -> Action:
    """The table makes the draws: which cards a blind play takes, and whether a miscount shows."""
    action: Json = {"seat": seat, "do": sent.do, "cards": list(sent.cards), "rank": sent.rank, "count": sent.count}
    if sent.blind:
        action |= {"cards": list(sent.cards[: sent.count]), "among": list(sent.cards)}
    if sent.do == "lapse":
        action["do"] = Do.PASS.value  # the table decides what giving up means
    return read_action(
        action | {"line": sent.value, "twist": sent.value, "from": int(sent.value) if sent.value.isdecimal() else None}
    )
