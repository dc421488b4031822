"""Formats the arena's statistics as text."""

from collections.abc import Sequence
from pathlib import PurePath

from game.arena.series_statistics import BIG_PILE
from game.engine.reading import Json


def report(players: Sequence[str], statistics: Json, text: Json) -> str:
    """`text` is the `arena_report` table of assets/commands.toml."""
    names = [PurePath(player).name for player in players]
    totals = "\n".join(text["totals"]).format(big_pile=BIG_PILE, **statistics)
    return "\n\n".join([_wins(names, statistics, text), _styles(names, statistics, text), totals])


def columns(rows: Sequence[Sequence[str]]) -> str:
    """Lay rows out as a table, with the first column aligned left and the others aligned right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows)


def _wins(names: Sequence[str], statistics: Json, text: Json) -> str:
    rows = [
        [name, f"{wins:,}", f"{wins / statistics['games']:.1%}", text["interval"].format(low=low, high=high)]
        for name, wins, (low, high) in zip(names, statistics["wins"], statistics["win_intervals"], strict=True)
    ]
    return columns([text["wins_headings"], *rows, [text["even_share"], "", f"{1 / len(names):.1%}", ""]])


def _styles(names: Sequence[str], statistics: Json, text: Json) -> str:
    styles = statistics["styles"]

    def not_all_zero(headings: dict[str, str]) -> dict[str, str]:
        return {key: heading for key, heading in headings.items() if any(style[key] for style in styles)}

    shares = not_all_zero(text["share_columns"])
    counts = not_all_zero(text["count_columns"])
    rows = [
        [
            name,
            f"{style['cards'] / max(1, style['plays']):.2f}",
            *(f"{style[key] / max(1, style['plays']):.0%}" for key in shares),
            *(f"{style[key] / statistics['games']:.1f}" for key in counts),
        ]
        for name, style in zip(names, styles, strict=True)
    ]
    headings = [*text["style_headings"], *shares.values(), *counts.values()]
    return "\n".join([columns([headings, *rows]), text["style_legend"]])
