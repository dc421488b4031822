"""python -m tools.voices.bake STOCK_VOICES [VOICE ...]: makes the clips that are missing or stale."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import numpy as np
from tqdm import tqdm

from game.ui.audio.clips import archive_of, name_of
from tools.voices.mastering import as_opus, master
from tools.voices.readings import Reading, casting, readings_of
from tools.voices.synthesiser import Synthesiser

_TAKES = Path("build", "takes")  # the model's raw output, kept so that an interrupted run can resume
_synthesiser = cache(Synthesiser)


def record(stock_voices: Path, reading: Reading) -> bytes:
    take = _TAKES / f"{reading.stamp}.npy"
    if not take.exists():
        _TAKES.mkdir(parents=True, exist_ok=True)
        np.save(take, _synthesiser(stock_voices).synthesise(reading))
    return as_opus(master(np.load(take), reading), reading.compact)


def baked(voice: str) -> dict[str, bytes]:
    """The voice's existing clips, keyed by the stamp of the reading that each was made from."""
    if not archive_of(voice).exists():
        return {}
    with ZipFile(archive_of(voice)) as archive:
        return {entry.comment.decode(): archive.read(entry) for entry in archive.infolist()}


def _write(voice: str, clips: dict[str, bytes]) -> None:
    archive_of(voice).parent.mkdir(exist_ok=True)
    with ZipFile(archive_of(voice), "w") as archive:
        for phrase, reading in readings_of(voice).items():
            entry = ZipInfo(name_of(phrase))
            entry.comment = reading.stamp.encode()
            archive.writestr(entry, clips[reading.stamp])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stock_voices", type=Path, help="the file that `npm pack kokoro-js@1.2.1` gives")
    parser.add_argument("voices", nargs="*", default=list(casting().voices))
    parser.add_argument("--afresh", action="store_true", help="keep no clip, as after a change to the mastering")
    parser.add_argument("--jobs", type=int, help="the number of processes (default: one for each core)")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        for voice in args.voices:
            clips = {} if args.afresh else baked(voice)
            wanted = {each.stamp: each for each in readings_of(voice).values() if each.stamp not in clips}
            made = pool.map(partial(record, args.stock_voices), wanted.values())
            _write(voice, clips | dict(zip(wanted, tqdm(made, voice, len(wanted)), strict=True)))


if __name__ == "__main__":
    main()
