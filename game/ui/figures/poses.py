"""Reads assets/poses.toml into key frames."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from game.resources import read_toml
from game.table.guest_looks import is_look, parse_look
from game.ui.figures.face import EyeShape, MouthShape


class ArmPose(NamedTuple):
    """A pose of the arm on the right. The other arm uses its mirror image."""

    elbow: complex
    wrist: complex
    hand: str
    angle: float  # where the fingers point: 0 is outwards and 90 is down
    flip: bool = False  # the thumb is on the other side
    size: float = 1
    holds: str = ""
    tip: float = 0  # the angle of what is held
    over: bool = False  # what is held is in front of the hand
    lying: bool = False  # the hand lies on the table
    behind: bool = False  # the arm is drawn behind the head and the table


class KeyFrame(NamedTuple):
    """One key frame of a figure. The header of assets/poses.toml explains each field."""

    lead: str
    off: str
    face: str = "mood"
    mouth: str = ""
    turn: str = "look"
    tilt: int = 0
    stretch: float = 1
    gaze: tuple[float, float] | None = None
    body: complex = 0
    head: complex = 0
    nod: float = 0
    hop: float = 0
    wear: str = "usual"
    flourish: str = ""
    at: complex = 0
    bow: int = 0


class Routine(NamedTuple):
    frames: tuple[KeyFrame, ...]
    ends: tuple[float, ...]  # the time at which each frame ends
    seconds: float
    loop: int  # how many of the last frames repeat
    directed: bool

    def frame_at(self, clock: float) -> int:
        if self.loop and clock >= self.ends[-1]:
            start = (0, *self.ends)[-self.loop - 1]
            clock = start + (clock - start) % (self.ends[-1] - start)
        return next((index for index, end in enumerate(self.ends) if clock < end), len(self.frames) - 1)


class PoseSet(NamedTuple):
    arms: Mapping[str, ArmPose]
    faces: Mapping[str, tuple[EyeShape, MouthShape]]
    mouths: Mapping[str, MouthShape]
    tempo: float
    amplitude: float


@lru_cache(maxsize=64)
def _section(character: str) -> str:
    """The name of the character's own section of poses.toml. A guest has one of the manners, chosen by their face."""
    if not is_look(character):
        return character
    manners: list[str] = list(read_toml("poses.toml")["manners"])
    return manners[parse_look(character).face % len(manners)]


def _own(section: str) -> dict[str, Any]:
    poses = read_toml("poses.toml")
    own: dict[str, Any] = (
        poses["stranger"] | poses["manners"][section] if section in poses["manners"] else poses[section]
    )
    return own


def _merged(section: str, table: str) -> dict[str, Any]:
    return {**read_toml("poses.toml")[table], **_own(section).get(table, {})}


def pose_set(character: str) -> PoseSet:
    return _pose_set(_section(character))


def routine(character: str, name: str) -> Routine:
    return _routine(_section(character), name)


@cache
def _pose_set(section: str) -> PoseSet:
    own = _own(section)
    arms = {
        name: ArmPose(**{**arm, "elbow": complex(*arm["elbow"]), "wrist": complex(*arm["wrist"])})
        for name, arm in _merged(section, "arms").items()
    }
    eyes = {name: EyeShape(**shape) for name, shape in _merged(section, "eyes").items()}
    mouths = {name: MouthShape(**shape) for name, shape in _merged(section, "mouths").items()}
    faces = {name: (eyes[upper], mouths[lower]) for name, (upper, lower) in _merged(section, "faces").items()}
    return PoseSet(arms, faces, mouths, own["tempo"], own["amplitude"])


@cache
def _routine(section: str, name: str) -> Routine:
    poses = read_toml("poses.toml")
    own_poses = _pose_set(section)
    own = _own(section)
    act = {**poses["acts"].get(name, {}), **own.get("acts", {}).get(name, {})}
    tempo = 1 if act.get("on_cue") else own_poses.tempo
    stance = KeyFrame(**own["rest"])
    clock = 0.0
    frames = []
    ends = []
    for frame in act["frames"]:
        changes = dict(frame)
        clock += changes.pop("for", 0) / tempo
        for offset in changes.keys() & {"body", "head"}:
            changes[offset] = complex(*changes[offset]) * own_poses.amplitude
        if "at" in changes:
            changes["at"] = complex(*changes["at"])
        if "gaze" in changes:
            changes["gaze"] = tuple(changes["gaze"])
        stance = stance._replace(**changes)
        frames.append(stance)
        ends.append(clock)
    return Routine(
        tuple(frames), tuple(ends), act.get("seconds", clock), act.get("loop", 0), act.get("directed", False)
    )
