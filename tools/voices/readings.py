"""Every phrase that each voice has to say, and how. It needs no model, so tests can use it to find stale clips."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from hashlib import blake2b
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.ai.characters import CAST, TOD
from game.banter import lines, spoken
from game.banter.host_lines import HOST, everything_the_host_says
from game.banter.lines import Occasion
from game.engine.cards import Claim, Rank
from game.lock_in.interludes import interludes
from game.resources import read_toml
from game.road.stops import road
from game.storage.settings import Settings
from game.ui.text.catalogue import for_audience

TAKES = 8
RETAKES = Path(__file__).with_name("retakes.json")

_WORD = re.compile(r"\w+(?:[-.]\w+)*")
_ANY_CLAIM = Claim(1, Rank.ACE)


class Voice(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    blend: dict[str, float]
    accent: str = "en-gb"
    pace: float = 1.0
    pitch: float = 0.0
    lilt: float = 1.0
    quaver: float = 0.0
    build: float = 1.0
    hall: float = 0.0


class Casting(msgspec.Struct, forbid_unknown_fields=True):
    voices: dict[str, Voice]
    say_as: dict[str, str]


class Reading(NamedTuple):
    """Everything that a clip is generated from."""

    voice: Voice
    text: str
    shouted: bool
    careful: bool  # spoken a little more slowly
    compact: bool = False  # encoded at a lower bit rate

    @property
    def stamp(self) -> str:
        """A hash of what the speech model is given, which is everything but the bit rate."""
        given = (self.voice, self.text, self.shouted, self.careful)
        return blake2b(msgspec.json.encode(given), digest_size=5).hexdigest()

    def take(self, number: int) -> "Reading":
        """A variant of this reading, chosen by the bits of `number`.

        Bit 1 makes it calmer and switches the pace, bit 2 switches the accent, and bit 4 adds a comma after the first
        word.
        """
        voice = self.voice
        calmer = number & 1
        other_accent = number & 2
        with_comma = number & 4
        if calmer:
            voice = replace(voice, pitch=voice.pitch / 2, lilt=min(voice.lilt, 1.0))
        if other_accent:
            voice = replace(voice, accent="en-us" if voice.accent == "en-gb" else "en-gb")
        text = re.sub(r"^(\w+) (?=\w)", r"\1, ", self.text) if with_comma else self.text
        return self._replace(voice=voice, text=text, careful=self.careful != bool(calmer))


@cache
def casting() -> Casting:
    return msgspec.convert(tomllib.loads(Path(__file__).with_name("casting.toml").read_text("utf-8")), Casting)


def chosen_takes() -> dict[str, dict[str, int]]:
    """The number of the take to use, by voice and phrase. Phrases that use take 0 are left out."""
    return msgspec.json.decode(RETAKES.read_bytes(), type=dict[str, dict[str, int]])


def readings_of(voice: str) -> dict[str, Reading]:
    """The reading to use for each of a voice's phrases."""
    chosen = chosen_takes().get(voice, {})
    return {phrase: reading.take(chosen.get(phrase, 0)) for phrase, reading in first_takes(voice).items()}


def first_takes(voice: str) -> dict[str, Reading]:
    shouts = [phrase for line in _shouts(voice) for phrase in _phrases(line)]
    talk = [phrase for line in _lines(voice) for phrase in _phrases(line)]
    careful = {*spoken.fillings(), *shouts}
    hosting = [phrase for line in everything_the_host_says() for phrase in _phrases(line)] if voice == HOST else []
    manner = casting().voices[voice]
    return {
        phrase: Reading(manner, respelt(phrase), phrase in shouts, phrase in careful, compact=phrase in hosting)
        for phrase in (*spoken.fillings(), *shouts, *talk, *hosting)
    }


def respelt(phrase: str) -> str:
    return _WORD.sub(lambda word: casting().say_as.get(word[0], word[0]), phrase.replace("’", "'"))


def _phrases(line: str) -> Iterator[str]:
    for family in (False, True):
        yield from spoken.phrases(for_audience(line, Settings(family=family)), _ANY_CLAIM, count=1)


def _shouts(voice: str) -> Iterator[str]:
    yield read_toml("text/moments.toml")["tod"]["shout"]
    yield read_toml("lines.toml")["plain"][Occasion.CATCH]
    yield from (line.text for line in lines.own_lines(voice).get(Occasion.CATCH, ()))
    for game in read_toml("games.toml").values():
        if "call" in game:
            yield game["call"]


def _lines(voice: str) -> Iterator[str]:
    yield from read_toml("lines.toml")["plain"].values()
    if voice not in CAST:
        return
    for line_set in (lines.own_lines(voice), lines.shared_lines()):
        yield from (line.text for group in line_set.values() for line in group)
    for line in (line for other in CAST for group in lines.own_lines(other).values() for line in group):
        if line.comeback and any(condition.fact == voice for condition in line.conditions):
            yield line.comeback
    for stop in road():
        yield from (cue.words for cue in chain(stop.before, stop.won, *stop.between.values()) if cue.speaker == voice)
        if stop.host == voice:
            yield from (stop.beaten, *stop.lost)
    yield from _lock_in_lines(voice)


def _lock_in_lines(voice: str) -> Iterator[str]:
    for scene in interludes().values():
        yield from (line.words for line in scene.lines if line.speaker == voice)
        if scene.host == voice:
            yield from (reply for answer in scene.answers.values() for reply in (answer.reply, answer.or_reply))
    if voice == TOD:
        tod = read_toml("lock_in.toml")["tod"]
        goblets = read_toml("goblets.toml")
        yield from (tod["door"], tod["won"], tod["lost"], *tod["cheats"].values())
        yield from chain(*goblets["summons"], goblets["safe"], goblets["out"])
