"""python -m tools.voices.check [VOICE ...]: how many of the clips' words a speech recogniser understands."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from zipfile import ZipFile

from game.ui.audio.clips import archive_of, name_of
from tools.voices.readings import casting, readings_of
from tools.voices.recogniser import Recogniser, batches, judge


def _clips(voice: str) -> dict[str, bytes]:
    with ZipFile(archive_of(voice)) as archive:
        return {phrase: archive.read(name_of(phrase)) for phrase in readings_of(voice)}


def _share(marks: list[bool]) -> str:
    return f"{sum(marks)} of {len(marks)} words, {sum(marks) / len(marks):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs="*", default=list(casting().voices))
    parser.add_argument("--model", default="openai/whisper-base")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--misses", action="store_true", help="list the clips that lost a word, and what was heard")
    args = parser.parse_args()
    everything: list[bool] = []
    Recogniser(args.model)  # converts the model once, before the workers need it
    with ProcessPoolExecutor() as pool:
        for voice in args.voices:
            own: list[bool] = []
            for marks, heard in pool.map(partial(judge, args.model), batches(_clips(voice), args.seed)):
                own += [mark for each in marks.values() for mark in each]
                if args.misses and (missed := [phrase for phrase, each in marks.items() if not all(each)]):
                    print(f"  {voice} said: {' | '.join(missed)}\n  heard: {heard}")
            print(f"{voice}: {_share(own)}", flush=True)
            everything += own
    print(f"all: {_share(everything)}")


if __name__ == "__main__":
    main()
