"""The table as one phone shows it, from that seat's view and prompt alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, lru_cache, partial
from itertools import takewhile

from game.engine.actions import Do
from game.engine.cards import Card, Cards, Rank
from game.engine.events import Called, Moved, PickedUp, Played, Seen, Showed
from game.engine.pickups import uncovered_by_pickup
from game.engine.state import Phase
from game.engine.twists.twist import Twist
from game.engine.views import Onlooker, View
from game.language.grammar import Language
from game.phones.snapshots import CardsLine, HeldCards, PhoneButton, PhoneClock, PlayerLine, TableState
from game.table.game_features import features_of
from game.table.live_game import LiveGame
from game.table.notes import standing_passes
from game.table.prompt import Ask, Prompt
from game.ui.night.table_status import reveal_since_last_play
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.game_story import gesture_of
from game.ui.text.log_rows import LogRows
from game.ui.text.twist_text import text_of_twist, title_of_twist, what_moved, where_seen

_LOG_ROWS = 200
_NEWS_ROWS = 4

_Reader = tuple[int | None, Language]  # a seat, or None for a watcher


class TableSnapshots:
    def __init__(self, live_game: LiveGame, say: TextCatalogue, game_id: str) -> None:
        self._game = live_game
        self._say = say
        self.game_id = game_id
        self._names = [seat.name for seat in live_game.seats]
        self._features = features_of(live_game.view(Onlooker.PUBLIC).rules)
        self._holdings_in_words = cache(
            lambda language, cards, jokers: say("phone.holdings", cards=cards, count=jokers)
        )
        new_log = partial(LogRows, live_game.seats, say)
        self._logs: dict[_Reader, LogRows] = defaultdict(partial(new_log, live_game.gestures))
        self._clocks: dict[int | None, PhoneClock] = {}
        self._news_logs: dict[_Reader, LogRows] = defaultdict(new_log)  # without the notes and gestures

    def meaning(self, what: object) -> str:
        """With the game's id, so that nothing that was sent in one game is taken in the next."""
        return f"{self.game_id}:{what}"

    def table(self, seat: int | None, prompt: Prompt | None) -> TableState:
        """A watcher has no seat, and a seat that the computer has taken has no prompt."""
        say = self._say
        view = self._view(seat)
        top = view.top
        rows = self._log(seat).rows
        reveal = reveal_since_last_play(view)
        glimpsed = () if isinstance(reveal, Called) else view.glimpsed
        log = [_log_line(row.text, row.claim, row.cards, row.ends_pile) for row in rows[-_LOG_ROWS:]]
        totals = [say("table.pile.size", count=view.pile_size)] if top else []
        totals += [say("table.pile.aside", count=view.aside_size)] if view.aside_size else []
        return TableState(
            game=self.game_id,
            own="" if seat is None else self._own_line(view, seat),
            speaker=say("table.top.whose", who=self._names[top.seat]) if top else "",
            claim=say("phone.blind" if top.blind else "phone.claim", claim=top.claim) if top else "",
            pile=" · ".join(totals),
            landed=top.landed if top else 0,
            face_up=_codes(reveal.cards if isinstance(reveal, Called | Showed) and not glimpsed else glimpsed),
            news=self._news(view),
            log=tuple(log),
            log_length=len(rows),
            moves=tuple(self._moves(view, prompt)) if prompt else (),
            hand=self._hand(view, prompt) if prompt else None,
            clock=self._clock(seat, prompt),
            your_turn=prompt is not None and prompt.ask in (Ask.TURN, Ask.STEAL, Ask.LAST_CARDS),
        )

    def players(self, seat: int | None, missing: Collection[int]) -> tuple[PlayerLine, ...]:
        """Everybody else, from the seat's left, with the sizes that this seat sees."""
        say = self._say
        game = self._game
        view = self._view(seat)
        turn = view.turn if view.phase in (Phase.TURN, Phase.STEAL) else None
        lines = []
        for index in view.seats if seat is None else (*view.seats[seat + 1 :], *view.seats[:seat]):
            player = game.seats[index]
            note = say("table.note.passed") if index in view.passed else ""
            note = say("night.tag.missing") if index in missing else note
            note = say("night.tag.away") if index in game.people and index not in game.present else note
            name = say.name(player.name)
            spoken = ", ".join(filter(None, (name, self._holdings(view, index), note)))
            cards = view.hand_sizes[index]
            lines.append(PlayerLine(name, player.face, spoken, cards, view.jokers[index], note, index == turn))
        return tuple(lines)

    def steals(self, prompt: Prompt) -> list[PhoneButton]:
        victims = prompt.victims if prompt.may(Do.STEAL) else ()
        labels = {seat: self._say("phone.steal.button", who=self._names[seat]) for seat in victims}
        return [PhoneButton(Do.STEAL, label, self.meaning(prompt.id), str(seat)) for seat, label in labels.items()]

    def uses(self, seat: int, prompt: Prompt) -> list[PhoneButton]:
        """Each keeps its place until it is used up, whether or not it can be used now."""
        view = self._view(seat)
        own = (each for each in self._features.twists if each.on_demand and each.holder == seat)
        about_the_top = self.meaning(prompt.id)
        return [
            PhoneButton(Do.USE, self._use_label(each, view), about_the_top, each.id, enabled=prompt.may(Do.USE))
            for each in own
            if not each.is_spent(view)
        ]

    def twists(self, seat: int | None) -> list[str]:
        """A line for each twist that can still act, and for each seat's face-up cards."""
        say = self._say
        view = self._view(seat)
        lines = []
        for twist in (each for each in self._features.twists if not each.is_spent(view)):
            words = {"title": title_of_twist(twist.id, say), "text": text_of_twist(twist.id, say)}
            held = twist.holder is not None and say("twists.phone.held", who=self._names[twist.holder], **words)
            lines.append(held or say("twists.phone.house", **words))
        for name, cards in zip(self._names, view.face_up, strict=False):
            ranks = [say.words(card.rank, "a") for card in cards if card.rank is not Rank.JOKER]
            lines += [say("twists.phone.face_up", who=name, cards=ranks)] if ranks else []
        return lines

    def _use_label(self, twist: Twist, view: View) -> str:
        return self._say("twists.phone.use", title=title_of_twist(twist.id, self._say), count=twist.uses_left(view))

    def keep_passing(self, seat: int) -> PhoneButton:
        """It is about one pile. Only the notes say whether it is on, since the table drops it before a verdict."""
        view = self._view(seat)
        on = seat in standing_passes(self._game.scoreboard.notes, view)
        label = self._say("phone.stop_passing") if on else self._say("phone.keep_passing")
        meaning = self.meaning(f"{view.pile[0].number}-{on}" if view.pile else None)
        return PhoneButton("keep_passing", label, meaning, enabled=bool(view.pile) and not self._game.move_in_flight)

    def _holdings(self, view: View, seat: int) -> str:
        return self._holdings_in_words(self._say.language, view.hand_sizes[seat], view.jokers[seat])

    def _own_line(self, view: View, seat: int) -> str:
        holdings = self._holdings(view, seat)
        scoreboard = self._game.scoreboard
        if scoreboard.night.party != "sips":
            return holdings
        return self._say("phone.sips", holdings=holdings, count=scoreboard.after(view).forfeits.get(seat, 0))

    def _news(self, view: View) -> str:
        """What has happened since the last play, beginning with any gesture that came with it."""
        log = self._news_logs[view.seat, self._say.language]
        log.follow(view)
        news = [row.text for row in takewhile(lambda row: not row.claim, reversed(log.rows))][::-1]
        if view.top and (gesture := self._game.gestures.get(view.top.number)):
            news.insert(0, gesture_of(self._game.seats[view.top.seat], gesture, self._say))
        return " · ".join(line.removesuffix(".") for line in news[-_NEWS_ROWS:])

    def _view(self, seat: int | None) -> View:
        return self._game.view(Onlooker.PUBLIC if seat is None else seat)

    def _log(self, seat: int | None) -> LogRows:
        log = self._logs[seat, self._say.language]
        log.follow(self._view(seat), self._game.scoreboard.notes)
        return log

    def _moves(self, view: View, prompt: Prompt) -> Iterable[PhoneButton]:
        say = self._say
        top = view.top
        moves = self._features.moves

        def move(do: Do, label: str) -> PhoneButton:
            return PhoneButton(do, label, self.meaning(prompt.id), enabled=prompt.may(do))

        may_call = prompt.may(Do.CALL) and top is not None
        target = say("table.pile.call", who=self._names[top.seat], claim=top.claim) if top and may_call else ""
        about_the_top = self.meaning(top and top.number)
        yield PhoneButton(Do.CALL, say.shout(view.rules.name), about_the_top, note=target, enabled=may_call)
        yield PhoneButton(Do.SAY, say("table.tool.talk"), about_the_top)
        yield move(Do.PLAY, say("table.play.wait"))
        if prompt.ask is Ask.GO_ON:
            yield PhoneButton(Do.LAPSE, say("table.move.go_on"), self.meaning(prompt.id))
        else:
            turn = self._features.turns_can_be_passed and (prompt.ask is Ask.TURN or not prompt.may(Do.PASS))
            meaning = "pass" if turn else "no_race" if prompt.ask is Ask.RACE else "let_go"
            yield move(Do.PASS, say(f"table.move.{meaning}"))
        if Do.SHOW in moves:
            yield move(Do.SHOW, say("table.move.show"))
        if self._features.turns_can_be_passed and view.seat is not None:
            yield self.keep_passing(view.seat)
        if Do.JOKER in moves:
            yield move(Do.JOKER, say("phone.joker"))
        if Do.TOD in moves:
            yield move(Do.CATCH, say("phone.catch"))
            yield PhoneButton(Do.TOD, say("table.move.tod"), self.meaning(None))  # it never changes

    def _clock(self, seat: int | None, prompt: Prompt | None) -> PhoneClock | None:
        """It keeps the length that it was first shown with. After a pause it is shown afresh, with what is left."""
        shown = self._clocks.pop(seat, None)
        if prompt is None or prompt.clock is None:
            return None
        if shown is None or shown.meaning != self.meaning(prompt.wait):
            shown = PhoneClock(self.meaning(prompt.wait), max(0.0, round(prompt.clock, 1)), prompt.ask is Ask.RING)
        self._clocks[seat] = shown
        return shown

    def _hand(self, view: View, prompt: Prompt) -> HeldCards:
        assert view.seat is not None
        claims = prompt.claims
        new, picked_up = self._since_own_play(view)
        risks = {
            f"{real}-{claimed}": self._say("phone.risk", chance=1 - hides)
            for (real, claimed), hides in claims.chances_to_hide.items()
        }
        return HeldCards(
            cards=_codes(view.hand),
            face_down=view.hand_sizes[view.seat] - len(view.hand),
            new=_codes(card for card in view.hand if card in new),
            picked_up=picked_up,
            has_twists=bool(self._features.twists),
            due=claims.due.code if claims.due else "",
            ranks=tuple(rank.code for rank in claims.ranks),
            counts={real: (counts[0], counts[-1]) for real, counts in claims.counts.items() if len(counts) > 1},
            refusals={real: self._say.reason(reason) for real, reason in claims.refusals.items()},
            risks=risks,
            blind=self._features.blind_plays,
        )

    def _since_own_play(self, view: View) -> tuple[set[Card], tuple[CardsLine, ...]]:
        """What the seat has picked up since it last played, those piles play by play, and what twists showed."""
        new: set[Card] = set()
        lines: list[CardsLine] = []
        for log in reversed(view.events.each_since(0)):
            event = log.last
            if isinstance(event, Played) and event.seat == view.seat:
                break
            if isinstance(event, PickedUp) and event.seat == view.seat:
                new.update(event.cards)
                lines[:0] = [self._uncovered(*each, each.was_a_lie) for each in uncovered_by_pickup(log)]
            elif isinstance(event, Moved) and event.cards:
                new.update(event.cards if event.target == view.seat else ())
                lines.insert(0, CardsLine(what_moved(event, self._names, self._say), _codes(event.cards)))
            elif isinstance(event, Seen) and event.cards:
                lines.insert(0, CardsLine(where_seen(event, log, self._names, self._say), _codes(event.cards)))
        return new, tuple(lines)

    def _uncovered(self, plays: list[Played], cards: Iterable[Card], was_a_lie: bool) -> CardsLine:
        say = self._say
        said = " ".join(say("story.played", who=self._names[play.seat], claim=play.claim) for play in plays)
        verdict = say("phone.pile.lie", count=len(plays)) if was_a_lie else say("phone.pile.true")
        return CardsLine(f"{said} {verdict}", _codes(cards))


@lru_cache(4 * _LOG_ROWS)
def _log_line(text: str, claim: str, cards: Cards, ends_pile: bool) -> CardsLine:
    return CardsLine(": ".join(filter(None, (text, claim))), _codes(cards), ends_pile)


def _codes(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(map(str, cards))
