"""One game, as a row of History."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pygame import Vector2

from game.ai.decision import Mood
from game.history.game_index import PastGame, SavedGame
from game.history.summaries import LineUp
from game.road.stops import stop_named
from game.storage import timestamps
from game.ui.art import emblems, svg
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, MINT, MUTED, PLUM, PLUM_EDGE, RED, mix
from game.ui.figures.portrait import portrait
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.text.catalogue import TextCatalogue
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label

_FACE = 62
_FACES_ROOM = 250
_WHEN_ROOM = 210
_SCORE_ROOM = 160
_LONGEST_LINE = 52  # letters
_CROWN = svg.dot(50, 50, 46, INK, GOLD, 7) + svg.place(emblems.crown(), 50, 52, 0.62)


class Listing(NamedTuple):
    """A finished game or a save."""

    fingerprint: str
    stamp: str
    order: str
    path: Path
    game: str | None
    line_up: LineUp
    finished: bool
    winner: int | None = None


def listing_of(entry: PastGame | SavedGame) -> Listing:
    if isinstance(entry, SavedGame):
        return Listing(
            entry.save.fingerprint,
            entry.save.stamp,
            entry.save.order,
            entry.save.path,
            entry.save.game,
            entry.line_up,
            False,
        )
    summary = entry.summary
    return Listing(
        summary.fingerprint, summary.stamp, summary.order, entry.path, summary.game, summary, True, summary.winner
    )


@dataclass(eq=False)
class GameRow(Plate):
    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self.rect, mix(PLUM, "#ffffff", 0.1) if hot else PLUM, 16, GOLD if hot else self.edge, 2.5)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


@dataclass(eq=False)
class FaceRow(Control):
    """Everybody's face, with the winner's first and crowned."""

    faces: tuple[str, ...]
    winner: int | None

    def draw(self, canvas: Canvas, hot: bool) -> None:
        order = sorted(range(len(self.faces)), key=lambda seat: seat != self.winner)
        step = min(_FACE - 6, (self.rect.w - _FACE) / max(1, len(order) - 1))
        for place, seat in reversed(list(enumerate(order))):
            centre = Vector2(self.rect.x + _FACE / 2 + step * place, self.rect.centery)
            won = seat == self.winner
            canvas.put(portrait(self.faces[seat], canvas.px(_FACE), Mood.GLEEFUL if won else Mood.CALM), centre)
            if won:
                canvas.shape(_CROWN, (100, 100), centre + Vector2(-22, 19), 26)


def game_row(listing: Listing, action: Handler, name: str, say: TextCatalogue) -> GameRow:
    line_up = listing.line_up
    when = [Label(title_of(listing, say), 19, CREAM, Font.DISPLAY), Label(date_of(listing, say), 16, MUTED)]
    names = [say("history.you") if seat == line_up.you else each for seat, each in enumerate(line_up.names)]
    others = [each for seat, each in enumerate(names) if seat != listing.winner]
    if listing.winner is None:
        names_line = say("history.at_the_table", names=others) if others else ""
    else:
        names_line = say("history.against", names=others)
    outcome = [
        Label(outcome_of(listing, say), 22, GOLD if listing.finished else MINT, Font.DISPLAY),
        *_in_lines(names_line),
    ]
    cells: list[Control] = [
        Column(when, gap=0, width=_WHEN_ROOM),
        FaceRow(line_up.faces, listing.winner, width=_FACES_ROOM, height=_FACE),
        Column(outcome, gap=0, grow=1),
    ]
    if line_up.xrayed:
        cells.append(Plate(Label(say("common.xrayed"), 16, "#ffffff", Font.BOLD), fill=RED, margin=(10, 3)))
    if line_up.match > 1 and line_up.wins:
        cells.append(_score(line_up, say))
    edge = PLUM_EDGE if listing.finished else mix(MINT, PLUM, 0.4)
    return GameRow(Row(cells), action, name=name, meaning=listing.fingerprint, edge=edge, margin=(16, 0), grow=1)


def title_of(listing: Listing, say: TextCatalogue) -> str:
    origin = listing.line_up.origin
    if stop := stop_named(origin.stop):
        return say("history.at_a_stop", stop=say.fill(stop.name))
    if origin.day:
        return say("daily.heading")
    if origin.lock_in:
        return say("lock_in.heading")
    if origin.play_off:
        return say("evening.play_off.heading")
    return say.title(listing.game) if listing.game else say("history.unknown_game")


def date_of(listing: Listing, say: TextCatalogue) -> str:
    time = timestamps.time_of(listing.stamp).astimezone()
    return say("history.date", day=time.day, year=time.year, time=time)


def outcome_of(listing: Listing, say: TextCatalogue) -> str:
    line_up = listing.line_up
    winner = listing.winner
    if not listing.finished:
        return say("history.unfinished")
    if winner is None:
        return say("history.nobody_won")
    who = line_up.names[winner]
    took_the_match = line_up.match > 1 and line_up.wins[winner] >= line_up.match
    return say("history.won_the_match", who=who) if took_the_match else say("history.won", who=who)


def _score(line_up: LineUp, say: TextCatalogue) -> Control:
    """A match's score, highest first, beside the leader's face. Zeros after the first two are left out."""
    wins = sorted(line_up.wins, reverse=True)
    score = "–".join(str(each) for place, each in enumerate(wins) if each or place < 2)
    lines = [
        Label(score, 22, CREAM, Font.DISPLAY, anchor="center"),
        Label(say("history.first_to", count=line_up.match), 15, MUTED, anchor="center"),
    ]
    leader = [Face(line_up.faces[line_up.wins.index(wins[0])], 46)] if wins.count(wins[0]) == 1 else []
    return Plate(Row([*leader, Column(lines, gap=-3, grow=1)], gap=4), margin=(8, 3), width=_SCORE_ROOM)


def _in_lines(text: str) -> list[Label]:
    """One line, or two smaller ones."""
    if len(text) <= _LONGEST_LINE:
        return [Label(text, 17)]
    breaks = [match.end() for match in re.finditer(", " if ", " in text else " ", text)]
    middle = min(breaks, key=lambda index: abs(index - len(text) / 2))
    return [Label(line.strip(), 14, height=18) for line in (text[:middle], text[middle:])]
