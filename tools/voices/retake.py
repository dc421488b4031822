"""python -m tools.voices.retake STOCK_VOICES [VOICE ...]: finds a take that is understood for each short phrase."""

import argparse
import json
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tools.voices.bake import record
from tools.voices.recogniser import Recogniser, batches, judge
from tools.voices.script import RETAKES, TAKES, casting, chosen_takes, first_takes

_MODEL = "openai/whisper-base.en"  # not the one that checks, which would then be marking its own work
_SHORT = 3  # words. In a longer phrase, what is lost is mostly slang or a name


def better_takes(pool: Executor, stock_voices: Path, voice: str) -> dict[str, int]:
    misheard = {phrase: each for phrase, each in first_takes(voice).items() if len(phrase.split()) <= _SHORT}
    chosen = {}
    for take in range(TAKES):
        made = pool.map(partial(record, stock_voices), [reading.take(take) for reading in misheard.values()])
        for marks, _ in pool.map(partial(judge, _MODEL), batches(dict(zip(misheard, made, strict=True)), take)):
            chosen |= {phrase: take for phrase, each in marks.items() if all(each)}
        misheard = {phrase: reading for phrase, reading in misheard.items() if phrase not in chosen}
    print(f"{voice}: {sum(map(bool, chosen.values()))} retaken; never understood: {' | '.join(misheard)}", flush=True)
    return {phrase: take for phrase, take in chosen.items() if take}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stock_voices", type=Path)
    parser.add_argument("voices", nargs="*", default=list(casting().voices))
    asked = parser.parse_args()
    Recogniser(_MODEL)  # converted once, before the workers want it
    with ProcessPoolExecutor() as pool:
        for voice in asked.voices:
            takes = chosen_takes() | {voice: better_takes(pool, asked.stock_voices, voice)}
            RETAKES.write_text(json.dumps(takes, indent=1, sort_keys=True, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
