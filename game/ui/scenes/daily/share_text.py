"""The story of a day's game: on the screen, and in a few lines to pass on. Neither has a card in it."""

from datetime import date
from textwrap import wrap

from pygame import FRect

from game.ai.characters import NAMES
from game.road.daily import StoryMark, table_for
from game.road.daily_par import Par
from game.storage.journal import Day
from game.ui.art import svg
from game.ui.art.canvas import Canvas
from game.ui.art.theme import CREAM, GREEN, INK, RED, VIOLET
from game.ui.text.catalogue import TextCatalogue
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Label
from game.ui.widgets.ticket import FADED_PRINT

# Of a long game, only the end:
_IN_A_LINE = 16
_MOST_TOLD = 48
_MARK = 33


def _tile(colour: str, sign: str) -> str:
    return svg.rect(6, 6, 88, 88, colour, 20, INK, 6) + svg.line(sign, CREAM, 11)


_MARKS = {
    StoryMark.TRUTH: _tile(GREEN, "M30 52 L45 67 L71 35"),
    StoryMark.LIE: _tile(VIOLET, "M27 52 Q38 30 50 50 T73 48"),
    StoryMark.CAUGHT: _tile(RED, "M50 28 V54 M50 72 V73"),
    StoryMark.RIGHT_CALL: svg.dot(50, 50, 42, CREAM, INK, 6)
    + svg.dot(50, 50, 27, CREAM, RED, 10)
    + svg.dot(50, 50, 10, RED),
    StoryMark.WRONG_CALL: svg.line("M22 22 L78 78 M78 22 L22 78", RED, 18),
}


def _marks(story: str, size: float) -> Control:
    def draw(canvas: Canvas, rect: FRect) -> None:
        for index, letter in enumerate(story):
            at = (rect.x + size * (index % _IN_A_LINE), rect.y + size * (index // _IN_A_LINE))
            canvas.shape(_MARKS[StoryMark(letter)], (100, 100), at, size - 2, "topleft")

    return Drawing(draw, width=size * min(len(story), _IN_A_LINE), height=size * -(-len(story) // _IN_A_LINE))


def story_in_marks(played: Day, say: TextCatalogue) -> Control:
    legend = [Row([_marks(each, 20), Label(say(f"daily.legend.{each}"), 15, FADED_PRINT)], gap=3) for each in StoryMark]
    return Column(
        [_marks(played.story[-_MOST_TOLD:], _MARK), Row(legend, announced=False), Label(_tally(played, say), 18, INK)],
        gap=6,
    )


def score_against(par: Par, played: Day, say: TextCatalogue) -> str:
    over = played.cards_left - par.cards
    return say("daily.par.over" if over > 0 else "daily.par.under", count=abs(over), par=par.cards)


def story_in_words(day: date, played: Day, par: Par, streak: int, say: TextCatalogue) -> str:
    game, rivals = table_for(day)
    if played.won:
        outcome = say("daily.shared.won", rivals=[NAMES[rival.character] for rival in rivals])
    else:
        outcome = say("daily.shared.lost", who=played.winner, count=played.cards_left)
    outcome = f"{outcome} {score_against(par, played, say)}"
    marks = [
        "".join(say(f"daily.shared.mark.{each}") for each in line)
        for line in wrap(played.story[-_MOST_TOLD:], _IN_A_LINE)
    ]
    lines = [
        say("daily.shared.heading", day=day.isoformat(), game=say.title(game)),
        say("daily.xrayed", outcome=outcome) if played.xrayed else outcome,
        *marks,
        _tally(played, say),
        *[say("daily.streak", count=streak)] * bool(streak),
    ]
    return "\n".join(lines)


def _tally(played: Day, say: TextCatalogue) -> str:
    through, caught, right, wrong = map(
        played.story.count, (StoryMark.LIE, StoryMark.CAUGHT, StoryMark.RIGHT_CALL, StoryMark.WRONG_CALL)
    )
    return say("daily.tally", through=through, lies=through + caught, right=right, calls=right + wrong)
