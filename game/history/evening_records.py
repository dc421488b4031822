"""Opening the records of an evening's games. This reads the disk, so it runs on the storage thread."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from game.engine.errors import GameError
from game.history.evening import Evening
from game.history.stored_game import StoredGame, read_stored_game
from game.storage import background


def read_games(evening: Evening, newest_first: bool = False) -> Iterator[tuple[int, StoredGame]]:
    """Yield each game with its number in the evening, or with 0 if it is a play-off.

    Its seats have the ids, names and faces that the podium shows. A record that will not open is left out.
    """
    standings = {each.id: each for each in evening.standings}
    scored = [game.path for game in evening.records if not game.summary.origin.play_off]
    for path, summary in reversed(evening.records) if newest_first else evening.records:
        background.let_the_frame_end()
        with suppress(GameError):
            stored = read_stored_game(path)
            if len(stored.seats) != len(summary.ids):  # the file has been edited since History read it
                continue
            seats = tuple(
                replace(seat, id=now.id, name=now.name, portrait=now.face) if seat.is_person else seat
                for seat, now in zip(stored.seats, (standings[player] for player in summary.ids), strict=True)
            )
            yield scored.index(path) + 1 if path in scored else 0, stored._replace(seats=seats)
