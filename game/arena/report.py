"""The arena's figures as text."""

from collections.abc import Sequence
from pathlib import PurePath

from game.arena.series_statistics import BIG_PILE
from game.engine.reading import Json

_OF_PLAYS = ("lies", "padded", "skips", "miscounts", "blind")
_IN_A_GAME = ("calls", "passes", "jokers", "shows", "says")


def report(players: Sequence[str], figures: Json) -> str:
    names = [PurePath(player).name for player in players]
    return "\n\n".join([_wins(names, figures), _styles(names, figures), _table(figures)])


def columns(rows: Sequence[Sequence[str]]) -> str:
    """The first column to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows)


def _wins(names: Sequence[str], figures: Json) -> str:
    rows = [
        [name, f"{wins:,}", f"{wins / figures['games']:.1%}", f"{low:.1%} to {high:.1%}"]
        for name, wins, (low, high) in zip(names, figures["wins"], figures["win_intervals"], strict=True)
    ]
    return columns([["Player", "wins", "share", "95% interval"], *rows, ["(even)", "", f"{1 / len(names):.1%}", ""]])


def _styles(names: Sequence[str], figures: Json) -> str:
    styles = figures["styles"]
    shares, rates = ([deed for deed in deeds if any(s[deed] for s in styles)] for deeds in (_OF_PLAYS, _IN_A_GAME))
    rows = [
        [
            name,
            f"{style['cards'] / max(1, style['plays']):.2f}",
            *(f"{style[deed] / max(1, style['plays']):.0%}" for deed in shares),
            *(f"{style[deed] / figures['games']:.1f}" for deed in rates),
        ]
        for name, style in zip(names, styles, strict=True)
    ]
    legend = "Percentages are of a player's own plays; the figures after them are for a game."
    return columns([["Style", "cards a play", *shares, *rates], *rows]) + "\n" + legend


def _table(figures: Json) -> str:
    return "\n".join(
        [
            f"Games: {figures['games']:,}, of which {figures['unfinished']:,} unfinished",
            f"A game has {figures['mean_actions']:.1f} actions and {figures['mean_calls']:.1f} calls on average",
            f"Plays that were called: {figures['plays_called']:.1%}",
            f"Games in which a pile reached {BIG_PILE} cards: {figures['games_with_big_pile']:.1%}"
            f" (the largest had {figures['largest_pile']})",
            f"Games in which a pile was swept aside: {figures['games_with_sweep']:.1%}",
            f"Games that ended before some seat had a turn: {figures['games_with_seat_left_out']:.1%}",
        ]
    )
