"""In Last one standing, the phones of those who are out bet on each play. No bet is settled until the deal is over."""

from game.engine.events import Called, Caught
from game.engine.views import Onlooker
from game.phones.requests import PhoneIntent
from game.phones.snapshots import PhoneButton
from game.table.live_game import LiveGame
from game.ui.text.catalogue import TextCatalogue

_BETS = {"lie": True, "truth": False}


class PhoneBets:
    def __init__(self, game: LiveGame, say: TextCatalogue, game_id: str) -> None:
        self._game = game
        self._say = say
        self._game_id = game_id

    def bettor(self, name: str) -> str:
        """The id of the person of that name, if they are out."""
        knockout = self._game.scoreboard.knockout
        out = (seat for seat in knockout.entrants if seat.is_person and seat.id in knockout.out)
        return next((seat.id for seat in out if seat.name.casefold() == name.casefold()), "")

    def note(self, bettor: str) -> str:
        knockout = self._game.scoreboard.knockout
        top = self._game.view(Onlooker.PUBLIC).top
        bet = knockout.bets.get(bettor, {}).get(top.number) if top else None
        if bet is not None:
            return self._say("standing.bet.placed_lie" if bet else "standing.bet.placed_truth")
        right = knockout.right_bets.get(bettor, 0)
        return self._say("standing.bet.invitation", right=right, count=right + knockout.wrong_bets.get(bettor, 0))

    def buttons(self, bettor: str) -> list[PhoneButton]:
        play = self._open_play(bettor)
        meaning = f"{self._game_id}:{play}"
        return [
            PhoneButton("bet", self._say(f"standing.bet.{each}"), meaning, each, enabled=play is not None)
            for each in _BETS
        ]

    def take(self, bettor: str, intent: PhoneIntent) -> None:
        play = self._open_play(bettor)
        if play is not None and intent.value in _BETS and intent.answers == f"{self._game_id}:{play}":
            self._game.goblets.bet(bettor, play, _BETS[intent.value])

    def _open_play(self, bettor: str) -> int | None:
        """The top play, until the screen starts on a call or shows any of its cards."""
        game = self._game
        view = game.view(Onlooker.PUBLIC)
        decided = game.caller is not None or view.winner is not None or isinstance(view.events.last, Called | Caught)
        if not view.top or decided or view.glimpsed or view.top.number in game.scoreboard.knockout.bets.get(bettor, {}):
            return None
        return view.top.number
