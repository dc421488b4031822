"""What is happening at a table, in a line or two: for one seat's phone, or for the room.

It reads only prompts and what has been presented, so it gives no verdict early and never shows a missed Tod.
"""

from collections.abc import Callable, Collection

from game.engine.actions import Do
from game.engine.events import Called, Caught, Event, Played, Showed
from game.engine.state import Phase
from game.engine.views import Onlooker, View
from game.language.grammar import You
from game.table.live_game import LiveGame
from game.table.prompt import Ask, Prompt
from game.ui.text.catalogue import TextCatalogue

Status = tuple[str, ...]  # a heading, and any notes


def reveal_since_last_play(view: View) -> Event | None:
    """The call, catch or show since the last play, if there is one."""
    found = next((each for each in reversed(view.events) if isinstance(each, Played | Called | Caught | Showed)), None)
    return None if isinstance(found, Played) else found


class TableStatus:
    def __init__(self, live_game: LiveGame, say: TextCatalogue, missing: Callable[[], Collection[int]]) -> None:
        self._game = live_game
        self._say = say
        self._missing = missing
        self._race_started = False
        self.names = [seat.name for seat in live_game.seats]

    @property
    def view(self) -> View:
        return self._game.view(Onlooker.PUBLIC)

    def asked(self, *asks: Ask) -> list[int]:
        return [seat for seat in self._game.present if self._game.prompt(seat).ask in asks]

    @property
    def held_up_by(self) -> list[int]:
        """The missing phones that the table cannot go on without."""
        missing = self._missing()
        if not missing:
            return []
        timed = self._game.pace.clocks != "untimed"
        asks = (Ask.TURN, Ask.STEAL, Ask.LAST_CARDS, *(() if timed else (Ask.RING, Ask.GO_ON, Ask.RACE)))
        return [seat for seat in self.asked(*asks) if seat in missing]

    def for_seat(self, seat: int) -> Status:
        say = self._say
        view = self.view
        prompt = self._game.prompt(seat)
        if self._game.kneeling_before is not None:
            return self.for_the_room(seat)
        match prompt.ask:
            case Ask.TURN if view.rank_due:
                return say("table.play.turn"), say("phone.due", rank=view.rank_due)
            case Ask.TURN:
                return say("table.play.lead"), say("phone.lead")
            case Ask.RACE if prompt.may(Do.PLAY):
                return say("moments.go"), say("night.status.race")
            case Ask.RING if self.held_up_by:
                return self.for_the_room(seat)
            case Ask.RING if view.turn == seat and view.rank_due:
                return say("phone.next"), say("phone.due", rank=view.rank_due)
            case Ask.RING:
                return (say("phone.doubt"),)
            case Ask.STEAL:
                return say("phone.steal.heading"), say("table.ask.steal", who=self._name(seat, seat))
            case Ask.GO_ON:
                return (say("table.ask.go_on"),)
            case Ask.LAST_CARDS:
                return self._last_cards(prompt)
        return self.for_the_room(seat)

    def for_the_room(self, reader: int | None = None) -> Status:
        say = self._say
        view = self.view
        top = view.top
        if view.winner is not None:
            return (say("moments.win.shout", who=self._name(view.winner, reader)),)
        if (caller := self._game.caller) is not None and top:
            accused = self._name(top.seat, reader)
            return (say("moments.call.heading", who=self._name(caller, reader), whom=accused, claim=top.claim),)
        if (out := self._game.kneeling_before) is not None:
            return say("moments.tod.shout"), say("moments.tod.caption", who=self._name(out, reader))
        reveal = reveal_since_last_play(view)
        if top and isinstance(reveal, Called):
            return (say("moments.call.lie") if reveal.faults else say("moments.call.truth"),)
        if top and isinstance(reveal, Caught):
            return say("moments.no_tod.stamp"), say("moments.no_tod.cause", who=self.names[reveal.accused])
        if missing := self.held_up_by:
            names = [self.names[seat] for seat in missing]
            return say("night.status.missing", names=names), say("night.status.wake", count=len(names))
        return self._waiting_for(reader)

    def _waiting_for(self, reader: int | None) -> Status:
        say = self._say
        view = self.view
        top = view.top
        if view.phase is Phase.RACE:
            self._race_started |= any(self._game.prompt(seat).may(Do.PLAY) for seat in self._game.phones)
            return say("moments.go") if self._race_started else say("night.status.pick"), say("night.status.race")
        if top and not view.hand_sizes[top.seat]:
            names = [self.names[seat] for seat in self.asked(Ask.LAST_CARDS)]
            answers = [say("night.status.answers", names=names)] if names else []
            return say("night.status.out", who=self._name(top.seat, reader)), *answers
        if top and self.asked(Ask.RING):
            return (say("night.status.ring", who=self._name(top.seat, reader)),)
        if view.turn is None:
            return ("",)
        player = self._name(view.turn, reader)
        if view.phase is Phase.STEAL:
            return (say("night.status.steal", who=player),)
        if view.rank_due:
            return say("night.status.turn", who=player), say("table.due", rank=view.rank_due)
        return (say("night.status.lead", who=player),)

    def _last_cards(self, prompt: Prompt) -> Status:
        say = self._say
        top = self.view.top
        assert top
        heading = say("night.status.out", who=self.names[top.seat])
        if not prompt.may(Do.CALL):
            return heading, say("phone.last_cards.catch", whom=self.names[prompt.callers[0]])
        return heading, say("phone.last_cards.both") if prompt.may(Do.CATCH) else say("phone.last_cards.call")

    def _name(self, seat: int, reader: int | None) -> str:
        return You(self.names[seat]) if seat == reader else self.names[seat]
