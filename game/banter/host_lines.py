"""Reads the lines that Tod says as the host, from assets/lines/host.toml."""

from enum import StrEnum, auto
from random import Random

from game.banter.heard import Heard
from game.banter.lines import BanterLine
from game.resources import read_toml
from game.table.dare_list import built_in_dares

HOST = "tod"  # the character who hosts


class HostCue(StrEnum):
    """When the host says a line. docs/banter.md describes each."""

    OPEN = auto()
    RACE = auto()
    MATCH_POINT = auto()
    NEARLY_OUT = auto()
    LAST_CARDS = auto()
    BIG_PILE = auto()
    BURIED = auto()
    CAUGHT = auto()
    CAUGHT_AGAIN = auto()
    WRONG_CALL = auto()
    WRONG_AGAIN = auto()
    FORGOT = auto()
    DAWDLE = auto()
    WIN = auto()
    MATCH_WON = auto()
    DARE = auto()
    OWN_DARE = auto()
    LOBBY = auto()
    ARRIVAL = auto()
    PRACTICE = auto()
    MISSING = auto()
    PLAY_OFF = auto()
    AWARDS = auto()
    BEST_LIE = auto()
    GOOD_NIGHT = auto()


def host_lines(cue: HostCue) -> list[BanterLine]:
    return [BanterLine(text, author=HOST) for text in read_toml("lines/host.toml")[cue]]


def least_recent_line(cue: HostCue, heard: Heard, rng: Random) -> BanterLine:
    """The cue's line that was heard longest ago, or a random one of those that have not been heard."""
    lines = host_lines(cue)
    rng.shuffle(lines)
    return max(lines, key=lambda line: heard.games_since(line.key))


def plain_host_line(cue: HostCue) -> str:
    """The bare announcement, for when the cue has no joke left."""
    line: str = read_toml("lines/host.toml")["plain"][cue]
    return line


def everything_the_host_says() -> list[str]:
    jokes = [line.text for cue in HostCue for line in host_lines(cue)]
    return [*jokes, *read_toml("lines/host.toml")["plain"].values(), *built_in_dares(game_goes_on=True)]
